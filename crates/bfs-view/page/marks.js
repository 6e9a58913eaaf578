// What is drawn over the colored cells of a map: rules, numbers, the path and the landmarks.

import { recording } from "./recording.js";
import { themeColor } from "./cells.js";
import { number } from "./words.js";
/** @import { View } from "./camera.js" */
/** @import { Cells } from "./cells.js" */
/** @import { Look, MapRecord } from "./recording.js" */
/** @import { Moment } from "./timeline.js" */

/** Sizes in pixels. */
const SMALLEST_RULED = 7;
const SMALLEST_NUMBERED = 17;
const DIGIT_WIDTH = 8;

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {MapRecord} map
 * @param {Cells} cells
 * @param {View} view
 * @param {ImageData} image The colors of the cells in view.
 * @param {Moment} moment
 */
export function drawMarks(pen, map, cells, view, image, moment) {
  const cellOf = (/** @type {Look} */ look) =>
    [0, 1].map((axis) => Math.floor(Number(look[axis]) / map.block));
  pen.textAlign = "center";
  pen.textBaseline = "middle";
  pen.lineJoin = pen.lineCap = "round";
  if (view.size >= SMALLEST_RULED) drawRules(pen, view);
  drawRulers(pen, view, map.block);

  pen.save();
  pen.beginPath();
  // The slack lets a landmark on the edge of a map of tiny cells be seen whole.
  const slack = view.size < SMALLEST_NUMBERED ? 12 : 3;
  pen.rect(
    view.x - slack,
    view.y - slack,
    view.cols * view.size + 2 * slack,
    view.rows * view.size + 2 * slack,
  );
  pen.clip();
  if (moment.isEnd) {
    const isListedWhole = recording.path.length === (recording.path.at(-1)?.[0] ?? 0) + 1;
    if (isListedWhole)
      drawRoute(
        pen,
        view,
        recording.path.map(([, look]) => cellOf(look)),
      );
    else drawDots(pen, view, cells.path);
  }
  if (view.size >= SMALLEST_NUMBERED && map.block === 1 && !moment.summary)
    drawDistances(pen, view, image, moment);
  cells.starts.forEach((cell) => drawLandmark(pen, view, cell, "S"));
  cells.goals.forEach((cell) => drawLandmark(pen, view, cell, "G"));
  if (moment.meeting && !moment.isEnd) drawRing(pen, view, cellOf(moment.meeting), "path");
  if (moment.touched) drawRing(pen, view, cellOf(moment.touched.look), "fresh");
  if (moment.current) drawRing(pen, view, cellOf(moment.current.look), "ink");
  pen.restore();
}

/**
 * @param {View} view
 * @param {number[]} cell
 * @returns {[number, number]}
 */
function centre({ x, y, top, left, size }, [row, col]) {
  return [x + (col - left + 0.5) * size, y + (row - top + 0.5) * size];
}

/**
 * @param {View} view
 * @param {number[]} cell
 */
