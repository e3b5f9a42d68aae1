import { element, input, select } from "./dom.js";
import { paragraph, quotation } from "./language.js";
import { load, Refusal } from "./pkg/playground.js";

const MOST_BYTES = 32 * 2 ** 20;

/**
 * Reads the files that are picked or dropped, and the last of them again whenever a choice changes.
 * @param {(board: import("./pkg/playground.js").Board) => void} onLoad
 */
export function acceptLevels(onLoad) {
  const [picker, layer, threshold] = [input("file"), select("layer"), input("threshold")];
  const typed = [input("firm-chars"), input("firm-values"), threshold];
  let level = { name: "", bytes: new Uint8Array() };

  /** @param {string} name @param {string} advice @param {unknown[]} causes */
  function refuse(name, advice, ...causes) {
    element("report").replaceChildren(paragraph("bad", advice, name), ...causes.map(quotation));
    element("report").scrollIntoView({ block: "nearest" });
  }

  /** @param {string[]} layers */
  function offer(layers) {
    layer.replaceChildren(...layers.map((name) => new Option(name, name)));
    layer.selectedIndex = -1;
    layer.labels[0].hidden = layers.length === 0;
  }

  function read() {
    if (!threshold.reportValidity()) return;
    const [name, characters, values, grey] = [layer, ...typed].map(({ value }) => value || undefined);
    try {
      const loaded = load(level.bytes, name, characters, values, grey ? Number(grey) : undefined);
      element("report").replaceChildren(paragraph("", "loaded", level.name), ...loaded.notes.map(quotation));
      onLoad(loaded.board);
      loaded.free();
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      if (error.layers.length > 0) offer(error.layers);
      refuse(level.name, error.advice, error.cause);
    }
  }

  /** @param {File | undefined} file */
  async function open(file) {
    if (!file) return;
    element("choices").hidden = true;
    if (file.size > MOST_BYTES) return refuse(file.name, "refused-size");
    try {
      level = { name: file.name, bytes: new Uint8Array(await file.arrayBuffer()) };
    } catch (error) {
      return refuse(file.name, "refused-format", error);
    }
    offer([]);
    for (const choice of typed) choice.value = "";
    element("choices").hidden = false;
    read();
  }

  element("choices").addEventListener("change", read);
  element("open").addEventListener("click", () => picker.click());
  picker.addEventListener("change", () => {
    open(picker.files?.[0]);
    // Otherwise the same file, saved anew, could not be picked again.
    picker.value = "";
  });
  addEventListener("dragover", (event) => {
    event.preventDefault();
    document.body.classList.add("dropping");
  });
  addEventListener("dragleave", () => document.body.classList.remove("dropping"));
  window.addEventListener("drop", (event) => {
    event.preventDefault();
    document.body.classList.remove("dropping");
    open(event.dataTransfer?.files[0]);
  });
}
