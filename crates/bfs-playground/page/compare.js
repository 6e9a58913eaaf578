// The table of `compare`, with a bar for each algorithm's work.

import { changed, INPUT, run } from "./command.js";
import { button, byId, make } from "./dom.js";
import { isNarrow, openTab, whileOpen } from "./tabs.js";
import { change, work } from "./work.js";

/**
 * @typedef {object} Row
 * @property {string} algo
 * @property {string | null} variant
 * @property {string | null} answer
 * @property {number | null} expanded
 * @property {number | null} stored
 * @property {number | null} largest_frontier
 * @property {boolean} [not_necessarily_shortest]
 */

const TITLES = ["Algorithm", "Answer", "Expanded", "Stored", "Frontier"];
const NOTES =
  "* Not necessarily shortest. A method with no counts uses no queue. " +
  "“Gave up” means at the limit of states, which “Max states” under Edit raises.";

export function startCompare() {
  whileOpen("compare", async () => {
    byId("comparison").replaceChildren(make("p", { className: "hint" }, "Searching…"));
    const flags = changed(work.flags, { algo: "", heuristic: "" });
    const { code, output, remarks } = await run(["compare", INPUT, "--json"], flags);
    if (code !== 0) {
      return byId("comparison").replaceChildren(make("pre", { className: "fault hint" }, remarks));
    }
    const lines = output.trimEnd().split("\n");
    const rows = /** @type {Row[]} */ (lines.map((line) => JSON.parse(line)));
    const most = Math.max(1, ...rows.map((row) => row.expanded ?? 0));
    const head = make("tr", {}, ...TITLES.map((title) => make("th", {}, title)));
    byId("comparison").replaceChildren(
      make("table", {}, head, ...rows.map((row) => tableRow(row, most))),
      make("p", { className: "hint" }, NOTES),
    );
  });
}

/**
 * @param {Row} row
 * @param {number} most The largest number of states expanded.
 */
function tableRow(row, most) {
  const name = [row.algo, row.variant, row.not_necessarily_shortest && "*"].filter(Boolean);
  const watch = button(name.join(" "), () => {
    if (isNarrow()) openTab("watch");
    const flags = row.variant ? changed(work.flags, { heuristic: row.variant }) : work.flags;
    change({ beside: row.algo === flags.algo ? "" : row.algo, flags });
  });
  const counts = [row.expanded, row.stored, row.largest_frontier].map((count) =>
    make("td", {}, count?.toLocaleString("en") ?? "–"),
  );
  counts[0].className = "bar";
  counts[0].style.setProperty("--share", `${(100 * (row.expanded ?? 0)) / most}%`);
  return make("tr", {}, make("td", {}, watch), make("td", {}, row.answer ?? "gave up"), ...counts);
}
