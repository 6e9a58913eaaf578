// What is drawn over the colored cells of a map: rules, numbers, arrows, paths and landmarks.

import { recording } from "./recording.js";
import { clamp } from "./camera.js";
import { LONGEST_LINE, themeColor } from "./cells.js";
import { floorCorners, floors, onFloor } from "./floors.js";
import { drawRulers } from "./rulers.js";
import { route, stopOnPath } from "./solution.js";
/** @import { View } from "./camera.js" */
/** @import { Cells } from "./cells.js" */
/** @import { Look, MapRecord } from "./recording.js" */
/** @import { Moment } from "./timeline.js" */

/** Sizes in pixels. */
const SMALLEST_RULED = 7;
const SMALLEST_FONT = 8;
const SMALLEST_WITH_ARROW = 18;
/** As a share of its cell, so that the numbers of neighbors stand apart. */
const WIDEST_NUMBER = 0.74;
const MOST_LANDMARKS = 2000;

/** Draws in one view. */
export class Marker {
  /**
   * @param {CanvasRenderingContext2D} pen
   * @param {MapRecord} map
   * @param {View} view
   */
  constructor(pen, map, view) {
    this.pen = pen;
    this.map = map;
    this.view = view;
    pen.textAlign = "center";
    pen.textBaseline = "middle";
    pen.lineJoin = pen.lineCap = "round";
  }

  /**
   * @param {Cells} cells
   * @param {ImageData} image The colors of the cells in view.
   * @param {Moment} moment
   * @param {number[]} chosenLine The row and the column of each cell on the way to the chosen one.
   */
  draw(cells, image, moment, chosenLine) {
    const { pen, view } = this;
    const { x, y, width, height } = view.frame;
    drawRulers(pen, view, this.map.block);
    pen.save();
    pen.beginPath();
    // The slack lets a landmark on the edge of a map of tiny cells be seen whole.
    const slack = view.size < SMALLEST_WITH_ARROW ? 9 : 3;
    pen.rect(x - slack, y - slack, width + 2 * slack, height + 2 * slack);
    pen.clip();

    if (view.size >= SMALLEST_RULED) this.rules();
    if (moment.isEnd && (route.length <= 2 * LONGEST_LINE || view.size >= SMALLEST_RULED))
      this.line(route, "path");
    this.line(chosenLine, "chosen");
    if (view.size > SMALLEST_FONT) this.numbersAndArrows(cells, image, moment);
    if (view.size > SMALLEST_FONT) this.labels();
    for (const [places, letter] of /** @type {const} */ ([
      [cells.starts, "S"],
      [cells.goals, "G"],
    ])) {
      const seen = places.filter((cell) => this.isInView(cell)).slice(0, MOST_LANDMARKS);
      seen.forEach((cell) => this.landmark(this.centre(cell), letter, false));
      if (letter === "G" && seen.length === 0 && places.length > 0) {
        const [goalX, goalY] = this.centre(places[0]);
        this.landmark(
          [clamp(goalX, x + 9, x + width - 9), clamp(goalY, y + 9, y + height - 9)],
          letter,
          true,
        );
      }
    }

    const { blocked = [], meeting, current, touched, stop } = moment;
    blocked.forEach(([cell]) => this.cross(cell));
    if (current) this.ring(current.look, "ink");
    if (touched && touched !== current) {
      this.ring(touched.look, "fresh");
      if (["skipped", "stale"].includes(touched.status)) this.ring(touched.look, "ink", [4, 6]);
      if (touched.status === "pruned") this.ring(touched.look, "cross", [1, 6]);
    }
    if (meeting) this.ring(meeting, "meeting");
    if (chosenLine.length > 0) this.ring(chosenLine.slice(-2), "chosen");
    if (stop) this.ring(stopOnPath(stop).look, "fresh");
    pen.restore();
  }

  /**
   * @param {number[]} cell
   * @returns {[number, number]}
   */
  centre([row, col]) {
    const { x, y, top, left, size } = this.view;
    return [x + (col - left + 0.5) * size, y + (row - top + 0.5) * size];
  }

