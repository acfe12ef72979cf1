import assert from "node:assert/strict";
import { test } from "node:test";

import { DESKTOP, LEVEL, PHONE, linkTo, visit } from "./player.js";

const CLIPBOARD = { permissions: ["clipboard-read", "clipboard-write"] };

const pasted = (tab) => tab.page.evaluate(() => navigator.clipboard.readText());

/** Stores results as the game would have. @param {Record<string, object>} results By file name. */
function storeResults(tab, results) {
  return tab.page.evaluate((results) => {
    for (const [name, best] of Object.entries(results)) {
      localStorage.setItem(`tanchi/progress/${name}.json`, JSON.stringify({ version: 1, best }));
    }
  }, results);
}

test("a skin shows its price until the stars are won, and is then worn for good", async (t) => {
  const { tab } = await visit(t, PHONE);
  await tab.open();
  await tab.choose(/^Collection/, "Coral: ★ 3");
  await tab.see("Coral takes 3 stars, and you have 0.");

  await storeResults(tab, { "level-first-bite": { stars: 3, steps: 50 } });
  await tab.reload();
  await tab.choose(/^Collection/, "Coral");
  await tab.reload();
  await tab.choose(/^Collection/);
  assert.equal(await tab.find("Coral").getAttribute("aria-checked"), "true");
});

test("a link carries a ghost, and its name stays text", async (t) => {
  const { tab } = await visit(t, { ...DESKTOP, ...CLIPBOARD });
  await tab.open(linkTo(LEVEL));
  await tab.playLevel("<img src=x>");
  await tab.choose("Copy a link");
  await tab.see("Copied to the clipboard");

  const { tab: friend } = await visit(t, PHONE);
  await friend.open(new URL(await pasted(tab)).hash);
  await friend.reload();
  await friend.see(/^vs <img src=x> \d+$/);
  assert.equal(await friend.outline.locator("img").count(), 0);
  await friend.playLevel("Friend");
  await friend.see(/^vs <img src=x> \d+ \(a tie\)$/);
});

test("a shared result ends in a link to its day, which is then in the calendar", async (t) => {
  const { tab } = await visit(t, { ...DESKTOP, ...CLIPBOARD, timezoneId: "UTC" });
  const today = new Date().toISOString().slice(0, 10);
  await tab.open();
  await storeResults(tab, { [`daily-${today}`]: { score: 120, played_ms: 65_000 } });
  await tab.reload();
  await tab.choose(/^Daily challenge/, "Copy the result");
  await tab.see("Copied to the clipboard");
  const lines = (await pasted(tab)).split("\n");
  assert.equal(lines[2], "🏆 Score 120 in 1:05");
  assert.ok(lines[3].startsWith(`${tab.address}#daily=${today}_`), lines[3]);
  await tab.choose("Calendar");
  await tab.see(`${Number(today.slice(8))}: 120`);

  const { tab: friend } = await visit(t, PHONE);
  await friend.open(new URL(lines[3]).hash);
  await friend.see("vs a friend 120");
});

test("one tap starts a game over on a phone", async (t) => {
  const { tab } = await visit(t, PHONE);
  await tab.open(linkTo(LEVEL));
  await tab.press("ArrowRight", "ArrowDown");
  await tab.see("Score 1");
  await tab.choose("Start over");
  await tab.see("Score 0");
});
