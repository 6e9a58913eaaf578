// The editors of the two boards: choose two tiles to swap them.

import { button, make, numberField } from "./dom.js";

/**
 * @typedef {import("./paint.js").OnEdit} OnEdit
 * @typedef {import("./paint.js").Editor} Editor
 * @typedef {number[][]} Board Its rows as they are drawn. The blank is 0.
 */

/**
 * @param {OnEdit} onEdit
 * @returns {Editor}
 */
export function magicEditor(onEdit) {
  // The text lists the tiles clockwise, so its second half is the bottom row backwards.
  const write = (/** @type {Board} */ [top, bottom]) =>
    onEdit(`${[...top, ...[...bottom].reverse()].join(" ")}\n`);
  const { grid, draw } = swapper(write);
  const hint = "This is the board to reach. Choose two tiles to swap them.";
  return {
    nodes: [grid, make("p", { className: "hint" }, hint)],
    show(text) {
      const tiles = text.trim().split(/\s/).map(Number);
      if (tiles.length === 8) draw([tiles.slice(0, 4), tiles.slice(4).reverse()]);
      return tiles.length === 8;
    },
  };
}

/**
 * @param {OnEdit} onEdit
 * @returns {Editor}
 */
export function slidingEditor(onEdit) {
  const write = (/** @type {Board} */ board) =>
    onEdit(board.map((row) => `${row.map((tile) => tile || "x").join(" ")}\n`).join(""));
  const { grid, draw } = swapper(write);
  const reset = () => {
    const [height, width] = [rows.input.valueAsNumber, cols.input.valueAsNumber];
    const board = Array.from({ length: height }, (_, row) =>
      Array.from({ length: width }, (_, col) => (row * width + col + 1) % (height * width)),
    );
    draw(board);
    write(board);
  };
  const [rows, cols] = ["Rows", "Columns"].map((name) => numberField(name, [2, 16], reset));
  const hint =
    "Choose two tiles to swap them. A swap of the blank with a neighbor is a move. " +
    "A swap of two numbers turns a board that can be solved into one that cannot, and back.";
  const sizes = [rows.label, cols.label, button("Put in order", reset)];
  return {
    nodes: [
      grid,
      make("p", { className: "hint" }, hint),
      make("div", { className: "fields" }, ...sizes),
    ],
    show(text) {
      if (text.trim().includes("\n")) return false;
      const board = /** @type {Board} */ (JSON.parse(text));
      [rows.input.valueAsNumber, cols.input.valueAsNumber] = [board.length, board[0].length];
      draw(board);
      return true;
    },
  };
}

/** @param {(board: Board) => void} onSwap */
function swapper(onSwap) {
  const grid = make("div", { className: "tiles", role: "group", ariaLabel: "The board" });

  /** @param {Board} board */
  function draw(board) {
    const [tiles, width] = [board.flat(), board[0].length];
    let chosen = -1;
    const choose = (/** @type {number} */ place) => {
      if (chosen < 0 || chosen === place) {
        chosen = chosen < 0 ? place : -1;
        grid.children[place].ariaPressed = `${chosen === place}`;
        return;
      }
      [tiles[chosen], tiles[place]] = [tiles[place], tiles[chosen]];
      const swapped = board.map((_, row) => tiles.slice(row * width, (row + 1) * width));
      draw(swapped);
      grid.querySelectorAll("button")[place].focus();
      onSwap(swapped);
    };
    const buttons = tiles.map((tile, place) =>
      Object.assign(
        button(`${tile || ""}`, () => choose(place)),
        {
          className: tile ? "" : "gap",
          ariaLabel: `${tile || "blank"}`,
          ariaPressed: "false",
        },
      ),
    );
    grid.style.gridTemplateColumns = `repeat(${width}, minmax(0, 64px))`;
    grid.style.fontSize = `${Math.max(9, Math.min(20, 130 / width))}px`;
    grid.replaceChildren(...buttons);
  }
  return { grid, draw };
}
