// One sentence on what a step did, and a note on what the recording leaves out.

import { recording } from "./recording.js";
import { endingSentence, stopSentence } from "./endings.js";
import { floors } from "./floors.js";
import { firstTick } from "./timeline.js";
import {
  SIDE_NAMES,
  capitalised,
  containerName,
  cost,
  counted,
  distanceName,
  frontierName,
  hasEstimates,
  hasManyFloods,
  hasRounds,
  hasTwoSides,
  hasWeights,
  listed,
  moveName,
  movePhrase,
  number,
  rankName,
  stateName,
  wanders,
} from "./words.js";
/** @import { SearchEvent, Summary } from "./recording.js" */
/** @import { Moment } from "./timeline.js" */

/** @param {Moment} moment */
export function sentence(moment) {
  if (moment.stop) return stopSentence(moment.stop, moment);
  if (moment.isEnd) return endingSentence(moment);
  if (moment.tick === firstTick && firstTick > 1 && moment.counters.expanded === 0) {
    return `${number(moment.counters.pushed)} sources enter the ${containerName} together, all at ${distanceName} 0.`;
  }
  if (moment.summary) return layerSentence(moment.summary, moment.tick) + prunedSentence(moment);
  return moment.event ? eventSentence(moment.event, moment) : "";
}

/**
 * @param {SearchEvent} event
 * @param {Moment} moment
 */
function eventSentence(event, moment) {
  const { engine } = recording;
  const { action, side, look, g, h, move } = event;
  const [state, frontier] = [stateName(look), `the ${frontierName(side)}`];
  let distance = hasEstimates
    ? `g + h = ${cost(g)} + ${cost(h)} = ${cost(g + h)}`
    : `${rankName} ${cost(g)}`;
  if (engine === "greedy" || engine === "weightedAstar")
    distance = `g = ${cost(g)}, h = ${cost(h)}`;
  const whyOut = engine === "weightedAstar" ? "" : ", where nothing is lower";
  const [wayIn, wayOut] = {
    queue: [`to the back of ${frontier}`, `from the front of ${frontier}`],
    deque: [`to the back of ${frontier}, as the move costs 1`, `from the front of ${frontier}`],
    heap: [`into ${frontier}`, `from ${frontier}${whyOut}`],
    stack: [`onto ${frontier}`, `from the top of ${frontier}`],
  }[containerName] ?? ["", ""];

  const parent = event.parent ?? moment.current?.look;
  // On a map, a move is named by the way that it goes on the screen.
  const isReversed = side === 1 && !recording.scene.map;
  const backwards = isReversed ? ", run backwards," : "";
  const step =
    parent === undefined
      ? ""
      : isReversed
        ? movePhrase(look, parent, move)
        : movePhrase(parent, look, move);
  const reaches = `From ${stateName(parent ?? look)}, ${step}${backwards} reaches ${state}`;

  switch (action) {
    case "push":
      if (parent !== undefined)
        return `${reaches}, ${news(moment)}. Push it ${wayIn}: ${distance}.`;
      if (hasManyFloods)
        return `No flood has reached ${state}, so ${floodAt(moment)} begins there. Push it as a source.`;
      return `Push the ${side === 1 ? "goal" : "source"} ${state} ${containerName === "stack" ? "onto" : "into"} ${frontier}: ${distance}.`;
    case "pushFront":
      return `${reaches}, ${news(moment)}. Push it to the front of ${frontier}, as the move is free: still ${distance}.`;
    case "skip":
      if (hasRounds) return `${reaches}, which is on the path that led here. Skip it.`;
      return `${reaches}, which was already seen${hasWeights ? " at no greater cost" : ""}. Skip it.`;
    case "prune":
      if (hasTwoSides)
        return `${reaches}, which the other side has not seen. It is tested but not stored, as the limit allows no further layer.`;
      if (hasRounds)
        return `${reaches}, which is past the bound of ${cost(moment.counters.bound)}: ${distance}. Turn back.`;
      return `${reaches}, which is past the limit. Turn back.`;
    case "refuse":
      return `${parent === undefined ? state : `${reaches}, which`} is new, but a limit leaves no room to keep it.`;
    case "pop":
      return `Pop ${state}${hasManyFloods ? `, in ${floodAt(moment)},` : ""} ${wayOut}: ${distance}.${blockedSentences(event)}`;
    case "stale":
      if (engine === "dfs")
        return `Drop ${state}: this entry is stale, as the state was expanded while it waited.`;
      return hasRounds
        ? `Drop ${state}: it lies past the depth limit.`
        : `Drop ${state} at ${distance}: this entry is stale, as a cheaper way there came first.`;
    case "meet":
      return meetingSentence(event, moment);
    case "restart":
      return roundSentence(h, moment);
    default:
      return `The search looks at ${state}.`;
  }
}

/**
 * @param {SearchEvent} meeting
 * @param {Moment} moment
 */
