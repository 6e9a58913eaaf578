// What never changes: the title, the engine with its heuristic, and the goal.

import { recording } from "./recording.js";
import { card } from "./cards.js";
import { byId, element } from "./elements.js";
import { stopCount, stopOnPath } from "./solution.js";
import { engineName, hasEstimates, number } from "./words.js";
/** @import { Look } from "./recording.js" */

/** @param {number[][]} goalCells Those that a map marks. */
export function showHeader(goalCells) {
  const { title, eventCount, ending, heuristic, ends, scene } = recording;
  document.title = byId("title").textContent = byId("title").title = title;
  let engine = engineName;
  if (hasEstimates)
    engine += `. g is the cost so far, and h estimates the rest${heuristic ? ` by ${heuristic}` : ""}`;
  if (eventCount === 0)
    engine = ending.kind === "limit" ? "Stopped before the first step" : "No search was needed";
  byId("engine").textContent = engine;

  /** @type {Look | undefined} */
  let goal = ends?.[1] ?? (stopCount > 0 ? stopOnPath(stopCount - 1).look : undefined);
  if (scene.map?.block === 1) goal ??= goalCells[0];
  if (goalCells.length > 1) {
    byId("goal").append(
      element("small", "", `Goal: any of the ${number(goalCells.length)} cells marked G`),
    );
  } else if (goal !== undefined) {
    byId("goal").append(element("small", "", "Goal"), card(goal, ""));
  }
}
