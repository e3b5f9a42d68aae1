// Runs the benchmark once, off the page's thread.
import init, { benchmark } from "./pkg/playground.js";

/** @typedef {{ job: string, side: number, quick: number, plain: number, agrees: boolean }} Result */

try {
  await init();
  /** @type {Result[]} */
  const results = benchmark(Math.random() * 2 ** 32).map(({ side, quick, plain, agrees }) => ({
    job: quick.name,
    side,
    quick: quick.seconds,
    plain: plain.seconds,
    agrees,
  }));
  postMessage(results);
} catch (error) {
  postMessage(String(error));
}
