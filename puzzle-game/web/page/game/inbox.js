// What happens between frames waits here until the game takes it.

/** @typedef {{ name: string, bytes?: Uint8Array, error?: unknown }} Arrival */
/** @typedef {"dropped" | "chosen" | "link" | "pressed" | "unsaved"} Topic */

/** @type {Map<Topic, unknown>} */
const waiting = new Map();
let wake = () => {};

export const askForFrame = () => wake();

/** @param {Topic} topic @param {unknown} value */
export function post(topic, value) {
  waiting.set(topic, value);
  wake();
}

/** @param {Topic} topic */
export function take(topic) {
  const value = waiting.get(topic);
  waiting.delete(topic);
  return value;
}

/** @param {() => void} wakeGame */
export function listen(wakeGame) {
  wake = wakeGame;
  window.addEventListener("drop", (event) => receive("dropped", event.dataTransfer?.files[0]), { capture: true });
  addEventListener("fullscreenchange", () => wake());
}

/**
 * Opens the browser's file picker. Its input is part of the page, or iOS could collect it before it answers.
 * @param {string} accept
 */
export function choose(accept) {
  const input = /** @type {HTMLInputElement} */ (document.getElementById("picker"));
  Object.assign(input, { accept, value: "", onchange: () => receive("chosen", input.files?.[0]) });
  input.click();
}

/** A page and its worker must each hold the file, and its pixels, in 4 GiB. */
const LARGEST_FILE = 256 * 2 ** 20;

/** @param {Topic} topic @param {File | undefined} file */
async function receive(topic, file) {
  if (!file) return;
  /** @type {Arrival} */
  const arrival = { name: file.name };
  try {
    if (file.size > LARGEST_FILE) throw new DOMException("", "FileSizeError");
    arrival.bytes = new Uint8Array(await file.arrayBuffer());
  } catch (error) {
    arrival.error = error;
  }
  post(topic, arrival);
}
