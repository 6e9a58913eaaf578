// The answer and the replay, for one algorithm or for two side by side.

import { changed, INPUT, run, show } from "./command.js";
import { byId, make } from "./dom.js";
import { onChange, work } from "./work.js";

/** @typedef {{headline: Element, view: Element}} Pane */

/** A replay takes longer to load than an answer, so it waits for this many quiet milliseconds. */
const PAUSE = 120;

const sections = [...byId("panes").querySelectorAll("section")];
let revision = 0;

export function startStage() {
  onChange(async ({ by }) => {
    const own = ++revision;
    const algos = [work.flags.algo ?? "", ...(work.beside ? [work.beside] : [])];
    const panes = algos.map((algo, index) => {
      const [headline, view] = sections[index].children;
      return { headline, view, flags: changed(work.flags, { algo }) };
    });
    // No old answer may stand beside a new input while a slow search runs.
    const slow = setTimeout(() => own === revision && panes.forEach(showSearching), 250);
    const results = await Promise.all(panes.map(({ flags }) => run([INPUT], flags)));
    clearTimeout(slow);
    // An error in the input is the same for both, so it is shown once.
    if (results.every(({ code }) => code === 2)) panes.length = 1;
    sections[1].hidden = panes.length === 1;
    byId("panes").classList.toggle("two", panes.length === 2);
    panes.forEach((pane, index) => showAnswer(pane, algos[index], results[index]));
    echo();

    if (by) await new Promise((resolve) => setTimeout(resolve, PAUSE));
    if (own !== revision) return;
    panes.forEach((pane, index) => {
      const { code, remarks } = results[index];
      // A search that reached its limit of states is still replayed as far as it went.
      if (code === 0 || remarks.includes("--max-states")) showReplay(pane, pane.flags, Boolean(by));
      else showStill(pane, make("pre", { className: "fault" }, remarks));
    });
  });
}

/** @param {Pane} pane */
function showSearching({ headline, view }) {
  headline.replaceChildren("Searching…");
  view.replaceChildren();
  echo();
}

/** Repeats the answers above the editor, where the replays may be out of sight. */
function echo() {
  const shown = sections.filter((section) => !section.hidden);
  byId("echo").replaceChildren(
    ...shown.map(({ children: [headline] }) =>
      make("span", {}, ...headline.cloneNode(true).childNodes, make("br")),
    ),
  );
}

/**
 * @param {Pane} pane
 * @param {string} algo
 * @param {import("./engine.js").Result} result
 */
function showAnswer({ headline }, algo, { code, headline: words, remarks }) {
  const answer =
    code === 0 ? words : code === 3 ? "No answer yet" : "There is an error in the input";
  const notes =
    code === 0 ? remarks.replace(/note: (a path found by \S+ is )?/g, " · ").trim() : "";
  const said = `${algo && ` by ${algo}`} ${notes}`;
  headline.replaceChildren(make("strong", {}, answer), code === 2 ? "" : said);
}

/**
 * @param {Pane} pane
 * @param {import("./link.js").Flags} flags
 * @param {boolean} isEdit After an edit, the outcome matters more than the way to it.
 */
async function showReplay(pane, flags, isEdit) {
  const { file, code, remarks } = await show("replay.html", flags);
  if (!file) {
    // A tuned method has no queue to replay, but its answer can still be drawn.
    const figure = code === 2 && (await show("figure.svg", flags)).file;
    const svg = figure ? encodeURIComponent(new TextDecoder().decode(figure)) : "";
    const picture = svg && make("img", { src: `data:image/svg+xml,${svg}`, alt: "The answer" });
    const reason = make("pre", { className: "hint" }, remarks.replace(/^error: /, "No replay: "));
    return showStill(pane, reason, picture);
  }
  const mode = `<html data-embedded ${isEdit ? "data-at-end" : "data-autoplay"}`;
  const frame = make("iframe", { title: "The search, step by step", className: "loading" });
  frame.sandbox.add("allow-scripts");
  frame.srcdoc = new TextDecoder().decode(file).replace("<html", mode);
  // The old replay stays until the new one is ready, so that the page does not flash.
  frame.onload = () => {
    while (frame.previousElementSibling) frame.previousElementSibling.remove();
    frame.className = "";
  };
  pane.view.append(frame);
}

/**
 * @param {Pane} pane
 * @param {(Node | string)[]} nodes
 */
function showStill({ view }, ...nodes) {
  view.replaceChildren(make("div", { className: "still" }, ...nodes));
}
