// Where states share a cell, the map holds a copy of the ground, a floor, for each value of the
// rest of the state. `src/replay/floors.rs` lays them out.

import { recording } from "./recording.js";
/** @import { Look } from "./recording.js" */

export const floors = recording.scene.map?.floors;

/**
 * The row and the column on its own floor of a cell of the map.
 * @param {Look} look
 */
export function onFloor(look) {
  return [0, 1].map((axis) => Number(look[axis]) % pitch(axis));
}

/** @param {Look} look */
export function floorName(look) {
  if (!floors) return undefined;
  const [down, across] = [0, 1].map((axis) => Math.floor(Number(look[axis]) / pitch(axis)));
  return floors.names[down * floors.across + across] ?? "not drawn";
}

/** The name of each floor, with its top left cell. */
export function floorCorners() {
  const { names = [], across = 1 } = floors ?? {};
  return names.map((name, floor) => ({
    name,
    corner: [Math.floor(floor / across) * pitch(0), (floor % across) * pitch(1)],
  }));
}

/** @param {number} axis */
function pitch(axis) {
  return floors ? floors.size[axis] + floors.gap : Infinity;
}
