// The queue, deque, heap or stack, as a row for each run of equal rank. In a queue or a deque
// there are never more than two rows, which is the whole reason why breadth-first search works.

import { recording } from "./recording.js";
import { card, entryCard } from "./cards.js";
import { byId, element, reveal, row } from "./elements.js";
import { folded } from "./reader.js";
import {
  SIDE_NAMES,
  capitalised,
  cost,
  counted,
  frontierName,
  hasEstimates,
  hasRounds,
  hasTwoSides,
  orderName,
  prunedName,
  rankName,
} from "./words.js";
/** @import { Entry, Moment, Run } from "./timeline.js" */

const MOST_RUNS = 6;
const MOST_CHOICES = 200;
const MOST_CARDS = recording.scene.kind === "boards" ? 2 : 7;

/** They outlive the steps, and so keep how far they are scrolled. */
const frontierPanels = SIDE_NAMES.slice(0, hasTwoSides ? 2 : 1).map((side) =>
  element("div", `frontier ${side}`),
);
const boundPanel = element("div", "frontier bound");
byId("frontiers").append(...frontierPanels, ...(hasRounds ? [boundPanel] : []));

/**
 * @param {Moment} moment
 * @param {boolean} isNewStep
 */
export function showFrontiers(moment, isNewStep) {
  frontierPanels.forEach((panel, side) => panel.replaceChildren(...frontierParts(side, moment)));
  if (hasRounds) boundPanel.replaceChildren(...boundParts(moment));
  for (const panel of isNewStep ? [...frontierPanels, boundPanel] : []) {
    panel.scrollTop = 0;
    reveal(panel, ".fresh");
  }
}

/**
 * @param {number} side
 * @param {Moment} moment
 */
function frontierParts(side, moment) {
  const [waiting, runs] = [moment.counters.waiting[side], moment.runs[side]];
  const order = moment.isQuestion ? "as pushed, oldest first" : orderName;
  const detail = waiting > 0 ? `${counted(waiting, "entry", "entries")}, ${order}` : "empty";
  const heading = element(
    "h2",
    "",
    `${capitalised(frontierName(side))} `,
    element("small", "", detail),
  );
  if (moment.isQuestion) return [heading, choices(side, moment)];
  const holdsTouched = (/** @type {Run} */ run) =>
    run.entries.some((entry) => entry === moment.touched);
  const rows = folded(`runs ${side}`, runs, MOST_RUNS, holdsTouched, (run) =>
    runRow(run, side, moment),
  );
  const unlisted = runs.reduce((rest, run) => rest - run.count, waiting);
  if (unlisted > 0)
    rows.push(element("small", "", `and ${counted(unlisted, "entry", "entries")} in other runs`));
  return [heading, ...rows, ...(hasTwoSides ? lastLayerRows(side, moment) : [])];
}

/**
 * The order of leaving would give the answer away, so a question lists the order of arrival.
 * @param {number} side
 * @param {Moment} moment
 */
function choices(side, moment) {
  const entries = moment.runs[side].flatMap((run) => run.entries);
  entries.sort((one, other) => one.id - other.id);
  const draw = (/** @type {Entry} */ entry) => entryCard(entry, moment);
  const cards = folded(`choices ${side}`, entries, MOST_CHOICES, () => false, draw);
  return element("div", "entries", ...cards);
}

/**
 * @param {Run} run
 * @param {number} side
 * @param {Moment} moment
 */
function runRow({ rank, count, entries }, side, moment) {
  let content = cardList(`run ${side} ${rank}`, entries, moment);
  if (entries.length === 0) {
    content = element("div", "share");
    content.style.width = `${(100 * count) / moment.counters.waiting[side]}%`;
  }
  return row(`${rankName} ${cost(rank)}`, counted(count, "entry", "entries"), content);
}

/**
 * The last entry is always among the cards, since that is where a queue grows.
 * @param {string} key
 * @param {Entry[]} entries
 * @param {Moment} moment
 */
function cardList(key, entries, moment) {
  const keep = (/** @type {Entry} */ entry) => entry === moment.touched || entry === entries.at(-1);
  return element(
    "div",
    "entries",
    ...folded(key, entries, MOST_CARDS, keep, (entry) => entryCard(entry, moment)),
  );
}

/**
 * The layer that a limit leaves unexpanded. Several moves may lead to one of its states.
 * @param {number} side
 * @param {Moment} moment
 */
function lastLayerRows(side, moment) {
  const pruned = moment.entries.filter(
    (entry) => recording.events[entry.id]?.action === "prune" && entry.side === side,
  );
  if (pruned.length === 0) return [];
  const states = [...new Map(pruned.map((entry) => [String(entry.look), entry])).values()];
  const stored = moment.runs[side].find((run) => run.rank === pruned[0].g)?.count ?? 0;
  const detail = `${counted(stored + states.length, "state")}; all but ${stored} ${prunedName}`;
  return [row("last layer", detail, cardList(`last ${side}`, states, moment))];
}

/**
 * The states that this round turned back from, by their g + h. The least is the next bound.
 * @param {Moment} moment
 */
function boundParts(moment) {
  const { counters, leastPruned, entries } = moment;
  const next =
    leastPruned && !moment.isEnd
      ? `; the least, ${cost(leastPruned[0])}, would be the next bound`
      : "";
  const heading = element(
    "h2",
    "",
    `${capitalised(prunedName)} `,
    element("small", "", counted(counters.pruned, "state") + next),
  );
  const measure = hasEstimates ? "g + h =" : "depth";
  if (moment.summary && leastPruned) {
    const least = card(leastPruned[1], "");
    least.classList.add("pruned");
    return [
      heading,
      row(`${measure} ${cost(leastPruned[0])}`, "the least", element("div", "entries", least)),
    ];
  }
  const pruned = entries.filter((entry) => entry.status === "pruned");
  const totals = [...new Set(pruned.map(({ g, h }) => g + h))].sort((one, other) => one - other);
  const rows = totals.map((total) => {
    const run = pruned.filter(({ g, h }) => g + h === total);
    return row(
      `${measure} ${cost(total)}`,
      counted(run.length, "state"),
      cardList(`past ${total}`, run, moment),
    );
  });
  return [heading, ...rows];
}
