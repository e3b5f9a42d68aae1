// Plays with real keys, clicks and touches. It finds its way by the screen reader's mirror.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { open, ROOT } from "./browser.js";

export const DESKTOP = { viewport: { width: 1280, height: 720 } };
export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };

/** A file that the desktop's game wrote. */
export const fixture = (name) => readFileSync(join(ROOT, "puzzle-game/tests/game/fixtures", name));

export async function play(t, path = "", options = DESKTOP) {
  const { page, requests } = await open(t, path, options);
  return Object.assign(new Player(page, options.hasTouch), { requests });
}

export class Player {
  constructor(page, byTouch = false) {
    Object.assign(this, { page, byTouch });
  }

  async sees(words, found = this.page.locator("#mirror > *", { hasText: words }).first()) {
    await found.waitFor({ state: "attached" }).catch(async () => assert.fail(`${words} is not in: ${(await this.words()).join(" | ")}`));
  }

  frames() {
    return this.page.evaluate(async () => {
      for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
    });
  }

  /** The middle of the uppermost thing whose text begins so, once it has come to rest. */
  async find(start) {
    const hasText = new RegExp(`^${start.replace(/[.()+]/g, "\\$&")}`);
    const found = this.page.locator("#mirror > :not([role=status])", { hasText }).last();
    await this.sees(start, found);
    for (let before; ; await this.frames()) {
      const { x, y, width, height } = await found.boundingBox();
      if (before?.x === x && before.y === y) return { x: x + width / 2, y: y + height / 2 };
      before = { x, y };
    }
  }

  /** Waits until the game takes no input for the second half of a double click. */
  async look() {
    await this.frames();
    await this.page.waitForTimeout(600);
    await this.frames();
  }

  async tap({ x, y }) {
    await (this.byTouch ? this.page.touchscreen.tap(x, y) : this.page.mouse.click(x, y));
    await this.frames();
  }

  async choose(...labels) {
    for (const label of labels) {
      const point = await this.find(label);
      if (this.last && Math.hypot(point.x - this.last.x, point.y - this.last.y) < 40) await this.look();
      await this.tap((this.last = point));
    }
  }

  /** Drags with one finger. */
  slide(from, to) {
    return this.touch([from], [{ x: from.x, y: from.y - 30 }], [to]);
  }

  /** All that the screen says. */
  words() {
    return this.page.locator("#mirror > *").allTextContents();
  }

  async press(keys) {
    for (const key of keys.split(" ")) await this.page.keyboard.press(key);
    await this.frames();
  }

  /** Each step lists where the fingers are. */
  async touch(...steps) {
    const screen = await this.page.context().newCDPSession(this.page);
    for (const [index, touchPoints] of [...steps, []].entries()) {
      const type = index === 0 ? "touchStart" : touchPoints.length > 0 ? "touchMove" : "touchEnd";
      await screen.send("Input.dispatchTouchEvent", { type, touchPoints });
      await this.frames();
    }
  }

  async pick(name, buffer, label = "Choose a file") {
    const [picker] = await Promise.all([this.page.waitForEvent("filechooser"), this.choose(label)]);
    await picker.setFiles({ name, mimeType: "application/octet-stream", buffer: Buffer.from(buffer) });
  }

  async drop(name, buffer) {
    await this.page.locator("#porch").waitFor({ state: "hidden" });
    await this.page.evaluate(([name, bytes]) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([Uint8Array.from(bytes)], name));
      document.querySelector("canvas").dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
    }, [name, [...Buffer.from(buffer)]]);
  }

  async download(label) {
    const [download] = await Promise.all([this.page.waitForEvent("download"), this.choose(label)]);
    return { name: download.suggestedFilename(), bytes: readFileSync(await download.path()) };
  }

  /** The moves of each save in the browser's store. */
  saves() {
    return this.page.evaluate(() =>
      Object.entries(localStorage)
        .filter(([name]) => name.endsWith(".save"))
        .map(([, text]) => text.match(/undone \d+\n(.*?)\n?end/s)[1])
        .sort(),
    );
  }

  /** Waits until a save holds this text. */
  saved(text) {
    return this.page.waitForFunction((text) => Object.values(localStorage).some((save) => save.includes(text)), text);
  }
}
