import { element, make } from "./dom.js";
import { paragraph, quotation } from "./language.js";

/** @import { Result } from "./worker.js" */

export function offerBenchmark() {
  const [button, shown] = [element("run"), element("results")];
  button.addEventListener("click", async () => {
    // A button that is really disabled would lose the keyboard's focus.
    if (button.ariaDisabled) return;
    button.ariaDisabled = "true";
    shown.replaceChildren(paragraph("", "benchmark-running"), make("progress", {}));

    const worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
    /** @type {Result[] | string} */
    const results = await new Promise((resolve) => {
      worker.addEventListener("message", ({ data }) => resolve(data));
      worker.addEventListener("error", ({ message }) => resolve(message ?? ""));
    });
    // WebAssembly gives no memory back while it lives.
    worker.terminate();

    button.ariaDisabled = null;
    if (typeof results === "string") shown.replaceChildren(paragraph("bad", "benchmark-failed"), quotation(results));
    else shown.replaceChildren(...results.flatMap(describe));
    shown.scrollIntoView({ block: "nearest" });
  });
}

/** @param {Result} result */
function describe({ job, side, quick, plain, agrees }) {
  const milliseconds = (/** @type {number} */ seconds) => Number((seconds * 1e3).toPrecision(3));
  return [
    paragraph("", `benchmark-${job}`, side, milliseconds(quick), Math.round(side ** 2 / quick / 1e6)),
    agrees ? paragraph("small", `benchmark-${job}-agrees`, milliseconds(plain)) : paragraph("bad", "benchmark-disagrees"),
  ];
}
