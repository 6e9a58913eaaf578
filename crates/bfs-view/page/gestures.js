// Zooming and panning a map by wheel, drag, pinch, keys and buttons.

import { byId } from "./elements.js";
import { embedding } from "./embedding.js";
/** @import { Camera } from "./camera.js" */

const ZOOM_STEP = 1.5;
/** In pixels. A press that wanders less than `SLOP` chooses a cell. */
const PAN_STEP = 80;
const SLOP = 5;
const PIXELS_PER_DOUBLING = 250;
const PIXELS_PER_WHEEL_LINE = 33;

/**
 * @param {HTMLCanvasElement} canvas
 * @param {Camera} camera
 * @param {object} scene
 * @param {() => void} scene.draw
 * @param {(x: number, y: number) => void} scene.tap
 * @param {(factor: number) => void} scene.zoom Around what matters at this step.
 * @param {() => void} scene.fit
 */
export function listenToGestures(canvas, camera, { draw, tap, zoom, fit }) {
  /** @type {Map<number, number[]>} Where each finger, or the mouse, is pressed. */
  const pointers = new Map();
  let travelled = 0;

  /** The middle of the pointers, and how far apart they are. */
  function grip() {
    const [one, other = one] = pointers.values();
    return [
      (one[0] + other[0]) / 2,
      (one[1] + other[1]) / 2,
      Math.hypot(one[0] - other[0], one[1] - other[1]),
    ];
  }

  canvas.onpointerdown = (event) => {
    if (event.button !== 0) return;
    canvas.setPointerCapture(event.pointerId);
    travelled = pointers.size > 0 ? Infinity : 0;
    pointers.set(event.pointerId, [event.offsetX, event.offsetY]);
  };
  canvas.onpointermove = (event) => {
    if (!pointers.has(event.pointerId)) return;
    const [oldX, oldY, oldSpan] = grip();
    pointers.set(event.pointerId, [event.offsetX, event.offsetY]);
    const [x, y, span] = grip();
    travelled += Math.hypot(x - oldX, y - oldY);
    if (travelled < SLOP) return;
    camera.pan(x - oldX, y - oldY);
    if (oldSpan > 0 && span > 0) camera.zoom(span / oldSpan, x, y);
    draw();
  };
  canvas.onpointerup = (event) => {
    if (pointers.delete(event.pointerId) && travelled < SLOP) tap(event.offsetX, event.offsetY);
  };
  canvas.onpointercancel = (event) => pointers.delete(event.pointerId);

  const onWheel = (/** @type {WheelEvent} */ event) => {
    if (embedding.isEmbedded && !event.ctrlKey) return;
    event.preventDefault();
    const unit = event.deltaMode === event.DOM_DELTA_PIXEL ? 1 : PIXELS_PER_WHEEL_LINE;
    camera.pan(-event.deltaX * unit, 0);
    camera.zoom(2 ** ((-event.deltaY * unit) / PIXELS_PER_DOUBLING), event.offsetX, event.offsetY);
    draw();
  };
  canvas.addEventListener("wheel", onWheel, { passive: false });

  /** @type {(right: number, down: number) => () => void} */
  const look = (right, down) => () => {
    camera.pan(-right * PAN_STEP, -down * PAN_STEP);
    draw();
  };
  const [zoomIn, zoomOut] = [() => zoom(ZOOM_STEP), () => zoom(1 / ZOOM_STEP)];
  [byId("zoom-in").onclick, byId("zoom-out").onclick, byId("zoom-fit").onclick] = [
    zoomIn,
    zoomOut,
    fit,
  ];
  /** @type {Record<string, () => void>} */
  const keys = {
    "+": zoomIn,
    "=": zoomIn,
    "-": zoomOut,
    0: fit,
    ArrowLeft: look(-1, 0),
    ArrowRight: look(1, 0),
    ArrowUp: look(0, -1),
    ArrowDown: look(0, 1),
  };
  document.addEventListener("keydown", (event) => {
    // Without Shift, the arrows belong to the player.
    const isForOthers =
      event.ctrlKey ||
      event.metaKey ||
      event.altKey ||
      (event.key.startsWith("Arrow") && !event.shiftKey);
    if (isForOthers || !Object.hasOwn(keys, event.key)) return;
    event.preventDefault();
    keys[event.key]();
  });
}
