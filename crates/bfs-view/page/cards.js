// A state as a small card: a board, a string or a cell's name, with its distance.

import { recording } from "./recording.js";
import { element } from "./elements.js";
import { choose, onPress, reader } from "./reader.js";
import { SIDE_NAMES, cost, hasEstimates, hasRounds, stateName } from "./words.js";
/** @import { Look } from "./recording.js" */
/** @import { Entry, Moment } from "./timeline.js" */

/**
 * What a move changed: a board's tiles are compared with those `before`, and a string comes in
 * three `parts`, of which the middle one is marked.
 * @typedef {{before?: Look, parts?: string[]}} Change
 */

/**
 * @param {Look} look
 * @param {string} caption
 * @param {Change} [change]
 * @param {string} [tag]
 */
export function card(look, caption, change = {}, tag = "span") {
  const below = caption ? [element("span", "cost", caption)] : [];
  return element(tag, "entry", drawn(look, change), ...below);
}

/**
 * A card that can be chosen.
 * @param {Entry} entry
 * @param {Moment} moment
 * @param {Change} [change]
 */
export function entryCard(entry, moment, change) {
  const { id, look, g, h, side, status } = entry;
  const distance = hasEstimates ? `${cost(g)}+${cost(h)}` : cost(g);
  const skipped = hasRounds ? "on the path" : "seen";
  const made = card(
    look,
    status === "skipped" ? skipped : distance,
    change,
    id < 0 ? "span" : "button",
  );
  made.classList.add(SIDE_NAMES[side], status);
  made.classList.toggle("current", entry === moment.current);
  made.classList.toggle("fresh", entry === moment.touched);
  made.classList.toggle("meeting", status !== "skipped" && String(look) === String(moment.meeting));
  made.classList.toggle("chosen", id === reader.chosen?.id);
  return id < 0 ? made : onPress(made, `entry ${id}`, () => choose(look, id));
}

/**
 * @param {Look} look
 * @param {Change} change
 */
function drawn(look, { before = look, parts }) {
  if (parts) return element("span", "word", parts[0], element("mark", "", parts[1]), parts[2]);
  if (typeof look === "string") return element("span", "word", look);
  if (recording.scene.kind !== "boards") return element("span", "word", stateName(look));
  const tiles = look.map((tile, index) =>
    element("span", tile === before[index] ? "" : "changed", String(tile)),
  );
  const board = element("span", "board", ...tiles);
  board.style.gridTemplateColumns = `repeat(${recording.scene.cols}, auto)`;
  return board;
}
