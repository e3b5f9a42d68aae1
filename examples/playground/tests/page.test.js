import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { open } from "../../../puzzle-game/web/tests/browser.js";
import { choose, drag, fixture, load, onBareFloor, path, PHONE, point, press, shows, touch, VIEWS } from "./visitor.js";

test("a route follows the walls, swamps and ends that the mouse changes", async (t) => {
  const page = await onBareFloor(t);
  await page.selectOption("#moves", "Octile");
  await page.selectOption("#shape", "AnyAngle");
  await shows(page, "verdict", `Length ${Math.hypot(5, 8).toFixed(2)}`);
  // Only octile routes can be pulled tight.
  await page.selectOption("#moves", "Rook");
  assert.equal(await page.inputValue("#shape"), "Runs");
  await drag(page, [0, 5], [8, 5]);
  await shows(page, "verdict", "Length 17, cost 17");
  await choose(page, "swamp");
  await drag(page, [9, 5], [9, 5]);
  await shows(page, "verdict", "Length 17, cost 21");
  await page.uncheck("#costs");
  await page.check("#index");
  await drag(page, [2, 9], [9, 9]);
  await shows(page, "verdict", "Length 10, cost 10");
  await choose(page, "wall");
  await drag(page, [9, 5], [9, 5]);
  await shows(page, "verdict", "B is cut off");
  await page.click("#undo");
  await shows(page, "verdict", "Length 10,");
});

test("each view answers, and shows its time and its recipe", async (t) => {
  const page = await onBareFloor(t);
  await drag(page, [0, 6], [9, 6]);
  // Of the three sources, two are west of the wall; the viewer is west of it, and the target east.
  const verdicts = ["B is cut off", "Plates: 10, at distance 6", "reached: 90.", "reached: 90.", "cannot see B. Tiles in view: 70"];
  for (const [index, view] of VIEWS.entries()) {
    await choose(page, view);
    const recipe = readFileSync(path(`../src/recipes/${view}.rs`), "utf8");
    await shows(page, "code", recipe.slice(recipe.indexOf("pub fn")));
    await shows(page, "verdict", verdicts[index]);
    await shows(page, "timings", /\(\)[\d.]*[1-9][\d.]*\s[mµn]s/);
  }
  await drag(page, [5, 5], [5, 9]);
  await shows(page, "verdict", "A sees B. Tiles in view: 40");
  await choose(page, "territory");
  await choose(page, "source");
  await drag(page, [4, 8], [4, 8]);
  await shows(page, "verdict", "reached: 60.");
});

test("the keyboard alone drags and paints", async (t) => {
  const page = await onBareFloor(t);
  await page.focus("[value=route]");
  await press(page, "Tab m Space Shift+ArrowUp Space");
  await shows(page, "verdict", "Length 15,");
  await press(page, "ArrowLeft Space Shift+ArrowDown Space");
  await shows(page, "verdict", "B is cut off");
  await shows(page, "readout", "Row 9, column 8 · wall");
  await press(page, "Control+z");
  await shows(page, "verdict", "Length 15,");
});

test("a finger paints on a phone, and every view fits in both languages", async (t) => {
  const page = await onBareFloor(t, PHONE);
  await touch(page, [0, 5], [8, 5]);
  await shows(page, "verdict", "Length 17,");
  for (const language of ["es", "en"]) {
    await page.selectOption("#language", language);
    for (const view of VIEWS) {
      await choose(page, view);
      assert.equal(await page.evaluate("document.documentElement.scrollWidth"), 390);
    }
  }
});

test("on a phone, a level that is loaded comes into sight, and Undo with it", async (t) => {
  const { page } = await open(t, "playground/", PHONE);
  await page.locator("#open").scrollIntoViewIfNeeded();
  const [picker] = await Promise.all([page.waitForEvent("filechooser"), page.tap("#open")]);
  await picker.setFiles(fixture("temple.txt"));
  await shows(page, "extent", "5 × 15");
  for (const id of ["floor", "undo"]) {
    const { y, height } = await page.locator(`#${id}`).boundingBox();
    assert.ok(y >= 0 && y + height <= PHONE.viewport.height, `${id} is at ${y}`);
  }
});

