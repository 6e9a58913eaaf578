// The engine in a few lines, with the one that a step carries out lit.

import { recording } from "./recording.js";
import { byId, element } from "./elements.js";
import { hasManyFloods, hasNoGoal } from "./words.js";
/** @import { Engine } from "./recording.js" */
/** @import { Moment } from "./timeline.js" */

/** @typedef {[kindsOfStep: string, text: string][]} Code */

/** @type {Code} */
const BREADTH_FIRST = [
  [
    "source",
    hasManyFloods
      ? "for each unseen state: mark it, push it, and flood"
      : "mark each source as seen, and push it",
  ],
  ["layer exhausted", "while the queue is not empty:"],
  ["pop", "  pop the front state; for each move not blocked:"],
  ["skip", "    if it leads to a state already seen: skip it"],
  ["push", "    else mark that state, and push it to the back"],
  ["found", "    if that state is the goal: read the path back"],
];

/**
 * @param {string} pop
 * @param {Code} pushes
 * @param {string} skip
 * @returns {Code}
 */
function cheapestFirst(pop, pushes, skip = "seen at no greater cost") {
  return [
    ["source layer exhausted", "push each source; while any entry is waiting:"],
    ["pop", `  pop ${pop}`],
    ["stale", "  if it is stale: drop it, and pop again"],
    ["found", "  if it is the goal: read the path back"],
    ["skip prune", `  for each move: if ${skip}, skip it`],
    ...pushes,
  ];
}

/**
 * @param {string} measure
 * @returns {Code}
 */
function deepening(measure) {
  return [
    ["restart exhausted", `in each round, raise the bound to the next ${measure}:`],
    ["source layer", "  push each source; while the stack is not empty:"],
    ["pop stale", "    pop the top state"],
    ["found", "    if it is the goal: read the path back"],
    ["skip", "    for each move: if on the path, skip it"],
    ["prune", `      else if ${measure} is past the bound: turn back`],
    ["push", "      else push it onto the stack"],
  ];
}

/** @type {Code} */
const INTO_THE_HEAP = [["push", "    else push it into the heap"]];

/** @type {Record<Engine, Code>} */
const CODE = {
  bfs: hasNoGoal ? BREADTH_FIRST.slice(0, -1) : BREADTH_FIRST,
  bidirectional: [
    ["source", "push the source into one queue, the goal into the other"],
    ["layer exhausted", "while neither is empty, take a layer of the shorter:"],
    ["pop", "  pop the front state; for each move not blocked:"],
    ["meet found", "    if the other side has seen it: the sides meet"],
    ["skip", "    else if this side has already seen it: skip it"],
    ["prune", "    else if it is at the depth limit: do not store it"],
    ["push", "    else mark it, and push it to the back"],
  ],
  zeroOne: cheapestFirst("the front entry of the deque", [
    ["pushFront", "    else if the move is free: push it to the front"],
    ["push", "    else push it to the back"],
  ]),
  dijkstra: cheapestFirst("the entry with the least cost", INTO_THE_HEAP),
  astar: cheapestFirst("the entry with the least g + h", INTO_THE_HEAP),
  weightedAstar: cheapestFirst("the entry with the least g + w·h", INTO_THE_HEAP),
  greedy: cheapestFirst("the entry with the least h", INTO_THE_HEAP, "already seen").filter(
    ([kinds]) => kinds !== "stale",
  ),
  dfs: cheapestFirst(
    "the top entry, and mark it as seen",
    [["push", "    else push it onto the stack"]],
    "already seen",
  ),
  idastar: deepening("g + h"),
  iterativeDeepening: deepening("depth"),
};

/** @param {Moment} moment */
export function showCode({ isEnd, isQuestion, event, current, counters }) {
  /** @type {string} */
  let kind = event?.action ?? (counters.expanded > 0 ? "layer" : "source");
  if (kind === "push" && !current) kind = "source";
  if (kind === "refuse") kind = "push";
  if (isQuestion) kind = "pop";
  if (isEnd)
    kind =
      recording.ending.reason && recording.ending.kind !== "found" ? "" : recording.ending.kind;
  const lines = (recording.eventCount > 0 ? CODE[recording.engine] : []).map(([kinds, text]) => {
    const line = element("li", "", text);
    if (kinds.split(" ").includes(kind)) line.ariaCurrent = "step";
    return line;
  });
  byId("code").replaceChildren(...lines);
}
