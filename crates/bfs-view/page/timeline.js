// What the search held at each step. Nothing here finds a successor or tests a goal: recorded
// pushes and pops are applied to lists, always from the start, so stepping back needs no undoing.

import { recording } from "./recording.js";
import { stopCount } from "./solution.js";
/** @import { Counters, Look, Move, SearchEvent, Summary } from "./recording.js" */

/**
 * A node of the search tree. One that was skipped or pruned never joined a frontier.
 * @typedef {object} Entry
 * @property {number} id The number of the event that made it.
 * @property {number} side
 * @property {Look} look
 * @property {number} g
 * @property {number} h
 * @property {"waiting" | "expanded" | "stale" | "skipped" | "pruned"} status
 * @property {Entry[]} children
 * @property {Entry} [parent] Whose expansion made it.
 * @property {Move} [move]
 * @property {Entry} [twin] The entry last pushed for its state, before this one.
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
 * @property {Entry[]} entries Every entry of this round, or a summary's samples.
 * @property {Map<string, Entry>} best The entry last pushed for each state, by `String(look)`.
 * @property {[total: number, look: Look] | null} leastPruned Where IDA*'s next bound comes from.
 * @property {Look} [boundFrom] Where its current bound came from.
 * @property {SearchEvent} [event] What just happened, if the step is an event.
 * @property {Summary} [summary] What just happened, if it is a layer.
 * @property {Entry} [current] The entry being expanded.
 * @property {SearchEvent["blocked"]} [blocked] Where it has no move to.
 * @property {Entry} [touched] The entry that the event made or removed.
 * @property {Look} [meeting] Where the two sides have met.
 * @property {boolean} [isQuestion] Whether the reader is to pick the entry that leaves next.
 * @property {boolean} [isEnd] Whether the search is over.
 * @property {number} [stop] After that, how far along the solution the reader has stepped.
 */

const { engine, events, summaries } = recording;

/** More sources than this enter in one step, or the replay would take long to get going. */
const SOURCES_ONE_BY_ONE = 4;
const firstOther = events.findIndex(({ action }) => action !== "push");
/** The sources that were too many to keep in full are in the first summary. */
const sourceTicks = firstOther < 0 ? events.length + Math.min(1, summaries.length) : firstOther;

/** Whether the search begins in several places, so that no one of them is worth following. */
export const hasManySources = sourceTicks > 1;
export const firstTick = sourceTicks > SOURCES_ONE_BY_ONE ? sourceTicks : 1;
const lastTick = events.length + summaries.length;

/** There is a step for each tick, one for the ending, and one for each move of the solution. */
export const endStep = lastTick - firstTick + 1;
export const lastStep = endStep + Math.max(0, stopCount - 1);
export const lastFullStep = summaries.length > 0 ? Math.max(0, events.length - firstTick) : endStep;

/**
 * @param {number} step
 * @returns {Moment}
 */
export function momentAt(step) {
  const tick = Math.min(firstTick + step, lastTick);
  const moment = tick > events.length ? afterLayer(tick) : afterEvent(tick);
  if (step < endStep) return moment;
  const stop = step > endStep ? step - endStep : undefined;
  return { ...moment, isEnd: true, stop, current: undefined, touched: undefined, blocked: [] };
}

/**
 * The same moment as a question, in which nothing draws the eye to one entry.
 * @param {Moment} moment
 * @returns {Moment}
 */
export function asQuestion(moment) {
  return { ...moment, isQuestion: true, touched: undefined, blocked: [] };
}

/**
 * The entries from a source to `entry`.
 * @param {Entry} [entry]
 */
export function lineTo(entry) {
  const line = [];
  for (let next = entry; next; next = next.parent) line.push(next);
  return line.reverse();
}

/**
 * The number that a frontier is listed by.
 * @param {Entry} entry
 */
export function rankOf(entry) {
  if (engine === "greedy") return entry.h;
  return engine === "astar" ? entry.g + entry.h : entry.g;
}

/**
 * @param {number} tick
 * @returns {Moment}
 */
