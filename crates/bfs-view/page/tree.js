// The search tree: each entry hangs from the one whose expansion made it.
//
// A small tree is drawn whole. In a large one, only the branches that matter now are open: those
// that lead to this step's entry, to the chosen one, and at the end to the goal.

import { recording } from "./recording.js";
import { entryCard } from "./cards.js";
import { element } from "./elements.js";
import { folded, opener, reader } from "./reader.js";
import { lineTo } from "./timeline.js";
import { counted } from "./words.js";
/** @import { Entry, Moment } from "./timeline.js" */

const LARGEST_WHOLE_TREE = recording.scene.kind === "boards" ? 24 : 40;
const MOST_CHILDREN = 6;
/** Of a longer line, the top is folded. A browser cannot nest thousands of branches. */
const USUAL_LEVELS = 40;
const MOST_LEVELS = 240;

/**
 * @param {number} side
 * @param {Moment} moment
 * @param {Entry[]} chosenLine
 * @param {Entry[]} pathLine The part of the solution that is on this side.
 */
export function treeOf(side, moment, chosenLine, pathLine) {
  const entries = moment.entries.filter((entry) => entry.side === side);
  const isSmall =
    entries.filter((entry) => entry.status !== "skipped").length <= LARGEST_WHOLE_TREE;
  const [chosen, onPath] = [new Set(chosenLine), new Set(pathLine)];
  // A side that is not at work stays open where it last grew.
  const focus = [moment.touched, moment.current, pathLine.at(-1), entries.at(-1)].find(
    (entry) => entry?.side === side,
  );
  const line = lineTo(focus);
  const open = new Set([...line, ...chosen, ...onPath]);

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
    const children = entry.children.filter((child) => showsSkips || child.status !== "skipped");
    const most = isSmall ? LARGEST_WHOLE_TREE : open.has(entry) ? MOST_CHILDREN : 0;
    const below =
      children.length > 0 && level < MOST_LEVELS
        ? [branches(`below ${id}`, children, most, level + 1)]
        : [];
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

  const levels = reader.opened.has(`above ${side}`) ? MOST_LEVELS - 1 : USUAL_LEVELS;
  const above = line.length - levels;
  if (above <= 0)
    return branches(
      `roots ${side}`,
      entries.filter((entry) => !entry.parent),
      isSmall ? LARGEST_WHOLE_TREE : MOST_CHILDREN,
      0,
    );
  const label = `${counted(above, "more level")}`;
  const top =
    levels === USUAL_LEVELS ? opener(`above ${side}`, label) : element("small", "", label);
  return element(
    "div",
    "roots",
    element("div", "branch", top, element("div", "children", branch(line[above], 1))),
  );
}
