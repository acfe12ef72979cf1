import assert from "node:assert/strict";
import { test } from "node:test";

import { DESKTOP, LEVEL, linkTo, visit } from "./player.js";

test("keys play a timed game to its end, with no click first", async (t) => {
  const { tab } = await visit(t, DESKTOP);
  await tab.open(linkTo(LEVEL.replace("step", "classic")));
  await tab.see("Press an arrow key to start");
  await tab.press("ArrowUp");
  // The game pauses itself when a busy machine stalls it.
  for (;;) {
    await tab.see(/^Paused|^The snake hit a wall/);
    if ((await tab.words()).includes("The snake hit a wall.")) break;
    await tab.press("Space");
  }
});

test("a score and a setting are there after a reload", async (t) => {
  const { tab } = await visit(t, DESKTOP);
  await tab.open(linkTo(LEVEL));
  await tab.playLevel("Wanda");
  await tab.choose("Title screen");
  await tab.press("m");
  await tab.see("Sound off");
  await tab.reload();
  await tab.choose("Hall of fame");
  await tab.see(/Wanda/);
  await tab.press("m");
  await tab.see("Sound on");
});

test("a hidden tab pauses and saves at once, with no frame", async (t) => {
  const { tab } = await visit(t, DESKTOP);
  await tab.open(linkTo(LEVEL));
  await tab.see("Score 0");
  await tab.press("ArrowRight", "ArrowDown");
  await tab.see("Length 4");
  // A headless tab is never hidden, so this one only says that it is.
  const [before, after] = await tab.page.evaluate(() => {
    const saves = () => Object.keys(localStorage).filter((key) => key.endsWith(".save")).length;
    const before = saves();
    Object.defineProperty(document, "hidden", { value: true, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
    delete document.hidden;
    return [before, saves()];
  });
  assert.deepEqual([before, after], [0, 1]);
  await tab.see(/^Paused/);
});

test("a game in progress outlives a reload and a closed tab", async (t) => {
  const { tab, newTab } = await visit(t, DESKTOP);
  await tab.open(linkTo(LEVEL));
  await tab.see("Score 0");
  await tab.press("ArrowRight");
  await tab.reload();
  await tab.choose("Continue");
  await tab.see("Length 3");
  if ((await tab.words()).includes("Resume")) await tab.choose("Resume");
  await tab.press("ArrowDown");
  await tab.see("Length 4");
  await tab.page.close();

  const next = await (await newTab()).open();
  await next.choose("Continue");
  await next.see("Length 4");
});

test("two tabs at once keep both scores", async (t) => {
  const { tab, newTab } = await visit(t, DESKTOP);
  await tab.open(linkTo(LEVEL));
  const other = await (await newTab()).open(linkTo(LEVEL));
  await tab.playLevel("Left");
  await other.playLevel("Right");
  await other.page.close();
  await tab.choose("Hall of fame");
  await tab.see(/Left/);
  await tab.see(/Right/);
});

test("closing an idle tab doesn't roll back a game that another has gone on with", async (t) => {
  const { tab: idle, newTab } = await visit(t, DESKTOP);
  await idle.open(linkTo(LEVEL));
  await idle.see("Score 0");
  await idle.press("ArrowRight", "Space");
  await idle.see(/^Paused/);
  const other = await (await newTab()).open();
  await other.choose("Continue", "Resume");
  await other.press("ArrowDown", "Space");
  await other.see(/^Paused/);
  await idle.reload();
  await idle.choose("Continue");
  await idle.see("Length 4");
});

test("a level that two tabs save is kept in both versions", async (t) => {
  const { tab, newTab } = await visit(t, DESKTOP);
  await tab.open(linkTo(LEVEL));
  await tab.see("Score 0");
  await tab.choose("Menu", "Title screen", "Workshop", /^Corner/, "Edit");
  const other = await (await newTab()).open();
  await other.choose("Workshop", /^Corner/, "Edit");
  await other.press("Space", "0");
  await other.see("The level is saved");
  await other.page.close();
  await tab.press("ArrowRight", "Space", "0");
  await tab.see(/saved in the Workshop as "Copy of Corner"/);
});

test("with storage full, the game says so and plays on", async (t) => {
  const { tab } = await visit(t, DESKTOP);
  await tab.open();
  await tab.page.evaluate(() => {
    for (let size = 1 << 23, key = 0; size >= 1; key++) {
      try {
        localStorage.setItem(key, "x".repeat(size));
      } catch {
        size >>= 1;
      }
    }
  });
  await tab.open(linkTo(LEVEL));
  await tab.see(/couldn't be saved \(there is no space left\)/);
  await tab.playLevel("Full");
  await tab.choose("Hall of fame");
  await tab.see(/Full/);
});

test("with storage refused, the game says so and plays on", async (t) => {
  const { tab, context } = await visit(t, DESKTOP);
  await context.addInitScript(() => {
    const get = () => {
      throw new DOMException("Access is denied", "SecurityError");
    };
    Object.defineProperty(window, "localStorage", { get });
  });
  await tab.open(linkTo(LEVEL));
  await tab.see(/couldn't be saved \(permission denied\)/);
  await tab.playLevel("Guest");
});

test("sound starts on the first key and not before", async (t) => {
  const { tab, context } = await visit(t, DESKTOP);
  await context.addInitScript(() => {
    const { start } = AudioBufferSourceNode.prototype;
    window.loudest = 0;
    AudioBufferSourceNode.prototype.start = function (...when) {
      window.audio = this.context;
      window.loudest = Math.max(window.loudest, ...this.buffer.getChannelData(0));
      start.apply(this, when);
    };
  });
  await tab.open();
  await tab.settle();
  assert.equal(await tab.page.evaluate(() => window.audio), undefined);
  await tab.press("ArrowDown");
  await tab.page.waitForFunction(() => window.audio?.state === "running" && window.loudest > 0.01);
});

test("the browser's language is the game's, and a screen reader can work the menus", async (t) => {
  const { tab } = await visit(t, { ...DESKTOP, locale: "zh-TW" });
  await tab.open();
  assert.equal(await tab.page.locator("html").getAttribute("lang"), "zh");
  await tab.outline.getByRole("button", { name: "英雄榜" }).dispatchEvent("click");
  await tab.see(/还没有成绩/);
});
