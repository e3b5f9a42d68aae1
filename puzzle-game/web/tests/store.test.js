import assert from "node:assert/strict";
import { test } from "node:test";
import { DESKTOP, fixture, play, Player } from "./player.js";

const SAVE = fixture("data-folder-v1/puzzle.save");
const PICTURE = fixture("data-folder-v1/picture-9612529701659222374.png");

test("a save with its picture comes in from the desktop, and goes out again", async (t) => {
  // As in a private window.
  const before = () => {
    const put = IDBObjectStore.prototype.put;
    IDBObjectStore.prototype.put = function (entry) {
      if (entry.picture instanceof Blob) throw new DOMException("", "DataCloneError");
      return put.call(this, entry);
    };
  };
  const player = await play(t, "", { ...DESKTOP, before });
  await player.choose("Saved games", "Import");
  await player.pick("puzzle.save", Buffer.concat([SAVE, PICTURE]));
  await player.sees("first on the shelf");
  await player.page.reload();
  await player.choose("Saved games");
  await player.sees("of 6 in place");
  assert.deepEqual(await player.download("Export"), { name: "P-2x3-7.save", bytes: Buffer.concat([Buffer.from(String(SAVE).replace("save 1", "save 3")), PICTURE]) });
});

test("a store from version 0.1, whose pictures are blobs, still opens", async (t) => {
  const player = await play(t);
  await player.sees("Five halls");
  await player.page.evaluate(async ([save, name, png]) => {
    localStorage.setItem("puzzle-game/puzzle.save", `1 ${save}`);
    localStorage.setItem(`puzzle-game/${name}`, "1 ");
    const { target } = await new Promise((resolve) => (indexedDB.open("puzzle-game").onsuccess = resolve));
    const transaction = target.result.transaction("pictures", "readwrite");
    transaction.objectStore("pictures").put({ name, picture: new Blob([Uint8Array.from(png)]) });
    await new Promise((resolve) => (transaction.oncomplete = resolve));
  }, [String(SAVE), "picture-9612529701659222374.png", [...PICTURE]]);
  await player.page.reload();
  await player.choose("Continue");
  await player.sees("ID P-2x3-7");
});

test("a look at a temple is kept, under the lock and in storage that is asked to persist", async (t) => {
  const before = () => Object.assign(navigator.storage ?? {}, { persist: async () => (window.persists = true) });
  const player = await play(t, "", { ...DESKTOP, before });
  await player.sees("Five halls");
  await player.page.evaluate(() => void navigator.locks.request("puzzle-game", () => new Promise((release) => (window.release = release))));
  await player.press("2 1");
  await player.page.evaluate(async () => {
    while ((await navigator.locks.query()).pending.length === 0) await new Promise(requestAnimationFrame);
    window.release();
  });
  await player.page.waitForFunction(() => window.persists);
  await player.sees(/^0:0[2-9]$/);
  await player.page.reload();
  await player.sees(/^ID T1-/);
  const words = await player.words();
  assert.ok(!words.includes("Not ranked") && !words.includes("0:00"), String(words));
});

test("sorting 4,096 pieces again and again does not fill the store", async (t) => {
  const player = await play(t, "#id=J-OWL-64x64-1");
  await player.sees("Drag a piece");
  await player.press("c c b c b c b c b c b c");
  await player.sees(/^6$/);
  await player.page.reload();
  await player.sees(/^6$/);
  assert.ok((await player.saves())[0].length < 350_000);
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

test("two tabs on one save keep both lines of play, and each returns to its own", async (t) => {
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
  await other.page.bringToFront();
  await other.page.reload();
  await other.sees(/Row 2, column 2: .* piece/);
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
  const [question] = await Promise.all([player.page.waitForEvent("dialog"), player.page.close({ runBeforeUnload: true })]);
  assert.equal(question.type(), "beforeunload");
  await question.dismiss();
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
