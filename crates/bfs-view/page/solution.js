// The path that the search found, as a list of stops.

import { recording, unpack } from "./recording.js";
/** @import { Stop } from "./recording.js" */

const { map: routeMap, path: listedStops = [] } = recording.scene;

/** On a map, the row and the column of each stop in turn. */
export const route = new Int32Array(routeMap ? await unpack(routeMap.route) : new ArrayBuffer(0));
for (let index = 2; index < route.length; index += 1) route[index] += route[index - 2];

export const stopCount = routeMap ? route.length / 2 : listedStops.length;

/**
 * @param {number} index
 * @returns {Stop}
 */
export function stopOnPath(index) {
  return listedStops[index] ?? { number: index, look: [route[2 * index], route[2 * index + 1]] };
}