test("the Source tool moves a source that is dragged, and removes one that is tapped", async (t) => {
  const page = await onBareFloor(t, PHONE);
  await touch(page, [0, 6], [9, 6]);
  await choose(page, "territory");
  await choose(page, "source");
  await touch(page, [4, 8], [0, 9]);
  await shows(page, "verdict", "reached: 90. Farthest: 11");
  await touch(page, [0, 9], [3, 9], [0, 9]);
  await page.evaluate("new Promise(requestAnimationFrame)");
  await shows(page, "verdict", "reached: 90. Farthest: 11");
  await touch(page, [0, 9], [0.1, 9]);
  await shows(page, "verdict", "reached: 60.");
});

test("a stroke may start beside the floor, where a click does nothing", async (t) => {
  const page = await onBareFloor(t);
  await drag(page, [4, -2], [4, -2]);
  await drag(page, [4, -2], [4, 8]);
  await drag(page, [4, 11], [4, 9]);
  await shows(page, "verdict", "B is cut off");
  await press(page, "Control+z Control+z");
  await shows(page, "verdict", "Length 13,");
  await choose(page, "thin");
  await drag(page, [4.4, -2], [4.4, 9.4]);
  await shows(page, "verdict", "B is cut off");
  await press(page, "Control+z Control+z");
  await shows(page, "extent", /^(?!10 × 10)/);
});

test("the caption says when a drag has ended", async (t) => {
  const page = await onBareFloor(t);
  const { x, y } = await point(page, [5, 5]);
  await page.mouse.move(x, y);
  await page.mouse.down();
  await shows(page, "readout", "pressed");
  await page.mouse.up();
  await shows(page, "readout", /wall$/);
});

test("a marker that is not moved, or cannot be laid, is no step for Undo", async (t) => {
  const page = await onBareFloor(t);
  await drag(page, [0, 5], [8, 5]);
  await shows(page, "verdict", "Length 17,");
  await choose(page, "portal");
  for (const tile of [[7, 1], [4, 5]]) await drag(page, tile, tile);
  await page.click("#undo");
  await shows(page, "verdict", "Length 13,");
});

test("a touch that the browser takes for a pinch leaves nothing behind", async (t) => {
  const page = await onBareFloor(t, PHONE);
  await touch(page, [0, 5], [8, 5]);
  const finger = await page.context().newCDPSession(page);
  for (const tool of ["wall", "portal"]) {
    await choose(page, tool);
    await finger.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [await point(page, [3, 3])] });
    await finger.send("Input.dispatchTouchEvent", { type: "touchCancel", touchPoints: [] });
  }
  await shows(page, "verdict", "Length 17,");
  await page.click("#undo");
  await shows(page, "verdict", "Length 13,");
});

test("the choices that a level needs come into sight with the advice", async (t) => {
  const layers = ["Walls", "Pits"].map((name) => ({ type: "tilelayer", name, width: 2, height: 1, data: [1, 0] }));
  for (const options of [{ viewport: { width: 1200, height: 760 } }, PHONE]) {
    const page = await onBareFloor(t, options);
    await load(page, "cellar.tmj", JSON.stringify({ type: "map", width: 2, height: 1, layers }));
    await shows(page, "report", "Choose the layers");
    for (const id of ["report", "layers"]) {
      const { y, height } = await page.locator(`#${id}`).boundingBox();
      assert.ok(y >= 0 && y + height <= options.viewport.height + 1, `${id} is at ${y}`);
    }
  }
});

test("the language is the system's until another is chosen", async (t) => {
  const { page } = await open(t, "playground/", { locale: "es-MX" });
  await shows(page, "verdict", "Longitud");
  assert.equal(await page.getByRole("link", { name: "Ir al juego" }).getAttribute("href"), "../");
  await page.selectOption("#language", "en");
  await shows(page, "verdict", "Length");
  await page.reload();
  await shows(page, "generate", "Generate");
});

test("every kind of floor is generated, and has a route", async (t) => {
  const { page } = await open(t, "playground/", { locale: "en-GB" });
  for (const kind of ["maze", "rubble", "temple", "empty", "caves"]) {
    await page.selectOption("#kind", kind);
    await page.evaluate("new Promise(requestAnimationFrame)");
    await shows(page, "verdict", "Length");
  }
  await page.selectOption("#size", "1024");
  await shows(page, "extent", "1024");
});