function afterLayer(tick) {
  const summary = summaries[tick - events.length - 1];
  const { counters, leastPruned } = summary.tally;
  const runs = summary.tally.runs.map((side) =>
    side.map(([rank, count]) => ({ rank, count, entries: [] })),
  );
  /** @type {Entry[]} */
  const entries = summary.samples.map(([side, look, g, h]) => ({
    id: -1,
    side,
    look,
    g,
    h,
    status: "expanded",
    children: [],
  }));
  const { bins, meeting } = summary;
  const best = new Map();
  return { tick, counters, runs, bins, entries, best, leastPruned, summary, meeting: meeting?.[0] };
}

/**
 * @param {number} tick
 * @returns {Moment}
 */
function afterEvent(tick) {
  /** @type {Entry[][]} */
  const frontiers = [[], []];
  const event = events[tick - 1];
  const { stored = 0, largestFrontier = 0 } = event ?? {};
  const counts = { pushed: 0, expanded: 0, stale: 0, pruned: 0, floods: 0, bound: 0 };
  const counters = { ...counts, stored, largestFrontier, waiting: [0, 0] };
  /** @type {Moment} */
  const moment = {
    tick,
    counters,
    event,
    runs: [],
    bins: [[], []],
    entries: [],
    best: new Map(),
    leastPruned: null,
  };
  for (let id = 0; id < tick; id += 1) apply(id, frontiers[events[id].side], moment);
  counters.waiting = frontiers.map((frontier) => frontier.length);
  moment.runs = frontiers.map(runsOf);
  return moment;
}

/**
 * @param {number} id Of the event.
 * @param {Entry[]} frontier Of the event's side.
 * @param {Moment} moment
 */
function apply(id, frontier, moment) {
  const { action, side, look, g, h, blocked } = events[id];
  const { counters, bins } = moment;
  moment.touched = undefined;
  switch (action) {
    case "push":
    case "pushFront": {
      if (engine === "bfs" && g === 0 && frontier.length === 0) {
        counters.floods += 1;
        moment.current = moment.blocked = undefined;
      }
      const entry = grow(id, "waiting", moment);
      frontier.splice(action === "pushFront" ? 0 : placeFor(entry, frontier), 0, entry);
      counters.pushed += 1;
      moment.best.set(String(look), entry);
      break;
    }
    case "skip":
      grow(id, "skipped", moment);
      break;
    case "refuse":
      grow(id, "pruned", moment);
      break;
    case "prune":
      grow(id, "pruned", moment);
      counters.pruned += 1;
      if (!moment.leastPruned || g + h < moment.leastPruned[0]) moment.leastPruned = [g + h, look];
      break;
    case "pop": {
      const bin = Math.floor(g / recording.unit / recording.chart.binWidth);
      bins[side][bin] = (bins[side][bin] ?? 0) + 1;
      counters.expanded += 1;
      moment.current = moment.touched = take(frontier, look, g, "expanded");
      moment.blocked = blocked;
      break;
    }
    case "stale":
      counters.stale += 1;
      moment.current = moment.blocked = undefined;
      moment.touched = take(frontier, look, g, "stale");
      break;
    case "meet":
      moment.meeting = look;
      moment.touched = moment.best.get(String(look));
      moment.blocked = undefined;
      break;
    case "restart":
      [counters.bound, counters.pruned] = [h, 0];
      [moment.boundFrom, moment.leastPruned] = [moment.leastPruned?.[1], null];
      moment.current = moment.blocked = undefined;
      [moment.entries, moment.best] = [[], new Map()];
      break;
  }
}

/**
 * Adds the state of an event to the tree, below the entry being expanded.
 * @param {number} id
 * @param {Entry["status"]} status
 * @param {Moment} moment
 */
function grow(id, status, moment) {
  const { side, look, g, h, move } = events[id];
  const [parent, twin] = [moment.current, moment.best.get(String(look))];
  /** @type {Entry} */
  const entry = { id, side, look, g, h, status, move, parent, twin, children: [] };
  parent?.children.push(entry);
  moment.entries.push(entry);
  moment.touched = entry;
  return entry;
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
