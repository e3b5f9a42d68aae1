import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { ROOT } from "./browser.js";
import { DESKTOP, fixture, PHONE, play } from "./player.js";

const PHOTO = readFileSync(join(ROOT, "docs/images/game-title.png"));

test("a link opens the desktop's temple, its moves win, and the score survives a reload", async (t) => {
  const desktop = String(fixture("hall-v2.save"));
  const keys = { n: "w", ne: "e", e: "d", se: "c", s: "s", sw: "z", w: "a", nw: "q", chisel: "Space" };
  const player = await play(t, `#id=${desktop.match(/^id (.*)/m)[1]}`);
  await player.sees("ID H-8x12-10-1");
  await player.press(desktop.match(/^(step.*|chisel)/gm).map((move) => keys[move.replace("step ", "")]).join(" "));
  await player.sees("Play again");
  await player.saved("puzzle-game scores");
  await player.page.reload();
  await player.sees("Your best yet!");
  await player.press("Escape");
  await player.page.waitForURL((url) => !url.hash);
  await player.page.reload();
  await player.choose("Best scores");
  await player.sees("H-8x12-10-1");
  assert.match(String((await player.download("Export")).bytes), /^puzzle-game scores 2\nH-8x12-10-1 .*\nend\n$/);
});

test("a whole adventure from the desktop replays, with every floor, shuffle and legend", async (t) => {
  const player = await play(t);
  await player.drop("adventure.save", String(fixture("adventure-v1.save")).replace(/continue\nend\n$/, "end\n"));
  await player.sees("first on the shelf");
  await player.choose("Close", "Continue");
  await player.sees("9 rows of 12");
  await player.choose("Go through");
  await player.sees("with 1 hint and 2 mistakes. Only your first attempt");
});

test("a finger places pieces and pinches, and a reload resumes the game", async (t) => {
  const player = await play(t, "#id=OWL-4x5-1", PHONE);
  const [slot, cell] = [await player.find("Piece 2 of the tray"), await player.find("Row 2, column 3")];
  await player.touch([slot], [{ x: slot.x, y: slot.y - 60 }], [cell]);
  await player.sees(/Row 2, column 3: .* piece/);
  await player.choose("Row 4, column 1");
  await player.sees(/Row 4, column 1: .* piece/);

  await player.page.reload();
  await player.sees(/Row 2, column 3: .* piece/);
  await player.sees(/Row 4, column 1: .* piece/);
  assert.deepEqual(await player.saves(), ["place 1 1 2\ninsert 3 0"]);

  const pitch = async () => (await player.find("Row 3, column 3")).y - (await player.find("Row 2, column 3")).y;
  const before = await pitch();
  await player.touch(...[40, 50, 60].map((apart) => [{ ...cell, id: 0 }, { x: cell.x + apart, y: cell.y, id: 1 }]));
  assert.ok((await pitch()) > before * 1.4);
});

