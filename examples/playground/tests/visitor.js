// What a visitor does on the page, and sees there.
import assert from "node:assert/strict";
import { fileURLToPath } from "node:url";
import { open } from "../../../puzzle-game/web/tests/browser.js";

/** @typedef {Awaited<ReturnType<typeof open>>["page"]} Page */

export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };
export const VIEWS = ["route", "heat", "flow", "territory", "sight"];
export const path = (/** @type {string} */ relative) => fileURLToPath(new URL(relative, import.meta.url));
export const fixture = (/** @type {string} */ name) => path(`../../../floor-solver/tests/fixtures/${name}`);

/** Waits until the element holds this text. @param {Page} page @param {string} id @param {string | RegExp} text */
export async function shows(page, id, text) {
  const found = page.locator(`#${id}`);
  await found.filter({ hasText: text }).waitFor().catch(async () => assert.fail(`${text} is not in: ${await found.textContent()}`));
}

/** @param {Page} page @param {string} name @param {string | Buffer} content */
export const load = (page, name, content) => page.setInputFiles("#file", { name, mimeType: "text/plain", buffer: Buffer.from(content) });

/** @param {Page} page @param {string} value */
export const choose = (page, value) => page.check(`[type=radio][value=${value}]`);

/**
 * Opens the page on a bare floor of 10 × 10, where A is at row 7, column 1, and B at row 2, column 9.
 * @param {import("node:test").TestContext} t
 */
export async function onBareFloor(t, options = {}) {
  const { page } = await open(t, "playground/", { locale: "en-GB", ...options });
  await shows(page, "verdict", "Length");
  await load(page, "bare.txt", `10 10\n${"----------\n".repeat(10)}`);
  await page.selectOption("#moves", "Rook");
  await shows(page, "verdict", "Length 13, cost 13");
  return page;
}

/** Where the middle of a tile of the bare floor is. @param {Page} page @param {number[]} tile */
export async function point(page, [row, column]) {
  await page.locator("canvas").scrollIntoViewIfNeeded();
  const box = await page.locator("canvas").boundingBox();
  assert.ok(box);
  const side = Math.min(box.width, box.height) / 10;
  return { x: box.x + box.width / 2 + (column - 4.5) * side, y: box.y + box.height / 2 + (row - 4.5) * side };
}

/** @param {Page} page @param {number[]} from @param {number[]} to */
export async function drag(page, from, to) {
  const [start, end] = [await point(page, from), await point(page, to)];
  await page.mouse.move(start.x, start.y);
  await page.mouse.down();
  await page.mouse.move(end.x, end.y);
  await page.mouse.up();
}

/** Puts a finger down on the first tile, and slides it through the others. @param {Page} page @param {number[][]} tiles */
export async function touch(page, ...tiles) {
  const finger = await page.context().newCDPSession(page);
  for (const [index, tile] of tiles.entries()) {
    await finger.send("Input.dispatchTouchEvent", { type: index ? "touchMove" : "touchStart", touchPoints: [await point(page, tile)] });
  }
  await finger.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
}

/** @param {Page} page @param {string} keys */
export async function press(page, keys) {
  for (const key of keys.split(" ")) await page.keyboard.press(key);
}
