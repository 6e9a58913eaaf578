// What is written around a map: the numbers of its rows and columns, and the names of its floors.

import { recording } from "./recording.js";
import { themeColor } from "./cells.js";
import { floorCorners, floors, onFloor } from "./floors.js";
/** @import { View } from "./camera.js" */

/** Sizes in pixels. */
const DIGIT_WIDTH = 8;
const RULER_LINE = 16;

/**
 * Numbers the rows and columns at round intervals, as densely as there is room for.
 * @param {CanvasRenderingContext2D} pen
 * @param {View} view
 * @param {number} block How many cells a side one of the map stands for.
 */
export function drawRulers(pen, { x, y, top, left, rows, cols, size, frame }, block) {
  /** @type {(axis: number, first: number, count: number, room: number) => number[][]} */
  const ticks = (axis, first, count, room) => {
    const magnitude = 10 ** Math.max(0, Math.floor(Math.log10(room / size)));
    const every = magnitude * ([1, 2, 5].find((factor) => factor * magnitude * size >= room) ?? 10);
    return Array.from({ length: count }, (_, at) => [
      onFloor([first + at, first + at])[axis],
      (at + 0.5) * size,
    ]).filter(([line]) => line % every === 0 && line < (floors?.size[axis] ?? Infinity));
  };
  [pen.font, pen.fillStyle, pen.textAlign] = ["12px sans-serif", themeColor("faint"), "center"];
  const widest = (String((left + cols) * block).length + 1) * DIGIT_WIDTH;
  for (const [col, offset] of ticks(1, left, cols, widest)) {
    if (x + offset >= frame.x && x + offset <= frame.x + frame.width)
      pen.fillText(String(col * block), x + offset, frame.y - 10);
  }
  pen.textAlign = "right";
  for (const [row, offset] of ticks(0, top, rows, size < RULER_LINE / 2 ? 40 : RULER_LINE)) {
    if (y + offset >= frame.y && y + offset <= frame.y + frame.height)
      pen.fillText(recording.scene.labels?.[row] ?? String(row * block), frame.x - 8, y + offset);
  }

  [pen.font, pen.fillStyle, pen.textAlign] = ["bold 12px sans-serif", themeColor("ink"), "center"];
  for (const { name, corner } of floorCorners()) {
    const [height, width] = floors?.size ?? [];
    const middle = x + (corner[1] - left + width / 2) * size;
    const below = y + (corner[0] - top + height) * size + RULER_LINE / 2;
    if (below > frame.y) pen.fillText(name, middle, below, width * size);
  }
}
