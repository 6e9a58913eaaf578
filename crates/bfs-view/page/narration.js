// One sentence on what a step did, and a note on what the recording leaves out.

import { recording } from "./recording.js";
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
  number,
  rankName,
  stateName,
  wanders,
} from "./words.js";
/** @import { SearchEvent, Summary } from "./recording.js" */
/** @import { Moment } from "./timeline.js" */

/** @param {Moment} moment */
export function sentence(moment) {
  if (moment.isEnd) return recording.result || "The search is over.";
  if (moment.summary) return layerSentence(moment.summary, moment.tick);
  if (moment.tick === firstTick && firstTick > 1) {
    return `${number(firstTick)} sources enter the ${containerName} together, all at ${distanceName} 0.`;
  }
  return moment.event ? eventSentence(moment.event, moment) : "";
}

/**
 * @param {SearchEvent} event
 * @param {Moment} moment
 */
function eventSentence([action, side, look, g, h], moment) {
  const { engine } = recording;
  const [state, frontier] = [stateName(look), `the ${frontierName(side)}`];
  let distance = hasEstimates
    ? `g + h = ${cost(g)} + ${cost(h)} = ${cost(g + h)}`
    : `${rankName} ${cost(g)}`;
  if (engine === "greedy" || engine === "weightedAstar")
    distance = `g = ${cost(g)}, h = ${cost(h)}`;
  const whyOut = engine === "weightedAstar" ? "" : ", where nothing is lower";
  const whyIn = hasRounds ? ", as it is within the bound" : "";
  const [wayIn, wayOut] = {
    queue: [`to the back of ${frontier}`, `from the front of ${frontier}`],
    deque: [`to the back of ${frontier}, as its move costs 1`, `from the front of ${frontier}`],
    heap: [`into ${frontier}`, `from ${frontier}${whyOut}`],
    stack: [`onto ${frontier}${whyIn}`, `from the top of ${frontier}`],
  }[containerName] ?? ["", ""];

  switch (action) {
    case "push":
      if (moment.current) return `Push ${state} ${wayIn}: ${distance}.`;
      if (hasManyFloods)
        return `No flood has reached ${state}, so flood ${number(moment.counters.floods)} starts there.`;
      return `Start with ${state} in ${frontier}: ${distance}.`;
    case "pushFront":
      return `Push ${state} to the front of ${frontier}, as its move is free: still ${distance}.`;
    case "pop":
      if (moment.meeting)
        return `Pop ${state} ${wayOut}, only to look for a move into the other side.`;
      return `Pop ${state} ${wayOut}: ${distance}.`;
    case "stale":
      if (engine === "dfs") return `Drop ${state}: it was expanded while this entry waited.`;
      return hasRounds
        ? `Drop ${state}: it lies past the depth limit.`
        : `Drop ${state} at ${distance}: this entry is stale, as a cheaper way there came first.`;
    case "meet":
      return meetingSentence(side, state, g);
    case "restart":
      return `Begin a round with an empty stack, turning back wherever ${hasEstimates ? "g + h" : "the depth"} is over ${cost(h)}.`;
    default:
      return `The search looks at ${state}.`;
  }
}

/**
 * @param {number} side
 * @param {string} state
 * @param {number} length
 */
function meetingSentence(side, state, length) {
  const met = `The ${SIDE_NAMES[side]} side reaches ${state}, which the other holds`;
  const lastTurn = side === 1 ? ", and one last forward turn will pick the first such path" : "";
  return `${met}: the shortest path has ${counted(length, "move")}${lastTurn}.`;
}

/**
 * @param {Summary} summary
 * @param {number} tick
 */
function layerSentence({ layers, layer, meeting, tally: { counters } }, tick) {
  const { events, summaries } = recording;
  const before = summaries[tick - events.length - 2];
  const expandedBefore =
    before?.tally.counters.expanded ?? events.filter(([action]) => action === "pop").length;
  const work = `${counted(counters.expanded - expandedBefore, "more state")} expanded`;
  if (counters.expanded === 0)
    return `In all, ${number(counters.pushed)} sources have entered the ${containerName}.`;
  if (!layer) return "The search stops without expanding another state.";

  const [side, rank] = layer;
  if (wanders) return `${capitalised(work)}, the last at ${rankName} ${cost(rank)}.`;
  const count = layers - (before?.layers ?? 0);
  const noun = hasRounds ? "round" : "layer";
  const span =
    count > 1
      ? `${number(count)} ${noun}s, up to`
      : `${before ? "one" : "the rest of the"} ${noun}, at`;
  let where = `${rankName} ${cost(rank)}`;
  if (hasRounds) where = `bound ${cost(counters.bound)}`;
  if (hasTwoSides) where = `${SIDE_NAMES[side]} ${where}`;
  if (hasManyFloods) where += ` of flood ${number(counters.floods)}`;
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
  const parts = [];
  if (summaries.length > 0) {
    const pace =
      summaries.length < summaries[summaries.length - 1].layers ? "several layers" : "one layer";
    parts.push(
      `A long search: the first ${number(events.length)} of its ${number(eventCount)} events are replayed in full,`,
    );
    parts.push(wanders ? "and the rest in summaries." : `and the rest by layer, ${pace} a step.`);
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
