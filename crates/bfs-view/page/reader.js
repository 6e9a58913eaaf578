// What the reader has done to the page, beyond picking a step: the state chosen, the folds opened.

import { element } from "./elements.js";
import { number } from "./words.js";
/** @import { Look } from "./recording.js" */

/** How many more things a fold shows each time that it is opened. */
const FOLD_PORTION = 200;

export const reader = {
  /** @type {{look: Look, id?: number} | undefined} A state, and which of its entries if it has several. */
  chosen: undefined,
  /** @type {Map<string, number>} For each list, how many more of its things are shown. */
  opened: new Map(),
  /** @type {{step: number, answer: (look: Look, id?: number) => void} | undefined} */
  question: undefined,
  /** Draws the same step again. */
  redraw() {},
};

/**
 * Chooses a state, or lets it go if it was chosen already. While a question is open, it answers.
 * @param {Look} look
 * @param {number} [id]
 */
export function choose(look, id) {
  if (reader.question) return reader.question.answer(look, id);
  const isSame = String(reader.chosen?.look) === String(look) && reader.chosen?.id === id;
  reader.chosen = isSame ? undefined : { look, id };
  reader.redraw();
}

/**
 * Makes `button` run `action`. The panels are then built afresh, so the focus moves to the new
 * button that has the same `key`, or else to the first of its panel.
 * @param {HTMLElement} button
 * @param {string} key
 * @param {() => void} action
 */
export function onPress(button, key, action) {
  button.dataset.key = key;
  button.onclick = () => {
    const panel = button.closest("section");
    action();
    const successor = /** @type {HTMLElement | null | undefined} */ (
      panel?.querySelector(`[data-key="${key}"]`) ?? panel?.querySelector("button.entry")
    );
    successor?.focus({ preventScroll: true });
  };
  return button;
}

/**
 * A button that shows more of the list `key`.
 * @param {string} key
 * @param {string} label
 */
export function opener(key, label) {
  return onPress(element("button", "gap", label), key, () => {
    reader.opened.set(key, (reader.opened.get(key) ?? 0) + FOLD_PORTION);
    reader.redraw();
  });
}

/**
 * Draws the first `most` of `things` and those to `keep`, with a button for each gap between them.
 * @template Thing
 * @param {string} key Names the list, so that it stays open from step to step.
 * @param {Thing[]} things
 * @param {number} most
 * @param {(thing: Thing) => boolean} keep
 * @param {(thing: Thing) => HTMLElement} draw
 */
export function folded(key, things, most, keep, draw) {
  const room = most + (reader.opened.get(key) ?? 0);
  const drawn = [];
  let hidden = 0;
  for (const [index, thing] of things.entries()) {
    if (index >= room && !keep(thing)) {
      hidden += 1;
      continue;
    }
    if (hidden > 0) drawn.push(opener(key, `${number(hidden)} more`));
    drawn.push(draw(thing));
    hidden = 0;
  }
  if (hidden > 0) drawn.push(opener(key, `${number(hidden)} more`));
  if (room > most && things.length > most) {
    const close = () => {
      reader.opened.delete(key);
      reader.redraw();
    };
    drawn.push(onPress(element("button", "gap", "fewer"), key, close));
  }
  return drawn;
}
