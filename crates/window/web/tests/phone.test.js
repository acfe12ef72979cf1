import assert from "node:assert/strict";
import { test } from "node:test";

import { LEVEL, PHONE, SIDEWAYS, linkTo, visit } from "./player.js";

const BOARD = /^Step.*Corner|^Corner/;

test("one stroke draws two turns on a turned board, and the score is signed and kept", async (t) => {
  const { tab } = await visit(t, PHONE);
  await tab.open(linkTo(LEVEL));
  const board = await tab.box(BOARD);
  assert.ok(board.height > 2 * board.width, "the wide board stands on end");
  await tab.stroke([[250, 250], [250, 330], [200, 330]], () => tab.see("Length 4"));
  for (let step = 0; step < 3; step++) await tab.stroke([[250, 300], [200, 300]]);

  // A phone shows its keyboard when a text input has the focus, and leaves this much room.
  await tab.see("Your name");
  await tab.page.setViewportSize({ width: 360, height: 320 });
  await tab.page.waitForFunction(() => document.activeElement.type === "text");
  await tab.page.keyboard.insertText("小蛇");
  await tab.settle();
  assert.equal(await tab.textBox.inputValue(), "小蛇");
  const field = await tab.textBox.boundingBox();
  assert.ok(field.y + field.height <= 320, "the name is above the keyboard");
  await tab.press("Enter");
  await tab.page.setViewportSize(PHONE.viewport);

  await tab.reload();
  await tab.choose("Hall of fame");
  await tab.see(/小蛇/);
});

test("held sideways, the board is upright, and a swipe neither scrolls nor zooms", async (t) => {
  const { tab } = await visit(t, SIDEWAYS);
  await tab.open(linkTo(LEVEL));
  await tab.see("Score 0");
  await tab.stroke([[100, 70], [200, 70], [200, 350]]);
  await tab.see("Length 4");
  const page = await tab.page.evaluate(() => {
    const { touchAction, overscrollBehavior } = getComputedStyle(document.documentElement);
    return [touchAction, overscrollBehavior, visualViewport.pageTop, visualViewport.scale];
  });
  assert.deepEqual(page, ["none", "none", 0, 1]);
});

test("the direction pad steers through the turned board", async (t) => {
  const { tab } = await visit(t, { ...PHONE, viewport: { width: 390, height: 844 } });
  await tab.open();
  await tab.choose("Settings");
  // The row is on the screen, but under the card's foot.
  await tab.stroke([[200, 600], [200, 300]], () => tab.page.waitForTimeout(300));
  await tab.choose(/^Direction pad/);
  await tab.open(linkTo(LEVEL));
  await tab.see("Score 0");
  const { x, y, width, height } = await tab.box("Direction pad");
  await tab.page.touchscreen.tap(x + width / 2, y + height - 22);
  await tab.page.touchscreen.tap(x + 22, y + height / 2);
  await tab.see("Length 4");
});

test("a tap on a paused board resumes, and the Back button opens the menu", async (t) => {
  const { tab, context } = await visit(t, PHONE);
  // No test can press Android's button, so this keeps hold of what would hear it.
  await context.addInitScript(() => {
    window.CloseWatcher = class extends CloseWatcher {
      constructor() {
        window.watcher = super();
      }
    };
  });
  await tab.open(linkTo(LEVEL));
  await tab.see("Score 0");
  await tab.stroke([[250, 250], [250, 330]]);
  // A tap counts though it slides, and then steers nothing: down would eat the food.
  const { x, y } = await tab.box("Pause");
  await tab.stroke([[x + 25, y + 20], [x + 16, y + 20]]);
  await tab.see(/^Paused/);
  await tab.choose(BOARD);
  await tab.see("Pause");
  await tab.see("Length 3");

  const board = await tab.box(BOARD);
  for (const shown of ["End game", "Pause"]) {
    await tab.page.evaluate(() => window.watcher.requestClose());
    await tab.see(shown);
    assert.deepEqual(await tab.box(BOARD), board, "the button is no key, and the board stays turned");
  }
});

