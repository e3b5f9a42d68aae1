// Runs the game's slow tasks in workers, each with its own instance of the game's module.

import { download } from "./device.js";
import { keepPicture } from "./store.js";

/** @typedef {{ name: string, bytes: Uint8Array<ArrayBuffer> }} Made */
/** @typedef {{ module: WebAssembly.Module, request: Uint8Array, language: string }} Order */
/** @typedef {{ answer: Uint8Array, written: Made[], exported: Made[], bytesHeld: number } | { error: string }} Reply */

/** Two, so that scenery need not wait for a photo. */
const WORKERS = 2;
/** A module's memory never shrinks, so a worker that has held more than this is let go. */
const MOST_BYTES_HELD = 96 * 2 ** 20;

/** @type {WebAssembly.Module} */
let module;
/** A free place, and its worker if it has one. @type {(Worker | null)[]} */
const free = Array(WORKERS).fill(null);
/** @type {((worker: Worker | null) => void)[]} */
const queue = [];

/** @param {WebAssembly.Module} compiled */
export function useModule(compiled) {
  module = compiled;
}

/** @param {Uint8Array} view Into the page's module, and so good only until the first `await`. @param {string} language */
export async function run(view, language) {
  const request = view.slice();
  const reply = await ask({ module, request, language });
  if ("error" in reply) throw new Error(reply.error);
  for (const { name, bytes } of reply.written) await keepPicture(name, bytes);
  for (const { name, bytes } of reply.exported) download(name, bytes);
  return reply.answer;
}

/** @param {Order} order @returns {Promise<Reply>} */
async function ask(order) {
  /** @type {Worker | null | undefined} */
  const idle = free.length > 0 ? free.pop() : await new Promise((resolve) => queue.push(resolve));
  const worker = idle ?? new Worker(new URL("worker.js", import.meta.url), { type: "module" });
  /** @type {Worker | null} */
  let kept = null;
  try {
    /** @type {Reply} */
    const reply = await new Promise((resolve, reject) => {
      worker.onmessage = (event) => resolve(event.data);
      worker.onerror = () => reject(new DOMException("", "WorkerError"));
      worker.postMessage(order, [order.request.buffer]);
    });
    if ("answer" in reply && reply.bytesHeld <= MOST_BYTES_HELD) kept = worker;
    return reply;
  } finally {
    if (!kept) worker.terminate();
    const next = queue.shift();
    if (next) next(kept);
    else free.push(kept);
  }
}
