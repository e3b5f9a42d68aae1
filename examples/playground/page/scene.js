/** @import { Board } from "./pkg/playground.js" */
/** @typedef {{ row: number, column: number }} Tile */
/** @typedef {Tile & { role: "start" | "goal" | "viewer" | "target" | "source" | "portal" }} Marker */

const MOST_UNDOS = 30;
/** Of one role: as many as territories have colours. */
const MOST_MARKERS = 12;

/** @type {Marker[]} Where the markers would like to start, as shares of the floor's sides. */
const HOMES = [
  { role: "start", row: 0.75, column: 0.1 },
  { role: "goal", row: 0.2, column: 0.9 },
  { role: "viewer", row: 0.5, column: 0.5 },
  { role: "target", row: 0.35, column: 0.7 },
  { role: "source", row: 0.2, column: 0.25 },
  { role: "source", row: 0.8, column: 0.45 },
  { role: "source", row: 0.4, column: 0.8 },
];

/** @type {Record<string, Marker["role"][]>} */
const ROLES = {
  heat: [],
  route: ["start", "goal", "portal"],
  flow: ["source", "portal"],
  territory: ["source", "portal"],
  sight: ["viewer", "target", "portal"],
};

export const isSame = (/** @type {Tile} */ one, /** @type {Tile} */ other) =>
  one.row === other.row && one.column === other.column;

/** The board, the markers on it, and the way back. */
export class Scene {
  /** @type {{ board: Board, markers: Marker[] }[]} */
  past = [];
  view = "route";

  /** @param {Board} board */
  constructor(board) {
    this.board = board;
    this.markers = homesOn(board);
  }

  /** The markers of the present view. */
  get shown() {
    return this.having(...ROLES[this.view]);
  }

  /** The heat map knows only squares. */
  get hasHexes() {
    return this.board.tiling !== "" && this.view !== "heat";
  }

  /** The portals, paired in the order in which they were laid. */
  get portals() {
    const ends = this.having("portal");
    return ends.flatMap((end, index) => (index % 2 ? [[ends[index - 1], end]] : []));
  }

  /** @param {Marker["role"][]} roles */
  having(...roles) {
    return this.markers.filter(({ role }) => roles.includes(role));
  }

  /** @param {string} view */
  show(view) {
    this.view = view;
    // Walls may have been painted over them while they were hidden.
    settle(this.board, this.shown.filter((marker) => this.cost(marker) === 0));
  }

  /** A tile's cost, or 0 for a wall. @param {Tile} tile */
  cost({ row, column }) {
    return this.board.tile(row, column);
  }

  /** Call it before a change that `undo` should take back. */
  remember() {
    this.past.push({ board: this.board.copy(), markers: structuredClone(this.markers) });
    if (this.past.length > MOST_UNDOS) this.past.shift()?.board.free();
  }

  undo() {
    const last = this.past.pop();
    if (!last) return;
    this.board.free();
    ({ board: this.board, markers: this.markers } = last);
    this.show(this.view);
  }

  /** @param {Board} board */
  replace(board) {
    this.remember();
    this.board.free();
    this.board = board;
    this.markers = homesOn(board);
  }

  /**
   * Paints a square of tiles, but no wall over a marker.
   * @param {Tile} middle
   * @param {number} side
   * @param {number} cost
   */
  paint(middle, side, cost) {
    const [reach, { rows, columns }] = [Math.floor(side / 2), this.board];
    const spared = cost === 0 ? this.shown : [];
    for (let row = Math.max(0, middle.row - reach); row <= Math.min(rows - 1, middle.row + reach); row++) {
      for (let column = Math.max(0, middle.column - reach); column <= Math.min(columns - 1, middle.column + reach); column++) {
        if (!spared.some((marker) => isSame(marker, { row, column }))) this.board.paint(row, column, cost);
      }
    }
  }

  /** @param {Marker} marker @param {Tile} tile */
  move(marker, tile) {
    Object.assign(marker, { row: tile.row, column: tile.column });
  }

  /** @param {Marker["role"]} role @param {Tile} tile */
  canAdd(role, tile) {
    return this.cost(tile) > 0 && this.having(role).length < MOST_MARKERS;
  }

  /** @param {Marker["role"]} role @param {Tile} tile */
  add(role, tile) {
    this.markers.push({ ...tile, role });
  }

  /** A portal takes its other end with it. @param {Marker} marker */
  remove(marker) {
    const gone = this.portals.find((pair) => pair.includes(marker)) ?? [marker];
    this.markers = this.markers.filter((other) => !gone.includes(other));
  }
}

/** @param {Board} board */
function homesOn(board) {
  const markers = HOMES.map(({ role, row, column }) => ({
    role,
    row: Math.floor(row * board.rows),
    column: Math.floor(column * board.columns),
  }));
  settle(board, markers);
  return markers;
}

/** @param {Board} board @param {Marker[]} markers */
function settle(board, markers) {
  const { columns } = board;
  const places = board.settle(Uint32Array.from(markers, ({ row, column }) => row * columns + column));
  markers.forEach((marker, index) => Object.assign(marker, tileOf(places[index], columns)));
}

/** The tile that has this number in reading order. @param {number} number @param {number} columns */
export const tileOf = (number, columns) => ({ row: Math.floor(number / columns), column: number % columns });
