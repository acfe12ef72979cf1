// Plays the built site in Chromium, by real keys, clicks and touches. It finds its way as a screen
// reader does, by the outline that the game lays over its canvas.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFile } from "node:fs/promises";

import { chromium } from "playwright-core";

import { Host } from "./host.js";

export * from "./level.js";

export const DESKTOP = { viewport: { width: 1200, height: 720 } };
export const PHONE = { viewport: { width: 360, height: 640 }, isMobile: true, hasTouch: true };
export const SIDEWAYS = { ...PHONE, viewport: { width: 640, height: 360 } };

// Graphics are drawn in software, and no test looks at the pixels, so there may as well be few.
const SCALE = Number(process.env.PIXEL_RATIO ?? 0.5);

/** How long a finger stays down in a tap. */
const TAP_MS = Number(process.env.TAP_MS ?? 0);

/** It leads to loopback, but a browser trusts it no more than an address on a home network. */
export const INSECURE_NAME = "tanchi.test";

const CHROMIUM = {
  executablePath: process.env.CHROMIUM ?? execFileSync("which", ["chromium"]).toString().trim(),
  args: [
    "--use-angle=swiftshader",
    "--enable-unsafe-swiftshader",
    "--disable-audio-output",
    "--no-proxy-server",
    `--host-resolver-rules=MAP ${INSECURE_NAME} 127.0.0.1`,
    `--force-device-scale-factor=${SCALE}`,
  ],
};

/**
 * A new browser with a host of its own. The test fails if the page throws, or asks for
 * anything from outside the site.
 * @param {import("node:test").TestContext} test
 * @param {import("playwright-core").BrowserContextOptions} device
 * @param {string} [hostName]
 * @param {string} [server] The address of a real server, to visit in place of that host.
 */
export async function visit(test, device, hostName, server) {
  const browser = await chromium.launch(CHROMIUM);
  const host = await new Host().start(hostName);
  const address = server ?? host.address;
  const faults = [];
  test.after(async () => {
    host.stop();
    await browser.close();
    assert.deepEqual(faults, []);
  });
  // Only the tests of the service worker wait for it to fill its cache.
  const context = await browser.newContext({ locale: "en-GB", serviceWorkers: "block", deviceScaleFactor: SCALE, ...device });
  context.setDefaultTimeout(Number(process.env.PATIENCE_MS ?? 60_000));
  context.on("weberror", (thrown) => faults.push(thrown.error().message));
  context.on("console", (line) => /Security Policy/.test(line.text()) && faults.push(line.text()));
  context.on("request", (request) => {
    if (!request.url().startsWith(address)) faults.push(`asked for ${request.url()}`);
  });
  const newTab = async () => new Tab(await context.newPage(), address, device.hasTouch);
  return { host, context, newTab, tab: await newTab() };
}

/** @typedef {[x: number, y: number]} Point */

class Tab {
  #tools;

  /**
   * @param {import("playwright-core").Page} page
   * @param {string} address
   * @param {boolean} hasTouch
   */
  constructor(page, address, hasTouch) {
    Object.assign(this, { page, address, hasTouch, outline: page.locator("#outline"), textBox: page.locator("#text-box") });
    // Playwright takes a moment to start catching file dialogs, and a key could overtake it.
    page.on("filechooser", () => {});
  }

  async open(link = "") {
    await this.page.goto(this.address + link);
    await this.started();
    return this;
  }

  async reload() {
    await this.page.reload();
    await this.started();
  }

  async started() {
    await this.page.locator("#cover").waitFor({ state: "hidden" });
    await this.see(/./);
  }

  /** @param {string | RegExp} words All of an element's, if a string. */
  find(words) {
    return this.outline.getByText(words, { exact: true }).last();
  }

  /** @param {string | RegExp} words */
  async see(words) {
    try {
      await this.find(words).waitFor();
    } catch (cause) {
      throw new Error(`no ${words} among ${(await this.words()).join(" | ")}`, { cause });
    }
  }

  words() {
    return this.outline.locator("div").allTextContents();
  }

  /** Lets the game draw what it has been given. */
  async settle() {
    await this.page.evaluate(async () => {
      for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
    });
  }

  /** @param {string | RegExp} words */
  async box(words) {
    await this.see(words);
    await this.settle();
    return this.find(words).boundingBox();
  }

