// A grid to paint on by mouse, touch or keyboard, with ends that can be dragged.

import { button, make, numberField } from "./dom.js";

/**
 * @typedef {(text: string, gesture?: object) => void} OnEdit
 *
 * @typedef {object} Editor
 * @property {Node[]} nodes
 * @property {(text: string) => boolean} show False if the editor cannot hold this input.
 *
 * @typedef {{row: number, col: number}} Cell
 * @typedef {{cells: boolean[][], ends: Cell[]}} Sheet The ends are none, or a start and a goal.
 *
 * @typedef {object} Kind
 * @property {string} hint
 * @property {string} color The style's name for a painted cell.
 * @property {(text: string) => Sheet | undefined} split
 * @property {(sheet: Sheet) => string} join
 * @property {boolean} [isRoad] It has three rows, one painted cell a column, and free ends.
 */

const MOST_SIDE = 200;
const ENDS = [
  { letter: "S", color: "--right" },
  { letter: "G", color: "--goal" },
];
const ARROWS = /** @type {Record<string, [number, number]>} */ ({
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
});

/**
 * @param {Kind} kind
 * @param {OnEdit} onEdit
 * @returns {Editor}
 */
export function paintEditor(kind, onEdit) {
  /** @type {Sheet} */
  let sheet = { cells: [[false]], ends: [] };
  let cursor = { row: 0, col: 0 };
  /** @type {{end: number, value: boolean} | undefined} While dragging: an end, or -1 to paint. */
  let stroke;

  const canvas = make("canvas", { tabIndex: 0, role: "application" });
  const rows = numberField("Rows", [1, MOST_SIDE], resize);
  const cols = numberField(kind.isRoad ? "Points" : "Columns", [2, MOST_SIDE], resize);
  const clear = button("Clear", () => edit(() => sheet.cells.forEach((row) => row.fill(false))));
  const sizes = make("div", { className: "fields" }, rows.label, cols.label, clear);
  rows.label.hidden = Boolean(kind.isRoad);

  /**
   * @param {() => void} action
   * @param {object} [gesture]
   */
  function edit(action, gesture) {
    const before = kind.join(sheet);
    action();
    draw();
    const after = kind.join(sheet);
    if (after !== before) onEdit(after, gesture);
  }

  /** @param {Cell} cell */
  function inside({ row, col }) {
    const clamp = (/** @type {number} */ at, /** @type {number} */ length) =>
      Math.max(0, Math.min(length - 1, at));
    return { row: clamp(row, sheet.cells.length), col: clamp(col, sheet.cells[0].length) };
  }

  /** @param {Cell} cell */
  function endAt({ row, col }) {
    return sheet.ends.findIndex((end) => end.row === row && end.col === col);
  }

  /**
   * @param {Cell} cell
   * @param {boolean} value
   */
  function paint({ row, col }, value) {
    const isFree = kind.isRoad && (col === 0 || col === sheet.cells[0].length - 1);
    if (isFree || endAt({ row, col }) >= 0) return;
    if (kind.isRoad && value) sheet.cells.forEach((lane) => (lane[col] = false));
    sheet.cells[row][col] = value;
  }

  /**
   * @param {number} end
   * @param {Cell} cell
   */
  function place(end, cell) {
    if (!sheet.cells[cell.row][cell.col] && endAt(cell) < 0) sheet.ends[end] = cell;
  }

  function resize() {
    edit(() => {
      const [height, width] = [rows.input.valueAsNumber, cols.input.valueAsNumber];
      const kept = (/** @type {number} */ row, /** @type {number} */ col) =>
        Boolean(sheet.cells[row]?.[col]) && !(kind.isRoad && col === width - 1);
      // An end in the last corner stays there, as the lesson's format has it.
      const corner = endAt(inside({ row: MOST_SIDE, col: MOST_SIDE }));
      if (corner >= 0) sheet.ends[corner] = { row: height, col: width };
      sheet.cells = Array.from({ length: height }, (_, row) =>
        Array.from({ length: width }, (_, col) => kept(row, col)),
      );
      sheet.ends = sheet.ends.map(inside);
      if (sheet.ends.length && endAt(sheet.ends[1]) === 0) {
        sheet.ends = [inside({ row: 0, col: 0 }), inside({ row: height, col: width })];
      }
      for (const { row, col } of sheet.ends) sheet.cells[row][col] = false;
      cursor = inside(cursor);
    });
  }

  function draw() {
    const [height, width] = [sheet.cells.length, sheet.cells[0].length];
    const room = canvas.parentElement?.clientWidth ?? 0;
    const side = Math.min(40, (room - 2) / width, 360 / height);
    const [pen, style] = [canvas.getContext("2d"), getComputedStyle(canvas)];
    if (!pen || side <= 0) return;
    const unit = Math.max(2, Math.round(side * devicePixelRatio));
    Object.assign(canvas, { width: width * unit, height: height * unit });
    canvas.style.width = `${width * side + 2}px`;
    const use = (/** @type {string} */ name) => (pen.fillStyle = style.getPropertyValue(name));
    use("--empty");
    pen.fillRect(0, 0, canvas.width, canvas.height);
    if (side >= 6) {
      use("--rule");
      for (let row = 1; row <= height; row++) pen.fillRect(0, row * unit - 1, canvas.width, 1);
      for (let col = 1; col <= width; col++) pen.fillRect(col * unit - 1, 0, 1, canvas.height);
    }
    use(kind.color);
    sheet.cells.forEach((cells, row) =>
      cells.forEach((cell, col) => cell && pen.fillRect(col * unit, row * unit, unit, unit)),
    );
    const radius = Math.max(unit * 0.46, 8 * devicePixelRatio);
    Object.assign(pen, { font: `bold ${radius * 1.3}px sans-serif`, textAlign: "center" });
    sheet.ends.forEach(({ row, col }, end) => {
      const middle = (/** @type {number} */ at, /** @type {number} */ length) =>
        Math.max(radius, Math.min(length - radius, (at + 0.5) * unit));
      const [x, y] = [middle(col, canvas.width), middle(row, canvas.height)];
      use(ENDS[end].color);
      pen.beginPath();
      pen.arc(x, y, radius, 0, 2 * Math.PI);
      pen.fill();
      use("--paper");
      pen.fillText(ENDS[end].letter, x, y + radius * 0.45);
    });
    if (canvas.matches(":focus-visible")) {
      Object.assign(pen, { strokeStyle: use("--goal"), lineWidth: 2 * devicePixelRatio });
      pen.strokeRect(cursor.col * unit, cursor.row * unit, unit, unit);
    }
    const state = sheet.cells[cursor.row][cursor.col] ? "painted" : "empty";
    canvas.ariaLabel = `The grid. Row ${cursor.row}, column ${cursor.col} is ${state}.`;
  }

  /** @param {PointerEvent} event Gives its place in cells, and the pixels in one. */
  function pointed({ offsetX, offsetY }) {
    const side = canvas.clientWidth / sheet.cells[0].length;
    const [row, col] = [offsetY / side, offsetX / side];
    return { row, col, side, cell: inside({ row: Math.floor(row), col: Math.floor(col) }) };
  }

  /** @param {Cell} to A quick pointer skips cells, so all on the line to this one are visited. */
  function drag(to) {
    if (!stroke) return;
    const [from, { end, value }] = [cursor, stroke];
    const steps = Math.max(1, Math.abs(to.row - from.row), Math.abs(to.col - from.col));
    edit(() => {
      for (let step = 1; step <= steps; step++) {
        const row = Math.round(from.row + ((to.row - from.row) * step) / steps);
        const col = Math.round(from.col + ((to.col - from.col) * step) / steps);
        if (end >= 0) place(end, { row, col });
        else paint({ row, col }, value);
      }
      cursor = to;
    }, stroke);
  }

  canvas.onpointerdown = (event) => {
    if (event.button !== 0) return;
    const { row, col, side, cell } = pointed(event);
    // A finger may miss a small end by a little.
    const reach = event.pointerType === "touch" ? 14 : 8;
    const isNear = (/** @type {Cell} */ end) =>
      Math.hypot(end.row + 0.5 - row, end.col + 0.5 - col) * side < reach;
    const end = endAt(cell) >= 0 ? endAt(cell) : sheet.ends.findIndex(isNear);
    [cursor, stroke] = [cell, { end, value: !sheet.cells[cell.row][cell.col] }];
    canvas.setPointerCapture(event.pointerId);
    if (end < 0) drag(cell);
  };
  canvas.onpointermove = (event) => drag(pointed(event).cell);
  canvas.onpointerup = canvas.onpointercancel = () => (stroke = undefined);
  canvas.onfocus = canvas.onblur = draw;
  canvas.onkeydown = (event) => {
    const [arrow, { row, col }] = [ARROWS[event.key], cursor];
    const end = sheet.ends.findIndex((_, index) => ENDS[index].letter === event.key.toUpperCase());
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (arrow) edit(() => (cursor = inside({ row: row + arrow[0], col: col + arrow[1] })));
    else if ([" ", "Enter"].includes(event.key)) edit(() => paint(cursor, !sheet.cells[row][col]));
    else if (end >= 0) edit(() => place(end, cursor));
    else return;
    event.preventDefault();
  };
  matchMedia("(prefers-color-scheme: dark)").onchange = draw;
  const frame = make("div", {}, canvas);
  new ResizeObserver(() => requestAnimationFrame(draw)).observe(frame);

  return {
    nodes: [frame, make("p", { className: "hint" }, kind.hint), sizes],
    show(text) {
      const split = text.length < 3 * MOST_SIDE ** 2 ? kind.split(text) : undefined;
      if (!split || Math.max(split.cells.length, split.cells[0].length) > MOST_SIDE) return false;
      sheet = split;
      cursor = inside(cursor);
      rows.input.valueAsNumber = sheet.cells.length;
      cols.input.valueAsNumber = sheet.cells[0].length;
      draw();
      return true;
    },
  };
}
