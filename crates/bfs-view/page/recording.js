// What the recorder wrote into the page. `src/replay` is the other half of these types.

/**
 * How a state looks: a cell's row and column, a board's tiles, or a string.
 * @typedef {number[] | string[] | string} Look
 */

/**
 * Whatever comes in twos is indexed by side: 0 is forward and 1 is backward.
 * @typedef {"push" | "pushFront" | "pop" | "stale" | "meet" | "restart" | "skip" | "prune"
 *   | "refuse" | "other"} Action
 * @typedef {"bfs" | "zeroOne" | "bidirectional" | "dijkstra" | "astar" | "idastar"
 *   | "dfs" | "iterativeDeepening" | "greedy" | "weightedAstar"} Engine
 */

/**
 * A move, always as it runs forwards. A rule has `parts`: for the string before it and the string
 * after it, what precedes the change, the change, and what follows.
 * @typedef {{name: string, parts?: string[][]}} Move
 */

/**
 * @typedef {object} SearchEvent
 * @property {Action} action
 * @property {number} side
 * @property {Look} look
 * @property {number} g
 * @property {number} h
 * @property {number} stored
 * @property {number} largestFrontier
 * @property {Move} [move]
 * @property {Look} [parent] Of a meeting or a refusal. Any other event's is the state last popped.
 * @property {number[]} [back] Where a cell's arrow points, if the path is read back from depths.
 * @property {[cell: number[], cause: string][]} [blocked] Of a pop.
 */

/**
 * @typedef {object} Counters
 * @property {number} pushed
 * @property {number} expanded
 * @property {number} stored
 * @property {number} largestFrontier
 * @property {number} pruned The moves of this round that led to a state that was not kept.
 * @property {number} stale
 * @property {number} floods
 * @property {number} bound IDA*'s bound on g + h.
 * @property {number[]} waiting The length of each frontier.
 */

/**
 * The search as it stood at the end of a layer.
 * @typedef {object} Summary
 * @property {number} layers How many have ended since the events kept in full.
 * @property {boolean} isMidway Whether it ends inside a long layer.
 * @property {{counters: Counters, runs: [rank: number, count: number][][],
 *   leastPruned: [total: number, look: Look] | null}} tally
 * @property {number[][]} bins The chart.
 * @property {[side: number, rank: number] | null} layer Of the last pop.
 * @property {number[] | null} place The cell last reached.
 * @property {[side: number, look: Look, g: number, h: number][]} samples
 * @property {[look: Look, length: number] | null} meeting
 */

/**
 * @typedef {object} MapRecord
 * @property {number[]} fullSize Rows and columns before shrinking or cutting.
 * @property {number} rows
 * @property {number} cols
 * @property {number} block The side of the square that one cell stands for.
 * @property {{names: string[], size: number[], gap: number, across: number,
 *   isOverfull: boolean} | null} floors
 * @property {[cell: number, label: string][]} labels
 * @property {"sides" | "floods" | "distance"} coloring
 * @property {number[][]} palette Red, green and blue for each tint.
 * @property {number} farthest The distance of the darkest tint.
 * @property {[down: number, right: number, cost: number][]} steps From a cell to its parent.
 * @property {string} route Packed: the path, as each cell's difference from the one before.
 * @property {string} ground Packed, like the four below: a value for each cell.
 * @property {string} links Which of `steps`, counted from 1.
 * @property {string} tints The side, the flood or the shade.
 * @property {string} pushed The tick of the cell's first push, or 0.
 * @property {string} popped The tick of its first pop, or 0.
 */

/**
 * @typedef {object} Scene
 * @property {"grid" | "lanes" | "boards" | "text"} kind
 * @property {MapRecord} [map] Of a grid or lanes.
 * @property {string[]} [labels] Of lanes.
 * @property {number} [cols] Of boards.
 * @property {Stop[]} [path] Of boards or text. A long one lacks its middle.
 */

/**
 * A state of the path, with how many moves lie behind it, and the last of them.
 * @typedef {{number: number, look: Look, move?: Move | null}} Stop
 */

/**
 * @typedef {object} Ending
 * @property {"found" | "exhausted" | "limit"} kind
 * @property {string} answer
 * @property {string | null} limit
 * @property {string | null} reason What the events cannot tell.
 * @property {number} moves The length of the path.
 */

/**
 * @typedef {object} Recording
 * @property {string} title
 * @property {Ending} ending
 * @property {Look[] | null} ends The start and the goal.
 * @property {string | null} heuristic
 * @property {string[]} notes
 * @property {string} floodName
 * @property {boolean} readsBack Whether the path is read back from depths, and not from parents.
 * @property {Engine} engine
 * @property {number} unit The cost to show as 1.
 * @property {Scene} scene
 * @property {number} eventCount How many events there were, kept or not.
 * @property {SearchEvent[]} events The first of them.
 * @property {Summary[]} summaries The rest.
 * @property {{binWidth: number, bins: number[][]}} chart As it is at the end.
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
