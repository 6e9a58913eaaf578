// The line below the scene, which spells out the path to the state that the reader has chosen.

import { recording } from "./recording.js";
import { byId } from "./elements.js";
import { reader } from "./reader.js";
import { lineTo } from "./timeline.js";
import { cost, counted, distanceName, moveName, prunedName, stateName } from "./words.js";
/** @import { Look, Move } from "./recording.js" */
/** @import { Entry, Moment } from "./timeline.js" */

/** A longer path is spelled out by its two ends. */
const LONGEST_TRAIL = 60;

/**
 * @param {{look: Look, move?: Move}[]} line From a source, or on the backward side from a goal.
 * @param {boolean} isBackward
 * @param {string} hint What to say if no state is chosen.
 * @param {string} [rejection] Why the search did not keep this way, if it did not.
 */
export function showTrail(line, isBackward, hint, rejection) {
  const [first, last] = [line[0], line.at(-1)];
  let text = reader.chosen
    ? `${stateName(reader.chosen.look)} has no path to show at this step.`
    : hint;
  if (last) {
    const leftOut = Math.max(0, line.length - LONGEST_TRAIL);
    const names = (/** @type {number} */ from, /** @type {number} */ to) =>
      line
        .slice(from, to)
        .map(
          ({ look, move }, index) =>
            moveName(line[from + index - 1].look, look, move) || stateName(look),
        );
    const moves =
      leftOut > 0
        ? [...names(1, LONGEST_TRAIL / 2), "…", ...names(LONGEST_TRAIL / 2 + leftOut, line.length)]
        : names(1, line.length);
    const root = isBackward ? `backwards from the goal` : "from the source";
    text =
      moves.length > 0
        ? `${stateName(last.look)} is ${counted(line.length - 1, "move")} ${root} ${stateName(first.look)}: ${moves.join(", ")}.`
        : `${stateName(last.look)} is ${isBackward ? "a goal" : "a source"}.`;
    if (rejection)
      text = `The way ${moves.join(", ")} to ${stateName(last.look)} was rejected: ${rejection}.`;
  }
  byId("trail").textContent = recording.eventCount > 0 ? text : "";
  byId("trail").classList.toggle("is-chosen", Boolean(reader.chosen));
}

/**
 * Why the way that made `entry` does not count, if it does not.
 * @param {Entry} entry
 * @param {Moment} moment
 */
export function rejectionOf(entry, moment) {
  if (entry.status === "pruned")
    return recording.events[entry.id].action === "refuse"
      ? "no room was left"
      : `it is ${prunedName}`;
  const isSame = (/** @type {Entry} */ other) => String(other.look) === String(entry.look);
  const kept = lineTo(entry.parent).find(isSame) ?? moment.best.get(String(entry.look));
  if (!kept || (entry.status !== "skipped" && kept.g >= entry.g)) return undefined;
  return `that state is reached at ${distanceName} ${cost(kept.g)}, and this way at ${cost(entry.g)}`;
}
