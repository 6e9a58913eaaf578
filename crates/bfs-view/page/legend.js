// Every mark that this replay uses, in the words of its sentences.

import { recording } from "./recording.js";
import { byId, element } from "./elements.js";
import { stopCount } from "./solution.js";
import { distanceName, hasEstimates, hasRounds, hasTwoSides, prunedName } from "./words.js";
/** @import { Action } from "./recording.js" */

/**
 * A sample has a class from the style sheet, and may have a sign on it or a background of its own.
 * @typedef {{kind: string, meaning: string, sign?: string, background?: string}} Swatch
 */

/** @param {Action} action */
function happens(action) {
  return recording.events.some((event) => event.action === action);
}

/** @param {Swatch[]} own Those of the scene. */
export function showLegend(own) {
  const isMap = Boolean(recording.scene.map);
  let measure = hasEstimates
    ? isMap
      ? "g, the cost so far (g+h on a card)"
      : "g+h, where g is the cost so far"
    : distanceName.replace(" =", ", the cost so far");
  if (recording.scene.map?.coloring === "floods") measure = `the ${recording.floodName}’s number`;
  const skipped = hasRounds ? "skipped: on the path" : "skipped: already seen";
  /** @type {[isUsed: boolean, swatch: Swatch][]} */
  const shared = [
    [true, { kind: "current", meaning: "being expanded" }],
    [true, { kind: "fresh", meaning: "this step" }],
    [happens("skip"), { kind: "skipped", meaning: skipped }],
    [happens("stale"), { kind: "stale", meaning: "stale: out of date" }],
    [happens("prune"), { kind: "pruned", meaning: prunedName }],
    [happens("refuse"), { kind: "pruned", meaning: "refused: no room" }],
    [true, { kind: "sign", sign: hasEstimates && !isMap ? "2+3" : "2", meaning: measure }],
    [hasTwoSides, { kind: "meeting", meaning: "the sides meet" }],
    [stopCount > 0, { kind: "on-path", meaning: "path" }],
    [true, { kind: "chosen", meaning: "chosen" }],
  ];
  const swatches = [...own, ...shared.filter(([isUsed]) => isUsed).map(([, swatch]) => swatch)];
  const items = swatches.map(({ kind, meaning, sign = "", background = "" }) => {
    const sample = element("i", kind, sign);
    sample.style.background = background;
    return element("li", "", sample, meaning);
  });
  byId("legend").replaceChildren(
    ...(recording.eventCount > 0 ? items : items.slice(0, isMap ? own.length : 0)),
  );
}