function meetingSentence({ look, parent, move, g }, { current }) {
  if (parent === undefined || !current)
    return `The sides meet at once: ${stateName(look)} is both a source and a goal.`;
  const [popped, other] = [stateName(current.look), SIDE_NAMES[1 - current.side]];
  const length = `the shortest path has ${counted(g, "move")}`;
  const step = `${movePhrase(parent, look, move)} from ${stateName(parent)} to ${stateName(look)}`;
  if (String(current.look) === String(current.side === 0 ? parent : look))
    return `The sides meet: ${step} joins ${popped} to the ${other} side, so ${length}.`;
  return `The sides meet: ${popped} is one move from the ${other} side, so ${length}. Other paths are as short, and the one that a one-sided search would give crosses by ${step}.`;
}

/** @param {Moment} moment */
function floodAt({ counters }) {
  return `${recording.floodName} ${number(counters.floods)}`;
}

/**
 * Why the entry just pushed was not skipped.
 * @param {Moment} moment
 */
function news({ touched }) {
  if (hasRounds) return "which is within the bound";
  if (!touched?.twin) return "which is new";
  return hasWeights
    ? `more cheaply than before (${cost(touched.twin.g)})`
    : "which is not expanded yet";
}

/** @param {SearchEvent} pop */
function blockedSentences({ look, blocked = [] }) {
  const causes = new Set(blocked.map(([, cause]) => cause));
  const sentences = [...causes].map((cause) => {
    const cells = blocked.filter((cell) => cell[1] === cause).map(([cell]) => cell);
    const ways = listed(cells.map((cell) => moveName(look, cell)));
    if (recording.scene.kind === "lanes") return ` Skip ${listed(cells.map(stateName))}: ${cause}.`;
    return ` Skip the ${cells.length > 1 ? "moves" : "move"} ${ways}: ${cause}.`;
  });
  return sentences.join("");
}

/**
 * @param {number} bound
 * @param {Moment} moment
 */
function roundSentence(bound, { boundFrom }) {
  const measure = hasEstimates ? "g + h" : "depth";
  const origin =
    boundFrom === undefined
      ? `the ${measure} of the source`
      : `the least ${measure} that was past the last bound, that of ${stateName(boundFrom)}`;
  return `Begin a round with an empty stack. Its bound is ${cost(bound)}: ${origin}.`;
}

/** @param {Moment} moment At the end of a layer. */
function prunedSentence({ counters: { pruned }, leastPruned }) {
  if (!leastPruned) return "";
  const moves = ` ${counted(pruned, "move")} led`;
  if (hasTwoSides) return `${moves} to states of the last layer, which are tested but not stored.`;
  if (!hasRounds) return `${moves} past the limit.`;
  return `${moves} past the bound. The least, ${cost(leastPruned[0])} at ${stateName(leastPruned[1])}, would be the next bound.`;
}

/**
 * @param {Summary} summary
 * @param {number} tick
 */
function layerSentence({ layers, isMidway, layer, meeting, tally: { counters } }, tick) {
  const { events, summaries } = recording;
  const before = summaries[tick - events.length - 2];
  const expandedBefore =
    before?.tally.counters.expanded ?? events.filter(({ action }) => action === "pop").length;
  const work = `${counted(counters.expanded - expandedBefore, "more state")} expanded`;
  if (!layer) return "The search stops without expanding another state.";

  const [side, rank] = layer;
  if (wanders) return `${capitalised(work)}, the last at ${rankName} ${cost(rank)}.`;
  const count = layers - (before?.layers ?? 0);
  const noun = hasRounds ? "round" : "layer";
  let span = `${!before || before.isMidway ? "the rest of the" : "one"} ${noun}, at`;
  if (isMidway) span = `part of the ${noun} at`;
  if (count > (isMidway ? 0 : 1))
    span = `${counted(count, noun)}${isMidway ? " and a part" : ""}, up to`;
  let where = `${rankName} ${cost(rank)}`;
  if (hasRounds) where = `bound ${cost(counters.bound)}`;
  if (hasTwoSides) where = `${SIDE_NAMES[side]} ${where}`;
  if (hasManyFloods) where += ` of ${recording.floodName} ${number(counters.floods)}`;
  const met = meeting ? `, and the sides meet at ${stateName(meeting[0])}` : "";
  return `${capitalised(span)} ${where}: ${work}${met}.`;
}

export function note() {
  const {
    events,
    eventCount,
    summaries,
    scene: { map, kind },
  } = recording;
  const parts = [...recording.notes];
  if (floors) parts.push("States share cells, so the map is drawn once for each kind of them.");
  if (floors?.isOverfull) parts.push("Some are left out for lack of room.");
  if (summaries.length > 0) {
    parts.push(
      `A long search: the first ${number(events.length)} of its ${number(eventCount)} events are replayed in full,`,
    );
    parts.push(wanders ? "and the rest in summaries." : "and the rest by layer.");
  }
  if (map && map.block > 1) {
    parts.push(`The grid is scaled down: a dot stands for ${map.block} × ${map.block} cells.`);
  }
  if (map && kind === "lanes" && (map.rows < map.fullSize[0] || map.cols < map.fullSize[1])) {
    parts.push(
      `Only ${counted(map.rows, "lane")} and the first ${number(map.cols)} of ${number(map.fullSize[1])} points are drawn.`,
    );
  }
  return parts.join(" ");
}
