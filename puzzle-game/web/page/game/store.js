// Texts are in localStorage, which answers at once, even as the page closes. Pictures would
// outgrow it, so they are in IndexedDB, and localStorage has only their names.

import { post } from "./inbox.js";

const PREFIX = "puzzle-game/";
const PICTURES = "pictures";

let hasAskedToPersist = false;
let isGameUnsaved = false;
/** Why the last picture was not kept. @type {unknown} */
let refusal;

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
  if (name.endsWith(".save") && !hasAskedToPersist) {
    hasAskedToPersist = true;
    // Otherwise a browser may clear the site, as Safari does after seven days without a visit.
    navigator.storage?.persist().catch(console.warn);
  }
}

/** @param {boolean} is Whether the game's last try at saving failed. */
export function setUnsaved(is) {
  isGameUnsaved = is;
}

export const isUnsaved = () => isGameUnsaved;

/** @param {string} name */
export function remove(name) {
  localStorage.removeItem(PREFIX + name);
  // A copy left behind does no harm.
  if (name.endsWith(".png")) transact("readwrite", (store) => store.delete(name)).catch(console.warn);
}

/** As bytes, since a private window refuses blobs. @param {string} name @param {Uint8Array} picture */
export async function keepPicture(name, picture) {
  try {
    await transact("readwrite", (store) => store.put({ name, picture }));
    writeText(name, "");
    refusal = undefined;
  } catch (error) {
    refusal = error;
    throw error;
  }
}

/**
 * For a caller that cannot wait, and so hears of a failure later, and again at its next try.
 * @param {string} name
 * @param {Uint8Array} view Into the game's module, all of whose memory would be stored with it.
 */
export function keepPictureSoon(name, view) {
  const isFirstTry = !refusal;
  if (isFirstTry) writeText(name, "");
  keepPicture(name, view.slice()).catch((error) => {
    localStorage.removeItem(PREFIX + name);
    if (isFirstTry) post("unsaved", error);
  });
  if (refusal) throw refusal;
}

/** A stored picture may also be a blob, which a response reads as it does bytes. @param {string} name */
export async function readPicture(name) {
  const stored = await transact("readonly", (store) => store.get(name));
  return stored && new Uint8Array(await new Response(stored.picture).arrayBuffer());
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
export function connect() {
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
