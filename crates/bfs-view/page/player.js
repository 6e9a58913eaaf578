// The controls: which step is shown, and how time moves it.

import { byId } from "./elements.js";
import { endStep, lastFullStep, lastStep } from "./timeline.js";
import { number } from "./words.js";

/** Browsers refuse a page that changes its address too often. */
const ADDRESS_DELAY_MS = 150;

/**
 * The scrubber has three stretches: events, layers and the solution. An event moves it by 1. The
 * layers are few but are most of the search, so they get as much room as the events. The solution
 * gets at most a quarter.
 */
const LAYER_STRIDE = Math.max(1, Math.round(lastFullStep / Math.max(1, endStep - lastFullStep)));
const END_NOTCH = lastFullStep + (endStep - lastFullStep) * LAYER_STRIDE;
const STEPS = [0, lastFullStep, endStep, lastStep];
const NOTCHES = [
  0,
  lastFullStep,
  END_NOTCH,
  END_NOTCH + Math.min(lastStep - endStep, Math.ceil(END_NOTCH / 3)),
];

/**
 * Turns a step into a notch of the scrubber, or a notch into a step.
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

/**
 * An address that ends in #step=12 names that step, so that a slide can link to it.
 * @param {string} address
 */
function stepIn(address) {
  return Number(/#step=(\d+)$/.exec(address)?.[1] ?? 1) - 1;
}

/** @param {(step: number) => void} show */
export function startPlayer(show) {
  const scrubber = /** @type {HTMLInputElement} */ (byId("scrubber"));
  const speed = /** @type {HTMLSelectElement} */ (byId("speed"));
  let step = 0;
  /** @type {number | undefined} The pending animation frame, while playing. */
  let frame;
  let addressTimer = 0;

  /** @param {number} target */
  function goTo(target) {
    step = Math.max(0, Math.min(target, lastStep));
    scrubber.value = String(rescaled(step, STEPS, NOTCHES));
    scrubber.ariaValueText = byId("position").textContent =
      step > endStep
        ? `Move ${number(step - endStep)} of ${number(lastStep - endStep)}`
        : `Step ${number(step + 1)} of ${number(endStep + 1)}`;
    clearTimeout(addressTimer);
    addressTimer = setTimeout(
      () => history.replaceState(null, "", `#step=${step + 1}`),
      ADDRESS_DELAY_MS,
    );
    show(step);
  }

  /** @param {boolean} playing */
  function showPlaying(playing) {
    byId("play").textContent = playing ? "Pause" : "Play";
    // A screen reader cannot keep up with playback.
    byId("sentence").ariaLive = playing ? "off" : "polite";
  }

  function pause() {
    if (frame !== undefined) cancelAnimationFrame(frame);
    frame = undefined;
    showPlaying(false);
  }

  function play() {
    if (step === lastStep) goTo(0);
    // Playing halts at the ending, so that it can be read before the solution begins.
    const halt = step < endStep ? endStep : lastStep;
    showPlaying(true);
    let [then, owed] = [performance.now(), 0];
    frame = requestAnimationFrame(function advance(now) {
      // A hidden tab gets no frames, and must not leap ahead on its return.
      const seconds = Math.min(Math.max(0, now - then) / 1000, 0.25);
      [then, owed] = [now, owed + seconds * Number(speed.value)];
      if (owed >= 1) goTo(Math.min(step + Math.floor(owed), halt));
      owed %= 1;
      if (step === halt) pause();
      else frame = requestAnimationFrame(advance);
    });
  }

  /** @param {number} target */
  function stopAt(target) {
    pause();
    goTo(target);
  }

  /** @param {number} change */
  function shiftSpeed(change) {
    speed.selectedIndex = Math.max(0, Math.min(speed.selectedIndex + change, speed.length - 1));
  }

  /** @type {[keys: string[], button: string | null, action: () => void][]} */
  const commands = [
    [[" "], "play", () => (frame === undefined ? play() : pause())],
    [["ArrowRight", "PageDown"], "forward", () => stopAt(step + 1)],
    [["ArrowLeft", "PageUp"], "back", () => stopAt(step - 1)],
    [["Home"], "first", () => stopAt(0)],
    [["End"], "last", () => stopAt(step < endStep ? endStep : lastStep)],
    [[">", "."], null, () => shiftSpeed(1)],
    [["<", ","], null, () => shiftSpeed(-1)],
  ];
  for (const [, button, action] of commands) {
    if (button) byId(button).addEventListener("click", action);
  }
  document.addEventListener("keydown", (event) => {
    const command = commands.find(([keys]) => keys.includes(event.key));
    const isModified =
      event.ctrlKey ||
      event.metaKey ||
      event.altKey ||
      (event.shiftKey && event.key.startsWith("Arrow"));
    // Space presses the control that has the focus.
    const takers = event.key === " " ? "button, select" : "#pan";
    if (!command || isModified || document.activeElement?.matches(takers)) return;
    // Otherwise the control that has the focus would act on the key as well.
    event.preventDefault();
    command[2]();
  });
  scrubber.addEventListener("input", () =>
    stopAt(rescaled(scrubber.valueAsNumber, NOTCHES, STEPS)),
  );
  // The address is taken from the event, because the timer in `goTo` may have replaced it since.
  addEventListener("hashchange", (event) => stopAt(stepIn(event.newURL)));

  scrubber.max = String(NOTCHES[3]);
  goTo(stepIn(location.href));
}
