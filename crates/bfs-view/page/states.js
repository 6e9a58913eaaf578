// A space of boards or strings cannot be drawn whole. This shows the expansion under way, and
// below it the states found so far at the depths around it.

import { recording } from "./recording.js";
import {
  byId,
  card,
  cardsAcross,
  element,
  entryCard,
  entryCards,
  gap,
  row,
  showLegend,
} from "./elements.js";
import { SIDE_NAMES, cost, counted, distanceName, hasTwoSides, number } from "./words.js";
/** @import { Entry, Moment } from "./timeline.js" */

/** The height of stage, in pixels, that pays for a row of one depth and its share of the rest. */
const HEIGHT_PER_DEPTH = 125;
const MOST_SUCCESSORS = 12;
const LONG_PATH = 18;

export function statesScene() {
  showLegend([
    ["var(--forward)", hasTwoSides ? "forward side" : "waiting (outlined)"],
    hasTwoSides ? ["var(--backward)", "backward side"] : ["var(--forward-pale)", "expanded"],
    ["var(--fresh)", "changed by the move"],
  ]);
  /** @param {Moment} moment */
  return (moment) => byId("stage").replaceChildren(...stageParts(moment));
}

/** @param {Moment} moment */
function stageParts(moment) {
  if (moment.isEnd && recording.path.length > 0) return pathParts();
  if (moment.summary) {
    const samples = moment.seen.map((entry) => entryCard(entry, moment));
    return [
      element("h2", "", "A few of the states expanded"),
      element("div", "entries spread", ...samples),
    ];
  }
  return [expansion(moment), ...depthRows(moment)];
}

function pathParts() {
  const { path } = recording;
  const cards = path.flatMap(([place, look], index) => {
    const [placeBefore, lookBefore] = path[index - 1] ?? [-1, look];
    const leftOut = place - placeBefore - 1;
    return leftOut > 0
      ? [gap(leftOut), card(look, number(place))]
      : [card(look, number(place), lookBefore)];
  });
  return [
    element("h2", "", "The path"),
    element("div", `entries spread path ${path.length > LONG_PATH ? "long" : ""}`, ...cards),
  ];
}

/** @param {Moment} moment */
function expansion(moment) {
  const { current, touched, event, seen } = moment;
  if (!current)
    return element("div", "expansion", ...(touched ? [entryCard(touched, moment)] : []));
  const successors = seen.filter((entry) => entry.parent === current).slice(-MOST_SUCCESSORS);
  const cards = successors.map((entry) => entryCard(entry, moment, current.look));
  if (event?.[0] === "meet") {
    const meeting = card(event[2], "met", current.look);
    meeting.classList.add(SIDE_NAMES[1 - current.side], "fresh");
    cards.push(meeting);
  }
  const arrow = element("span", "arrow", current.side === 0 ? "→" : "←");
  return element(
    "div",
    "expansion",
    entryCard(current, moment),
    arrow,
    element("div", "entries", ...cards),
  );
}

/** @param {Moment} moment */
function depthRows(moment) {
  const sides = hasTwoSides ? [0, 1] : [0];
  return sides.flatMap((side) => {
    /** @type {Map<number, Entry[]>} */
    const layers = new Map();
    for (const entry of moment.seen.filter((entry) => entry.side === side)) {
      if (!layers.has(entry.g)) layers.set(entry.g, []);
      layers.get(entry.g)?.push(entry);
    }
    const depths = [...layers.keys()].sort((first, second) => first - second);
    const here = moment.current?.side === side ? depths.indexOf(moment.current.g) : depths.length;
    const rows = Math.max(
      1,
      Math.floor(byId("stage").clientHeight / HEIGHT_PER_DEPTH / sides.length),
    );
    const shown = depths.slice(0, Math.max(here + 2, rows)).slice(-rows);
    // The backward side grows up from the bottom, to face the forward side.
    if (side === 1) shown.reverse();
    return shown.map((depth) => {
      const entries = layers.get(depth) ?? [];
      const cards = entryCards(
        entries,
        Math.max(3, cardsAcross(byId("stage"), entries[0].look)),
        moment,
      );
      return row(`${distanceName} ${cost(depth)}`, counted(entries.length, "state"), cards);
    });
  });
}
