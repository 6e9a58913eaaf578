// The pieces that the panels are built from. Text only ever becomes text nodes, never markup.

import { recording } from "./recording.js";
import { SIDE_NAMES, cost, hasEstimates, number, stateName } from "./words.js";
/** @import { Look } from "./recording.js" */
/** @import { Entry, Moment } from "./timeline.js" */

/** @param {string} id */
export function byId(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/**
 * @param {string} tag
 * @param {string} className
 * @param {(Node | string)[]} children
 */
export function element(tag, className, ...children) {
  const made = document.createElement(tag);
  made.className = className;
  made.append(...children);
  return made;
}

/**
 * A state over a caption.
 * @param {Look} look
 * @param {string} caption
 * @param {Look} [before] A state one move earlier, from which the differences are marked.
 */
export function card(look, caption, before) {
  return element("span", "entry", drawn(look, before), element("span", "cost", caption));
}

/**
 * @param {Entry} entry
 * @param {Moment} moment
 * @param {Look} [before]
 */
export function entryCard(entry, moment, before) {
  const made = card(
    entry.look,
    hasEstimates ? `${cost(entry.g)}+${cost(entry.h)}` : cost(entry.g),
    before,
  );
  made.classList.add(SIDE_NAMES[entry.side], entry.status);
  made.classList.toggle("current", entry === moment.current);
  made.classList.toggle("fresh", entry === moment.touched);
  return made;
}

/**
 * At most `most` cards. The last entry is always among them, since that is where a queue grows.
 * @param {Entry[]} entries
 * @param {number} most
 * @param {Moment} moment
 */
export function entryCards(entries, most, moment) {
  const shown =
    entries.length <= most ? entries : [...entries.slice(0, most - 2), ...entries.slice(-1)];
  const cards = shown.map((entry) => entryCard(entry, moment));
  if (shown.length < entries.length) cards.splice(-1, 0, gap(entries.length - shown.length));
  return element("div", "entries", ...cards);
}

/** @param {number} count How many things are left out here. */
export function gap(count) {
  return element("small", "gap", `${number(count)} more`);
}

/**
 * @param {string} heading
 * @param {string} detail
 * @param {HTMLElement} content
 */
export function row(heading, detail, content) {
  return element(
    "div",
    "row",
    element("span", "", element("b", "", heading), element("small", "", detail)),
    content,
  );
}

/**
 * About how many cards like that of `look` fit across a row in `panel`.
 * @param {HTMLElement} panel
 * @param {Look} look
 */
export function cardsAcross(panel, look) {
  const [HEADING, TILE, LETTER, TRIM, CAPTION] = [124, 16, 9, 14, hasEstimates ? 56 : 36];
  const { kind, cols = 1 } = recording.scene;
  const width =
    TRIM + (kind === "boards" ? cols * TILE : stateName(look).length * LETTER + CAPTION);
  return Math.floor((panel.clientWidth - HEADING) / width);
}

/**
 * @param {Look} look
 * @param {Look} [before]
 */
function drawn(look, before = look) {
  if (typeof look === "string") return drawnWord([...look], [...String(before)]);
  if (recording.scene.kind !== "boards") return element("span", "word", stateName(look));
  const tiles = look.map((tile, index) =>
    element("span", tile === before[index] ? "" : "changed", String(tile)),
  );
  const board = element("span", "board", ...tiles);
  board.style.gridTemplateColumns = `repeat(${recording.scene.cols}, 1fr)`;
  return board;
}

/**
 * Marks what lies between the start and the end that the two words share.
 * @param {string[]} letters
 * @param {string[]} before
 */
function drawnWord(letters, before) {
  const shortest = Math.min(letters.length, before.length);
  let [head, tail] = [0, 0];
  while (head < shortest && letters[head] === before[head]) head += 1;
  while (head + tail < shortest && letters.at(-1 - tail) === before.at(-1 - tail)) tail += 1;
  const end = letters.length - tail;
  const [start, middle, rest] = [[0, head], [head, end], [end]].map((ends) =>
    letters.slice(...ends).join(""),
  );
  return element("span", "word", start, element("mark", "", middle), rest);
}

/** @param {[background: string, meaning: string][]} swatches */
export function showLegend(swatches) {
  const items = swatches.map(([background, meaning]) => {
    const swatch = element("i", "");
    swatch.style.background = background;
    return element("li", "", swatch, meaning);
  });
  byId("legend").replaceChildren(...items);
}
