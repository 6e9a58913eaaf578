// The controls: which step is shown, and how time moves it.

import { byId } from "./elements.js";
import { lastFullStep, lastStep } from "./timeline.js";
import { number } from "./words.js";

/**
 * How far along the scrubber a layer moves it, where an event moves it by 1. The layers are few
 * but are most of the search, so they get half of its length.
 */
const LAYER_STRIDE = Math.max(1, Math.round(lastFullStep / Math.max(1, lastStep - lastFullStep)));

/** @param {number} step */
function notchOf(step) {
  return step <= lastFullStep ? step : lastFullStep + (step - lastFullStep) * LAYER_STRIDE;
}

/** @param {number} notch */
function stepAt(notch) {
  return notch <= lastFullStep
    ? notch
    : lastFullStep + Math.round((notch - lastFullStep) / LAYER_STRIDE);
}

/** @param {(step: number) => void} show */
export function startPlayer(show) {
  const scrubber = /** @type {HTMLInputElement} */ (byId("scrubber"));
  const speed = /** @type {HTMLSelectElement} */ (byId("speed"));
  let step = 0;
  /** @type {number | undefined} The pending animation frame, while playing. */
  let frame;

  /** @param {number} target */
  function goTo(target) {
    step = Math.max(0, Math.min(target, lastStep));
    scrubber.value = String(notchOf(step));
    scrubber.ariaValueText = byId("position").textContent =
      `Step ${number(step + 1)} of ${number(lastStep + 1)}`;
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
    showPlaying(true);
    let [then, owed] = [performance.now(), 0];
    frame = requestAnimationFrame(function advance(now) {
      // A hidden tab gets no frames, and must not leap ahead on its return.
      const seconds = Math.min(Math.max(0, now - then) / 1000, 0.25);
      [then, owed] = [now, owed + seconds * Number(speed.value)];
      if (owed >= 1) goTo(step + Math.floor(owed));
      owed %= 1;
      if (step === lastStep) pause();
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
    [["End"], "last", () => stopAt(lastStep)],
    [["+", "="], null, () => shiftSpeed(1)],
    [["-"], null, () => shiftSpeed(-1)],
  ];
  for (const [, button, action] of commands) {
    if (button) byId(button).addEventListener("click", action);
  }
  document.addEventListener("keydown", (event) => {
    const command = commands.find(([keys]) => keys.includes(event.key));
    const isForOthers =
      event.ctrlKey || event.metaKey || event.altKey || event.target === byId("pan");
    if (!command || isForOthers) return;
    // Otherwise the control that has the focus would act on the key as well.
    event.preventDefault();
    command[2]();
  });
  scrubber.addEventListener("input", () => stopAt(stepAt(scrubber.valueAsNumber)));
  new ResizeObserver(() => show(step)).observe(byId("stage"));

  scrubber.max = String(notchOf(lastStep));
  // An address that ends in #step=12 opens there, so that a slide can link to one step.
  goTo(Number(/^#step=(\d+)$/.exec(location.hash)?.[1] ?? 1) - 1);
}
