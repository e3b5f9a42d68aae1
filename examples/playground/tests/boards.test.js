// Hexes, wrapping, thin walls and portals.
import assert from "node:assert/strict";
import { test } from "node:test";
import { choose, drag, load, onBareFloor, press, shows } from "./visitor.js";

/** Checks the verdict of each view that is named. @param {import("./visitor.js").Page} page @param {Record<string, string | RegExp>} verdicts */
async function views(page, verdicts) {
  for (const [view, verdict] of Object.entries(verdicts)) {
    await choose(page, view);
    await shows(page, "code", `pub fn ${view}(`);
    await shows(page, "verdict", verdict);
  }
}

test("hexes have six neighbours in every view, and the pointer finds them", async (t) => {
  const page = await onBareFloor(t);
  for (const [tiling, length] of Object.entries({ OddQ: 9, EvenR: 11, EvenQ: 9, OddR: 10 })) {
    await page.selectOption("#tiling", tiling);
    await shows(page, "verdict", `Length ${length},`);
  }
  assert.ok(await page.locator("#moves").isHidden());
  const { x, y, width, height } = await page.locator("canvas").boundingBox();
  const side = Math.min(width / 10.5, height / ((10 + 1 / 3) * Math.sqrt(0.75)));
  // Row 5 is shifted right, so on squares this would be column 5.
  await page.mouse.move(x + width / 2 + 0.1 * side, y + height / 2 + 0.4 * side);
  await shows(page, "readout", "Row 5, column 4");
  await views(page, { flow: /100\. Farthest: 5$/, territory: /100\. Farthest: 5$/, sight: "Tiles in view: 100" });
  await page.fill("#radius", "2");
  await shows(page, "verdict", "Tiles in view: 19");
});

test("a thin wall stops walkers and sight, and a portal or an edge that wraps leads past it", async (t) => {
  const page = await onBareFloor(t);
  await choose(page, "territory");
  await choose(page, "source");
  await drag(page, [4, 8], [4, 8]);
  await choose(page, "thin");
  await drag(page, [-0.4, 5.5], [8.5, 5.5]);
  await views(page, { route: "Length 17," });
  await drag(page, [9, 5.4], [9, 5.4]);
  const apart = { flow: "reached: 60.", territory: "reached: 60.", sight: "cannot see B. Tiles in view: 60", route: "B is cut off" };
  await views(page, apart);

  await choose(page, "portal");
  for (const tile of [[7, 2], [2, 8]]) await drag(page, tile, tile);
  await views(page, { ...apart, flow: "reached: 100.", territory: "reached: 100.", route: "Length 3, cost 3" });
  await drag(page, [2, 8], [2, 6]);
  await shows(page, "verdict", "Length 5,");
  await drag(page, [7, 2], [7, 2]);
  await shows(page, "verdict", "B is cut off");

  await page.selectOption("#wrap", "x");
  await views(page, { route: "Length 7,", flow: "reached: 100.", territory: "reached: 100.", sight: "cannot see B" });
  await drag(page, [5, 5], [5, 0]);
  await shows(page, "verdict", "A sees B");
  await page.selectOption("#wrap", "y");
  await views(page, { route: "B is cut off" });
  await choose(page, "erase");
  await drag(page, [4, 5], [4, 5]);
  await shows(page, "verdict", "Length 13,");
});

test("the keyboard draws a thin wall that has no gap, on squares and on hexes", async (t) => {
  const page = await onBareFloor(t);
  await choose(page, "thin");
  for (const tiling of ["", "OddR", "EvenQ"]) {
    await page.selectOption("#tiling", tiling);
    await shows(page, "verdict", "Length");
    await page.focus("canvas");
    await press(page, "Shift+ArrowLeft ArrowRight ArrowRight ArrowRight ArrowRight Space Shift+ArrowUp Shift+ArrowDown Space");
    await shows(page, "verdict", "B is cut off");
    await press(page, "Control+z");
  }
});

test("a hexagonal Tiled map brings its moves, and Undo takes them back", async (t) => {
  const page = await onBareFloor(t);
  const layers = [{ type: "tilelayer", name: "Walls", width: 3, height: 3, data: [0, 1, 1, 1, 0, 1, 1, 1, 1] }];
  const map = { type: "map", orientation: "hexagonal", staggeraxis: "y", staggerindex: "even", width: 3, height: 3, layers };
  await load(page, "hive.tmj", JSON.stringify({ ...map, tilewidth: 28, tileheight: 32, hexsidelength: 16 }));
  await shows(page, "report", "Loaded hive.tmj");
  assert.equal(await page.inputValue("#tiling"), "EvenR");
  // The two firm tiles touch only if row 0 is shifted right.
  await views(page, { flow: "reached: 2. Farthest: 1" });
  await page.selectOption("#wrap", "y");
  await shows(page, "verdict", "an even number of shifted lines, and this floor has 3");
  await page.click("#undo");
  await shows(page, "verdict", "reached: 100.");
  assert.equal(await page.inputValue("#tiling"), "");
});
