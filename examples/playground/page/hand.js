import { chosen, input } from "./dom.js";
import { isSame } from "./scene.js";

/** @import { Marker, Tile } from "./scene.js" */
/** @import { Point, Stage } from "./stage.js" */

/** @type {Record<string, [number, number] | undefined>} */
const STEPS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

/** In CSS pixels, how far a tap may slide. */
const [MOUSE_SLIP, FINGER_SLIP] = [3, 8];

const isMarkerTool = (/** @type {string} */ tool) => tool === "source" || tool === "portal";

/** Paints and drags, by mouse, finger or keyboard. */
export class Hand {
  /** @type {Tile | undefined} */
  cursor;
  /** @type {((tile: Tile) => void) | undefined} What the hand does to the tiles that it passes. */
  stroke;
  /** @type {(() => void) | undefined} What the hand does if it lets go without having moved. */
  tap;
  /** @type {Point} Where the hand is on the canvas, since a thin wall runs between the tiles. */
  point = [0, 0];
  /** @type {Tile | undefined} The nearest tile to a press beside the floor. A stroke starts there if the hand comes in. */
  entry;
  /** Whether this press has made a step for Undo. */
  hasEdited = false;

  /**
   * @param {Stage} stage
   * @param {{ onEdit: () => void, onLook: () => void }} listeners
   */
  constructor(stage, listeners) {
    const { canvas, scene } = stage;
    this.stage = stage;
    this.scene = scene;
    this.listeners = listeners;

    canvas.addEventListener("pointerdown", (event) => {
      const [tile, marker] = [stage.tileAt(event), stage.markerAt(event)];
      if (!event.isPrimary || event.button !== 0) return;
      this.drop();
      canvas.setPointerCapture(event.pointerId);
      this.point = [event.offsetX, event.offsetY];
      if (marker || stage.layout.contains(...this.point)) this.press(tile, marker);
      else if (!isMarkerTool(chosen("tool"))) this.entry = tile;
    });
    canvas.addEventListener("pointermove", (event) => {
      if (!event.isPrimary) return;
      if (!canvas.hasPointerCapture(event.pointerId)) this.drop();
      if (this.entry) {
        if (!stage.layout.contains(event.offsetX, event.offsetY)) return;
        this.press(this.entry);
        this.tap = undefined;
      }
      canvas.style.cursor = stage.markerAt(event) ? "grab" : "crosshair";
      const slip = Math.hypot(event.offsetX - this.point[0], event.offsetY - this.point[1]);
      if (this.stroke && this.tap && slip < (event.pointerType === "touch" ? FINGER_SLIP : MOUSE_SLIP)) return;
      this.moveTo(stage.tileAt(event), [event.offsetX, event.offsetY]);
    });
    canvas.addEventListener("pointerup", () => this.release());
    canvas.addEventListener("pointercancel", () => {
      // The first finger of a pinch did not mean to paint.
      if (this.hasEdited) scene.undo();
      this.drop();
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
      if (this.stroke) this.release();
      else {
        this.point = this.stage.cornerOf(at);
        this.press(at, shown[under]);
      }
      this.listeners.onLook();
    } else if (event.key.toLowerCase() === "m" && shown.length > 0) {
      this.drop();
      this.moveTo(shown[(under + 1) % shown.length]);
    } else return;
    event.preventDefault();
  }

  /** @param {Tile} tile @param {Marker} [marker] */
  press(tile, marker) {
    const [{ scene }, tool] = [this, chosen("tool")];
    this.drop();
    this.cursor = tile;
    if (marker) {
      this.stroke = (next) => {
        if (scene.cost(next) > 0 && !isSame(marker, next)) this.edit().move(marker, next);
      };
      if (marker.role === tool) this.tap = () => this.edit().remove(marker);
    } else if (isMarkerTool(tool)) {
      if (scene.canAdd(tool, tile)) this.edit().add(tool, tile);
    } else if (tool === "thin") {
      this.edit();
      let last = this.point;
      this.stroke = () => {
        scene.board.draw_thin_wall(this.stage.layout, ...last, ...this.point);
        last = this.point;
      };
      this.tap = () => scene.board.toggle_thin_wall(this.stage.layout, ...last);
    } else {
      this.edit();
      const laid = tool === "wall" ? 0 : tool === "swamp" ? input("cost").valueAsNumber : 1;
      // A stroke that starts on its own kind of tile clears.
      const cost = scene.cost(tile) === laid ? 1 : laid;
      this.stroke = (next) => {
        const brush = input("brush").valueAsNumber;
        scene.paint(next, brush, cost);
        if (tool === "erase" && scene.view !== "heat") scene.board.erase_thin_walls(next.row, next.column, brush >> 1);
      };
      this.stroke(tile);
    }
    this.listeners.onEdit();
  }

  /** The scene, ready to be changed. All that one press changes is one step for Undo. */
  edit() {
    if (!this.hasEdited) this.scene.remember();
    this.hasEdited = true;
    return this.scene;
  }

  release() {
    const { tap } = this;
    tap?.();
    this.drop();
    if (tap) this.listeners.onEdit();
    else this.listeners.onLook();
  }

  /** Ends the press, and does no more with it. */
  drop() {
    this.stroke = this.tap = this.entry = undefined;
    this.hasEdited = false;
  }

  /**
   * Goes one row or one column at a time, so that a quick stroke leaves no gap, even for a king.
   * @param {Tile} tile
   * @param {Point} point
   */
  moveTo(tile, point = this.stage.cornerOf(tile)) {
    const to = this.clamp(tile);
    const from = this.clamp(this.cursor ?? to);
    const isStill = this.cursor && isSame(from, to);
    [this.cursor, this.point, this.tap] = [to, point, undefined];
    if (isStill && !(this.stroke && chosen("tool") === "thin")) return;
    if (!this.stroke) return this.listeners.onLook();
    if (isStill) this.stroke(to);
    const [down, right] = [to.row - from.row, to.column - from.column];
    const steps = Math.abs(down) + Math.abs(right);
    for (let step = 1; step <= steps; step++) {
      const rows = Math.round((Math.abs(down) * step) / steps);
      this.stroke({ row: from.row + Math.sign(down) * rows, column: from.column + Math.sign(right) * (step - rows) });
    }
    this.listeners.onEdit();
  }

  leave() {
    this.drop();
    this.cursor = undefined;
    this.listeners.onLook();
  }

  /** @param {Tile} tile */
  clamp({ row, column }) {
    const { rows, columns } = this.scene.board;
    return { row: Math.max(0, Math.min(row, rows - 1)), column: Math.max(0, Math.min(column, columns - 1)) };
  }
}
