// The editors of the four problems that are drawn on a grid.

import { paintEditor } from "./paint.js";

/** @typedef {import("./paint.js").OnEdit} OnEdit */

const KEYS = "Arrow keys and Space work too.";

/** @param {OnEdit} onEdit */
export function fieldEditor(onEdit) {
  const hint = `Drag to paint water, or to dry it. ${KEYS}`;
  return paintEditor({ hint, color: "--water", ...lettered(".W") }, onEdit);
}

/** @param {OnEdit} onEdit */
export function matrixEditor(onEdit) {
  const hint = `Drag to paint the cells that distances are measured from, or to erase. ${KEYS}`;
  return paintEditor({ hint, color: "--goal", ...lettered("01") }, onEdit);
}

/** @param {OnEdit} onEdit */
export function mazeEditor(onEdit) {
  const hint =
    "Drag to paint walls or to erase them, and drag S and G to move the ends. " +
    "Arrow keys, Space, S and G work too.";
  return paintEditor({ hint, color: "--wall", ...lettered(".#", "AB") }, onEdit);
}

/** @param {OnEdit} onEdit */
export function roadEditor(onEdit) {
  const LANES = [1, 2, 3];
  return paintEditor(
    {
      hint: `Place at most one obstacle at each point but the first and the last. ${KEYS}`,
      color: "--wall",
      isRoad: true,
      split(text) {
        const blocked = /** @type {number[]} */ (JSON.parse(text));
        return { cells: LANES.map((lane) => blocked.map((value) => value === lane)), ends: [] };
      },
      join({ cells }) {
        const blocked = cells[0].map((_, point) => cells.findIndex((lane) => lane[point]) + 1);
        return `${blocked.join(" ")}\n`;
      },
    },
    onEdit,
  );
}

/**
 * A grid that is written as its size, and then a character for each cell.
 * @param {string} symbols For an empty cell and a painted one.
 * @param {string} marks For the ends.
 * @returns {Pick<import("./paint.js").Kind, "split" | "join">}
 */
function lettered([empty, painted], marks = "") {
  return {
    split(text) {
      const [size, ...lines] = text.trimEnd().split("\n");
      const ends = [...marks].map((mark) => {
        const row = lines.findIndex((line) => line.includes(mark));
        return { row, col: lines[row]?.indexOf(mark) };
      });
      const cells = lines.map((line) => [...line].map((symbol) => symbol === painted));
      const isWhole = lines.length === parseInt(size) && ends.every(({ row }) => row >= 0);
      return isWhole ? { cells, ends } : undefined;
    },
    join({ cells, ends }) {
      const lines = cells.map((row) => row.map((cell) => (cell ? painted : empty)));
      ends.forEach(({ row, col }, end) => (lines[row][col] = marks[end]));
      return `${cells.length} ${cells[0].length}\n${lines.map((line) => line.join("")).join("\n")}\n`;
    },
  };
}
