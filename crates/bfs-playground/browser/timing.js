// Times the page in the folder that is given: from opening it to its first answer, and from an edit
// of a maze of 100 by 100 cells to the new answer. Each figure is the median of five.

import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { launch } from "../../bfs-view/browser/chromium.js";

const SIDE = 100;
const ANSWER = ".headline strong";
/** The replay of one answer is drawn in this time, and so does not delay the next. */
const PAUSE = 1500;

/**
 * Runs in the page, and notes when each press and each new answer comes.
 * @param {string} answer
 */
function listen(answer) {
  addEventListener("pointerdown", () => performance.mark("press"), { capture: true });
  const note = (/** @type {MutationRecord[]} */ changes) => {
    const headline = document.querySelector(answer)?.parentElement;
    if (changes.some((change) => change.target === headline)) performance.mark("answer");
  };
  new MutationObserver(note).observe(document, { subtree: true, childList: true });
}

/** Runs in the page: the milliseconds from the last press, or from its opening, to the next answer. */
function waited() {
  const start = performance.getEntriesByName("press").at(-1)?.startTime ?? 0;
  const answer = performance.getEntriesByName("answer").find((mark) => mark.startTime > start);
  return answer && answer.startTime - start;
}

const browser = await launch();
/** @type {Record<string, number[]>} */
const times = { "first answer": [], "after an edit": [] };
for (let run = 0; run < 5; run++) {
  const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
  await page.addInitScript(listen, ANSWER);
  await page.goto(pathToFileURL(resolve(process.argv[2], "index.html")).href);
  times["first answer"].push(await (await page.waitForFunction(waited)).jsonValue());

  await page.click("#tabs [data-tab=edit]");
  await page.fill("#text", `${SIDE}\n${`${"0 ".repeat(SIDE)}\n`.repeat(SIDE)}`);
  await page.waitForTimeout(PAUSE);
  await page.click("#editor canvas");
  times["after an edit"].push(await (await page.waitForFunction(waited)).jsonValue());
  await page.close();
}
await browser.close();
for (const [name, runs] of Object.entries(times)) {
  console.log(`${name}: ${Math.round(runs.sort((one, other) => one - other)[2])} ms`);
}
