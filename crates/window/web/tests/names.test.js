import assert from "node:assert/strict";
import { test } from "node:test";

import { LEVEL, PHONE, SIDEWAYS, linkTo, visit } from "./player.js";

const SCIENTIST = "👩\u200d🔬";

/** The names in the stored games, in alphabetical order. */
async function storedNames(tab) {
  await tab.settle();
  const games = await tab.page.evaluate(() => Object.entries(localStorage).filter(([key]) => key.endsWith(".tanchi")));
  return games.map(([, game]) => JSON.parse(game).name).sort();
}

async function playAgain(tab) {
  await tab.choose(/^Play again/);
  await tab.finishLevel();
}

test("a composed name replaces the offered one, and is kept however the page is left", async (t) => {
  const { tab } = await visit(t, PHONE);
  await tab.open(linkTo(LEVEL));
  await tab.finishLevel();
  await tab.compose("A", "Al", "Alexander");
  await tab.choose("OK");

  await playAgain(tab);
  assert.equal(await tab.textBox.inputValue(), "Alexander");
  await tab.compose("w", "wang xiao xin wang xiao xin");
  // This Enter belongs to the input method.
  await tab.textBox.dispatchEvent("keydown", { key: "Enter", isComposing: true });
  await tab.page.keyboard.insertText("王晓鑫");
  await tab.choose("Close");

  await playAgain(tab);
  await tab.compose("l", "li");
  await tab.page.keyboard.insertText("李");
  await tab.press("Escape");

  await playAgain(tab);
  await tab.compose("B");
  // The keyboard comes up in the middle of the word.
  await tab.page.setViewportSize({ width: 360, height: 320 });
  await tab.settle();
  await tab.compose("Bo");
  await tab.hide();
  assert.deepEqual(await storedNames(tab), ["Alexander", "Bo", "李", "王晓鑫"]);
});

test("in the strip above a sideways keyboard, a name is edited with a caret and entered", async (t) => {
  const { tab } = await visit(t, SIDEWAYS);
  await tab.open(linkTo(LEVEL));
  await tab.finishLevel();
  await tab.page.setViewportSize({ width: 720, height: 170 });
  for (const box of [await tab.box("OK"), await tab.textBox.boundingBox()]) {
    assert.ok(box.y >= 0 && box.height > 43.9 && box.y + box.height <= 170);
  }
  await tab.page.keyboard.insertText(`a${SCIENTIST}${SCIENTIST}`);
  await tab.press("ArrowLeft", "Backspace", "Space", "b", "Enter");
  await tab.textBox.waitFor({ state: "hidden" });
  assert.deepEqual(await storedNames(tab), [`a b${SCIENTIST}`]);

  await tab.page.setViewportSize(SIDEWAYS.viewport);
  await tab.box(/^Play again/);
  await tab.press("Enter");
  await tab.see("Score 0");
});