test("a picture from the picker is played, and outlives its file", async (t) => {
  const player = await play(t);
  await player.choose("Picture puzzle", "Load a picture");
  await player.pick("夏の写真.png", PHOTO);
  await player.sees("夏の写真.png");
  await player.choose("Play", "The classic cut");
  await player.sees(/Pieces look alike|Row 1, column 1/);
  if (await player.page.getByText("Pieces look alike").count()) await player.choose("Keep the classic board");
  await player.sees("Row 1, column 1: empty");
  await player.page.waitForURL(/#id=P-/);
  await player.page.reload();
  await player.sees("Row 1, column 1: empty");
  await player.press("Space");
  // At once, before the game would have saved by itself.
  await player.page.reload();
  await player.sees(/Row 1, column 1: .* piece/);
});

test("a dropped picture is scrambled and sorted, and a bad one is explained", async (t) => {
  const player = await play(t);
  await player.drop("notes.png", "no picture");
  await player.sees("notes.png: ");
  await player.drop("title.png", PHOTO);
  await player.sees("title.png, ");
  await player.choose("Scramble it");
  const copy = await player.download("Save it scrambled");
  assert.equal(copy.name, "title-scrambled.png");
  await player.drop(copy.name, copy.bytes);
  await player.sees("title-scrambled.png, ");
  await player.choose("Sort it", "Quick");
  await player.sees("Every row is in its place");
});

test("the page answers while a worker is busy", async (t) => {
  const before = () => {
    const post = Worker.prototype.postMessage;
    const released = new Promise((resolve) => (window.release = resolve));
    Worker.prototype.postMessage = function (...order) {
      released.then(() => post.apply(this, order));
    };
  };
  const player = await play(t, "#id=J-OWL-64x64-1", { ...DESKTOP, before });
  await player.sees("Dusting it off");
  await player.press("F10");
  await player.choose("Close");
  await player.page.evaluate(() => window.release());
  await player.sees("Drag a piece");
  await player.sees("0/4,095");
});

test("the language is the system's until another is chosen", async (t) => {
  const player = await play(t, "", { ...PHONE, locale: "es-MX" });
  await player.choose("Ajustes", "English");
  await player.sees("Text size");
  await player.page.reload();
  await player.sees("Five halls");
  assert.equal(await player.page.getAttribute("html", "lang"), "en");
  await player.choose("Settings", "Español");
  await player.sees("Idioma");
  assert.match(await player.page.title(), /templo/i);
});

test("a game's link is copied and pasted, and a bad link is explained", async (t) => {
  const player = await play(t, "#id=nonsense", { ...DESKTOP, permissions: ["clipboard-read", "clipboard-write"] });
  await player.sees("This link has no game");
  await player.choose("Close");
  await player.page.evaluate(() => (location.hash = "id=T2-9"));
  await player.choose("ID T2-9");
  assert.equal(await player.page.evaluate(() => navigator.clipboard.readText()), player.page.url());
  await player.choose("Leave", "Enter a game ID");
  await player.sees("Every game shows its ID");
  await player.press("Control+v Enter");
  await player.sees("ID T2-9");
});

test("neither a double click nor a double key falls through the curtain, and a hint is paid for once", async (t) => {
  const player = await play(t, "#id=H-30x40-2-1");
  await player.sees("ID H-30x40-2-1");
  await player.press("h F9");
  const { x, y } = await player.find("Go on");
  await player.page.mouse.dblclick(x, y);
  await player.sees("The proverb means");
  await player.press("F9");
  await player.sees("Paused");
  await player.press("Space Space");
  await player.sees("The proverb means");
  await player.page.reload();
  await player.sees("The proverb means");
  await player.choose("Show the hint");
  await player.sees("+0:15 penalty");
  assert.deepEqual(await player.saves(), [""]);
});

test("at the table, a button turns the piece that was clicked", async (t) => {
  const player = await play(t, "#id=JT-OWL-2x3-7");
  await player.choose("1: a border piece", "Clockwise");
  await player.saved("turn ");
  const other = await player.find("2: a border piece");
  await player.page.mouse.click(other.x, other.y, { button: "right" });
  await player.frames();
  await player.page.reload();
  await player.sees("Drag a piece");
  const turned = (await player.saves())[0].match(/^turn \d 1$/gm);
  assert.equal(new Set(turned).size, 2);
});

test("Back leads to the title, and Forward to the same attempt", async (t) => {
  const player = await play(t, "#id=T1-1");
  await player.sees("ID T1-1");
  await player.page.goBack();
  await player.sees("Five halls");
  await player.page.goForward();
  await player.sees("ID T1-1");
  assert.ok(!(await player.words()).includes("Not ranked"));
  await player.choose("Leave", "Best scores");
  await player.sees("Nothing is carved here yet");
  await player.page.goBack();
  await player.sees("Five halls");
});

test("a screen reader can press a button", async (t) => {
  const player = await play(t);
  await player.page.getByRole("button", { name: "Best scores" }).dispatchEvent("click");
  await player.sees("Nothing is carved here yet");
});
