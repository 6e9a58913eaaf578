// Each cell of a map at a given moment: its color, its distance and its parent.

import { recording, unpack } from "./recording.js";
import { route } from "./solution.js";
import { cost, hasTwoSides } from "./words.js";
/** @import { MapRecord } from "./recording.js" */
/** @import { View } from "./camera.js" */
/** @import { Swatch } from "./legend.js" */
/** @import { Moment } from "./timeline.js" */

/** The recorder has the same table, as `ground_code`. */
const GROUND = { wall: 1, start: 2, goal: 3, source: 4, betweenFloors: 5 };

/** Smaller than this many pixels, strong walls would drown the colors between them. */
const SMALLEST_STRONG_WALL = 2;
/** A line through more cells than this is slow to draw from afar, so the cells are colored instead. */
export const LONGEST_LINE = 20_000;

/** @param {string} name Of a color in the style sheet. */
export function themeColor(name) {
  return getComputedStyle(document.documentElement).getPropertyValue(`--${name}`).trim();
}

/** @param {string} name */
function themeRgb(name) {
  return [1, 3, 5].map((start) => parseInt(themeColor(name).slice(start, start + 2), 16));
}

/** @param {number[]} rgb */
function faded(rgb) {
  const paper = themeRgb("paper");
  return rgb.map((channel, index) => Math.round(channel + (paper[index] - channel) * 0.65));
}

/**
 * A color as image data holds it.
 * @param {number[]} rgb
 */
function pixel(rgb) {
  return new Uint32Array(Uint8Array.of(...rgb, 255).buffer)[0];
}

/**
 * The colors of waiting and of expanded cells, by tint.
 * @param {MapRecord} map
 */
function palettes({ coloring, palette }) {
  if (coloring === "floods") return { waiting: palette.map(faded), expanded: palette };
  if (coloring === "distance")
    return { waiting: Array(palette.length).fill(themeRgb("wave")), expanded: palette };
  return {
    waiting: ["forward", "backward"].map(themeRgb),
    expanded: ["forward-pale", "backward-pale"].map(themeRgb),
  };
}

/** @typedef {Awaited<ReturnType<typeof loadCells>>} Cells */

