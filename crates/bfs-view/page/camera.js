// Which part of a map is in view. The view holds still until the search is about to leave it.

/** @import { MapRecord } from "./recording.js" */

/** @typedef {{x: number, y: number, width: number, height: number}} Area */

/**
 * The cells that are at least partly in view, and where they are drawn.
 * @typedef {object} View
 * @property {number} top
 * @property {number} left
 * @property {number} rows
 * @property {number} cols
 * @property {number} size Of a cell, in pixels.
 * @property {number} x Of the top left corner, in pixels.
 * @property {number} y
 * @property {Area} frame The part of the area that the map covers.
 */

/** Sizes in pixels. */
const LARGEST_FITTED_CELL = 84;
const LARGEST_CELL = 160;
/** How many cells the view keeps between the search and its edge. */
const LOOK_AHEAD = 2;

/**
 * The size of cell at which the whole map fits.
 * @param {MapRecord} map
 * @param {Area} area
 */
export function sizeToFit(map, area) {
  const size = Math.min(area.width / map.cols, area.height / map.rows, LARGEST_FITTED_CELL);
  // Whole pixels keep cells crisp and even, where the room lost by rounding is small.
  return size >= 4 ? Math.floor(size) : size;
}

/** @type {(value: number, low: number, high: number) => number} */
export const clamp = (value, low, high) => Math.max(low, Math.min(value, high));

export class Camera {
  /** The point of the map that is in the middle of the area, in cells. */
  row = 0;
  col = 0;
  size = 1;
  /** Until the reader zooms or pans, the page chooses the size. */
  isInReadersHands = false;
  /** @type {Area} */
  area = { x: 0, y: 0, width: 1, height: 1 };

  /**
   * @param {MapRecord} map
   * @param {number} smallest The least size of a cell, whatever the map's own.
   */
  constructor(map, smallest) {
    this.map = map;
    this.smallest = smallest;
  }

  /**
   * Moves the map by so many pixels.
   * @param {number} right
   * @param {number} down
   */
  pan(right, down) {
    this.isInReadersHands = true;
    this.col = clamp(this.col - right / this.size, 0, this.map.cols);
    this.row = clamp(this.row - down / this.size, 0, this.map.rows);
  }

  /**
   * Enlarges the map around a point of the canvas, which stays where it is.
   * @param {number} factor
   * @param {number} x
   * @param {number} y
   */
  zoom(factor, x, y) {
    const [row, col] = this.pointAt(x, y);
    const smallest = Math.max(this.smallest, sizeToFit(this.map, this.area) / 2);
    this.size = clamp(this.size * factor, smallest, LARGEST_CELL);
    const [rowNow, colNow] = this.pointAt(x, y);
    this.pan((colNow - col) * this.size, (rowNow - row) * this.size);
  }

  /**
   * The row and column, with their fractions, at a point of the canvas.
   * @param {number} x
   * @param {number} y
   */
  pointAt(x, y) {
    const { area, size } = this;
    return [
      this.row + (y - area.y - area.height / 2) / size,
      this.col + (x - area.x - area.width / 2) / size,
    ];
  }

  /**
   * Brings the cell `focus` into view, if one is given.
   * @param {number[]} [focus]
   */
  follow(focus) {
    /** @type {(middle: number, pixels: number, total: number, cell?: number) => number} */
    const along = (middle, pixels, total, cell) => {
      const half = pixels / this.size / 2;
      const margin = this.isInReadersHands ? 0.5 : Math.min(LOOK_AHEAD + 0.5, half / 2);
      const stays = cell === undefined || Math.abs(cell + 0.5 - middle) <= half - margin;
      if (stays && this.isInReadersHands) return middle;
      return 2 * half >= total ? total / 2 : clamp(stays ? middle : cell + 0.5, half, total - half);
    };
    this.row = along(this.row, this.area.height, this.map.rows, focus?.[0]);
    this.col = along(this.col, this.area.width, this.map.cols, focus?.[1]);
  }

  /** @returns {View} */
  view() {
    const { area, map, size } = this;
    /** @type {(middle: number, start: number, pixels: number, total: number) => number[]} */
    const along = (middle, start, pixels, total) => {
      const half = pixels / size / 2;
      const first = clamp(Math.floor(middle - half), 0, total - 1);
      const count = clamp(Math.ceil(middle + half) - first, 1, total - first);
      const at = Math.round(start + pixels / 2 + (first - middle) * size);
      const from = Math.max(start, at);
      return [first, count, at, from, Math.min(start + pixels, at + count * size) - from];
    };
    const [top, rows, y, frameY, height] = along(this.row, area.y, area.height, map.rows);
    const [left, cols, x, frameX, width] = along(this.col, area.x, area.width, map.cols);
    return { top, left, rows, cols, size, x, y, frame: { x: frameX, y: frameY, width, height } };
  }
}
