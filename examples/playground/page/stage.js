import { drawSeams, drawThinWalls, drawTiles } from "./ground.js";
import { Layout } from "./pkg/playground.js";
import { isSame, tileOf } from "./scene.js";

/** @import { Marker, Scene, Tile } from "./scene.js" */
/** @typedef {ReturnType<typeof import("./panel.js").ask>} Picture */
/** @typedef {[x: number, y: number]} Point */

/** In CSS pixels: the least radius of a marker, and the least tile that has room for each detail. */
const [MARKER, GRID, ARROW, NUMBER] = [10, 9, 14, 17];
const [INK, BLUE, RED, VIOLET] = ["#1c1f27", "#1d5fd1", "#d62b20", "#8a2fd0"];
const MARKERS = {
  start: { fill: "#12813c", sign: "A" },
  goal: { fill: RED, sign: "B" },
  viewer: { fill: BLUE, sign: "A" },
  target: { fill: RED, sign: "B" },
  source: { fill: INK, sign: "" },
  portal: { fill: VIOLET, sign: "" },
};
/** A letter for each pair of portals. */
const PAIRS = "PQRSTU";

/** Draws the floor in the middle of a canvas, and knows which tile is where. */
export class Stage {
  /** @param {HTMLCanvasElement} canvas @param {Scene} scene */
  constructor(canvas, scene) {
    this.canvas = canvas;
    this.scene = scene;
    this.pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
    this.layout = this.fit();
  }

  fit() {
    return new Layout(this.scene.board, !this.scene.hasHexes, this.canvas.clientWidth, this.canvas.clientHeight);
  }

  /** The tile under the pointer, or one on the edge that it is beyond. @param {PointerEvent} event */
  tileAt({ offsetX, offsetY }) {
    const [row, column] = this.layout.tile_near(offsetX, offsetY);
    return { row, column };
  }

  /** The nearest marker that the pointer can take hold of. @param {PointerEvent} event */
  markerAt({ offsetX, offsetY, pointerType }) {
    const reach = Math.max(this.layout.side / 2, pointerType === "touch" ? 22 : MARKER);
    const away = (/** @type {Tile} */ tile) => {
      const [x, y] = this.middle(tile);
      return Math.hypot(x - offsetX, y - offsetY);
    };
    return this.scene.shown.filter((marker) => away(marker) <= reach).sort((a, b) => away(a) - away(b)).at(0);
  }

  /** The tile may be off the floor. @param {Tile} tile @returns {Point} */
  middle({ row, column }) {
    const [x, y] = this.layout.centre(Math.abs(row), Math.abs(column));
    if (row >= 0 && column >= 0) return [x, y];
    // Hexes repeat every second line, so a tile before the first lies as far back from its mirror image.
    const [[x0, y0], [x2, y2]] = [this.layout.centre(0, 0), this.layout.centre(2, 2)];
    return [x + Math.min(column, 0) * (x2 - x0), y + Math.min(row, 0) * (y2 - y0)];
  }

  /** Where the keyboard draws a thin wall: toward a tile's lower right. @param {Tile} tile @returns {Point} */
  cornerOf(tile) {
    const [[x, y], { side }] = [this.middle(tile), this.layout];
    return [x + 0.4 * side, y + 0.2 * side];
  }

  /** Begins a path round a tile. @param {Tile} tile */
  outline({ row, column }) {
    const corners = this.layout.corners(row, column);
    this.pen.beginPath();
    for (let index = 0; index < corners.length; index += 2) this.pen.lineTo(corners[index], corners[index + 1]);
    this.pen.closePath();
  }

  /** @param {Picture} picture @param {Tile} [cursor] */
  draw(picture, cursor) {
    const { canvas, pen, scene } = this;
    this.layout.free();
    this.layout = this.fit();
    const [{ columns }, { clientWidth: width, clientHeight: height }, { side }] = [scene.board, canvas, this.layout];
    canvas.width = Math.round(width * devicePixelRatio);
    canvas.height = Math.round(height * devicePixelRatio);
    pen.scale(devicePixelRatio, devicePixelRatio);
    Object.assign(pen, { lineCap: "round", lineJoin: "round", textAlign: "center", textBaseline: "middle" });

    drawTiles(this, picture.pixels);
    drawSeams(this, picture);
    const tiles = (/** @type {number} */ every = 1) =>
      Array.from(picture.tiles.filter((_, index) => index % every === 0), (number) => tileOf(number, columns));
    if (picture.arrows.length > 0) this.arrows(picture.arrows);
    else if (side >= NUMBER) this.numbers(picture);
    if (scene.view === "heat") this.plates(tiles(Math.ceil(picture.tiles.length / 5000)));
    drawThinWalls(this, picture);
    if (scene.view === "route") this.route(tiles(), picture);
    if (scene.view === "sight") {
      const [[viewer, target], isSeen] = [scene.having("viewer", "target"), picture.verdict === "verdict-seen"];
      this.lines(this.shortWay(viewer, target, picture), isSeen ? BLUE : RED, !isSeen);
    }
    for (const marker of scene.shown) this.marker(marker);
    if (cursor) {
      const [x, y] = this.middle(cursor);
      pen.beginPath();
      if (side < GRID) pen.rect(x - 4, y - 4, 8, 8);
      else this.outline(cursor);
      this.stroke(INK, 1.5);
    }
  }

