// "Your turn", and the replay inside another page.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { browser, gallery, replayTest } from "./gallery.js";
import { frontier, goTo, pointOf, sentence, step } from "./replay.js";
import { manhattan, textbookFrontiers } from "./textbook.js";

async function pick(page, state) {
  await page.locator(".frontier .entry", { hasText: state }).first().dispatchEvent("click");
  return sentence(page);
}

for (const [name, estimate] of [["maze-queue"], ["maze-heap", manhattan]]) {
  replayTest(name, "takes the textbook's pops, and no others", async (page) => {
    const frontiers = [...textbookFrontiers(estimate)];
    const beforePops = frontiers.filter((now, at) => frontiers[at + 1]?.length < now.length);
    await page.click("#turn");
    const reasons = [];
    for (const entries of beforePops) {
      assert.deepEqual((await frontier(page)).sort(), [...entries].sort());
      const [right, ...others] = entries.map((entry) => entry.split(":")[0]);
      if (others.length > 0) reasons.push(await pick(page, others.at(-1)));
      assert.match(await pick(page, right), /^Right/);
    }
    assert.ok(reasons.every((reason) => reason.startsWith("No. ")));
    const rules = estimate
      ? [/ties for the least g \+ h, 18/, /has g \+ h = 20, but another has 18/]
      : [/another state has waited longer/, /is at depth 2\. .* finishes depth 1 first/];
    for (const rule of rules) assert.match(reasons.join("\n"), rule);
    const score = `You picked ${beforePops.length - reasons.length} of ${beforePops.length} at`;
    assert.match(await sentence(page), new RegExp(`${score} .* The goal was reached`));
  });
}

replayTest(
  "maze-queue",
  "is answered by a finger on the map, or by keys",
  async (page) => {
    const tap = async (row, col) => page.touchscreen.tap(...(await pointOf(page, row, col)));
    await page.tap("#turn");
    await tap(1, 1);
    assert.match(await sentence(page), /^No\. \(1, 1\) has not been pushed/);
    await tap(0, 0);
    assert.match(await sentence(page), /^Right: .* It pushed \(0, 1\) and \(1, 0\)\. Which/);
    await tap(0, 0);
    assert.match(await sentence(page), /has been popped already/);

    await page.keyboard.press("Escape");
    assert.equal(await page.getAttribute("#turn", "aria-pressed"), "false");
    await page.press("#turn", "Enter");
    await page.keyboard.press("Enter");
    await page.keyboard.press("Tab");
    await page.keyboard.press("Enter");
    assert.match(await sentence(page), /^No\. \(0, 2\) is at depth 2/);
  },
  { hasTouch: true, width: 390, height: 664 },
);

replayTest("lanes", "a deque is listed as pushed, and its rule is given", async (page) => {
  await goTo(page, 5);
  await page.click("#turn");
  assert.deepEqual(await frontier(page), ["lane 1 at 0: 1", "lane 3 at 0: 1", "lane 2 at 1: 0"]);
  assert.match(await pick(page, "lane 1 at 0"), /costs 1\. Paid moves go to the back/);
  assert.match(await pick(page, "lane 2 at 1"), /^Right/);
});

replayTest("maze-queues", "tells whose turn it is", async (page) => {
  await page.click("#turn");
  assert.match(await pick(page, "(7, 11)"), /forward side’s turn: of two equally long/);
  await pick(page, "(0, 0)");
  assert.match(await pick(page, "(0, 1)"), /backward side’s turn: .* shorter, 1 against 2/);
  await pick(page, "(7, 11)");
  await pick(page, "(0, 1)");
  assert.match(await pick(page, "(6, 11)"), /forward side’s turn still: .* whole layer/);
});

replayTest("boards-stack-huge", "a stack gives up its newest", async (page) => {
  await goTo(page, 3000);
  await page.click("#turn");
  await page.locator(".frontier.forward .entry").first().click();
  assert.match(await sentence(page), /^No\. .* last in, first out/);
  await page.locator(".frontier.forward .entry").last().click();
  assert.match(await sentence(page), /^Right: .* on top of the stack/);
});

/** Runs `check` on a replay in a small sandboxed frame, whose root has the `attributes`. */
async function inFrame(name, attributes, check, options) {
  const parts = readFileSync(join(gallery, `${name}.html`), "utf8").split("<html");
  assert.equal(parts.length, 2);
  const page = await browser.newPage(options);
  const complaints = [];
  page.on("pageerror", (error) => complaints.push(String(error)));
  await page.clock.install();
  await page.setContent('<iframe sandbox="allow-scripts" width="360" height="480"></iframe>');
  const html = parts.join(`<html ${attributes}`);
  await page.$eval("iframe", (frame, html) => (frame.srcdoc = html), html);
  await page.frameLocator("iframe").locator("#sentence:not(:empty)").waitFor();
  await check(page.frames()[1], page.clock);
  await page.clock.runFor(500);
  await page.close();
  assert.deepEqual(complaints, []);
}

test("in a frame, it has no title bar, does not scroll, and plays in ten seconds", () =>
  inFrame("maze-queue", "data-embedded data-autoplay", async (frame, clock) => {
    assert.ok(await frame.isHidden("header"));
    const scrolls = (part) => part.scrollHeight > part.clientHeight;
    for (const part of ["html", "main", "footer"]) assert.ok(!(await frame.$eval(part, scrolls)));
    await clock.pauseAt(await frame.evaluate(() => Date.now() + 1000));
    await frame.dispatchEvent("#first", "click");
    await frame.dispatchEvent("#play", "click");
    await clock.runFor(9000);
    assert.ok((await step(frame)) > 100 && (await frame.textContent("#play")) === "Pause");
    await clock.runFor(2000);
    assert.match(await sentence(frame), /^The goal was reached/);
  }));

for (const [attribute, reducedMotion, opening, play] of [
  ["data-autoplay", "no-preference", /./, "Pause"],
  ["data-autoplay", "reduce", /^The goal was reached/, "Play"],
  ["data-at-end", "no-preference", /^The goal was reached/, "Play"],
  ["data-turn", "no-preference", /^Your turn/, "Play"],
]) {
  const check = async (frame) => {
    assert.match(await sentence(frame), opening);
    assert.equal(await frame.textContent("#play"), play);
  };
  test(`${attribute}, for motion: ${reducedMotion}`, () =>
    inFrame("maze-queue", attribute, check, { reducedMotion }));
}
