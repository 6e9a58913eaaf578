// A grid or lanes on a canvas: whole if the cells can be made out, or else close up.

import { recording } from "./recording.js";
import { aim, sizeToFit } from "./camera.js";
import { loadCells, mapLegend } from "./cells.js";
import { byId, showLegend } from "./elements.js";
import { drawMarks } from "./marks.js";
/** @import { Area, View } from "./camera.js" */
/** @import { MapRecord } from "./recording.js" */
/** @import { Moment } from "./timeline.js" */

/** Sizes in pixels. */
const CLOSE_UP_CELL = 24;
const SMALLEST_FOLLOWED_CELL = 5;
const THINNEST_MAP = 8;

/** @param {MapRecord} map */
export async function mapScene(map) {
  if (map.rows === 0) return () => {};
  const cells = await loadCells(map);
  const [canvas, bitmap] = [document.createElement("canvas"), document.createElement("canvas")];
  const [zoom, pan] = [byId("zoom"), /** @type {HTMLInputElement} */ (byId("pan"))];
  const isLanes = recording.scene.kind === "lanes";
  byId("stage").append(canvas);
  showLegend(mapLegend(map));

  let corner = { top: 0, left: 0 };
  /** @type {boolean | undefined} Unset until the reader chooses. */
  let wantsCloseUp;
  /** @type {Moment} */
  let shown;

  /**
   * @param {Moment} moment
   * @param {number[]} [focus]
   */
  function draw(moment, focus) {
    shown = moment;
    const area = areaOf(canvas, map);
    const fit = sizeToFit(map, area);
    zoom.hidden = isLanes || map.block > 1 || fit >= CLOSE_UP_CELL / 2;
    const inFull = !moment.summary && !moment.isEnd;
    const closeUp = !zoom.hidden && (wantsCloseUp ?? (inFull && fit < SMALLEST_FOLLOWED_CELL));
    zoom.textContent = closeUp ? "Whole grid" : "Close up";
    zoom.onclick = () => {
      wantsCloseUp = !closeUp;
      draw(shown, focusOf(shown));
    };

    const laneSize = Math.floor(Math.min(area.height / map.rows, Math.max(30, area.width / 24)));
    const size = isLanes ? Math.max(fit, laneSize, 1) : closeUp ? CLOSE_UP_CELL : fit;
    const view = aim(map, area, size, corner, focus);
    corner = view;
    pan.max = String(map.cols - view.cols);
    pan.value = String(view.left);
    pan.hidden = !isLanes || view.cols === map.cols;

    [bitmap.width, bitmap.height] = [view.cols, view.rows];
    const image = cells.image(view, moment.tick);
    bitmap.getContext("2d")?.putImageData(image, 0, 0);
    drawMarks(drawBitmap(canvas, bitmap, view), map, cells, view, image, moment);
  }

  pan.addEventListener("input", () => {
    corner = { top: 0, left: pan.valueAsNumber };
    draw(shown);
  });
  return (/** @type {Moment} */ moment) => draw(moment, focusOf(moment));
}

/** @param {Moment} moment */
function focusOf({ summary, event }) {
  return summary?.place ?? /** @type {number[] | undefined} */ (event?.[2]);
}

/**
 * The canvas, less margins for the rulers.
 * @param {HTMLCanvasElement} canvas
 * @param {MapRecord} map
 * @returns {Area}
 */
function areaOf({ clientWidth, clientHeight }, map) {
  const labels = recording.scene.labels ?? [String(map.fullSize[0])];
  const longest = Math.max(1, ...labels.map((label) => label.length));
  const [x, y] = [Math.min(12 + 7 * longest, clientWidth / 3), 20];
  return {
    x,
    y,
    width: Math.max(1, clientWidth - x - 12),
    height: Math.max(1, clientHeight - y - 8),
  };
}

/**
 * Clears the canvas and draws `bitmap` in the view. Returns a pen that works in CSS pixels.
 * @param {HTMLCanvasElement} canvas
 * @param {HTMLCanvasElement} bitmap
 * @param {View} view
 */
function drawBitmap(canvas, bitmap, { x, y, rows, cols, size }) {
  canvas.width = canvas.clientWidth * devicePixelRatio;
  canvas.height = canvas.clientHeight * devicePixelRatio;
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  pen.scale(devicePixelRatio, devicePixelRatio);
  // Enlarged cells keep sharp edges. Tiny ones are blended, as dropping some would make stripes.
  pen.imageSmoothingEnabled = size * devicePixelRatio < 2;
  pen.imageSmoothingQuality = "high";
  pen.drawImage(
    bitmap,
    x,
    y,
    Math.max(THINNEST_MAP, cols * size),
    Math.max(THINNEST_MAP, rows * size),
  );
  return pen;
}
