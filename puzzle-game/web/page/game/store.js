// Texts are in localStorage, which answers at once, even as the page closes. Pictures would
// outgrow it, so they are in IndexedDB, and localStorage has only their names.

import { post } from "./inbox.js";

const PREFIX = "puzzle-game/";
const PICTURES = "pictures";

/** @returns {string[]} */
export function names() {
  const keys = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
  return keys.map((key) => key.slice(PREFIX.length));
}

/** An entry is the time of its writing, a space, and its text. @param {string} name */
export function written(name) {
  return parseInt(localStorage.getItem(PREFIX + name) ?? "") || 0;
}

/** @param {string} name */
export function readText(name) {
  return localStorage.getItem(PREFIX + name)?.replace(/^\d+ /, "");
}

/** @param {string} name @param {string} text */
export function writeText(name, text) {
  localStorage.setItem(PREFIX + name, `${Date.now()} ${text}`);
}

/** @param {string} name */
export function remove(name) {
  localStorage.removeItem(PREFIX + name);
  // A copy left behind does no harm.
  if (name.endsWith(".png")) transact("readwrite", (store) => store.delete(name)).catch(console.warn);
}

/** @param {string} name @param {Blob} picture */
export async function keepPicture(name, picture) {
  await transact("readwrite", (store) => store.put({ name, picture }));
  writeText(name, "");
}

/** For a caller that cannot wait, and so hears of a failure later. @param {string} name @param {Uint8Array<ArrayBuffer>} png */
export function keepPictureSoon(name, png) {
  writeText(name, "");
  keepPicture(name, new Blob([png])).catch((error) => {
    localStorage.removeItem(PREFIX + name);
    post("unsaved", error);
  });
}

/** The blobs are handles, so no picture is read yet. @returns {Promise<{ name: string, picture: Blob }[]>} */
export function pictures() {
  return transact("readonly", (store) => store.getAll());
}

/**
 * @template T
 * @param {IDBTransactionMode} mode
 * @param {(store: IDBObjectStore) => IDBRequest<T>} act
 * @returns {Promise<T>}
 */
async function transact(mode, act) {
  // Once the database is open nothing here waits, so a closing page still hands its picture over.
  const transaction = (database ?? (await connect())).transaction(PICTURES, mode);
  const request = act(transaction.objectStore(PICTURES));
  transaction.commit();
  return new Promise((resolve, reject) => {
    transaction.oncomplete = () => resolve(request.result);
    transaction.onabort = () => reject(transaction.error);
  });
}

/** @type {IDBDatabase | undefined} */
let database;

/** @returns {Promise<IDBDatabase>} */
function connect() {
  return new Promise((resolve, reject) => {
    const opening = indexedDB.open("puzzle-game");
    opening.onupgradeneeded = () => opening.result.createObjectStore(PICTURES, { keyPath: "name" });
    opening.onerror = () => reject(opening.error);
    opening.onsuccess = () => {
      const opened = opening.result;
      opened.onclose = opened.onversionchange = () => {
        opened.close();
        database = undefined;
      };
      resolve((database = opened));
    };
  });
}
