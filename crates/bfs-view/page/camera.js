// Which part of a map is in view. The view holds still until the search is about to leave it.

/** @import { MapRecord } from "./recording.js" */

/**
 * A window of cells, and where it is drawn.
 * @typedef {object} View
 * @property {number} top
 * @property {number} left
 * @property {number} rows
 * @property {number} cols
 * @property {number} size Of a cell, in pixels.
 * @property {number} x Of the top left corner, in pixels.
 * @property {number} y
 */

/** @typedef {{x: number, y: number, width: number, height: number}} Area */

const LARGEST_CELL = 84;
/** How many cells the view keeps between the search and its edge. */
const LOOK_AHEAD = 2;
/** Keeps a rounding error from costing a map that just fits its last row or column. */
const SLACK = 0.01;

/**
 * The size of cell at which the whole map fits.
 * @param {MapRecord} map
 * @param {Area} area
 */
export function sizeToFit(map, area) {
  const size = Math.min(area.width / map.cols, area.height / map.rows, LARGEST_CELL);
  // Whole pixels keep cells crisp and even, where the room lost by rounding is small.
  return size >= 4 ? Math.floor(size) : size;
}

/**
 * @param {MapRecord} map
 * @param {Area} area
 * @param {number} size Of a cell.
 * @param {{top: number, left: number}} before
 * @param {number[]} [focus] The cell to keep in view.
 * @returns {View}
 */
export function aim(map, area, size, before, focus) {
  const rows = Math.min(map.rows, Math.max(1, Math.floor(area.height / size + SLACK)));
  const cols = Math.min(map.cols, Math.max(1, Math.floor(area.width / size + SLACK)));
  return {
    top: follow(before.top, rows, map.rows, focus?.[0]),
    left: follow(before.left, cols, map.cols, focus?.[1]),
    rows,
    cols,
    size,
    x: Math.round(area.x + (area.width - cols * size) / 2),
    y: Math.round(area.y + (area.height - rows * size) / 2),
  };
}

/**
 * Along one axis, where a window of `length` cells that was at `start` goes.
 * @param {number} start
 * @param {number} length
 * @param {number} total
 * @param {number} [focus]
 */
function follow(start, length, total, focus) {
  const stays =
    focus === undefined || (focus >= start + LOOK_AHEAD && focus < start + length - LOOK_AHEAD);
  return Math.max(0, Math.min(stays ? start : focus - Math.floor(length / 2), total - length));
}
