import assert from "node:assert/strict";
import { test } from "node:test";
import { DESKTOP, fixture, play, Player } from "./player.js";

const SAVE = fixture("data-folder-v1/puzzle.save");
const PICTURE = fixture("data-folder-v1/picture-9612529701659222374.png");

test("a save with its picture comes in from the desktop, and goes out unchanged", async (t) => {
  const [player, parcel] = [await play(t), Buffer.concat([SAVE, PICTURE])];
  await player.choose("Saved games", "Import");
  await player.pick("puzzle.save", parcel);
  await player.sees("first on the shelf");
  await player.page.reload();
  await player.choose("Saved games");
  await player.sees("of 6 in place");
  assert.deepEqual(await player.download("Export"), { name: "P-2x3-7.save", bytes: parcel });
});

test("a file that is no whole save is refused", async (t) => {
  const player = await play(t);
  const refusals = [["shopping", "not a saved game"], [SAVE, "picture is missing"], [Buffer.concat([SAVE, PICTURE.subarray(0, 60)]), "damaged"]];
  for (const [bytes, why] of refusals) {
    await player.drop("bad.save", bytes);
    await player.sees(why);
    await player.choose("Close");
  }
  assert.deepEqual(await player.page.evaluate(() => Object.keys(localStorage)), []);
});

test("two tabs on one save keep both lines of play", async (t) => {
  const one = await play(t, "#id=OWL-4x5-1");
  await one.sees("Row 1, column 1: empty");
  await one.press("Space");
  await one.saved("insert 0 0");
  const other = new Player(await one.page.context().newPage());
  await other.page.goto(one.page.url());
  await other.sees(/Row 1, column 1: .* piece/);
  await other.choose("Row 2, column 2");
  await one.saved("insert 1 1");
  await one.page.bringToFront();
  await one.choose("Row 3, column 3");
  await one.sees("your game has a new one");
  assert.deepEqual(await one.saves(), ["insert 0 0\ninsert 1 1", "insert 0 0\ninsert 2 2"]);
});

test("a full store is reported, the game goes on, and it saves once there is room", async (t) => {
  const player = await play(t, "#id=OWL-4x5-1");
  await player.sees("Row 1, column 1: empty");
  await player.page.evaluate(() => {
    for (let size = 2 ** 22, count = 0; size >= 1; count++) {
      try {
        localStorage.setItem(`ballast-${count}`, "x".repeat(size));
      } catch {
        size /= 2;
      }
    }
  });
  await player.press("Space");
  await player.sees("the browser's storage is full");
  await player.choose("Close", "Leave");
  await player.sees("If you leave now");
  await player.choose("Stay");
  await player.page.evaluate(() => localStorage.removeItem("ballast-0"));
  await player.choose("Row 2, column 2");
  await player.saved("insert 0 0\ninsert 1 1");
});

test("a refused store is reported, and the game goes on", async (t) => {
  const before = () => {
    for (const store of ["localStorage", "indexedDB"]) {
      Object.defineProperty(window, store, { get: () => { throw new DOMException("Denied", "SecurityError"); } });
    }
  };
  const player = await play(t, "#id=T1-1", { ...DESKTOP, before });
  await player.sees("does not let this page store anything");
  await player.choose("Close");
  await player.sees("this may be lost");
  await player.choose("Close");
  await player.sees("ID T1-1");
});
