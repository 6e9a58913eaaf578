// The slider. It has three stretches: the events, the layers and the solution. Each has a fixed
// share of its length, since a few hundred layers may hold most of a search, and a solution of ten
// moves may follow thousands of steps.

import { byId } from "./elements.js";
import { endStep, lastFullStep, lastStep } from "./timeline.js";
import { number } from "./words.js";

const NOTCHES_IN_ALL = 100_000;
const SOLUTION_SHARE = 0.15;

const endNotch = NOTCHES_IN_ALL * (lastStep > endStep ? 1 - SOLUTION_SHARE : 1);
const layersNotch = lastFullStep === endStep ? endNotch : lastFullStep > 0 ? endNotch / 2 : 0;
const CORNER_STEPS = [0, lastFullStep, endStep, lastStep];
const CORNER_NOTCHES = [0, layersNotch, endNotch, NOTCHES_IN_ALL];

const scrubber = /** @type {HTMLInputElement} */ (byId("scrubber"));

/** @param {(step: number) => void} onMove */
export function listenToScrubber(onMove) {
  scrubber.max = String(NOTCHES_IN_ALL);
  scrubber.oninput = () => onMove(rescaled(scrubber.valueAsNumber, CORNER_NOTCHES, CORNER_STEPS));
  // A label that changed its width would move the slider under the pointer that drags it.
  const longest = Math.max(positionOf(endStep).length, positionOf(lastStep).length);
  byId("position").style.width = `${longest}ch`;
}

/** @param {number} step */
export function showPosition(step) {
  scrubber.value = String(rescaled(step, CORNER_STEPS, CORNER_NOTCHES));
  scrubber.ariaValueText = byId("position").textContent = positionOf(step);
}

/**
 * How many steps there would be in the whole search, or in the solution, if all of it went at the
 * pace that the slider has at `step`.
 * @param {number} step
 */
export function lengthAt(step) {
  if (step >= endStep) return lastStep - endStep;
  if (step < lastFullStep) return (lastFullStep * endNotch) / layersNotch;
  return ((endStep - lastFullStep) * endNotch) / (endNotch - layersNotch);
}

/** @param {number} step */
function positionOf(step) {
  return step > endStep
    ? `Move ${number(step - endStep)} of ${number(lastStep - endStep)}`
    : `Step ${number(step + 1)} of ${number(endStep + 1)}`;
}

/**
 * Turns a step into a notch, or a notch into a step.
 * @param {number} value
 * @param {number[]} from
 * @param {number[]} to
 */
function rescaled(value, from, to) {
  const end = from.findIndex((corner) => corner >= value);
  if (end <= 0) return 0;
  const share = (value - from[end - 1]) / (from[end] - from[end - 1]);
  return Math.round(to[end - 1] + share * (to[end] - to[end - 1]));
}
