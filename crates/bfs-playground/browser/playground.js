// Opening the page that `run` built, and finding things in it.

import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import { pathToFileURL } from "node:url";
import { launch } from "../../bfs-view/browser/chromium.js";

export const FILE = `${process.env.SITE}/index.html`;
export const ADDRESS = pathToFileURL(FILE).href;
export const PHONE = { viewport: { width: 390, height: 664 }, hasTouch: true, isMobile: true };

let browser;
before(async () => (browser = await launch()));
after(() => browser.close());

/** A test of a freshly opened page. It also fails on any error in the page, or any request. */
export function testPage(name, body, { hash = "", ...device } = {}) {
  test(name, async () => {
    const context = await browser.newContext({ viewport: { width: 1280, height: 720 }, ...device });
    const complaints = [];
    context.on("weberror", (error) => complaints.push(String(error.error())));
    context.on("console", (line) => line.type() === "error" && complaints.push(line.text()));
    context.on("request", (request) => {
      const url = request.url();
      if (!url.startsWith(ADDRESS) && !/^(data|blob):/.test(url)) complaints.push(url);
    });
    try {
      const page = await context.newPage();
      await page.goto(ADDRESS + hash);
      await page.waitForSelector(".headline strong", { state: "attached" });
      await body(page);
      assert.deepEqual(complaints, []);
    } finally {
      await context.close();
    }
  });
}

export function openTab(page, tab) {
  return page.click(`#tabs [data-tab=${tab}]`);
}

export function openLesson(page, name) {
  return page.click(`#lessons [aria-label$=": ${name}"]`);
}

/** Waits until an element that `selector` finds has `text` in it. */
export function sees(page, selector, text) {
  return page.locator(selector, { hasText: text }).first().waitFor({ state: "attached" });
}

/** Waits for exactly these `words` as the answer in a `pane`. */
export function answers(page, words, pane = 1) {
  return sees(page, `.pane:nth-child(${pane}) .headline strong`, new RegExp(`^${words}$`));
}

export function replay(page, pane = 1) {
  return page.frameLocator(`.pane:nth-child(${pane}) iframe:only-child:not(.loading)`);
}

/** Types `input` as the text, and waits for its answer. */
export async function type(page, input, words) {
  await openTab(page, "edit");
  await page.fill("#text", input);
  await answers(page, words);
}

/** The middle of a cell in the editor, which has `cols` columns. */
export async function cell(page, cols, row, col) {
  const { x, y, width } = await page.locator("#editor canvas").boundingBox();
  return [x + ((col + 0.5) * width) / cols, y + ((row + 0.5) * width) / cols];
}
