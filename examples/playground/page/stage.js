import { tileOf } from "./scene.js";

/** @import { Marker, Scene, Tile } from "./scene.js" */
/** @typedef {Pick<import("./pkg/playground.js").Answer, "pixels" | "distances" | "arrows" | "tiles" | "verdict">} Picture */

/** In CSS pixels: the least radius of a marker, and the least tile that has room for each detail. */
const [MARKER, GRID, ARROW, NUMBER] = [10, 9, 14, 17];
const [INK, BLUE, RED] = ["#1c1f27", "#1d5fd1", "#d62b20"];
const MARKERS = {
  start: { fill: "#12813c", sign: "A" },
  goal: { fill: RED, sign: "B" },
  viewer: { fill: BLUE, sign: "A" },
  target: { fill: RED, sign: "B" },
  source: { fill: INK, sign: "" },
};

/** Draws the floor in the middle of a canvas, and knows which tile is where. */
export class Stage {
  /** The floor's top left corner, and a tile's side. */
  frame = { left: 0, top: 0, side: 1 };

  /** @param {HTMLCanvasElement} canvas @param {Scene} scene */
  constructor(canvas, scene) {
    this.canvas = canvas;
    this.scene = scene;
    this.pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  }

  /** The tile under the pointer, which may be off the floor. @param {PointerEvent} event */
  tileAt({ offsetX, offsetY }) {
    const { left, top, side } = this.frame;
    return { row: Math.floor((offsetY - top) / side), column: Math.floor((offsetX - left) / side) };
  }

  /** The nearest marker that the pointer can take hold of. @param {PointerEvent} event */
  markerAt({ offsetX, offsetY, pointerType }) {
    const reach = Math.max(this.frame.side / 2, pointerType === "touch" ? 22 : MARKER);
    const away = (/** @type {Tile} */ tile) => {
      const [x, y] = this.middle(tile);
      return Math.hypot(x - offsetX, y - offsetY);
    };
    return this.scene.shown.filter((marker) => away(marker) <= reach).sort((a, b) => away(a) - away(b)).at(0);
  }

  /** @param {Tile} tile @returns {[number, number]} */
  middle({ row, column }) {
    const { left, top, side } = this.frame;
    return [left + (column + 0.5) * side, top + (row + 0.5) * side];
  }

  /** @param {Picture} picture @param {Tile} [cursor] */
  draw(picture, cursor) {
    const { canvas, pen, scene } = this;
    const [{ rows, columns }, { clientWidth: width, clientHeight: height }] = [scene.board, canvas];
    const side = Math.min(width / columns, height / rows);
    this.frame = { left: (width - side * columns) / 2, top: (height - side * rows) / 2, side };
    canvas.width = Math.round(width * devicePixelRatio);
    canvas.height = Math.round(height * devicePixelRatio);
    pen.scale(devicePixelRatio, devicePixelRatio);
    Object.assign(pen, { lineCap: "round", lineJoin: "round", textAlign: "center", textBaseline: "middle" });

    this.tiles(picture.pixels);
    const tiles = (/** @type {number} */ every = 1) =>
      Array.from(picture.tiles.filter((_, index) => index % every === 0), (number) => tileOf(number, columns));
    if (picture.arrows.length > 0) this.arrows(picture.arrows);
    else if (side >= NUMBER) this.numbers(picture);
    if (scene.view === "heat") this.plates(tiles(Math.ceil(picture.tiles.length / 5000)));
    if (scene.view === "route") this.line(tiles(), BLUE, picture.verdict === "verdict-closest");
    if (scene.view === "sight") this.line(scene.shown, picture.verdict === "verdict-seen" ? BLUE : RED, picture.verdict !== "verdict-seen");
    scene.shown.forEach((marker, index) => this.marker(marker, index));
    if (cursor) {
      const [[x, y], half] = [this.middle(cursor), Math.max(side / 2, 4)];
      pen.beginPath();
      pen.rect(x - half, y - half, 2 * half, 2 * half);
      this.stroke(INK, 1.5);
    }
  }

  /** Strokes the path over a white one, so that it shows on any colour. @param {string} colour @param {number} width */
  stroke(colour, width) {
    Object.assign(this.pen, { strokeStyle: "white", lineWidth: width + 2.5 }).stroke();
    Object.assign(this.pen, { strokeStyle: colour, lineWidth: width }).stroke();
  }

  /** @param {Uint8Array} pixels */
  tiles(pixels) {
    const [{ pen }, { left, top, side }, { rows, columns }] = [this, this.frame, this.scene.board];
    const image = new OffscreenCanvas(columns, rows);
    image.getContext("2d")?.putImageData(new ImageData(new Uint8ClampedArray(pixels), columns), 0, 0);
    pen.imageSmoothingEnabled = side * devicePixelRatio < 2;
    pen.drawImage(image, left, top, columns * side, rows * side);
    if (side < GRID) return;
    pen.fillStyle = "#80808038";
    for (let row = 1; row < rows; row++) pen.fillRect(left, top + row * side - 0.5, columns * side, 1);
    for (let column = 1; column < columns; column++) pen.fillRect(left + column * side - 0.5, top, 1, rows * side);
  }

  /** @param {Picture} picture */
  numbers({ distances, pixels }) {
    const [{ pen }, { side }] = [this, this.frame];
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
    const every = Math.ceil(ARROW / this.frame.side);
    const size = Math.min(0.3 * every * this.frame.side, 14);
    pen.beginPath();
    for (let row = every >> 1; row < rows; row += every) {
      for (let column = every >> 1; column < columns; column += every) {
        const [down, right] = arrows.subarray(2 * (row * columns + column));
        if (!down && !right) continue;
        const [[x, y], scale] = [this.middle({ row, column }), size / Math.hypot(down, right)];
        const [dx, dy] = [right * scale, down * scale];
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
      this.pen.arc(...this.middle(plate), Math.max(this.frame.side * 0.42, 5), 0, 2 * Math.PI);
      this.stroke(RED, 2.5);
    }
  }

  /** @param {Tile[]} points @param {string} colour @param {boolean} isDashed */
  line(points, colour, isDashed) {
    this.pen.beginPath();
    for (const point of points) this.pen.lineTo(...this.middle(point));
    this.pen.setLineDash(isDashed ? [4, 9] : []);
    this.stroke(colour, this.frame.side < GRID ? 2 : 3.5);
    this.pen.setLineDash([]);
  }

  /** @param {Marker} marker @param {number} index */
  marker(marker, index) {
    const [{ pen }, { fill, sign }] = [this, MARKERS[marker.role]];
    const [[x, y], radius] = [this.middle(marker), Math.max(this.frame.side * 0.4, MARKER)];
    pen.beginPath();
    pen.arc(x, y, radius, 0, 2 * Math.PI);
    this.stroke(fill, 1);
    Object.assign(pen, { fillStyle: fill }).fill();
    Object.assign(pen, { fillStyle: "white", font: `bold ${1.25 * radius}px system-ui` });
    pen.fillText(sign || String(index + 1), x, y + 0.08 * radius);
  }
}