  /** Strokes the path over a white one, so that it shows on any colour. @param {string} colour @param {number} width */
  stroke(colour, width) {
    Object.assign(this.pen, { strokeStyle: "white", lineWidth: width + 2.5 }).stroke();
    Object.assign(this.pen, { strokeStyle: colour, lineWidth: width }).stroke();
  }

  /** @param {Picture} picture */
  numbers({ distances, pixels }) {
    const [{ pen }, { side }] = [this, this.layout];
    pen.font = `${Math.min(side * 0.52, 16)}px system-ui`;
    distances.forEach((distance, number) => {
      if (!(distance > 0)) return;
      const green = pixels[4 * number + 1];
      pen.fillStyle = green > 125 ? INK : "white";
      pen.fillText(distance.toFixed(), ...this.middle(tileOf(number, this.scene.board.columns)), side - 2);
    });
  }

  /** An arrow on every tile, or on as many as have room. @param {Int8Array} arrows */
  arrows(arrows) {
    const [{ pen }, { rows, columns }] = [this, this.scene.board];
    const every = Math.ceil(ARROW / this.layout.side);
    const size = Math.min(0.3 * every * this.layout.side, 14);
    pen.beginPath();
    for (let row = every >> 1; row < rows; row += every) {
      for (let column = every >> 1; column < columns; column += every) {
        const [down, right] = arrows.subarray(2 * (row * columns + column));
        if (!down && !right) continue;
        const [[x, y], [toX, toY]] = [this.middle({ row, column }), this.middle({ row: row + down, column: column + right })];
        const scale = size / Math.hypot(toX - x, toY - y);
        const [dx, dy] = [(toX - x) * scale, (toY - y) * scale];
        pen.moveTo(x - dx, y - dy);
        pen.lineTo(x + dx, y + dy);
        pen.moveTo(x + 0.2 * dx - 0.55 * dy, y + 0.2 * dy + 0.55 * dx);
        pen.lineTo(x + dx, y + dy);
        pen.lineTo(x + 0.2 * dx + 0.55 * dy, y + 0.2 * dy - 0.55 * dx);
      }
    }
    Object.assign(pen, { strokeStyle: INK, lineWidth: 1.1 }).stroke();
  }

  /** @param {Tile[]} plates */
  plates(plates) {
    for (const plate of plates) {
      this.pen.beginPath();
      this.pen.arc(...this.middle(plate), Math.max(this.layout.side * 0.42, 5), 0, 2 * Math.PI);
      this.stroke(RED, 2.5);
    }
  }

  /** @param {Tile[]} waypoints @param {Picture} picture */
  route(waypoints, picture) {
    const [{ board, portals }, walked, skipped] = [this.scene, /** @type {Point[][]} */ ([]), /** @type {Point[][]} */ ([])];
    const leaps = Array.from(picture.leaps, (number) => tileOf(number, board.columns));
    waypoints.slice(1).forEach((to, index) => {
      const from = waypoints[index];
      const isLeap = leaps.some((tile, place) => place % 2 === 0 && isSame(tile, from) && isSame(leaps[place + 1], to));
      const isPortal = portals.some((pair) => [from, to].every((tile) => pair.some((end) => isSame(end, tile))));
      if (isLeap && !isPortal) walked.push(...this.shortWay(from, to, picture));
      else (isLeap ? skipped : walked).push([this.middle(from), this.middle(to)]);
    });
    this.lines(skipped, VIOLET, true);
    this.lines(walked, BLUE, picture.verdict === "verdict-closest");
  }

  /**
   * The line between two tiles, or the two that leave and come back across an edge that wraps.
   * @param {Tile} from
   * @param {Tile} to
   * @param {Picture} picture
   * @returns {Point[][]}
   */
  shortWay(from, to, { wraps }) {
    const [one, other, period] = [this.middle(from), this.middle(to), this.layout.period()];
    const [dx, dy] = [0, 1].map((axis) => {
      const offset = other[axis] - one[axis];
      return wraps[axis] && Math.abs(offset) > period[axis] / 2 ? Math.sign(offset) * period[axis] : 0;
    });
    if (!dx && !dy) return [[one, other]];
    return [[one, [other[0] - dx, other[1] - dy]], [[one[0] + dx, one[1] + dy], other]];
  }

  /** @param {Point[][]} lines @param {string} colour @param {boolean} isDashed */
  lines(lines, colour, isDashed) {
    const [{ pen }, [left, top, width, height]] = [this, this.layout.frame()];
    pen.save();
    pen.beginPath();
    pen.rect(left, top, width, height);
    pen.clip();
    pen.beginPath();
    for (const [from, to] of lines) {
      pen.moveTo(...from);
      pen.lineTo(...to);
    }
    pen.setLineDash(isDashed ? [4, 9] : []);
    this.stroke(colour, this.layout.side < GRID ? 2 : 3.5);
    pen.restore();
  }

  /** @param {Marker} marker */
  marker(marker) {
    const [{ pen }, { fill, sign }] = [this, MARKERS[marker.role]];
    const index = this.scene.having(marker.role).indexOf(marker);
    const [[x, y], radius] = [this.middle(marker), Math.max(this.layout.side * 0.4, MARKER)];
    pen.beginPath();
    pen.arc(x, y, radius, 0, 2 * Math.PI);
    this.stroke(fill, 1);
    Object.assign(pen, { fillStyle: fill }).fill();
    Object.assign(pen, { fillStyle: "white", font: `bold ${1.25 * radius}px system-ui` });
    pen.fillText(sign || (marker.role === "portal" ? PAIRS[index >> 1] : String(index + 1)), x, y + 0.08 * radius);
  }
}
