// Answers one task after another. What a task writes goes back to the page with its answer.

import { answer, initSync } from "./pkg/puzzle_game.js";
import { readPicture } from "./store.js";

/** @import { Made, Order, Reply } from "./workers.js" */

addEventListener("message", (/** @type {MessageEvent<Order>} */ { data: order }) => {
  // An error in a promise would never reach the page.
  work(order, new Map()).catch(reportError);
});

/**
 * A task cannot wait for the store. So one that asks for a picture is told that there is none, and is
 * then run again with the picture at hand.
 * @param {Order} order
 * @param {Map<string, Uint8Array | undefined>} pictures
 * @returns {Promise<void>}
 */
async function work(order, pictures) {
  const { memory } = initSync({ module: order.module });
  /** @type {Made[]} */
  const written = [];
  /** @type {Made[]} */
  const exported = [];
  /** @type {(list: Made[]) => (name: string, view: Uint8Array) => void} */
  const addTo = (list) => (name, view) => list.push({ name, bytes: view.slice() });
  /** @type {string | undefined} */
  let wanted;
  const files = {
    /** @param {string} name */
    read(name) {
      if (!pictures.has(name)) wanted = name;
      return pictures.get(name);
    },
    write: addTo(written),
    export: addTo(exported),
  };
  /** @type {(reply: Reply, transfer: Transferable[]) => void} */
  const reply = (message, transfer) => postMessage(message, { transfer });
  try {
    const bytes = answer(order.request, order.language, files);
    const made = [...written, ...exported].map((file) => file.bytes.buffer);
    reply({ answer: bytes, written, exported, bytesHeld: memory.buffer.byteLength }, [bytes.buffer, ...made]);
  } catch (error) {
    // A task's own failure comes as text. Anything else is the module running aground.
    if (typeof error !== "string") throw error;
    if (!wanted) return reply({ error }, []);
    // A store that is refused has no pictures, and has been reported.
    return work(order, pictures.set(wanted, await readPicture(wanted).catch(() => undefined)));
  }
}
