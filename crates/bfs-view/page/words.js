// Numbers, states and engines in words.

import { recording } from "./recording.js";
import { floorName, onFloor } from "./floors.js";
/** @import { Look, Move } from "./recording.js" */

const NUMBERS = new Intl.NumberFormat("en", { maximumFractionDigits: 2 });

/** For each engine: its name, what its frontier is, how that is ordered, and what ranks it. */
const TERMS = {
  bfs: ["Breadth-first search", "queue", "front first", "depth"],
  zeroOne: ["0-1 breadth-first search", "deque", "front first", "cost"],
  bidirectional: ["Bidirectional breadth-first search", "queue", "front first", "depth"],
  dijkstra: ["Dijkstra’s algorithm", "heap", "least cost first, then newest", "cost"],
  astar: ["A* search", "heap", "least g + h first, then newest", "g + h ="],
  idastar: ["Iterative deepening A*", "stack", "top first", "g ="],
  dfs: ["Depth-first search: not necessarily shortest", "stack", "top first", "g ="],
  iterativeDeepening: ["Iterative deepening", "stack", "top first", "depth"],
  greedy: ["Greedy search: not necessarily shortest", "heap", "least h first, then newest", "h ="],
  weightedAstar: [
    "Weighted A*: not necessarily shortest",
    "heap",
    "listed by g, not in the order of leaving",
    "g =",
  ],
};

export const [engineName, containerName, orderName, rankName] = TERMS[recording.engine];
export const SIDE_NAMES = ["forward", "backward"];
export const hasTwoSides = recording.engine === "bidirectional";
export const hasEstimates = ["astar", "idastar", "greedy", "weightedAstar"].includes(
  recording.engine,
);
export const hasRounds = ["idastar", "iterativeDeepening"].includes(recording.engine);
/** Whether the search moves up and down among the ranks, instead of finishing each in turn. */
export const wanders = ["dfs", "greedy", "weightedAstar"].includes(recording.engine);
export const hasManyFloods =
  (recording.summaries.at(-1)?.tally.counters.floods ?? 0) > 1 ||
  recording.scene.map?.coloring === "floods";

/** Whether the search is after every state, and not after a path. */
export const hasNoGoal =
  recording.ending.kind !== "found" &&
  !recording.ends &&
  (hasManyFloods || recording.scene.map?.coloring === "distance");
export const hasWeights = ["zeroOne", "dijkstra", "astar", "weightedAstar"].includes(
  recording.engine,
);

/** What is said of a state that is not kept. */
export const prunedName = hasTwoSides
  ? "tested but not stored"
  : hasRounds
    ? "past the bound"
    : "past the limit";

/** What g is called. */
export const distanceName = hasEstimates ? "g =" : rankName;

/** @param {number} count */
export function number(count) {
  return NUMBERS.format(count);
}

/** @param {number} raw A cost as the engine had it. */
export function cost(raw) {
  return number(raw / recording.unit);
}

/**
 * @param {number} count
 * @param {string} one
 * @param {string} [many]
 */
export function counted(count, one, many = `${one}s`) {
  return `${number(count)} ${count === 1 ? one : many}`;
}

/** @param {string} text */
export function capitalised(text) {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** @param {number} side */
export function frontierName(side) {
  return hasTwoSides ? `${SIDE_NAMES[side]} ${containerName}` : containerName;
}

/** @param {Look} look */
export function stateName(look) {
  const { kind, labels = [], cols = 1 } = recording.scene;
  if (typeof look === "string") return `“${look}”`;
  if (kind === "grid" || kind === "lanes") {
    const [[row, col], floor] = [onFloor(look), floorName(look)];
    const rest = floor === undefined ? "" : `, ${floor}`;
    return kind === "grid" ? `(${row}, ${col}${rest})` : `${labels[row] ?? row} at ${col}${rest}`;
  }
  const space = look.every((tile) => String(tile).length <= 1) ? "" : " ";
  const tiles = look.map(
    (tile, index) => (index > 0 && index % cols === 0 ? `/${space}` : "") + (tile || "_"),
  );
  return `[${tiles.join(space)}]`;
}

/**
 * The short name of the move between two states. On a map, it is their direction.
 * @param {Look} from
 * @param {Look} to
 * @param {Move | null} [move]
 */
export function moveName(from, to, move) {
  if (!recording.scene.map) return move?.name ?? "";
  const [down, right] = [0, 1].map((axis) => onFloor(to)[axis] - onFloor(from)[axis]);
  if (recording.scene.kind === "lanes") return down === 0 ? "run" : "jump";
  if (down === 0 && right === 0) return "on the spot";
  const legs = [
    { way: down < 0 ? "up" : "down", cells: Math.abs(down) },
    { way: right < 0 ? "left" : "right", cells: Math.abs(right) },
  ].filter(({ cells }) => cells > 0);
  if (legs.some(({ cells }) => cells !== legs[0].cells))
    return legs.map(({ way, cells }) => `${cells} ${way}`).join(" and ");
  return (legs[0].cells > 1 ? `${legs[0].cells} ` : "") + legs.map(({ way }) => way).join("-");
}

/**
 * The same, as the subject of a sentence.
 * @param {Look} from
 * @param {Look} to
 * @param {Move | null} [move]
 */
export function movePhrase(from, to, move) {
  const name = moveName(from, to, move);
  if (!name) return "a move";
  if (recording.scene.map)
    return recording.scene.kind === "lanes" ? `a ${name}` : `the move ${name}`;
  return `${move?.parts ? "rule" : "move"} ${name}`;
}

/** @param {string[]} things */
export function listed(things) {
  return new Intl.ListFormat("en").format(things);
}