  /**
   * The centre of a state, on a map that may be shown in blocks.
   * @param {Look} look
   */
  centreOf(look) {
    return this.centre([0, 1].map((axis) => Math.floor(Number(look[axis]) / this.map.block)));
  }

  /** @param {number[]} cell */
  isInView([row, col]) {
    const { top, left, rows, cols } = this.view;
    return row >= top && row < top + rows && col >= left && col < left + cols;
  }

  rules() {
    const { x, y, top, left, rows, cols, size } = this.view;
    const { pen } = this;
    pen.fillStyle = "rgb(120 130 150 / 28%)";
    const [height, width] = floors?.size ?? [rows, cols];
    for (const { corner } of floors ? floorCorners() : [{ corner: [top, left] }]) {
      const [fromX, fromY] = [x + (corner[1] - left) * size, y + (corner[0] - top) * size];
      for (let row = 0; row <= height; row += 1)
        pen.fillRect(fromX, fromY + row * size, width * size, 1);
      for (let col = 0; col <= width; col += 1)
        pen.fillRect(fromX + col * size, fromY, 1, height * size);
    }
  }

  /** Writes the ground's own labels in the corners of their cells. */
  labels() {
    const { pen, map, view } = this;
    const font = clamp(view.size * 0.4, 10, 20);
    [pen.font, pen.lineWidth] = [`bold ${font}px sans-serif`, 3];
    [pen.fillStyle, pen.strokeStyle] = [themeColor("meeting"), themeColor("paper")];
    for (const [index, label] of map.labels) {
      const corner = this.centre([Math.floor(index / map.cols) - 0.3, (index % map.cols) - 0.3]);
      pen.strokeText(label, ...corner, view.size);
      pen.fillText(label, ...corner, view.size);
    }
  }

  /**
   * Gives each cell that has been reached its distance and an arrow to its parent, where they fit.
   * @param {Cells} cells
   * @param {ImageData} image
   * @param {Moment} moment
   */
  numbersAndArrows(cells, image, moment) {
    const {
      pen,
      view: { top, left, rows, cols, size },
    } = this;
    for (let index = 0; index < rows * cols; index += 1) {
      const cell = [top + Math.floor(index / cols), left + (index % cols)];
      const way = cells.wayTo(cell, moment);
      if (!way) continue;
      const [red, green, blue] = image.data.subarray(4 * index, 4 * index + 3);
      pen.fillStyle = (3 * red + 6 * green + blue) / 10 < 128 ? "white" : "black";
      const [x, y] = this.centre(cell);
      const hasArrow = size >= SMALLEST_WITH_ARROW;
      if (way.parent && hasArrow) this.arrow(cell, way.parent);
      // One decimal is all that fits. A digit is about 0.6 of the font's size wide.
      const distance = Math.round((10 * way.g) / recording.unit) / 10;
      const text = String(this.map.coloring === "floods" ? cells.floodOf(cell) : distance);
      const font = Math.floor(
        Math.min(
          24,
          hasArrow ? size * 0.55 : size - 1,
          (size * WIDEST_NUMBER) / (0.56 * text.length),
        ),
      );
      if (font < SMALLEST_FONT) continue;
      pen.font = `${font}px sans-serif`;
      pen.fillText(text, x, y + 1, size * WIDEST_NUMBER);
    }
  }

  /**
   * A small triangle on the rim of a cell.
   * @param {number[]} cell
   * @param {number[]} parent It may be on another floor.
   */
  arrow(cell, parent) {
    const {
      pen,
      view: { size },
    } = this;
    const [x, y] = this.centre(cell);
    const [down, right] = [0, 1].map((axis) => onFloor(parent)[axis] - onFloor(cell)[axis]);
    const reach = Math.max(Math.abs(down), Math.abs(right));
    if (reach === 0) return;
    const length = Math.min(9, size * 0.19);
    pen.save();
    pen.translate(x + (right / reach) * size * 0.53, y + (down / reach) * size * 0.53);
    pen.rotate(Math.atan2(down, right));
    pen.globalAlpha = 0.7;
    pen.beginPath();
    [
      [0, 0],
      [-length, -length * 0.7],
      [-length, length * 0.7],
    ].forEach(([along, across]) => pen.lineTo(along, across));
    pen.fill();
    pen.restore();
  }