/** @param {MapRecord} map */
export async function loadCells(map) {
  const ground = new Uint8Array(await unpack(map.ground));
  const tints = new Uint32Array(await unpack(map.tints));
  const pushed = new Uint16Array(await unpack(map.pushed));
  const popped = new Uint16Array(await unpack(map.popped));
  const links = new Uint16Array(await unpack(map.links));
  /** Worked out from the links when they are first asked for. */
  const distances = new Float64Array(links.length).fill(-1);
  const indexOf = (/** @type {number[]} */ [row, col]) => row * map.cols + col;

  /** For each cell, which stop of the route it is, or -1. */
  const stops = new Int32Array(ground.length).fill(-1);
  for (let at = 0; at < route.length; at += 2) {
    const [row, col] = [route[at], route[at + 1]].map((line) => Math.floor(line / map.block));
    if (col < map.cols) stops[indexOf([row, col])] = at / 2;
  }

  /**
   * The cells in view, a pixel each.
   * @param {View} view
   * @param {Moment} moment
   */
  function image({ top, left, rows, cols, size }, { tick, isEnd }) {
    const colors = palettes(map);
    const [waiting, expanded] = [colors.waiting.map(pixel), colors.expanded.map(pixel)];
    const [empty, orange] = ["empty", "path"].map(themeRgb).map(pixel);
    const wall = pixel(size < SMALLEST_STRONG_WALL ? faded(themeRgb("wall")) : themeRgb("wall"));
    const showsRoute = isEnd && route.length > 2 * LONGEST_LINE;
    const data = new ImageData(cols, rows);
    const pixels = new Uint32Array(data.data.buffer);
    for (let row = 0; row < rows; row += 1) {
      for (let col = 0; col < cols; col += 1) {
        const cell = (top + row) * map.cols + left + col;
        const tint = tints[cell] % expanded.length;
        let color = ground[cell] === GROUND.wall ? wall : empty;
        if (pushed[cell] > 0 && pushed[cell] <= tick) color = waiting[tint];
        if (popped[cell] > 0 && popped[cell] <= tick) color = expanded[tint];
        if (ground[cell] === GROUND.source || (showsRoute && stops[cell] >= 0)) color = orange;
        pixels[row * cols + col] = ground[cell] === GROUND.betweenFloors ? 0 : color;
      }
    }
    return data;
  }

  /**
   * How the search has reached a cell, if it has. A solver may choose among equally short ways by
   * a rule of its own, so once the route is shown, the arrows along it follow it.
   * @param {number[]} cell
   * @param {Moment} moment
   */
  function wayTo(cell, moment) {
    const [way, stop] = [firstWayTo(cell, moment), stops[indexOf(cell)]];
    if (!way?.parent || !moment.isEnd || stop < 0) return way;
    const neighbor = stop + (way.side === 0 ? -1 : 1);
    const parent = [route[2 * neighbor], route[2 * neighbor + 1]];
    const before = firstWayTo(parent, moment);
    return before?.side === way.side && before.g < way.g ? { ...way, parent } : way;
  }

  /**
   * @param {number[]} cell
   * @param {Moment} moment
   * @returns {{g: number, side: number, parent?: number[]} | undefined} A source has no parent.
   */
  function firstWayTo(cell, moment) {
    if (map.block > 1) return undefined;
    if (!moment.summary) {
      const entry = moment.best.get(String(cell));
      const pusher = /** @type {number[] | undefined} */ (entry?.parent?.look);
      return entry && { ...entry, parent: recording.events[entry.id].back ?? pusher };
    }
    const index = indexOf(cell);
    if (!links[index] || pushed[index] > moment.tick) return undefined;
    const [down, right] = map.steps[links[index] - 1];
    const parent = down === 0 && right === 0 ? undefined : [cell[0] + down, cell[1] + right];
    return { g: distanceOf(index), side: map.coloring === "sides" ? tints[index] : 0, parent };
  }

  /**
   * Follows the links back to a cell whose distance is known, and adds up their costs from there.
   * @param {number} index
   */
  function distanceOf(index) {
    const chain = [];
    let at = index;
    for (; distances[at] < 0 && links[at] > 0; at += indexOf(map.steps[links[at] - 1])) {
      chain.push(at);
      distances[at] = 0;
    }
    let distance = Math.max(0, distances[at]);
    for (const cell of chain.reverse()) distances[cell] = distance += map.steps[links[cell] - 1][2];
    return distances[index];
  }

  /**
   * The rows and columns of the cells that have this ground.
   * @param {number} code
   */
  function where(code) {
    const places = [];
    for (let cell = ground.indexOf(code); cell >= 0; cell = ground.indexOf(code, cell + 1)) {
      places.push([Math.floor(cell / map.cols), cell % map.cols]);
    }
    return places;
  }

  // An end that is a wall is painted as one, and is known only from the recording's own list.
  const [starts, goals] = [GROUND.start, GROUND.goal].map((code, end) => {
    const [marked, given] = [
      where(code),
      /** @type {number[] | undefined} */ (recording.ends?.[end]),
    ];
    return marked.length > 0 || !given
      ? marked
      : [given.map((line) => Math.floor(line / map.block))];
  });

  function swatches() {
    const { waiting, expanded } = palettes(map);
    const blend = (/** @type {number[][]} */ colors) =>
      `linear-gradient(90deg, ${[colors[0], ...colors].map((rgb) => `rgb(${rgb})`)})`;
    const causes = new Set(
      recording.events.flatMap(({ blocked = [] }) => blocked.map(([, cause]) => cause)),
    );
    const wallName = ["dry land", "obstacle"].find((cause) => causes.has(cause)) ?? "wall";
    const detail = {
      sides: "",
      floods: `: a color for each ${recording.floodName}`,
      distance: `: at distance 0 to ${cost(map.farthest)}`,
    }[map.coloring];
    /** @type {[isUsed: boolean, swatch: Swatch][]} */
    const all = [
      [starts.length > 0, { kind: "disc", sign: "S", meaning: "source" }],
      [ground.includes(GROUND.source), { kind: "", background: "var(--path)", meaning: "source" }],
      [goals.length > 0, { kind: "disc", sign: "G", meaning: "goal (hollow: out of view)" }],
      [ground.includes(GROUND.wall), { kind: "", background: "var(--wall)", meaning: wallName }],
      [
        map.coloring === "floods",
        { kind: "blank", background: "var(--empty)", meaning: "not reached yet" },
      ],
      [
        true,
        {
          kind: "",
          background: blend(waiting.slice(0, map.coloring === "floods" ? undefined : 1)),
          meaning: "pushed, and waiting",
        },
      ],
      [
        true,
        {
          kind: "",
          background: blend(expanded.slice(0, detail ? undefined : 1)),
          meaning: `popped, and expanded${detail}`,
        },
      ],
      [
        hasTwoSides && !detail,
        { kind: "", background: blend([waiting[1], expanded[1]]), meaning: "the same, backward" },
      ],
      [
        map.block === 1,
        {
          kind: "sign",
          sign: "◂",
          meaning: `points ${recording.readsBack ? "the way back" : "to the parent"}`,
        },
      ],
      [
        causes.size > 0,
        { kind: "sign cross", sign: "✕", meaning: `skipped: ${[...causes].join(", ")}` },
      ],
    ];
    return all.filter(([isUsed]) => isUsed).map(([, swatch]) => swatch);
  }

  const floodOf = (/** @type {number[]} */ cell) => tints[indexOf(cell)] + 1;
  return { image, wayTo, floodOf, starts, goals, swatches };
}