test("a level loads in every format", async (t) => {
  const page = await onBareFloor(t);
  await choose(page, "heat");
  for (const kind of ["txt", "map", "pbm", "pgm", "png", "tmx", "tmj", "ldtk", "csv"]) {
    await page.setInputFiles("#file", fixture(`temple.${kind}`));
    if (kind === "csv") {
      await shows(page, "report", "Type the whole numbers");
      await page.fill("#firm-values", "0");
      await page.keyboard.press("Enter");
    }
    await shows(page, "report", `Loaded temple.${kind}`);
    await shows(page, "verdict", "Plates: 3, at distance 3");
    await page.click("#undo");
    await shows(page, "extent", "10 × 10");
  }
});

test("a level that needs a choice asks for it", async (t) => {
  const page = await onBareFloor(t);
  await choose(page, "heat");
  const layer = (/** @type {string} */ name, /** @type {number[]} */ data) => ({ type: "tilelayer", name, width: 4, height: 1, data });
  const layers = [layer("<b>Walls", [1, 0, 0, 0]), layer("Pits", [0, 1, 0, 0])];
  await load(page, "cellar.tmj", JSON.stringify({ type: "map", width: 4, height: 1, layers }));
  await shows(page, "report", "Choose the layers");
  await page.getByLabel("<b>Walls").check();
  await shows(page, "verdict", "at distance 3");
  await page.getByLabel("Pits").check();
  await shows(page, "verdict", "at distance 2");

  await load(page, "painted.tmj", JSON.stringify({ layers: [layer("Ground", [9, 2, 2, 3])] }));
  await shows(page, "report", "the values are 2, 3, 9");
  assert.ok(await page.locator("#threshold").isHidden());
  await page.fill("#dark-values", "4-9");
  await page.keyboard.press("Enter");
  await shows(page, "verdict", "at distance 3");

  const file = (/** @type {string} */ name, /** @type {string} */ text) => ({ name, mimeType: "text/plain", buffer: Buffer.from(text) });
  const yaml = file("lab.yaml", "image: maps/lab.pgm\nnegate: 1\noccupied_thresh: 0.65\nfree_thresh: 0.2\n");
  await page.setInputFiles("#file", yaml);
  await shows(page, "report", "lab.yaml needs another file");
  await page.setInputFiles("#file", [file("lab.pgm", "P2 6 1 255  255 0 0 0 0 0"), yaml]);
  await shows(page, "verdict", "at distance 5");

  await page.evaluate(() => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File(["X..~.\nX..~."], "dropped.txt"));
    document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
  });
  await shows(page, "report", "type those that are firm");
  await page.fill("#firm-chars", ".~");
  await page.keyboard.press("Enter");
  await shows(page, "verdict", "Plates: 2, at distance 4");
});

test("a bad file is explained, and the floor stays", async (t) => {
  const page = await onBareFloor(t);
  await load(page, "<i>short.txt", "2 3\n---\n--\n");
  await shows(page, "report", /<i>short.txt is damaged.*line 3.*short row/);
  await load(page, "vast.txt", "9000 9000\n");
  await shows(page, "report", "vast.txt is too large");
  await load(page, "long.txt", `1 4097\n${"-".repeat(4097)}`);
  await shows(page, "report", "long.txt is too large");
  await load(page, "cut.png", readFileSync(fixture("temple.png")).subarray(0, 50));
  await shows(page, "report", "damaged PNG");
  await page.selectOption("#language", "es");
  await shows(page, "report", "cut.png está dañado");
  await shows(page, "verdict", "Longitud 13;");
});

test("the benchmark runs in a worker, and its answers are checked", async (t) => {
  const page = await onBareFloor(t);
  await Promise.all([page.waitForEvent("worker"), page.click("#run")]);
  await page.locator("progress").waitFor({ state: "detached", timeout: 180_000 });
  await shows(page, "results", /plates of 16,384 × 16,384.*✓.*heat map of 4,096 × 4,096.*✓/);
});