  /** Taps or clicks each in turn. @param {(string | RegExp)[]} controls */
  async choose(...controls) {
    for (const control of controls) {
      const box = await this.#scrollTo(control);
      const middle = [box.x + box.width / 2, box.y + box.height / 2];
      await (this.hasTouch ? this.#tap(middle) : this.page.mouse.click(...middle));
      await this.settle();
    }
  }

  /** @param {Point} point */
  async #tap(point) {
    if (TAP_MS === 0) return this.page.touchscreen.tap(...point);
    await this.touch("touchStart", point);
    await this.page.waitForTimeout(TAP_MS);
    await this.touch("touchEnd");
  }

  /** Drags a long list up until the control is on the screen. @param {string | RegExp} control */
  async #scrollTo(control) {
    const { width, height } = this.page.viewportSize();
    for (let drags = 0; drags < 10; drags++) {
      const box = await this.box(control);
      const isBoard = box.height > height / 2;
      if (isBoard || box.y + box.height <= height - 4) return box;
      const x = Math.min(box.x + box.width / 2, width - 20);
      await this.stroke([[x, height * 0.7], [x, height * 0.3]], () => this.page.waitForTimeout(300));
    }
    assert.fail(`${control} can't be reached`);
  }

  /** @param {string[]} keys */
  async press(...keys) {
    for (const key of keys) await this.page.keyboard.press(key);
    await this.settle();
  }

  async #send(command, parameters) {
    this.#tools ??= await this.page.context().newCDPSession(this.page);
    await this.#tools.send(command, parameters);
  }

  /** @param {string} type @param {Point[]} fingers Where each finger that is down now is. */
  touch(type, ...fingers) {
    return this.#send("Input.dispatchTouchEvent", { type, touchPoints: fingers.map(([x, y], id) => ({ x, y, id })) });
  }

  /**
   * Draws with one finger from corner to corner.
   * @param {Point[]} corners
   * @param {() => Promise<void>} [beforeLifting]
   */
  async stroke(corners, beforeLifting) {
    let [x, y] = corners[0];
    await this.touch("touchStart", [x, y]);
    for (const [toX, toY] of corners.slice(1)) {
      for (const share of [1 / 3, 2 / 3, 1]) {
        await this.touch("touchMove", [x + (toX - x) * share, y + (toY - y) * share]);
      }
      [x, y] = [toX, toY];
    }
    await beforeLifting?.();
    await this.touch("touchEnd");
    await this.settle();
  }

  /** Begins a word as an input method does, and leaves it unfinished. @param {string[]} stages */
  async compose(...stages) {
    for (const text of stages) {
      await this.#send("Input.imeSetComposition", { text, selectionStart: text.length, selectionEnd: text.length });
      await this.settle();
    }
  }

  /** A headless tab is never hidden, so this one only says that it is. */
  hide() {
    return this.page.evaluate(() => {
      Object.defineProperty(document, "hidden", { value: true, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
      delete document.hidden;
    });
  }

  /** Plays a waiting LEVEL by keys: eats the food, runs into the wall, and is asked for a name. */
  async finishLevel() {
    await this.see("Score 0");
    await this.press("ArrowRight", "s", "s", "s", "s");
    await this.see("Your name");
    await this.page.waitForFunction(() => document.activeElement.id === "text-box");
  }

  /** @param {string} name */
  async playLevel(name) {
    await this.finishLevel();
    await this.page.keyboard.type(name);
    assert.equal(await this.textBox.inputValue(), name);
    await this.press("Enter");
    await this.see(/^Play again/);
  }

  /** @param {string} name @param {Buffer | string} content */
  async openFile(name, content) {
    const [chooser] = await Promise.all([this.page.waitForEvent("filechooser"), this.press("Control+o")]);
    await chooser.setFiles({ name, mimeType: "application/octet-stream", buffer: Buffer.from(content) });
  }

  /** The file that choosing these controls downloads. @param {(string | RegExp)[]} controls */
  async download(...controls) {
    const [download] = await Promise.all([this.page.waitForEvent("download"), this.choose(...controls)]);
    const path = await download.path();
    return { name: download.suggestedFilename(), path, content: await readFile(path, "utf8") };
  }
}
