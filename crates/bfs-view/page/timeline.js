// What the search held at each step. Nothing here finds a successor or tests a goal: recorded
// pushes and pops are applied to lists, always from the start, so stepping back needs no undoing.

import { recording } from "./recording.js";
/** @import { Counters, Look, SearchEvent, Summary } from "./recording.js" */

/**
 * @typedef {object} Entry
 * @property {number} side
 * @property {Look} look
 * @property {number} g
 * @property {number} h
 * @property {"waiting" | "expanded" | "stale"} status
 * @property {Entry} [parent] Whose expansion pushed it.
 */

/**
 * Neighbors in a frontier that have the same rank. A summary knows only their count.
 * @typedef {{rank: number, count: number, entries: Entry[]}} Run
 */

/**
 * @typedef {object} Moment
 * @property {number} tick How many events and summaries lie behind.
 * @property {Counters} counters
 * @property {Run[][]} runs Each frontier, from the entry that leaves next.
 * @property {number[][]} bins
 * @property {Entry[]} seen Every entry pushed, or a summary's samples.
 * @property {SearchEvent} [event] What just happened, if the step is an event.
 * @property {Summary} [summary] What just happened, if it is a layer.
 * @property {Entry} [current] The entry being expanded.
 * @property {Entry} [touched] The entry that the event pushed or removed.
 * @property {Look} [meeting] Where the two sides have met.
 * @property {boolean} [isEnd]
 */

const { engine, events, summaries } = recording;

/** More sources than this enter in one step, or the replay would take long to get going. */
const SOURCES_ONE_BY_ONE = 4;
const firstOther = events.findIndex(([action]) => action !== "push");
const sourceCount = firstOther < 0 ? events.length : firstOther;

export const firstTick = sourceCount > SOURCES_ONE_BY_ONE ? sourceCount : 1;
const lastTick = events.length + summaries.length;

/** There is a step for each tick, and one more for the result. */
export const lastStep = lastTick - firstTick + 1;
export const lastFullStep = summaries.length > 0 ? events.length - firstTick : lastStep;

/**
 * @param {number} step
 * @returns {Moment}
 */
export function momentAt(step) {
  const tick = Math.min(firstTick + step, lastTick);
  const moment = tick > events.length ? afterLayer(tick) : afterEvent(tick);
  return step < lastStep
    ? moment
    : { ...moment, isEnd: true, current: undefined, touched: undefined };
}

/** @param {Entry} entry */
function rankOf(entry) {
  if (engine === "greedy") return entry.h;
  return engine === "astar" ? entry.g + entry.h : entry.g;
}

/**
 * @param {number} tick
 * @returns {Moment}
 */
function afterLayer(tick) {
  const summary = summaries[tick - events.length - 1];
  const { counters } = summary.tally;
  const runs = summary.tally.runs.map((side) =>
    side.map(([rank, count]) => ({ rank, count, entries: [] })),
  );
  /** @type {Entry[]} */
  const seen = summary.samples.map(([side, look, g, h]) => ({
    side,
    look,
    g,
    h,
    status: "expanded",
  }));
  return { tick, counters, runs, bins: summary.bins, seen, summary, meeting: summary.meeting?.[0] };
}

/**
 * @param {number} tick
 * @returns {Moment}
 */
function afterEvent(tick) {
  /** @type {Entry[][]} */
  const frontiers = [[], []];
  const counters = { pushed: 0, expanded: 0, stale: 0, floods: 0, bound: 0, waiting: [0, 0] };
  /** @type {Moment} */
  const moment = { tick, counters, runs: [], bins: [[], []], seen: [], event: events[tick - 1] };
  for (const event of events.slice(0, tick)) apply(event, frontiers[event[1]], moment);
  counters.waiting = frontiers.map((frontier) => frontier.length);
  moment.runs = frontiers.map(runsOf);
  return moment;
}

/**
 * @param {SearchEvent} event
 * @param {Entry[]} frontier Of the event's side.
 * @param {Moment} moment
 */
function apply([action, side, look, g, h], frontier, moment) {
  const { counters, bins } = moment;
  moment.touched = undefined;
  switch (action) {
    case "push":
    case "pushFront": {
      if (engine === "bfs" && g === 0 && frontier.length === 0) {
        counters.floods += 1;
        moment.current = undefined;
      }
      /** @type {Entry} */
      const entry = { side, look, g, h, status: "waiting", parent: moment.current };
      frontier.splice(action === "pushFront" ? 0 : placeFor(entry, frontier), 0, entry);
      counters.pushed += 1;
      moment.seen.push(entry);
      moment.touched = entry;
      break;
    }
    case "pop": {
      const bin = Math.floor(g / recording.unit / recording.chart.binWidth);
      bins[side][bin] = (bins[side][bin] ?? 0) + 1;
      counters.expanded += 1;
      moment.current = moment.touched = take(frontier, look, g, "expanded");
      break;
    }
    case "stale":
      counters.stale += 1;
      moment.current = undefined;
      moment.touched = take(frontier, look, g, "stale");
      break;
    case "meet":
      moment.meeting = look;
      break;
    case "restart":
      counters.bound = h;
      moment.current = undefined;
      moment.seen = [];
      break;
  }
}

/**
 * Every frontier is kept in the order in which it will be emptied. Only the way in differs.
 * Weighted A* is the exception: its factor is not recorded, so its entries are kept by g.
 * @param {Entry} entry
 * @param {Entry[]} frontier
 */
function placeFor(entry, frontier) {
  if (["idastar", "iterativeDeepening", "dfs"].includes(engine)) return 0;
  if (!["astar", "dijkstra", "greedy", "weightedAstar"].includes(engine)) return frontier.length;
  const firstNotLower = frontier.findIndex((other) => rankOf(other) >= rankOf(entry));
  return firstNotLower < 0 ? frontier.length : firstNotLower;
}

/**
 * @param {Entry[]} frontier
 * @param {Look} look
 * @param {number} g
 * @param {Entry["status"]} status
 */
function take(frontier, look, g, status) {
  const place =
    engine === "weightedAstar"
      ? frontier.findIndex((entry) => entry.g === g && String(entry.look) === String(look))
      : 0;
  const [entry] = frontier.splice(place, 1);
  if (entry) entry.status = status;
  return entry;
}

/** @param {Entry[]} frontier */
function runsOf(frontier) {
  /** @type {Run[]} */
  const runs = [];
  for (const entry of frontier) {
    if (runs.at(-1)?.rank !== rankOf(entry))
      runs.push({ rank: rankOf(entry), count: 0, entries: [] });
    const run = runs[runs.length - 1];
    run.count += 1;
    run.entries.push(entry);
  }
  return runs;
}
