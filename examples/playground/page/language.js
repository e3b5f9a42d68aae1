import { make, select } from "./dom.js";
import en from "./messages/en.json" with { type: "json" };
import es from "./messages/es.json" with { type: "json" };

/** @type {Record<string, Record<string, string>>} */
const MESSAGES = { en, es };

const picker = select("language");
let numbers = new Intl.NumberFormat();

/**
 * A message, with `{0}`, `{1}`… replaced by `values`.
 * @param {string} id
 * @param {(string | number)[]} values
 */
export function say(id, ...values) {
  const message = MESSAGES[picker.value][id];
  if (message === undefined) throw new RangeError(`no message is named ${id}`);
  return message.replace(/\{(\d)\}/g, (_, place) => {
    const value = values[Number(place)];
    return typeof value === "number" ? numbers.format(value) : value;
  });
}

/**
 * A paragraph that changes with the language.
 * @param {string} className
 * @param {string} id
 * @param {(string | number)[]} values
 */
export function paragraph(className, id, ...values) {
  const made = make("p", { className }, say(id, ...values));
  Object.assign(made.dataset, { text: id, values: JSON.stringify(values) });
  return made;
}

/** A library's or a browser's own words, which are in English. */
export const quotation = (/** @type {unknown} */ words) => make("p", { className: "small", lang: "en" }, String(words));

/** @param {number} seconds */
export function duration(seconds) {
  const units = ["s", "ms", "µs", "ns"];
  const step = Math.max(0, Math.min(3, Math.ceil(-Math.log10(seconds) / 3)));
  return `${numbers.format(Number((seconds * 1000 ** step).toPrecision(3)))}\u00a0${units[step]}`;
}

/** Translates the page, now and whenever the picker changes. The address keeps the choice. */
export function followLanguage() {
  const wishes = [new URLSearchParams(location.search).get("lang") ?? "", ...navigator.languages];
  picker.value = wishes.map((tag) => tag.split("-")[0]).find((wish) => Object.hasOwn(MESSAGES, wish)) ?? "en";
  translate();
  picker.addEventListener("change", () => {
    history.replaceState(null, "", `?lang=${picker.value}`);
    translate();
  });
}

function translate() {
  document.documentElement.lang = picker.value;
  document.title = `floor-solver: ${say("playground")}`;
  numbers = new Intl.NumberFormat(picker.value, { maximumFractionDigits: 2 });
  for (const node of document.body.querySelectorAll("*")) {
    if (!(node instanceof HTMLElement)) continue;
    const { text, label, values = "[]" } = node.dataset;
    if (text) node.textContent = say(text, ...JSON.parse(values));
    if (label) node.ariaLabel = say(label);
  }
}
