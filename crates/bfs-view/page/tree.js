// The search tree: each entry hangs from the one whose expansion made it.
//
// A tree that fits is drawn whole. In a larger one, only the branches that matter now are open:
// those that lead to this step's entry, to the chosen one, and at the end to the goal. Then the
// side branches go, and at last the middle of the trunk. The root always stays.

import { recording } from "./recording.js";
import { entryCard } from "./cards.js";
import { element } from "./elements.js";
import { folded, opener, reader } from "./reader.js";
import { lineTo } from "./timeline.js";
import { counted } from "./words.js";
/** @import { Entry, Moment } from "./timeline.js" */

const LARGEST_WHOLE_TREE = recording.scene.kind === "boards" ? 24 : 40;
const MOST_CHILDREN = 6;
/** A browser cannot nest thousands of branches. */
const MOST_LEVELS = 240;

/**
 * @typedef {object} TreeForm
 * @property {"whole" | "siblings" | "line"} spread
 * @property {number} levels How many are drawn above the focus, besides the root.
 * @property {boolean} [isSmall]
 */

/** @type {TreeForm[]} From the fullest to the most compact. */
export const TREE_FORMS = [
  { spread: "whole", levels: 12 },
  { spread: "siblings", levels: 12 },
  { spread: "line", levels: 8 },
  { spread: "line", levels: 4 },
  { spread: "line", levels: 4, isSmall: true },
  { spread: "line", levels: 2 },
  { spread: "line", levels: 2, isSmall: true },
];

/**
 * @param {number} side
 * @param {TreeForm} form
 * @param {Moment} moment
 * @param {Entry[]} chosenLine
 * @param {Entry[]} pathLine The part of the solution that is on this side.
 */
export function treeOf(side, form, moment, chosenLine, pathLine) {
  const entries = moment.entries.filter((entry) => entry.side === side);
  const isWhole =
    form.spread === "whole" &&
    entries.filter((entry) => entry.status !== "skipped").length <= LARGEST_WHOLE_TREE;
  const [chosen, onPath] = [new Set(chosenLine), new Set(pathLine)];
  // A side that is not at work stays open where it last grew.
  const focus = [moment.touched, moment.current, pathLine.at(-1), entries.at(-1)].find(
    (entry) => entry?.side === side,
  );
  const line = lineTo(focus);
  const open = new Set([...line, ...chosen, ...onPath]);
  const mostChildren = form.spread === "line" ? 2 : MOST_CHILDREN;
  const isUnfolded = reader.opened.has(`trunk ${side}`);
  const leftOut = line.length - 1 - (isUnfolded ? MOST_LEVELS - 2 : form.levels);

  /**
   * @param {Entry} entry
   * @param {number} level
   * @returns {HTMLElement}
   */
  function branch(entry, level) {
    const { id, parent, move } = entry;
    const made = entryCard(entry, moment, { before: parent?.look, parts: move?.parts?.[1 - side] });
    made.classList.toggle("chosen", chosen.has(entry));
    made.classList.toggle("focus", entry === focus);
    made.classList.toggle("on-path", onPath.has(entry));
    const label = move
      ? [element("small", "move", side === 1 ? `${move.name}, backwards` : move.name)]
      : [];
    // Skipped moves are shown only where they are being asked about.
    const showsSkips = entry === moment.current || entry === chosenLine.at(-1);
    const isBare = form.spread === "line" && entry !== focus && entry !== focus?.parent;
    const children = entry.children.filter((child) =>
      isBare ? open.has(child) : showsSkips || child.status !== "skipped",
    );
    const most = isWhole ? LARGEST_WHOLE_TREE : open.has(entry) ? mostChildren : 0;
    const below = [];
    if (entry === line[0] && leftOut > 0) below.push(foldedTrunk());
    else if (children.length > 0 && level < MOST_LEVELS)
      below.push(branches(`below ${id}`, children, most, level + 1));
    return element("div", "branch", ...label, made, ...below);
  }

  /**
   * @param {string} key
   * @param {Entry[]} siblings
   * @param {number} most
   * @param {number} level
   */
  function branches(key, siblings, most, level) {
    const drawn = folded(
      key,
      siblings,
      most,
      (entry) => open.has(entry),
      (entry) => branch(entry, level),
    );
    const wrapped = drawn.map((part) =>
      part.matches(".branch") ? part : element("div", "branch", part),
    );
    return element("div", level > 0 ? "children" : "roots", ...wrapped);
  }

  function foldedTrunk() {
    const label = counted(leftOut, "more level");
    const gap = isUnfolded ? element("small", "", label) : opener(`trunk ${side}`, label);
    const rest = element("div", "children", branch(line[leftOut + 1], 1));
    return element("div", "children", element("div", "branch", gap, rest));
  }

  const roots = entries.filter((entry) => !entry.parent);
  const tree = branches(`roots ${side}`, roots, isWhole ? LARGEST_WHOLE_TREE : mostChildren, 0);
  tree.classList.toggle("is-small", Boolean(form.isSmall));
  return tree;
}
