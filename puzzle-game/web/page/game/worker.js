// Answers one task after another. What a task writes goes back to the page with its answer.

import { answer, initSync } from "./pkg/puzzle_game.js";

/** @import { Made, Order, Reply } from "./workers.js" */

addEventListener("message", (/** @type {MessageEvent<Order>} */ { data: order }) => {
  const { memory } = initSync({ module: order.module });
  /** @type {Made[]} */
  const written = [];
  /** @type {Made[]} */
  const exported = [];
  /** @type {(list: Made[]) => (name: string, bytes: Uint8Array<ArrayBuffer>) => void} */
  const addTo = (list) => (name, bytes) => list.push({ name, blob: new Blob([bytes]) });
  const desk = {
    /** @param {string} name */
    read(name) {
      const found = order.pictures.find((stored) => stored.name === name);
      return found && new Uint8Array(new FileReaderSync().readAsArrayBuffer(found.picture));
    },
    write: addTo(written),
    export: addTo(exported),
  };
  /** @type {(reply: Reply, transfer: Transferable[]) => void} */
  const reply = (message, transfer) => postMessage(message, { transfer });
  try {
    const bytes = answer(order.request, order.language, desk);
    reply({ answer: bytes, written, exported, bytesHeld: memory.buffer.byteLength }, [bytes.buffer]);
  } catch (error) {
    // A task's own failure comes as text. Anything else is the module running aground.
    if (typeof error !== "string") throw error;
    reply({ error }, []);
  }
});
