// Why one entry leaves a frontier before another.

import { recording } from "./recording.js";
import { rankOf } from "./timeline.js";
import { SIDE_NAMES, containerName, cost, frontierName, rankName, stateName } from "./words.js";
/** @import { Look } from "./recording.js" */
/** @import { Entry, Moment } from "./timeline.js" */

/** What a heap is ordered by. */
const PRIORITY = recording.engine === "weightedAstar" ? "g + w·h" : rankName.replace(" =", "");

/** @param {Entry} right The entry that leaves. */
export function whyRight({ look, side }) {
  const reasons = {
    queue: `had waited longest in the ${frontierName(side)}`,
    stack: "was the newest, on top of the stack",
    deque: "was at the front of the deque",
    heap: `had the least ${PRIORITY}`,
  };
  return `${stateName(look)} ${reasons[/** @type {keyof reasons} */ (containerName)]}`;
}

/**
 * Gives the rule that a pick breaks, without naming the answer.
 * @param {Look} look What was picked.
 * @param {Entry | undefined} picked Its entry, if it has one.
 * @param {Entry} right
 * @param {Moment} moment
 */
export function whyNot(look, picked, right, moment) {
  const name = stateName(look);
  if (!picked) return `${name} has not been pushed, and only what waits can be popped.`;
  if (picked.status === "skipped" || picked.status === "pruned")
    return `That way to ${name} was turned down, so it never joined the ${containerName}.`;
  if (picked.status !== "waiting") return `${name} has been popped already.`;
  if (picked.side !== right.side) return whoseTurn(right, moment);

  const [rank, least] = [picked, right].map((entry) => cost(rankOf(entry)));
  switch (containerName) {
    case "queue":
      return rank === least
        ? `${name} has the right depth, but another state has waited longer: first in, first out.`
        : `${name} is at depth ${rank}. A queue is first in, first out, so it finishes depth ${least} first.`;
    case "stack":
      return `Another state was pushed after ${name}, and lies on top of it: last in, first out.`;
    case "deque":
      if (rank !== least)
        return `${name} costs ${rank}. Paid moves go to the back, so all that costs ${least} leaves first.`;
      return recording.events[right.id].action === "pushFront"
        ? `${name} has the least cost, but a free move has since put another state in front of it.`
        : `${name} has the least cost, but another state went to the back before it, and is now in front.`;
    default:
      if (recording.engine === "weightedAstar")
        return `Another state has a lower ${PRIORITY} than ${name}, or the same and is newer.`;
      return rankOf(picked) === rankOf(right)
        ? `${name} ties for the least ${PRIORITY}, ${rank}. Of those that tie, the newest leaves first.`
        : `${name} has ${rankName} ${rank}, but another has ${least}. A heap gives up the least first.`;
  }
}

/**
 * @param {Entry} right
 * @param {Moment} moment
 */
function whoseTurn({ side, g }, { current, counters: { waiting } }) {
  const turn = `It is the ${SIDE_NAMES[side]} side’s turn`;
  if (current?.side === side && current.g === g)
    return `${turn} still: a side finishes its whole layer before the other moves.`;
  return waiting[side] < waiting[1 - side]
    ? `${turn}: its queue is the shorter, ${waiting[side]} against ${waiting[1 - side]}.`
    : `${turn}: of two equally long queues the shallower goes first, or else the forward one.`;
}