  /**
   * @param {ArrayLike<number>} places The row and the column of each cell in turn.
   * @param {string} color
   */
  line(places, color) {
    const {
      pen,
      map: { block },
      view: { top, left, rows, cols, size },
    } = this;
    /** @type {(at: number, first: number, count: number) => boolean} */
    const crosses = (at, first, count) =>
      Math.max(places[at], places[at - 2]) >= first * block &&
      Math.min(places[at], places[at - 2]) < (first + count) * block;
    // A move that leaves cells out is dashed, so that it does not seem to walk through them.
    const [walk, leaps] = [new Path2D(), new Path2D()];
    let isDown = false;
    for (let at = 2; at < places.length; at += 2) {
      const isSeen = crosses(at, top, rows) && crosses(at + 1, left, cols);
      const isLeap = [at, at + 1].some((axis) => Math.abs(places[axis] - places[axis - 2]) > 1);
      const path = isLeap && size >= SMALLEST_RULED ? leaps : walk;
      if (isSeen && (!isDown || path === leaps))
        path.moveTo(...this.centreOf([places[at - 2], places[at - 1]]));
      if (isSeen) path.lineTo(...this.centreOf([places[at], places[at + 1]]));
      isDown = isSeen && path === walk;
    }
    // Numbers are written over a broad line, which must let them be read.
    pen.globalAlpha = size > SMALLEST_FONT ? 0.6 : 1;
    [pen.strokeStyle, pen.lineWidth] = [themeColor(color), clamp(size * 0.55, 2.5, 30)];
    pen.stroke(walk);
    pen.lineWidth = clamp(size * 0.15, 2.5, 8);
    pen.setLineDash([pen.lineWidth, 2 * pen.lineWidth]);
    pen.stroke(leaps);
    pen.setLineDash([]);
    pen.globalAlpha = 1;
  }

  /**
   * @param {[number, number]} point
   * @param {string} letter
   * @param {boolean} isHollow
   */
  landmark([x, y], letter, isHollow) {
    const {
      pen,
      view: { size },
    } = this;
    const radius = isHollow ? 9 : clamp(size * 0.36, 8, 20);
    const [ink, paper] = [themeColor("ink"), themeColor("paper")];
    pen.beginPath();
    pen.arc(x, y, radius, 0, 2 * Math.PI);
    [pen.fillStyle, pen.strokeStyle, pen.lineWidth] = [
      isHollow ? paper : ink,
      isHollow ? ink : paper,
      1.5,
    ];
    pen.fill();
    pen.stroke();
    pen.font = `bold ${Math.round(radius * 1.3)}px sans-serif`;
    pen.fillStyle = isHollow ? ink : paper;
    pen.fillText(letter, x, y + 1);
  }

  /** @param {Look} look */
  cross(look) {
    const {
      pen,
      view: { size },
    } = this;
    const [[x, y], arm] = [this.centreOf(look), size * 0.25];
    pen.beginPath();
    for (const slope of [arm, -arm]) {
      pen.moveTo(x - arm, y - slope);
      pen.lineTo(x + arm, y + slope);
    }
    [pen.strokeStyle, pen.lineWidth] = [themeColor("cross"), clamp(size * 0.1, 1, 5)];
    pen.stroke();
  }

  /**
   * @param {Look} look
   * @param {string} color
   * @param {number[]} [dashes]
   */
  ring(look, color, dashes = []) {
    const {
      pen,
      view: { size },
    } = this;
    const [[x, y], side] = [this.centreOf(look), Math.max(8, size)];
    const width = size < SMALLEST_WITH_ARROW || dashes.length > 0 ? 2 : 4;
    [pen.strokeStyle, pen.lineWidth] = [themeColor(color), width];
    pen.setLineDash(dashes);
    pen.strokeRect(x - side / 2, y - side / 2, side, side);
    pen.setLineDash([]);
  }
}
