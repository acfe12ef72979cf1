import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFile, readdir } from "node:fs/promises";
import { join } from "node:path";
import { test } from "node:test";

import { NATIVE, REPOSITORY } from "./host.js";
import { DESKTOP, LEVEL, linkTo, visit } from "./player.js";

const GOLDEN = join(REPOSITORY, "crates/app/tests/fixtures/v1/replays");

/** The last state of a replay, as the terminal program plays it. @param {string} file */
const playNatively = (file) => JSON.parse(execFileSync(NATIVE, ["replay", file, "--json"]));

test("the golden replays end on wasm as they do natively", async (t) => {
  const { tab } = await visit(t, DESKTOP);
  const names = (await readdir(GOLDEN)).filter((name) => name.endsWith(".tanchi"));
  assert.ok(names.length >= 5);
  await tab.open();
  for (const name of names) {
    const content = await readFile(join(GOLDEN, name), "utf8");
    // The game plays a replay through before it shows it, and refuses it unless it comes to the
    // recorded fingerprint, which covers the whole state.
    await tab.openFile(name, content);
    await tab.see(/^Replay: /);
    await tab.press("End");
    const { snakes } = playNatively(join(GOLDEN, name));
    if (snakes.length === 1) {
      await tab.see(`Score ${snakes[0].score}`);
      // A game with a goal shows that in place of the length.
      await tab.see(JSON.parse(content).rules.goal ? /^Goal \d+\/\d+$/ : `Length ${snakes[0].body.length}`);
    }
    // An export adds the check of the whole state, which the first release didn't write.
    const { content: exported, path } = await tab.download("Export");
    const { state_check: check, ...rest } = JSON.parse(exported);
    assert.deepEqual(rest, JSON.parse(content), name);
    assert.match(check, /^[0-9a-f]{16}$/);
    assert.deepEqual(playNatively(path).snakes, snakes, "the native program agrees with that check");
    await tab.press("Escape");
    await tab.see("Hall of fame");
  }
});

test("a game from the browser plays natively, and is refused once it is tampered with", async (t) => {
  const { tab } = await visit(t, DESKTOP);
  await tab.open(linkTo(LEVEL));
  await tab.playLevel("Wanda");
  const { name, content, path } = await tab.download("Watch the replay", "Export");
  assert.match(name, /^step-\d+-[\d-]+\.tanchi$/);
  await tab.press("End");
  await tab.see(`Score ${playNatively(path).snakes[0].score}`);

  await tab.openFile("forged.tanchi", content.replace(/("seed":\s*)\d+/, "$10"));
  await tab.see(/^forged.tanchi: is damaged/);
});

test("a dropped level is played and kept, and comes out of the editor as the same level", async (t) => {
  const { tab } = await visit(t, DESKTOP);
  await tab.open();
  const dataTransfer = await tab.page.evaluateHandle((level) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([level], "corner.level"));
    return transfer;
  }, LEVEL);
  await tab.page.dispatchEvent("canvas", "drop", { dataTransfer });
  await tab.see("Score 0");
  await tab.reload();
  const { path, content } = await tab.download("Workshop", /^Corner/, "Edit", "Menu", "Export");
  assert.match(content, /name = Corner/);
  execFileSync(NATIVE, ["level", "check", path]);
});

test("a copied link gives another player the same challenge", async (t) => {
  const { tab } = await visit(t, { ...DESKTOP, permissions: ["clipboard-read", "clipboard-write"] });
  await tab.open(linkTo(LEVEL));
  await tab.playLevel("Wanda");
  const seed = await tab.find(/^Seed \d+$/).textContent();
  await tab.choose("Copy a link");
  await tab.see("Copied to the clipboard");
  const link = await tab.page.evaluate(() => navigator.clipboard.readText());
  assert.ok(link.startsWith(`${tab.address}#challenge=`), link);

  const { tab: friend } = await visit(t, DESKTOP);
  // A chat takes in the punctuation after a link, and a phone may reload a waiting tab.
  await friend.open(`${new URL(link).hash}).`);
  await friend.see("Score 0");
  await friend.reload();
  await friend.playLevel("Friend");
  await friend.see(seed);
});

test("where the clipboard is refused, the link is shown to be copied by hand", async (t) => {
  const { tab, context } = await visit(t, DESKTOP);
  await context.addInitScript(() => {
    navigator.clipboard.writeText = () => Promise.reject(new DOMException("", "NotAllowedError"));
  });
  await tab.open(linkTo(LEVEL));
  await tab.playLevel("Wanda");
  const shown = tab.page.waitForEvent("dialog").then(async (dialog) => {
    await dialog.dismiss();
    return dialog.defaultValue();
  });
  await tab.choose("Copy a link");
  assert.match(await shown, /#challenge=/);
  await tab.see(/nothing was copied/);
});

test("a damaged link gets a message and the title screen", async (t) => {
  const { tab } = await visit(t, DESKTOP);
  await tab.open(linkTo(LEVEL).slice(0, -9));
  await tab.see("That link is damaged or incomplete.");
  await tab.see(/^Daily challenge/);
  assert.equal(tab.page.url(), tab.address);
});
