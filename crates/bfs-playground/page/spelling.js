// Each problem's editor, and the spelling of an input that the editor works with. The command's own
// reader turns any input into that spelling, so an editor only has to split it.

import { respell } from "./command.js";
import { fieldEditor, matrixEditor, mazeEditor, roadEditor } from "./grids.js";
import { rulesEditor } from "./rules.js";
import { magicEditor, slidingEditor } from "./tiles.js";
import { work } from "./work.js";

/**
 * @typedef {import("./link.js").Flags} Flags
 *
 * @typedef {object} Spelling
 * @property {(onEdit: import("./paint.js").OnEdit) => import("./paint.js").Editor} editor
 * @property {Flags} flags Under these, the command writes the whole input in the editor's spelling.
 * @property {string[]} reading The flags that say how to read an input. That spelling needs none.
 */

const PICTURES = ["threshold", "invert"];

/** @type {Record<string, Spelling>} */
const SPELLINGS = {
  ponds: { editor: fieldEditor, flags: {}, reading: ["water", ...PICTURES] },
  maze: {
    editor: mazeEditor,
    flags: { as: "cses-1193" },
    reading: ["wall", "from", "to", ...PICTURES],
  },
  "nearest-one": { editor: matrixEditor, flags: {}, reading: ["ones", ...PICTURES] },
  "side-jump": { editor: roadEditor, flags: { as: "leetcode-1824" }, reading: [] },
  "magic-board": { editor: magicEditor, flags: {}, reading: ["layout"] },
  "word-transform": { editor: rulesEditor, flags: {}, reading: [] },
  "eight-puzzle": { editor: slidingEditor, flags: { as: "leetcode-773" }, reading: ["shape"] },
};

export function spelling() {
  return SPELLINGS[work.problem];
}

/** The work's flags, without those that only say how to read its present input. */
export function withoutReading() {
  const { reading } = spelling();
  return Object.fromEntries(Object.entries(work.flags).filter(([name]) => !reading.includes(name)));
}

/**
 * `input` as it is written under the flags `after`, or "" if that spelling would lose some of it.
 * @param {string} input
 * @param {Flags} before
 * @param {Flags} after
 */
export async function spelledFor(input, before, after) {
  const whole = await respell(input, before, spelling().flags);
  const { output } = await respell(input, before, after);
  const back = await respell(output, after, spelling().flags);
  return whole.code === 0 && back.output === whole.output ? output : "";
}
