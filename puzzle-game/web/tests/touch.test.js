// Each room, won by a finger alone.

import assert from "node:assert/strict";
import { test } from "node:test";
import { fixture, PHONE, play } from "./player.js";

test("a jigsaw is won, and a pinch is no move", async (t) => {
  const player = await play(t, "#id=J-OWL-2x3-7", PHONE);
  const piece = await player.find("1: a border piece");
  await player.touch(...[60, 50, 60].map((apart) => [{ ...piece, id: 0 }, { x: piece.x, y: piece.y + apart, id: 1 }]));
  await player.choose("Show all");

  // The save tells which piece was moved, and where the screen's points are on the table.
  const { width: side } = await player.page.getByText("1: a border piece").boundingBox();
  const dealt = [];
  for (let number = 1; number <= 6; number++) dealt.push(await player.find(`${number}: a border piece`));
  for (const [index, from] of dealt.entries()) {
    const to = { x: from.x, y: from.y - 14 };
    await player.touch([from], [to]);
    const slide = await player.page.waitForFunction((place) => Object.values(localStorage).join("").match(/^slide .*/gm)?.[place], 2 * index);
    const [number, x, y] = (await slide.jsonValue()).split(" ").slice(1).map(Number);
    const home = { x: (number % 3) * 100 + 50, y: Math.floor(number / 3) * 100 + 50 };
    await player.slide(to, { x: to.x + ((home.x - x) * side) / 100, y: to.y + ((home.y - y) * side) / 100 });
  }
  await player.sees("12 moves in");
});

test("a temple, a classic board and a door are won", async (t) => {
  const moves = String(fixture("adventure-v1.save")).split("\n");
  const player = await play(t, "#id=H-8x12-10-1", PHONE);
  // An upright phone shows the hall turned by a quarter.
  const names = { n: "Right", ne: "Down right", e: "Down", se: "Down left", s: "Left", sw: "Up left", w: "Up", nw: "Up right" };
  for (const [, way] of String(fixture("hall-v2.save")).matchAll(/^step (.*)/gm)) {
    const key = player.page.getByRole("button", { name: names[way], exact: true });
    const { x, y } = await key.boundingBox();
    await player.tap({ x: x + 20, y: y + 20 });
  }
  await player.choose("Chisel");
  await player.sees("Your best yet!");

  await player.page.evaluate(() => (location.hash = "id=OWL-2x2-1"));
  for (let placed = 0; placed < 4; placed++) {
    await player.sees(`${placed}/4 in place`);
    await player.choose("Menu", "Hint");
    const [cell] = (await player.words()).join().match(/(?<=Cursor. )Row ., column ./);
    await player.look();
    await player.slide(await player.find("Piece 1 of the tray"), await player.find(cell));
  }
  await player.sees("Whole again");

  await player.drop("door.save", [...moves.slice(0, moves.findLastIndex((move) => move.startsWith("answer"))), "end"].join("\n"));
  await player.choose("Close", "Continue");
  for (const name of ["9", "Next number", "1", "2", "Try the door"]) {
    const { x, y } = await player.page.getByRole("button", { name, exact: true }).boundingBox();
    await player.tap({ x: x + 20, y: y + 20 });
  }
  await player.sees("The door opens");
  assert.equal((await player.words()).filter((words) => words.includes("9 rows of 12")).length, 1);
});
