// What differs from one browser, or one kind of address, to the next.

import assert from "node:assert/strict";
import { test } from "node:test";

import { Host } from "./host.js";
import { DESKTOP, INSECURE_NAME, LEVEL, PHONE, linkTo, visit } from "./player.js";

/** Closes the next box that the page opens, and gives it. @param {import("playwright-core").Page} page */
async function nextDialog(page) {
  const dialog = await page.waitForEvent("dialog");
  await dialog.dismiss();
  return dialog;
}

test("over plain HTTP, a game is played, kept and shared", async (t) => {
  const { tab } = await visit(t, { ...DESKTOP, serviceWorkers: "allow" }, INSECURE_NAME);
  await tab.open(linkTo(LEVEL));
  const powers = () => [isSecureContext, navigator.serviceWorker, navigator.clipboard, navigator.locks, crypto.subtle];
  assert.deepEqual((await tab.page.evaluate(powers)).filter(Boolean), []);
  await tab.playLevel("Wanda");
  const [dialog] = await Promise.all([nextDialog(tab.page), tab.choose("Copy a link")]);
  assert.ok(dialog.defaultValue().startsWith(`${tab.address}#challenge=`));
  await tab.reload();
  await tab.choose("Hall of fame");
  await tab.see(/Wanda/);
});

test("the page's policy lets it open a WebSocket to another host", async (t) => {
  const { tab } = await visit(t, DESKTOP, INSECURE_NAME);
  const other = await new Host().start();
  t.after(() => other.stop());
  const asked = [];
  other.read = async (path) => String(asked.push(path));
  await tab.open();
  const knock = (address) => new Promise((resolve) => (new WebSocket(address).onerror = () => resolve()));
  await tab.page.evaluate(knock, `${other.address.replace("http", "ws")}socket`);
  assert.deepEqual(asked, ["socket"]);
});

test("the game's function keys don't reach the browser, and the browser's own do", async (t) => {
  const { tab } = await visit(t, DESKTOP);
  await tab.open();
  await tab.page.evaluate(() => {
    window.strokes = [];
    addEventListener("keydown", (stroke) => window.strokes.push(stroke), true);
  });
  await tab.press("F1", "F3", "F10", "F5", "F6", "F12");
  const taken = await tab.page.evaluate(() => window.strokes.map((stroke) => [stroke.key, stroke.defaultPrevented]));
  assert.deepEqual(Object.fromEntries(taken), { F1: true, F3: true, F10: true, F5: false, F6: false, F12: false });
});

for (const feature of ["WebAssembly", "TransformStream"]) {
  test(`a browser without ${feature} is told which versions will do`, async (t) => {
    const { tab, context } = await visit(t, PHONE);
    await context.addInitScript((name) => delete window[name], feature);
    await tab.page.goto(tab.address);
    assert.match(await tab.page.getByRole("alert").innerText(), /too old.*Safari 16.*版本太旧/s);
    assert.ok(await tab.page.getByRole("progressbar").isHidden());
  });
}

test("inside a chat app, a link stays in the address and a download comes with advice", async (t) => {
  const userAgent = "Mozilla/5.0 (Linux; Android 14) Mobile Safari/537.36 MicroMessenger/8.0.49";
  const { tab } = await visit(t, { ...DESKTOP, userAgent });
  await tab.open(linkTo(LEVEL));
  await tab.playLevel("Wanda");
  assert.equal(tab.page.url(), tab.address + linkTo(LEVEL));
  const [dialog] = await Promise.all([nextDialog(tab.page), tab.choose("Watch the replay", "Export")]);
  assert.match(dialog.message(), /Open in browser/);
  // The link was opened once, so a reload leads to the title.
  await tab.reload();
  await tab.see(/^Daily challenge/);
});
