// The queue, deque, heap or stack, as a row for each run of equal rank. In a queue or a deque
// there are never more than two rows, which is the whole reason why breadth-first search works.

import { recording } from "./recording.js";
import { byId, cardsAcross, element, entryCards, row } from "./elements.js";
import {
  SIDE_NAMES,
  capitalised,
  containerName,
  cost,
  counted,
  frontierName,
  hasTwoSides,
  orderName,
  rankName,
} from "./words.js";
/** @import { Moment, Run } from "./timeline.js" */

const MOST_RUNS = 8;

/** @param {Moment} moment */
export function showFrontiers(moment) {
  const sides = hasTwoSides ? [0, 1] : [0];
  byId("frontiers").replaceChildren(...sides.map((side) => frontierPanel(side, moment)));
}

/**
 * @param {number} side
 * @param {Moment} moment
 */
function frontierPanel(side, moment) {
  const waiting = moment.counters.waiting[side];
  const runs = moment.runs[side].slice(0, MOST_RUNS);
  const unlisted = runs.reduce((rest, run) => rest - run.count, waiting);
  const detail = waiting > 0 ? `${counted(waiting, "entry", "entries")}, ${orderName}` : "empty";

  const heading = element(
    "h2",
    "",
    `${capitalised(frontierName(side))} `,
    element("small", "", detail),
  );
  const rows = runs.map((run) => runRow(run, waiting, moment));
  if (unlisted > 0)
    rows.push(
      element("small", "gap", `and ${counted(unlisted, "entry", "entries")} in other runs`),
    );
  return element("div", `frontier ${SIDE_NAMES[side]}`, heading, ...rows);
}

/**
 * @param {Run} run
 * @param {number} waiting
 * @param {Moment} moment
 */
function runRow({ rank, count, entries }, waiting, moment) {
  let content;
  if (entries.length > 0) {
    const across = cardsAcross(byId("frontiers"), entries[0].look);
    content = entryCards(entries, Math.max(3, across * linesPerRun()), moment);
  } else {
    content = element("div", "share");
    content.style.width = `${(100 * count) / waiting}%`;
  }
  return row(`${rankName} ${cost(rank)}`, counted(count, "entry", "entries"), content);
}

/** A lone queue or deque has the panel for its two runs. The others must share it among more. */
function linesPerRun() {
  const { engine, scene } = recording;
  const shared = containerName === "stack" ? 1 : 2;
  const lines = engine === "bfs" || engine === "zeroOne" ? 4 : shared;
  return scene.kind === "boards" || scene.kind === "lanes" ? Math.ceil(lines / 2) : lines;
}
