// Draws what a board is made of: its tiles, its thin walls, and the edges that wrap.
import { tileOf } from "./scene.js";

/** @import { Picture, Stage } from "./stage.js" */

/** In CSS pixels, the least tile that has room for a hex's corners, and for grid lines. */
const [HEX, GRID] = [5, 9];
const [LINES, BRICK, TEAL] = ["#80808038", "#a8380c", "#00a0a8"];

/** @param {Stage} stage @param {Uint8Array} pixels */
export function drawTiles(stage, pixels) {
  const { pen, layout, scene } = stage;
  const [{ rows, columns }, { side }, [left, top, width, height]] = [scene.board, layout, layout.frame()];
  if (scene.hasHexes && side >= HEX) return drawHexes(stage, pixels);
  const image = new OffscreenCanvas(columns, rows);
  image.getContext("2d")?.putImageData(new ImageData(new Uint8ClampedArray(pixels), columns), 0, 0);
  pen.imageSmoothingEnabled = side * devicePixelRatio < 2;
  pen.drawImage(image, left, top, width, height);
  if (side < GRID) return;
  pen.fillStyle = LINES;
  for (let row = 1; row < rows; row++) pen.fillRect(left, top + row * side - 0.5, width, 1);
  for (let column = 1; column < columns; column++) pen.fillRect(left + column * side - 0.5, top, 1, height);
}

/** @param {Stage} stage @param {Uint8Array} pixels */
function drawHexes(stage, pixels) {
  const [{ pen }, { columns }, hasGrid] = [stage, stage.scene.board, stage.layout.side >= GRID];
  pen.lineWidth = 1;
  for (let number = 0; 4 * number < pixels.length; number++) {
    stage.outline(tileOf(number, columns));
    pen.fillStyle = `rgb(${pixels.subarray(4 * number, 4 * number + 3)})`;
    pen.fill();
    // Without a stroke, the page would show between the hexes.
    pen.strokeStyle = hasGrid ? LINES : pen.fillStyle;
    pen.stroke();
  }
}

/** @param {Stage} stage @param {Picture} picture */
export function drawThinWalls(stage, { thinWalls }) {
  const { pen, scene } = stage;
  // Half a side, as a share of the way between two centres.
  const half = scene.hasHexes ? 0.5 / Math.sqrt(3) : 0.5;
  const middle = (/** @type {number} */ index) => stage.middle(tileOf(thinWalls[index], scene.board.columns));
  pen.beginPath();
  for (let index = 0; index < thinWalls.length; index += 2) {
    const [[x0, y0], [x1, y1]] = [middle(index), middle(index + 1)];
    const [x, y, dx, dy] = [(x0 + x1) / 2, (y0 + y1) / 2, (y1 - y0) * half, (x0 - x1) * half];
    pen.moveTo(x - dx, y - dy);
    pen.lineTo(x + dx, y + dy);
  }
  stage.stroke(BRICK, stage.layout.side < GRID ? 2 : 4);
}

/** @param {Stage} stage @param {Picture} picture */
export function drawSeams({ pen, layout }, { wraps }) {
  const [left, top, width, height] = layout.frame();
  pen.fillStyle = TEAL;
  if (wraps[0]) for (const x of [left, left + width - 3]) pen.fillRect(x, top, 3, height);
  if (wraps[1]) for (const y of [top, top + height - 3]) pen.fillRect(left, y, width, 3);
}