test("two fingers zoom and pan a large level to its corner, and paint nothing", async (t) => {
  const { tab } = await visit(t, PHONE);
  const rows = Array.from({ length: 36 }, (_, row) => (row === 18 ? "..XXH" : "").padEnd(60, "."));
  await tab.open(linkTo(`name = Wide\n\n${rows.join("\n")}\n`));
  await tab.reload();
  await tab.choose("Workshop", /^Wide/, "Edit");
  const canvas = () => tab.outline.getByRole("figure").boundingBox();
  const pinch = async (...stages) => {
    const fingers = ([across, down, gap]) => [[across, down - gap], [across, down + gap]];
    await tab.touch("touchStart", fingers(stages[0])[0]);
    await tab.settle();
    for (const [place, stage] of stages.entries()) {
      await tab.touch(place === 0 ? "touchStart" : "touchMove", ...fingers(stage));
      await tab.settle();
    }
    await tab.touch("touchEnd");
    await tab.settle();
  };
  const whole = await canvas();
  const middle = [whole.x + whole.width / 2, whole.y + whole.height / 2];
  await pinch([...middle, 20], [...middle, 60]);
  const { x, y, width, height } = await canvas();
  for (let drags = 0; drags < 2; drags++) await pinch([x + 10, y + 30, 20], [x + width - 10, y + height - 30, 20]);
  assert.ok(!(await tab.words()).some((words) => words.startsWith("Unsaved")));
  // In the whole view, this would be a cell or two from the corner.
  await tab.stroke([[x + 10, y + 10]]);
  await tab.see(/^Cursor 1,(1|36)$/);
  await tab.see("Unsaved: Wide");
});

test("with a pixel ratio emulated, as in a browser's preview of a phone, the page is its right size", async (t) => {
  const { tab } = await visit(t, { ...PHONE, deviceScaleFactor: 2 });
  await tab.open();
  await tab.choose("Hall of fame");
  await tab.see(/Nothing here yet/);
  assert.equal(await tab.page.locator("canvas").getAttribute("width"), "720");
});

test("the game keeps clear of a notch and a home bar", async (t) => {
  const { tab, context } = await visit(t, PHONE);
  const tools = await context.newCDPSession(tab.page);
  await tools.send("Emulation.setSafeAreaInsetsOverride", { insets: { top: 40, bottom: 30, left: 5, right: 10 } });
  await tab.open();
  assert.deepEqual(await tab.page.locator("canvas").boundingBox(), { x: 5, y: 40, width: 345, height: 570 });
  await tab.choose("Hall of fame");
  await tab.see(/Nothing here yet/);
});

/** The ways from the title to each kind of screen. */
const TOUR = [
  ["Start", "Menu"],
  ["Set up"],
  [/^Campaign/],
  [/^Daily challenge/],
  [/^Versus/],
  ["Hall of fame"],
  ["How to play"],
  ["Settings"],
  ["Workshop", "Watch the autopilot"],
  ["Workshop", "Level editor"],
];

for (const device of [PHONE, SIDEWAYS]) {
  const { width, height } = device.viewport;
  test(`at ${width}x${height} every control is 44 px or more, and none is off the side`, async (t) => {
    const { tab } = await visit(t, device);
    const misfits = new Set();
    for (const way of TOUR) {
      await tab.page.goto(tab.address);
      await tab.started();
      for (const control of way) {
        await tab.choose(control);
        const controls = await tab.outline
          .locator("[role=button], [role=checkbox]")
          .evaluateAll((all) => all.map((one) => [one.textContent, one.getBoundingClientRect()]));
        assert.ok(controls.length >= 2, `${control} leads to no controls`);
        for (const [name, box] of controls) {
          const fits = Math.min(box.width, box.height) > 43.9 && box.left >= 0 && box.right <= width;
          if (!fits) misfits.add(`${name}: ${box.width}x${box.height} at ${box.left}`);
        }
      }
    }
    assert.deepEqual([...misfits], []);
  });
}