function inView({ top, left, rows, cols }, [row, col]) {
  return row >= top && row < top + rows && col >= left && col < left + cols;
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {View} view
 */
function drawRules(pen, { x, y, rows, cols, size }) {
  pen.fillStyle = "rgb(60 70 90 / 18%)";
  for (let row = 0; row <= rows; row += 1) pen.fillRect(x, y + row * size, cols * size, 1);
  for (let col = 0; col <= cols; col += 1) pen.fillRect(x + col * size, y, 1, rows * size);
}

/**
 * Numbers the rows and columns at round intervals, as densely as there is room for.
 * @param {CanvasRenderingContext2D} pen
 * @param {View} view
 * @param {number} block
 */
function drawRulers(pen, view, block) {
  const { x, y, top, left, rows, cols, size } = view;
  const ticks = (
    /** @type {number} */ first,
    /** @type {number} */ count,
    /** @type {number} */ room,
  ) => {
    const magnitude = 10 ** Math.max(0, Math.floor(Math.log10(room / size)));
    const every = magnitude * ([1, 2, 5].find((factor) => factor * magnitude * size >= room) ?? 10);
    return Array.from({ length: count }, (_, index) => first + index).filter(
      (tick) => tick % every === 0,
    );
  };
  pen.font = "12px sans-serif";
  pen.fillStyle = themeColor("faint");
  for (const col of ticks(left, cols, (String((left + cols) * block).length + 1) * DIGIT_WIDTH)) {
    pen.fillText(String(col * block), centre(view, [top, col])[0], y - 10);
  }
  pen.textAlign = "right";
  for (const row of ticks(top, rows, size < SMALLEST_RULED ? 40 : 16)) {
    pen.fillText(
      recording.scene.labels?.[row] ?? String(row * block),
      x - 8,
      centre(view, [row, left])[1],
    );
  }
  pen.textAlign = "center";
}

/**
 * Writes on each cell the least distance at which it has been pushed. One decimal is all that fits.
 * @param {CanvasRenderingContext2D} pen
 * @param {View} view
 * @param {ImageData} image
 * @param {Moment} moment
 */
function drawDistances(pen, view, image, moment) {
  const visible = moment.seen.filter(({ look }) => inView(view, /** @type {number[]} */ (look)));
  const farthestFirst = visible.sort((first, second) => second.g - first.g);
  const nearest = new Map(farthestFirst.map((entry) => [String(entry.look), entry]));
  const onPath = new Set(moment.isEnd ? recording.path.map(([, look]) => String(look)) : []);
  const [ink, paper] = [themeColor("ink"), themeColor("paper")];
  pen.font = `${Math.min(22, Math.round(view.size * 0.48))}px sans-serif`;
  for (const { look, g } of nearest.values()) {
    const cell = /** @type {number[]} */ (look);
    const [x, y] = centre(view, cell);
    const start = 4 * ((cell[0] - view.top) * view.cols + cell[1] - view.left);
    const [red, green, blue] = image.data.subarray(start, start + 3);
    const isDark = (3 * red + 6 * green + blue) / 10 < 128;
    if (onPath.has(String(look))) drawDisc(pen, view, cell, "path");
    pen.fillStyle = isDark || onPath.has(String(look)) ? paper : ink;
    pen.fillText(number(Math.round((10 * g) / recording.unit) / 10), x, y + 1, view.size - 3);
  }
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {View} view
 * @param {number[][]} route Cells in order.
 */
function drawRoute(pen, view, route) {
  pen.beginPath();
  route.forEach((cell) => pen.lineTo(...centre(view, cell)));
  [pen.strokeStyle, pen.lineWidth] = [
    themeColor("path"),
    Math.max(2.5, Math.min(10, view.size * 0.3)),
  ];
  pen.stroke();
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {View} view
 * @param {number[][]} path Cells in any order.
 */
function drawDots(pen, view, path) {
  const side = Math.max(2, view.size * (view.size < SMALLEST_RULED ? 1 : 0.6));
  pen.fillStyle = themeColor("path");
  for (const cell of path.filter((cell) => inView(view, cell))) {
    const [x, y] = centre(view, cell);
    pen.fillRect(x - side / 2, y - side / 2, side, side);
  }
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {View} view
 * @param {number[]} cell
 * @param {string} letter
 */
function drawLandmark(pen, view, cell, letter) {
  if (!inView(view, cell)) return;
  const [x, y] = centre(view, cell);
  const radius = drawDisc(pen, view, cell, "ink");
  pen.font = `bold ${Math.round(radius * 1.3)}px sans-serif`;
  pen.fillStyle = themeColor("paper");
  pen.fillText(letter, x, y + 1);
}

/**
 * Returns its radius.
 * @param {CanvasRenderingContext2D} pen
 * @param {View} view
 * @param {number[]} cell
 * @param {string} color
 */
function drawDisc(pen, view, cell, color) {
  const radius = Math.max(8, Math.min(20, view.size * 0.42));
  pen.beginPath();
  pen.arc(...centre(view, cell), radius, 0, 2 * Math.PI);
  pen.fillStyle = themeColor(color);
  pen.fill();
  return radius;
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {View} view
 * @param {number[]} cell
 * @param {string} color
 */
function drawRing(pen, view, cell, color) {
  if (!inView(view, cell)) return;
  const [x, y] = centre(view, cell);
  const side = Math.max(8, view.size);
  [pen.strokeStyle, pen.lineWidth] = [themeColor(color), view.size < SMALLEST_NUMBERED ? 2 : 4];
  pen.strokeRect(x - side / 2, y - side / 2, side, side);
}
