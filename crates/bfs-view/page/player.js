// The controls: which step is shown, and how time moves it.

import { byId } from "./elements.js";
import { embedding } from "./embedding.js";
import { lengthAt, listenToScrubber, showPosition } from "./scrubber.js";
import { endStep, lastStep } from "./timeline.js";

/** @typedef {{step: () => number, stopAt: (step: number) => void}} Player */

/** Browsers refuse a page that changes its address too often. */
const ADDRESS_DELAY_MS = 150;
const SECONDS_FOR_WHOLE = 10;

/**
 * An address that ends in #step=12 names that step, so that a slide can link to it.
 * @param {string} address
 */
function stepIn(address) {
  return Number(/#step=(\d+)$/.exec(address)?.[1] ?? 1) - 1;
}

/**
 * @param {(step: number) => void} show
 * @returns {Player}
 */
export function startPlayer(show) {
  const speed = /** @type {HTMLSelectElement} */ (byId("speed"));
  let step = 0;
  /** @type {number | undefined} The pending animation frame, while playing. */
  let frame;
  let addressTimer = 0;
  /** Space presses a control that Tab has reached. After a click it still plays and pauses. */
  let isFocusByPointer = false;

  /** @param {number} target */
  function goTo(target) {
    step = Math.max(0, Math.min(target, lastStep));
    showPosition(step);
    clearTimeout(addressTimer);
    // Nobody sees a frame's address, and a sandboxed frame may not change it.
    if (window === window.top) {
      const rewrite = () => history.replaceState(null, "", `#step=${step + 1}`);
      addressTimer = setTimeout(rewrite, ADDRESS_DELAY_MS);
    }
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

  function stepsPerSecond() {
    if (speed.value !== "whole") return Number(speed.value);
    return Math.max(1, lengthAt(step) / SECONDS_FOR_WHOLE);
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
      [then, owed] = [now, owed + seconds * stepsPerSecond()];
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
  document.addEventListener("pointerdown", () => (isFocusByPointer = true));
  document.addEventListener("keydown", (event) => {
    if (event.key === "Tab") isFocusByPointer = false;
    const command = commands.find(([keys]) => keys.includes(event.key));
    const isModified =
      event.ctrlKey ||
      event.metaKey ||
      event.altKey ||
      (event.shiftKey && event.key.startsWith("Arrow"));
    const takers = event.key === " " && !isFocusByPointer ? "button, select" : "#pan";
    if (!command || isModified || document.activeElement?.matches(takers)) return;
    // Otherwise the control that has the focus would act on the key as well.
    event.preventDefault();
    command[2]();
  });
  listenToScrubber(stopAt);
  // The address is taken from the event, because the timer in `goTo` may have replaced it since.
  addEventListener("hashchange", (event) => stopAt(stepIn(event.newURL)));

  goTo(embedding.opensAtEnd ? endStep : stepIn(location.href));
  if (embedding.playsAtOnce && step < endStep) {
    speed.value = "whole";
    play();
  }
  return { step: () => step, stopAt };
}
