// Checks the browser, loads the game, and starts it.

import { followAddress } from "./address.js";
import { listen } from "./inbox.js";
import init, { start, wake } from "./pkg/puzzle_game.js";
import { connect, isUnsaved } from "./store.js";
import { useModule } from "./workers.js";

/** A module whose one function has a local of 128 bits. */
const USES_SIMD = Uint8Array.of(0, 97, 115, 109, 1, 0, 0, 0, 1, 4, 1, 96, 0, 0, 3, 2, 1, 0, 10, 6, 1, 4, 1, 1, 123, 11);

/** Keys of the game's, on which a browser would open its help, its menu or its search. */
const GAME_KEYS = ["F1", "F2", "F9", "F10", "F11", "/"];

const porch = /** @type {HTMLElement} */ (document.getElementById("porch"));
const canvas = /** @type {HTMLCanvasElement} */ (document.querySelector("canvas"));
const progress = /** @type {HTMLProgressElement} */ (document.querySelector("progress"));

/** @param {"loading" | "no-webgl" | "no-simd" | "not-loaded" | "stopped"} id */
function show(id) {
  porch.hidden = false;
  for (const section of porch.querySelectorAll("section")) section.hidden = section.id !== id;
}

function hasWebGl() {
  const context = document.createElement("canvas").getContext("webgl");
  context?.getExtension("WEBGL_lose_context")?.loseContext();
  return context !== null;
}

async function download() {
  const response = await fetch(new URL("pkg/puzzle_game_bg.wasm", import.meta.url));
  if (!response.ok || !response.body) throw new Error(`${response.url}: ${response.status}`);
  /** @type {TransformStream<Uint8Array, Uint8Array>} */
  const counter = new TransformStream({
    transform(chunk, onward) {
      progress.value += chunk.length;
      onward.enqueue(chunk);
    },
  });
  const headers = { "Content-Type": "application/wasm" };
  return WebAssembly.compileStreaming(new Response(response.body.pipeThrough(counter), { headers }));
}

async function main() {
  if (!("WebAssembly" in window && WebAssembly.validate(USES_SIMD))) return show("no-simd");
  if (!hasWebGl()) return show("no-webgl");
  show("loading");
  const module = await download();
  await init({ module_or_path: module });
  useModule(module);
  // A store that is refused is reported when a picture is to be kept.
  connect().catch(() => {});
  listen(wake);
  followAddress();
  await start(canvas);
  // After the game's own listener, which has just tried to save.
  addEventListener("beforeunload", (event) => isUnsaved() && event.preventDefault());
  porch.hidden = true;
  canvas.focus();
  canvas.addEventListener("keydown", (event) => {
    if (GAME_KEYS.includes(event.key) && !event.ctrlKey && !event.metaKey) event.preventDefault();
  });
  canvas.addEventListener("webglcontextlost", () => show("stopped"));
  addEventListener("error", (event) => {
    if (event.error instanceof WebAssembly.RuntimeError) show("stopped");
  });
  // A private window may refuse, and then the game merely needs the network.
  navigator.serviceWorker?.register("service-worker.js").catch(console.warn);
}

main().catch((error) => {
  console.error(error);
  show("not-loaded");
});
