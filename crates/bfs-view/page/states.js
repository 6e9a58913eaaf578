// The scene for boards and strings, whose space cannot be drawn whole: the search tree while there
// are events, a few states of each layer after that, and at last the solution.

import { recording } from "./recording.js";
import { card, entryCard } from "./cards.js";
import { byId, element, reveal } from "./elements.js";
import { showHeader } from "./header.js";
import { showLegend } from "./legend.js";
import { folded, reader } from "./reader.js";
import { stopCount, stopOnPath } from "./solution.js";
import { lineTo } from "./timeline.js";
import { showTrail } from "./trail.js";
import { treeOf } from "./tree.js";
import { SIDE_NAMES, hasTwoSides, number } from "./words.js";
/** @import { Stop } from "./recording.js" */
/** @import { Entry, Moment } from "./timeline.js" */

/** A tree of longer strings grows to the right, and not downwards. */
const LONGEST_UPRIGHT = 8;
const MOST_STOPS = 81;

export function statesScene() {
  const { events, scene } = recording;
  showHeader([]);
  const hasChanges = scene.kind === "boards" || events.some(({ move }) => move?.parts);
  showLegend([
    { kind: "waiting", meaning: "pushed, and waiting" },
    { kind: "expanded", meaning: "popped, and expanded" },
    ...(hasTwoSides ? [{ kind: "expanded backward", meaning: "the same, backward" }] : []),
    { kind: "sign", sign: "└", meaning: "a move from the parent" },
    ...(hasChanges ? [{ kind: "changed", meaning: "changed by the move" }] : []),
  ]);
  const isSideways = events.some(
    ({ look, move }) =>
      typeof look === "string" && Math.max(look.length, move?.name.length ?? 0) > LONGEST_UPRIGHT,
  );
  const panes = SIDE_NAMES.map(() => element("div", `pane ${isSideways ? "sideways" : "upright"}`));
  byId("stage").append(...panes);

  return (/** @type {Moment} */ moment, /** @type {boolean} */ isNewStep) => {
    const chosen = moment.entries.find(({ id }) => id === reader.chosen?.id);
    const chosenLine = lineTo(chosen);
    const hasTree = !moment.summary && !moment.stop;
    showTrail(
      chosenLine,
      chosen?.side === 1,
      hasTree && !moment.isQuestion ? "Choose a state to see its path from the source." : "",
    );
    const contents = paneContents(moment, chosenLine);
    panes.forEach((pane, side) => {
      pane.hidden = side >= contents.length;
      pane.replaceChildren(...(contents[side] ?? []));
    });
    for (const pane of panes) {
      const targets = isNewStep ? [".current", ".focus", ".path .fresh"] : [];
      targets.forEach((selector) => reveal(pane, selector));
    }
  };
}

/**
 * @param {Moment} moment
 * @param {Entry[]} chosenLine
 */
function paneContents(moment, chosenLine) {
  const hasNoTree = moment.summary || recording.eventCount === 0;
  if (moment.stop || (moment.isEnd && hasNoTree && stopCount > 0)) return [pathParts(moment)];
  if (recording.eventCount === 0 || (moment.isEnd && hasNoTree)) return [endsParts()];
  if (moment.summary) {
    const samples = moment.entries.map((entry) => entryCard(entry, moment));
    return [
      [
        element("h2", "", "A few of the states expanded"),
        element("div", "entries spread", ...samples),
      ],
    ];
  }
  // The solution runs down the forward tree and, if there are two, up the backward one.
  const stops = moment.isEnd
    ? Array.from({ length: stopCount }, (_, index) => stopOnPath(index))
    : [];
  const onPath = stops.flatMap(({ look }) => moment.best.get(String(look)) ?? []);
  return SIDE_NAMES.slice(0, hasTwoSides ? 2 : 1).map((name, side) => {
    const line = onPath.filter((entry) => entry.side === side);
    if (side === 1) line.reverse();
    const tree = treeOf(side, moment, chosenLine, line);
    return [element("h2", "", hasTwoSides ? `The ${name} tree` : "The search tree"), tree];
  });
}

function endsParts() {
  const cards = (recording.ends ?? []).map((look, end) => card(look, ["source", "goal"][end]));
  return [element("div", "entries spread", ...cards)];
}

/** @param {Moment} moment */
function pathParts({ stop, meeting }) {
  const indices = Array.from({ length: stopCount }, (_, index) => index);
  const isNear = (/** @type {number} */ index) => Math.abs(index - (stop ?? stopCount)) <= 2;
  const stops = folded("path", indices, MOST_STOPS, isNear, (index) => {
    const { number: count, look, move } = stopOnPath(index);
    /** @type {Stop | undefined} */
    const before = index > 0 ? stopOnPath(index - 1) : undefined;
    // The state that the current move leaves shows the part that the move replaces.
    const parts = index + 1 === stop ? stopOnPath(stop).move?.parts?.[0] : move?.parts?.[1];
    const made = card(look, number(count), {
      before: before?.number === count - 1 ? before.look : look,
      parts,
    });
    made.classList.add("on-path");
    made.classList.toggle("fresh", index === stop);
    made.classList.toggle("meeting", String(look) === String(meeting));
    const arrow =
      index > 0 ? [element("small", "move", element("span", "", move?.name ?? ""), "⟶")] : [];
    return element("div", "stop", ...arrow, made);
  });
  return [element("h2", "", "The path"), element("div", "entries spread path", ...stops)];
}
