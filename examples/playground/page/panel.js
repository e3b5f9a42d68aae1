// The controls that make a question, and the words that go with its answer.
import { chosen, element, find, input, make, select } from "./dom.js";
import { duration, say } from "./language.js";

/** @import { Scene, Tile } from "./scene.js" */
/** @import { Picture } from "./stage.js" */

/** The radius slider's last notch is no limit. */
const isUnlimited = (/** @type {HTMLInputElement} */ slider) => slider.id === "radius" && slider.value === slider.max;

/** Shows the controls that suit the view and the tiles, and the sliders' values. @param {Scene} scene */
export function showControls({ view, board, hasHexes }) {
  select("tiling").value = board.tiling;
  const anyAngle = find("[value=AnyAngle]", HTMLOptionElement);
  anyAngle.disabled = hasHexes || select("moves").value !== "Octile";
  if (anyAngle.disabled && anyAngle.selected) select("shape").selectedIndex = 0;
  for (const label of document.querySelectorAll("label")) {
    if (label.dataset.views) label.hidden = !label.dataset.views.includes(view) || (hasHexes && "squares" in label.dataset);
    const [control, value] = [label.querySelector("input"), label.querySelector("b")];
    if (control && value) control.ariaValueText = value.textContent = isUnlimited(control) ? "∞" : control.value;
    if (label.hidden && control?.name === "tool" && control.checked) document.getElementsByName("tool")[0].click();
  }
  for (const tool of ["thin", "portal"]) element(`hint-${tool}`).hidden = chosen("tool") !== tool;
}

/**
 * Asks the board what the controls say, and writes up the answer.
 * @param {Scene} scene
 */
export function ask(scene) {
  const { board, view } = scene;
  const wraps = ["x", "y"].map((axis) => view !== "heat" && select("wrap").value.includes(axis));
  const [left_right, top_bottom] = wraps.map((isWrapped) => (isWrapped ? "Wrap" : "Safe"));
  const answer = board.ask(
    JSON.stringify({
      view,
      metric: select("metric").value,
      edge: select("edge").value,
      wrap: { left_right, top_bottom },
      moves: select("moves").value,
      shape: select("shape").value,
      costs: input("costs").checked,
      index: input("index").checked,
      degrees: input("degrees").valueAsNumber,
      radius: isUnlimited(input("radius")) ? null : input("radius").valueAsNumber,
      ends: scene.having("start", "goal"),
      gaze: scene.having("viewer", "target"),
      sources: scene.having("source"),
      portals: scene.portals,
    }),
  );
  const { pixels, distances, arrows, tiles, leaps, thin_walls: thinWalls, verdict, figures, timings, code } = answer;
  answer.free();

  element("extent").textContent = `${board.rows} × ${board.columns}`;
  element("about").textContent = say(`about-${view}`);
  element("verdict").textContent = say(verdict, ...figures);
  element("timings").replaceChildren(
    ...timings.map(({ name, seconds, runs }) =>
      make("li", { title: say("runs", runs) }, make("code", { lang: "en" }, `${name}()`), make("b", {}, duration(seconds))),
    ),
  );
  const belowImports = code.replace(/^use [^;]*;\n/gm, "").trimStart();
  const parts = belowImports.split(/(\bfn \w+)/);
  element("code").replaceChildren(...parts.map((part, index) => (index % 2 ? make("b", {}, part) : part)));
  return { pixels, distances, arrows, tiles, leaps, thinWalls, wraps, verdict };
}

/**
 * Says what is under the cursor.
 * @param {Scene} scene
 * @param {Picture} picture
 * @param {Tile | undefined} tile
 * @param {boolean} isPressed
 */
export function showTile(scene, { distances }, tile, isPressed) {
  const facts = [];
  if (tile) {
    const [cost, distance] = [scene.cost(tile), distances[tile.row * scene.board.columns + tile.column]];
    facts.push(say("tile", tile.row, tile.column), cost === 0 ? say("tile-wall") : say("tile-cost", cost));
    if (cost > 0 && distance >= 0) facts.push(say("tile-distance", distance));
    if (isPressed) facts.push(say("tile-pressed"));
  }
  element("readout").textContent = facts.join(" · ");
}
