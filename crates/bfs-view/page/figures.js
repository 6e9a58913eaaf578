// The counters, and the chart of states per depth.

import { recording } from "./recording.js";
import { byId, element } from "./elements.js";
import { SIDE_NAMES, capitalised, cost, hasManyFloods, hasRounds, number } from "./words.js";
/** @import { Moment } from "./timeline.js" */

const AXIS_LABELS = 8;

const { binWidth, bins: finalBins } = recording.chart;
const binCount = Math.max(finalBins[0].length, finalBins[1].length);
const finalHeights = Array.from(
  { length: binCount },
  (_, bin) => (finalBins[0][bin] ?? 0) + (finalBins[1][bin] ?? 0),
);
const tallest = Math.max(0, ...finalHeights);

export function showChartAxis() {
  const measure = ["bfs", "bidirectional"].includes(recording.engine) ? "depth" : "cost so far";
  const grouping = binWidth > 1 ? `, ${number(binWidth)} to a bar` : "";
  byId("chart-caption").textContent = `by ${measure}${grouping}; tallest ${number(tallest)}`;
  const every = Math.ceil(binCount / (binWidth > 100 ? AXIS_LABELS / 2 : AXIS_LABELS));
  const labels = finalHeights.map((_, bin) =>
    element("span", "", bin % every === 0 ? number(bin * binWidth) : ""),
  );
  byId("chart-axis").replaceChildren(...labels);
}

/** @param {Moment} moment */
export function showFigures({ counters, bins }) {
  const { engine } = recording;
  const figures = [
    ["Expanded", number(counters.expanded)],
    ["Stored", number(counters.stored)],
    ["Most waiting at a pop", number(counters.largestFrontier)],
    ["Pushed", number(counters.pushed)],
  ];
  if (["zeroOne", "dijkstra", "astar", "dfs", "weightedAstar"].includes(engine))
    figures.push(["Stale", number(counters.stale)]);
  if (hasRounds) figures.push(["Bound", cost(counters.bound)]);
  if (hasManyFloods)
    figures.push([`${capitalised(recording.floodName)}s`, number(counters.floods)]);
  const items = figures.map(([name, value]) =>
    element("div", "", element("dt", "", name), element("dd", "", value)),
  );
  byId("counters").replaceChildren(...items);

  const columns = finalHeights.map((finalHeight, bin) => {
    const [forward, backward] = bins.map((side) => side[bin] ?? 0);
    const toCome = finalHeight - forward - backward;
    const bars = [
      bar(SIDE_NAMES[0], forward),
      bar(SIDE_NAMES[1], backward),
      bar("to-come", toCome),
    ];
    const column = element("div", "bin", ...bars);
    column.title = `${number(bin * binWidth)}: ${number(forward + backward)}`;
    return column;
  });
  byId("chart").replaceChildren(...columns);
}

/**
 * @param {string} className
 * @param {number} count
 */
function bar(className, count) {
  const made = element("div", className);
  // However small a count is beside the tallest, it must not look like none.
  made.style.flex = count > 0 ? `0 1 max(1px, ${(100 * count) / tallest}%)` : "none";
  return made;
}
