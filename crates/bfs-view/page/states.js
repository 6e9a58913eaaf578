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
import { rejectionOf, showTrail } from "./trail.js";
import { TREE_FORMS, treeOf } from "./tree.js";
import { SIDE_NAMES, hasTwoSides, number } from "./words.js";
/** @import { Stop } from "./recording.js" */
/** @import { Entry, Moment } from "./timeline.js" */

/** A tree of longer strings grows to the right, and not downwards. */
const LONGEST_UPRIGHT = 8;
/** In pixels. With less, only the tree of the side that is at work is shown. */
const ROOM_FOR_TWO_TREES = 480;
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
  /** For each pane, which of the tree's forms it has. */
  const forms = [0, 0];

  return (/** @type {Moment} */ moment, /** @type {boolean} */ isNewStep) => {
    const chosen = moment.entries.find(({ id }) => id === reader.chosen?.id);
    const chosenLine = lineTo(chosen);
    const hasTree = !moment.summary && !moment.stop;
    showTrail(
      chosenLine,
      chosen?.side === 1,
      hasTree && !moment.isQuestion ? "Choose a state to see its path from the source." : "",
      chosen && rejectionOf(chosen, moment),
    );
    const parts = partsWithoutTree(moment);
    const showsBoth = hasTwoSides && !parts && byId("stage").clientWidth >= ROOM_FOR_TWO_TREES;
    const sideAtWork = parts ? 0 : (moment.touched?.side ?? moment.current?.side ?? 0);
    panes.forEach((pane, side) => {
      pane.hidden = !showsBoth && side !== sideAtWork;
      pane.replaceChildren(...(side === 0 && parts ? parts : []));
    });
    for (const [side, pane] of panes.entries()) {
      // The fullest form that fits. While the reader opens folds it stays, and the pane scrolls.
      for (let form = isNewStep ? 0 : forms[side]; !pane.hidden && !parts; form += 1) {
        forms[side] = form;
        pane.replaceChildren(...treeParts(side, form, moment, chosenLine));
        const fits = pane.scrollWidth <= pane.clientWidth && pane.scrollHeight <= pane.clientHeight;
        if (fits || !isNewStep || form === TREE_FORMS.length - 1) break;
      }
      const targets = isNewStep ? [".current", ".focus", ".path .fresh"] : [];
      targets.forEach((selector) => reveal(pane, selector));
    }
  };
}

/** @param {Moment} moment */
function partsWithoutTree(moment) {
  const hasNoTree = moment.summary || recording.eventCount === 0;
  if (moment.stop || (moment.isEnd && hasNoTree && stopCount > 0)) return pathParts(moment);
  if (recording.eventCount === 0 || (moment.isEnd && hasNoTree)) return endsParts();
  if (!moment.summary) return undefined;
  const samples = moment.entries.map((entry) => entryCard(entry, moment));
  const heading = element("h2", "", "A few of the states expanded");
  return [heading, element("div", "entries spread", ...samples)];
}

/**
 * @param {number} side
 * @param {number} form
 * @param {Moment} moment
 * @param {Entry[]} chosenLine
 */
function treeParts(side, form, moment, chosenLine) {
  // The solution runs down the forward tree and, if there are two, up the backward one.
  const stops = Array.from({ length: moment.isEnd ? stopCount : 0 }, (_, at) => stopOnPath(at));
  const onPath = stops.flatMap(({ look }) => moment.best.get(String(look)) ?? []);
  const line = onPath.filter((entry) => entry.side === side);
  if (side === 1) line.reverse();
  const name = `The ${hasTwoSides ? SIDE_NAMES[side] : "search"} tree`;
  const part = element("small", "", TREE_FORMS[form].spread === "line" ? " (one branch)" : "");
  return [element("h2", "", name, part), treeOf(side, TREE_FORMS[form], moment, chosenLine, line)];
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
