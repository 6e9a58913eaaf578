// What the recorder wrote into the page. `src/replay` is the other half of these types.

/**
 * How a state looks: a cell's row and column, a board's tiles, or a string.
 * @typedef {number[] | string[] | string} Look
 */

/**
 * Whatever comes in twos is indexed by side: 0 is forward and 1 is backward.
 * @typedef {"push" | "pushFront" | "pop" | "stale" | "meet" | "restart" | "other"} Action
 * @typedef {[action: Action, side: number, look: Look, g: number, h: number]} SearchEvent
 * @typedef {"bfs" | "zeroOne" | "bidirectional" | "dijkstra" | "astar" | "idastar"
 *   | "dfs" | "iterativeDeepening" | "greedy" | "weightedAstar"} Engine
 */

/**
 * @typedef {object} Counters
 * @property {number} pushed
 * @property {number} expanded
 * @property {number} stale
 * @property {number} floods
 * @property {number} bound IDA*'s bound on g + h.
 * @property {number[]} waiting The length of each frontier.
 */

/**
 * The search as it stood at the end of a layer.
 * @typedef {object} Summary
 * @property {number} layers How many have ended since the events kept in full.
 * @property {{counters: Counters, runs: [rank: number, count: number][][]}} tally
 * @property {number[][]} bins The chart.
 * @property {[side: number, rank: number] | null} layer Of the last pop.
 * @property {number[] | null} place The cell of the last event.
 * @property {[side: number, look: Look, g: number, h: number][]} samples
 * @property {[look: Look, length: number] | null} meeting
 */

/**
 * @typedef {object} MapRecord
 * @property {number[]} fullSize Rows and columns before shrinking or cutting.
 * @property {number} rows
 * @property {number} cols
 * @property {number} block The side of the square that one cell stands for.
 * @property {"sides" | "floods" | "distance"} coloring
 * @property {number[][]} palette Red, green and blue for each tint.
 * @property {number} farthest The distance of the darkest tint.
 * @property {string} ground Packed, like the three below: a value for each cell.
 * @property {string} tints
 * @property {string} pushed The tick of the cell's first push, or 0.
 * @property {string} popped The tick of its first pop, or 0.
 */

/**
 * @typedef {object} Scene
 * @property {"grid" | "lanes" | "boards" | "text"} kind
 * @property {MapRecord} [map] Of a grid or lanes.
 * @property {string[]} [labels] Of lanes.
 * @property {number} [cols] Of boards.
 */

/**
 * @typedef {object} Recording
 * @property {string} title
 * @property {string} result
 * @property {Engine} engine
 * @property {number} unit The cost to show as 1.
 * @property {Scene} scene
 * @property {number} eventCount How many events there were, kept or not.
 * @property {SearchEvent[]} events The first of them.
 * @property {Summary[]} summaries The rest.
 * @property {{binWidth: number, bins: number[][]}} chart As it is at the end.
 * @property {[number: number, look: Look][]} path A long one lacks its middle.
 */

/** @type {Recording} */
export const recording = JSON.parse(document.getElementById("recording")?.textContent ?? "");

/**
 * Undoes the recorder's `pack`.
 * @param {string} packed
 */
export function unpack(packed) {
  const bytes = Uint8Array.from(atob(packed), (char) => char.charCodeAt(0));
  const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate"));
  return new Response(stream).arrayBuffer();
}
