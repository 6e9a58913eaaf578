// Why the search ended, and the solution one move at a time.

import { recording } from "./recording.js";
import { stopCount, stopOnPath } from "./solution.js";
import {
  capitalised,
  counted,
  frontierName,
  hasNoGoal,
  hasRounds,
  movePhrase,
  number,
  stateName,
} from "./words.js";
/** @import { Moment } from "./timeline.js" */

/** About how many characters of the path a sentence has room for. */
const ROOM_FOR_PATH = 70;

/** @param {Moment} moment */
export function endingSentence({ counters, meeting, event }) {
  const { kind, answer, limit, reason, moves } = recording.ending;
  const parts = [];
  if (kind === "found" && stopCount > 0) {
    const opening =
      meeting === undefined
        ? "The goal was reached."
        : `The sides met at ${stateName(meeting)}, so the goal was reached.`;
    const how = recording.readsBack ? ", always to the first neighbor of one less depth" : "";
    parts.push(
      moves > 0 ? `${opening} Read the path back${how}: ${pathBack()}.` : "The source is the goal.",
    );
  }
  if (kind === "exhausted" && !reason) parts.push(exhaustion(counters.waiting));
  if (kind === "limit") {
    const work = `${number(counters.stored)} stored and ${number(counters.expanded)} expanded`;
    if (event?.action === "refuse") parts.push(`There was no room for ${stateName(event.look)}.`);
    parts.push(
      `Gave up: ${limit}, with ${work}.`,
      hasNoGoal ? "The answer is not complete." : "A path may still exist.",
    );
  }
  if (reason) parts.push(reason);
  if (answer) parts.push(`Answer: ${answer.replace(/\.$/, "")}.`);
  if (stopCount > 1) parts.push("Step on to follow it.");
  return parts.join(" ") || "The search is over.";
}

/** @param {number[]} waiting The length of each frontier. */
function exhaustion(waiting) {
  if (recording.eventCount === 0) return "There was nothing to search.";
  if (hasRounds) return "The stack ran out, and no state was past the bound, so there is no path.";
  const ranOut = `The ${frontierName(waiting[0] > 0 ? 1 : 0)} ran out`;
  return hasNoGoal
    ? `${ranOut}: every state that can be reached has been expanded.`
    : `${ranOut}: all that can be reached from there has been expanded, so there is no path.`;
}

function pathBack() {
  const name = (/** @type {number} */ index) => stateName(stopOnPath(index).look);
  const most = Math.max(2, Math.floor(ROOM_FOR_PATH / name(stopCount - 1).length));
  const isWhole = stopCount <= most;
  const names = Array.from({ length: isWhole ? stopCount : most - 1 }, (_, back) =>
    name(stopCount - 1 - back),
  );
  return (isWhole ? names : [...names, "…", name(0)]).join(" ← ");
}

/**
 * @param {number} index Of a stop after the first.
 * @param {Moment} moment
 */
export function stopSentence(index, { meeting }) {
  const [from, to] = [stopOnPath(index - 1), stopOnPath(index)];
  const count = `Move ${number(to.number)} of ${number(recording.ending.moves)}`;
  const leftOut = to.number - from.number - 1;
  if (leftOut > 0)
    return `${count} reaches ${stateName(to.look)}, after ${counted(leftOut, "move")} that this page leaves out.`;
  let where = String(to.look) === String(meeting) ? ", where the sides met" : "";
  if (to.number === recording.ending.moves) where += ": the goal";
  const step = capitalised(movePhrase(from.look, to.look, to.move));
  return `${count}. ${step} leads from ${stateName(from.look)} to ${stateName(to.look)}${where}.`;
}
