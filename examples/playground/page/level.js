import { element, find, input, make, select } from "./dom.js";
import { paragraph, quotation } from "./language.js";
import { Choices, load, Refusal } from "./pkg/playground.js";

const MOST_BYTES = 32 * 2 ** 20;

/** Of files that come together, the level is the one that the others are named by. */
const rank = (/** @type {File} */ file) => Number(/\.(tsx|tsj|tx|tj|pgm|png)$/i.test(file.name)) - Number(/\.(tmx|tmj|ya?ml)$/i.test(file.name));

/** What the controls say. */
function chosen() {
  const number = (/** @type {string} */ id) => (input(id).value ? Number(input(id).value) : undefined);
  const choices = new Choices();
  choices.layers = [...element("layers").querySelectorAll("input")].filter((box) => box.checked).map((box) => box.value);
  choices.firm_chars = input("firm-chars").value;
  choices.firm_values = input("firm-values").value;
  choices.dark_values = input("dark-values").value;
  choices.dark_property = input("dark-property").value;
  choices.level = number("level");
  choices.threshold = number("threshold");
  choices.transparency = select("transparency").value;
  choices.every_line = input("every-line").checked;
  choices.square_tiles = input("square-tiles").checked;
  return choices;
}

/** @param {string} id */
function reveal(id) {
  element(id).closest("#choices > *")?.removeAttribute("hidden");
}

/** @param {string[]} layers */
function offer(layers) {
  const box = (/** @type {string} */ value) => Object.assign(document.createElement("input"), { type: "checkbox", value });
  element("layers").replaceChildren(...layers.map((name) => make("label", { className: "tick" }, box(name), name)));
}

/** @param {string} name @param {string} advice @param {unknown[]} causes */
function refuse(name, advice, ...causes) {
  element("report").replaceChildren(paragraph("bad", advice, name), ...causes.map(quotation));
  // The choices lie below the advice, which wins if the screen cannot hold both.
  for (const id of ["choices", "report"]) element(id).scrollIntoView({ block: "nearest" });
}

/**
 * Reads the files that are picked or dropped, and the last of them again whenever a choice changes.
 * @param {(board: import("./pkg/playground.js").Board) => void} onLoad
 */
export function acceptLevels(onLoad) {
  const [picker, form] = [input("file"), find("#choices", HTMLFormElement)];
  /** The level, and then the files that it may name. @type {{ name: string, bytes: Uint8Array }[]} */
  let files = [];

  function read() {
    if (!form.reportValidity()) return;
    const [[level, ...others], choices] = [files, chosen()];
    for (const { name, bytes } of others) choices.add_file(name, bytes);
    try {
      const board = load(level.bytes, choices);
      element("report").replaceChildren(paragraph("", "loaded", level.name));
      onLoad(board);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      if (error.layers.length > 0 && !element("layers").hasChildNodes()) offer(error.layers);
      error.choices.forEach(reveal);
      refuse(level.name, error.advice, error.cause);
    }
  }

  /** @param {FileList | null | undefined} list */
  async function open(list) {
    const picked = [...(list ?? [])].sort((one, other) => rank(one) - rank(other));
    if (picked.length === 0) return;
    form.hidden = true;
    if (picked.reduce((sum, file) => sum + file.size, 0) > MOST_BYTES) return refuse(picked[0].name, "refused-size");
    try {
      files = await Promise.all(picked.map(async (file) => ({ name: file.name, bytes: new Uint8Array(await file.arrayBuffer()) })));
    } catch (error) {
      return refuse(picked[0].name, "refused-format", error);
    }
    offer([]);
    form.reset();
    for (const control of form.children) control.toggleAttribute("hidden", control.id !== "more-choices");
    form.hidden = false;
    read();
  }

  form.addEventListener("change", read);
  form.addEventListener("submit", (event) => event.preventDefault());
  element("more-choices").addEventListener("click", () => {
    for (const control of form.querySelectorAll(":scope > label")) control.removeAttribute("hidden");
    element("more-choices").hidden = true;
    form.scrollIntoView({ block: "nearest" });
  });
  element("open").addEventListener("click", () => picker.click());
  picker.addEventListener("change", () => {
    open(picker.files);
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
    open(event.dataTransfer?.files);
  });
}
