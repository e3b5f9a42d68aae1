import { chosen, input } from "./dom.js";
import { isSame } from "./scene.js";

/** @import { Marker, Tile } from "./scene.js" */
/** @import { Stage } from "./stage.js" */

/** @type {Record<string, [number, number] | undefined>} */
const STEPS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

/** Paints and drags, by mouse, finger or keyboard. */
export class Hand {
  /** @type {Tile | undefined} */
  cursor;
  /** @type {((tile: Tile) => void) | undefined} What the hand does to the tiles that it passes. */
  stroke;

  /**
   * @param {Stage} stage
   * @param {{ onEdit: () => void, onLook: () => void }} listeners
   */
  constructor(stage, listeners) {
    const { canvas, scene } = stage;
    this.scene = scene;
    this.listeners = listeners;

    canvas.addEventListener("pointerdown", (event) => {
      const [tile, marker] = [stage.tileAt(event), stage.markerAt(event)];
      if (!event.isPrimary || event.button !== 0 || !(marker || isSame(tile, this.clamp(tile)))) return;
      canvas.setPointerCapture(event.pointerId);
      this.press(this.clamp(tile), marker);
    });
    canvas.addEventListener("pointermove", (event) => {
      if (!event.isPrimary) return;
      if (!canvas.hasPointerCapture(event.pointerId)) this.stroke = undefined;
      canvas.style.cursor = stage.markerAt(event) ? "grab" : "crosshair";
      this.moveTo(stage.tileAt(event));
    });
    canvas.addEventListener("pointerup", () => (this.stroke = undefined));
    canvas.addEventListener("pointercancel", () => {
      // The first finger of a pinch did not mean to paint.
      if (this.stroke) scene.undo();
      this.stroke = undefined;
      listeners.onEdit();
    });
    canvas.addEventListener("pointerleave", () => this.leave());
    canvas.addEventListener("blur", () => this.leave());
    canvas.addEventListener("focus", () => {
      if (canvas.matches(":focus-visible")) this.moveTo(this.cursor ?? scene.shown.at(0) ?? { row: 0, column: 0 });
    });
    canvas.addEventListener("keydown", (event) => this.key(event));
  }

  /** @param {KeyboardEvent} event */
  key(event) {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const [step, { shown }] = [STEPS[event.key], this.scene];
    const at = this.clamp(this.cursor ?? { row: 0, column: 0 });
    const under = shown.findIndex((marker) => isSame(marker, at));
    if (step) {
      const stride = event.shiftKey ? 10 : 1;
      this.moveTo({ row: at.row + stride * step[0], column: at.column + stride * step[1] });
    } else if (event.key === " " || event.key === "Enter") {
      if (event.repeat) return event.preventDefault();
      if (this.stroke) this.stroke = undefined;
      else this.press(at, shown[under]);
      this.listeners.onLook();
    } else if (event.key.toLowerCase() === "m" && shown.length > 0) {
      this.stroke = undefined;
      this.moveTo(shown[(under + 1) % shown.length]);
    } else return;
    event.preventDefault();
  }

  /** @param {Tile} tile @param {Marker} [marker] */
  press(tile, marker) {
    const [{ scene }, tool] = [this, chosen("tool")];
    scene.remember();
    this.cursor = tile;
    if (tool === "source") scene.toggleSource(tile, marker);
    else if (marker) this.stroke = (next) => scene.move(marker, next);
    else {
      const laid = tool === "wall" ? 0 : tool === "swamp" ? input("cost").valueAsNumber : 1;
      // A stroke that starts on its own kind of tile clears.
      const cost = scene.cost(tile) === laid ? 1 : laid;
      this.stroke = (next) => scene.paint(next, input("brush").valueAsNumber, cost);
      this.stroke(tile);
    }
    this.listeners.onEdit();
  }

  /** Goes one row or one column at a time, so that a quick stroke leaves no gap, even for a king. @param {Tile} tile */
  moveTo(tile) {
    const to = this.clamp(tile);
    const from = this.clamp(this.cursor ?? to);
    const isStill = this.cursor && isSame(from, to);
    this.cursor = to;
    if (isStill) return;
    if (!this.stroke) return this.listeners.onLook();
    const [down, right] = [to.row - from.row, to.column - from.column];
    const steps = Math.abs(down) + Math.abs(right);
    for (let step = 1; step <= steps; step++) {
      const rows = Math.round((Math.abs(down) * step) / steps);
      this.stroke({ row: from.row + Math.sign(down) * rows, column: from.column + Math.sign(right) * (step - rows) });
    }
    this.listeners.onEdit();
  }

  leave() {
    this.cursor = this.stroke = undefined;
    this.listeners.onLook();
  }

  /** @param {Tile} tile */
  clamp({ row, column }) {
    const { rows, columns } = this.scene.board;
    return { row: Math.max(0, Math.min(row, rows - 1)), column: Math.max(0, Math.min(column, columns - 1)) };
  }
}
