import { offerBenchmark } from "./benchmark.js";
import { chosen, element, find, input, select } from "./dom.js";
import { Hand } from "./hand.js";
import { followLanguage, paragraph, quotation } from "./language.js";
import { acceptLevels } from "./level.js";
import { ask, showControls, showTile } from "./panel.js";
import init, { generate } from "./pkg/playground.js";
import { Scene } from "./scene.js";
import { Stage } from "./stage.js";

/** The side of a small floor's tiles, in CSS pixels. */
const SMALL_TILE = 19;
const FIRST_SEED = 1;

const canvas = find("canvas", HTMLCanvasElement);

/** A floor of the chosen kind and size, in the shape of the canvas. @param {number} seed */
function newBoard(seed) {
  const sides = [canvas.clientHeight, canvas.clientWidth];
  const size = select("size").value;
  const tile = size === "small" ? SMALL_TILE : Math.max(...sides) / Number(size);
  // Hexes can wrap only round an even number of lines.
  const [rows, columns] = sides.map((side) => 2 * Math.max(5, Math.round(side / tile / 2)));
  const board = generate(select("kind").value, rows, columns, seed);
  board.tiling = select("tiling").value;
  return board;
}

function start() {
  const scene = new Scene(newBoard(FIRST_SEED));
  const stage = new Stage(canvas, scene);
  const hand = new Hand(stage, { onEdit: solve, onLook: draw });
  /** @type {import("./stage.js").Picture | undefined} */
  let picture;
  let frame = 0;

  /** However many events ask, the work is done once a frame. */
  function draw() {
    frame ||= requestAnimationFrame(() => {
      frame = 0;
      picture ??= ask(scene);
      stage.draw(picture, hand.cursor);
      showTile(scene, picture, hand.cursor, hand.stroke !== undefined);
      element("undo").ariaDisabled = String(scene.past.length === 0);
    });
  }

  function solve() {
    picture = undefined;
    draw();
  }

  function readControls() {
    if (scene.view !== chosen("view")) scene.show(chosen("view"));
    showControls(scene);
    solve();
  }

  /** @param {import("./pkg/playground.js").Board} board */
  function replace(board) {
    hand.leave();
    scene.replace(board);
    // A brush that is still a few pixels wide.
    input("brush").valueAsNumber = Math.max(board.rows, board.columns) / 100;
    readControls();
    // On a phone, the controls that change the floor are a long way below it.
    element("workbench").scrollIntoView({ block: "nearest" });
  }

  function regenerate() {
    element("report").replaceChildren();
    element("choices").hidden = true;
    replace(newBoard(Math.random() * 2 ** 32));
  }

  function undo() {
    hand.leave();
    scene.undo();
    readControls();
  }

  element("tiling").addEventListener("input", () => {
    scene.remember();
    scene.board.tiling = select("tiling").value;
  });
  for (const id of ["workbench", "answer"]) element(id).addEventListener("input", readControls);
  for (const id of ["kind", "size"]) element(id).addEventListener("change", regenerate);
  element("generate").addEventListener("click", regenerate);
  element("undo").addEventListener("click", undo);
  element("language").addEventListener("change", solve);
  window.addEventListener("keydown", (event) => {
    const isTyping = event.target instanceof Node && element("choices").contains(event.target);
    if (event.key === "z" && (event.ctrlKey || event.metaKey) && !isTyping) undo();
  });
  new ResizeObserver(draw).observe(canvas);
  acceptLevels(replace);
  offerBenchmark();
  readControls();
}

followLanguage();
element("status").replaceChildren(paragraph("small", "loading"));
try {
  await init();
  element("status").replaceChildren();
  find("main", HTMLElement).hidden = false;
  start();
} catch (error) {
  element("status").replaceChildren(paragraph("", "cannot-start"), quotation(error));
}
