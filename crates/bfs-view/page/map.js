// A grid or lanes on a canvas: whole if the cells can be made out, or else close up.

import { recording } from "./recording.js";
import { Camera, sizeToFit } from "./camera.js";
import { loadCells } from "./cells.js";
import { byId } from "./elements.js";
import { embedding } from "./embedding.js";
import { floors } from "./floors.js";
import { listenToGestures } from "./gestures.js";
import { showHeader } from "./header.js";
import { showLegend } from "./legend.js";
import { Marker } from "./marks.js";
import { choose, reader } from "./reader.js";
import { stopOnPath } from "./solution.js";
import { hasManySources } from "./timeline.js";
import { showTrail } from "./trail.js";
import { hasManyFloods } from "./words.js";
/** @import { Area, View } from "./camera.js" */
/** @import { Cells } from "./cells.js" */
/** @import { MapRecord } from "./recording.js" */
/** @import { Moment } from "./timeline.js" */

/** Sizes in pixels. */
const CLOSE_UP_CELL = 28;
/** Distances with fractions need more room. */
const SMALLEST_FOLLOWED_CELL = recording.unit > 1 ? 20 : 9;
const THINNEST_MAP = 8;
/** A close-up of a search that is at work in many places would jump about. */
const PREFERS_WHOLE = hasManySources || hasManyFloods || Boolean(floors) || embedding.isEmbedded;

/** @param {MapRecord} map */
export async function mapScene(map) {
  const cells = await loadCells(map);
  const [canvas, bitmap] = [document.createElement("canvas"), document.createElement("canvas")];
  const pan = /** @type {HTMLInputElement} */ (byId("pan"));
  const isLanes = recording.scene.kind === "lanes";
  const camera = new Camera(map, isLanes ? 1 : 0);
  byId("stage").append(canvas);
  byId("zoom").hidden = false;
  showHeader(cells.goals);

  /** @type {Moment} */
  let shown;
  /** @type {number[]} */
  let chosenLine = [];

  function draw() {
    const view = camera.view();
    // The view is put where a test, or a curious reader, can find it.
    canvas.dataset.view = JSON.stringify(view);
    canvas.style.touchAction = embedding.isEmbedded && !camera.isInReadersHands ? "pan-y" : "none";
    pan.hidden = !isLanes || view.cols === map.cols;
    [pan.max, pan.value] = [String(map.cols), String(camera.col)];
    byId("zoom-fit").textContent = showsMost() ? "Close up" : "Fit";

    [bitmap.width, bitmap.height] = [view.cols, view.rows];
    const image = cells.image(view, shown);
    bitmap.getContext("2d")?.putImageData(image, 0, 0);
    new Marker(drawBitmap(canvas, bitmap, view), map, view).draw(cells, image, shown, chosenLine);
  }

  /** The size that shows the whole of a grid, or all of the lanes. */
  function overviewSize() {
    const { area } = camera;
    const laneSize = Math.floor(Math.min(area.height / map.rows, Math.max(30, area.width / 24)));
    return Math.max(sizeToFit(map, area), isLanes ? Math.max(1, laneSize) : 0);
  }

  function showsMost() {
    return camera.size === overviewSize() && camera.size < CLOSE_UP_CELL;
  }

  /** The cell that this step is about. */
  function focus() {
    const look = shown.stop
      ? stopOnPath(shown.stop).look
      : (shown.summary?.place ?? shown.event?.look);
    return /** @type {number[] | undefined} */ (look)?.map((line) => Math.floor(line / map.block));
  }

  listenToGestures(canvas, camera, {
    draw,
    tap(x, y) {
      const cell = camera.pointAt(x, y).map(Math.floor);
      const isOnMap = cell[0] >= 0 && cell[0] < map.rows && cell[1] >= 0 && cell[1] < map.cols;
      if (isOnMap && map.block === 1) choose(cell);
    },
    zoom(factor) {
      const { x, y, width, height } = camera.area;
      camera.zoom(factor, x + width / 2, y + height / 2);
      if (!shown.isEnd) camera.follow(focus());
      draw();
    },
    fit() {
      camera.size = showsMost() ? CLOSE_UP_CELL : overviewSize();
      camera.isInReadersHands = false;
      camera.follow(focus());
      camera.isInReadersHands = true;
      draw();
    },
  });
  pan.addEventListener("input", () => {
    camera.pan((camera.col - pan.valueAsNumber) * camera.size, 0);
    draw();
  });
  const showKey = () => showLegend(cells.swatches());
  matchMedia("(prefers-color-scheme: dark)").addEventListener("change", () => {
    showKey();
    draw();
  });
  showKey();

  return (/** @type {Moment} */ moment, /** @type {boolean} */ isNewStep) => {
    shown = moment;
    const { line, side } = lineToChosen(cells, moment);
    showTrail(
      line.map((look) => ({ look })),
      side === 1,
      moment.isQuestion ? "" : "Choose a cell to see its path, or drag to pan.",
    );
    chosenLine = line.flat();
    camera.area = areaOf(canvas, map);
    const isOneCell = Boolean(moment.stop) || !(moment.summary || moment.isEnd);
    if (!camera.isInReadersHands) {
      const isTooSmall =
        isOneCell && !isLanes && map.block === 1 && overviewSize() < SMALLEST_FOLLOWED_CELL;
      camera.size = isTooSmall && !PREFERS_WHOLE ? CLOSE_UP_CELL : overviewSize();
    }
    camera.follow(isNewStep && (!moment.isEnd || isOneCell || isLanes) ? focus() : undefined);
    draw();
  };
}

/**
 * The cells from a source to the chosen one, by the arrows.
 * @param {Cells} cells
 * @param {Moment} moment
 */
function lineToChosen(cells, moment) {
  const line = [];
  let [cell, side] = [/** @type {number[] | undefined} */ (reader.chosen?.look), 0];
  // In a search that comes back to states, the arrows can run in a circle.
  const visited = new Set();
  while (cell && !visited.has(String(cell))) {
    const way = cells.wayTo(cell, moment);
    if (!way) break;
    if (!moment.summary) visited.add(String(cell));
    line.push(cell);
    [cell, side] = [way.parent, way.side];
  }
  return { line: line.reverse(), side };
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
  const [x, y] = [Math.min(12 + 7 * longest, clientWidth / 3), 18];
  return {
    x,
    y,
    width: Math.max(1, clientWidth - x - 12),
    height: Math.max(1, clientHeight - y - 4),
  };
}

/**
 * Clears the canvas and draws `bitmap` in the view. Returns a pen that works in CSS pixels.
 * @param {HTMLCanvasElement} canvas
 * @param {HTMLCanvasElement} bitmap
 * @param {View} view
 */
function drawBitmap(canvas, bitmap, { x, y, rows, cols, size, frame }) {
  canvas.width = canvas.clientWidth * devicePixelRatio;
  canvas.height = canvas.clientHeight * devicePixelRatio;
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  pen.scale(devicePixelRatio, devicePixelRatio);
  // Enlarged cells keep sharp edges. Tiny ones are blended, as dropping some would make stripes.
  pen.imageSmoothingEnabled = size * devicePixelRatio < 2;
  pen.imageSmoothingQuality = "high";
  const thick = (/** @type {number} */ pixels) => Math.max(THINNEST_MAP, pixels);
  pen.save();
  pen.rect(frame.x, frame.y, thick(frame.width), thick(frame.height));
  pen.clip();
  pen.drawImage(bitmap, x, y, thick(cols * size), thick(rows * size));
  pen.restore();
  return pen;
}
