// The color of each cell of a map at a given moment, from the two ticks recorded for it.

import { recording, unpack } from "./recording.js";
import { cost, hasTwoSides } from "./words.js";
/** @import { MapRecord } from "./recording.js" */
/** @import { View } from "./camera.js" */

/** The recorder has the same table, as `ground_code`. */
export const GROUND = { wall: 1, start: 2, goal: 3, source: 4, onPath: 8 };

/** Smaller than this many pixels, dark walls would drown the colors between them. */
const SMALLEST_DARK_WALL = 2;

/** @param {string} name Of a color in the style sheet. */
export function themeColor(name) {
  return getComputedStyle(document.documentElement).getPropertyValue(`--${name}`).trim();
}

/** @param {string} name */
function themeRgb(name) {
  return [1, 3, 5].map((start) => parseInt(themeColor(name).slice(start, start + 2), 16));
}

/** @param {number[]} rgb */
function paler(rgb) {
  return rgb.map((channel) => Math.round(channel + (255 - channel) * 0.65));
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
  if (coloring === "floods") return { waiting: palette.map(paler), expanded: palette };
  if (coloring === "distance")
    return { waiting: palette.map(() => themeRgb("wave")), expanded: palette };
  return {
    waiting: ["forward", "backward"].map(themeRgb),
    expanded: ["forward-pale", "backward-pale"].map(themeRgb),
  };
}

/** @param {MapRecord} map */
export function mapLegend(map) {
  const { waiting, expanded } = palettes(map);
  const css = (/** @type {number[]} */ rgb) => `rgb(${rgb})`;
  const blend = (/** @type {number[][]} */ colors) => `linear-gradient(90deg, ${colors.map(css)})`;
  /** @type {[string, string][]} */
  const swatches = [[css(waiting[0]), "waiting"]];
  if (map.coloring === "floods") {
    swatches.push([blend(expanded.slice(0, 3)), "expanded, a color for each flood"]);
  }
  if (map.coloring === "distance") {
    swatches.push(
      [blend(expanded), `expanded, at distance 0 to ${cost(map.farthest)}`],
      ["var(--path)", "source"],
    );
  }
  if (map.coloring === "sides") swatches.push([css(expanded[0]), "expanded"]);
  if (map.coloring === "sides" && hasTwoSides)
    swatches.push([blend([waiting[1], expanded[1]]), "the same, backward"]);
  if (recording.path.length > 0) swatches.push(["var(--path)", "path"]);
  return swatches;
}

/** @typedef {Awaited<ReturnType<typeof loadCells>>} Cells */

/** @param {MapRecord} map */
export async function loadCells(map) {
  const ground = new Uint8Array(await unpack(map.ground));
  const tints = new Uint8Array(await unpack(map.tints));
  const pushed = new Uint16Array(await unpack(map.pushed));
  const popped = new Uint16Array(await unpack(map.popped));
  const colors = palettes(map);
  const [waiting, expanded] = [colors.waiting.map(pixel), colors.expanded.map(pixel)];
  const [empty, source, darkWall] = ["empty", "path", "wall"].map(themeRgb).map(pixel);
  const paleWall = pixel(paler(themeRgb("wall")));

  /**
   * The cells in view, a pixel each.
   * @param {View} view
   * @param {number} tick
   */
  function image({ top, left, rows, cols, size }, tick) {
    const data = new ImageData(cols, rows);
    const pixels = new Uint32Array(data.data.buffer);
    const wall = size < SMALLEST_DARK_WALL ? paleWall : darkWall;
    for (let row = 0; row < rows; row += 1) {
      for (let col = 0; col < cols; col += 1) {
        const cell = (top + row) * map.cols + left + col;
        let color = ground[cell] === GROUND.wall ? wall : empty;
        if (pushed[cell] > 0 && pushed[cell] <= tick) color = waiting[tints[cell]];
        if (popped[cell] > 0 && popped[cell] <= tick) color = expanded[tints[cell]];
        pixels[row * cols + col] = ground[cell] === GROUND.source ? source : color;
      }
    }
    return data;
  }

  /**
   * The rows and columns of the cells whose ground code passes `test`.
   * @param {(code: number) => boolean} test
   */
  function where(test) {
    const places = [];
    for (let cell = 0; cell < ground.length; cell += 1) {
      if (test(ground[cell])) places.push([Math.floor(cell / map.cols), cell % map.cols]);
    }
    return places;
  }

  return {
    image,
    starts: where((code) => code % GROUND.onPath === GROUND.start),
    goals: where((code) => code % GROUND.onPath === GROUND.goal),
    path: where((code) => code >= GROUND.onPath),
  };
}
