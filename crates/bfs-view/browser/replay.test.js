// Drives the replays that `examples/gallery` wrote into the folder GALLERY. `./run` sets that up.

import assert from "node:assert/strict";
import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { launch, open } from "./chromium.js";

const gallery = process.env.GALLERY;
const browser = await launch();
after(() => browser.close());

/** A test of one replay, which must also pass without a console error or a network request. */
function replayTest(name, title, check, options) {
  test(`${name}: ${title}`, { timeout: 120_000 }, async () => {
    const { page, complaints } = await open(browser, join(gallery, `${name}.html`), options);
    await check(page);
    await page.close();
    assert.deepEqual(complaints, []);
  });
}

/** The entries of a frontier from the first to leave, each as "state: distance". */
function frontier(page, side = "forward") {
  return page.$$eval(`.frontier.${side} .entry`, (entries) =>
    entries.map(({ firstChild: state, lastChild: distance }) => {
      const tiles =
        state.matches(".board") && [...state.children].map((tile) => tile.textContent || "_");
      return `${tiles ? tiles.join("") : state.textContent}: ${distance.textContent}`;
    }),
  );
}

async function counters(page) {
  const pairs = await page.$$eval("#counters div", (items) =>
    items.map((item) => item.innerText.split("\n")),
  );
  return Object.fromEntries(pairs);
}

const sentence = (page) => page.textContent("#sentence");
const step = async (page) =>
  Number((await page.textContent("#position")).split(" ")[1].replace(",", ""));
const goTo = (page, number) => page.fill("#scrubber", String(number - 1));

/** The color of the canvas a fraction of the way across and down it. */
function colorAt(page, across, down) {
  return page.$eval(
    "canvas",
    (canvas, [x, y]) => [
      ...canvas.getContext("2d").getImageData(canvas.width * x, canvas.height * y, 1, 1).data,
    ],
    [across, down],
  );
}

const MAZE = [
  "....#.......",
  ".##.#.####..",
  ".#..#....#..",
  ".#.####..#.#",
  "...#.....#..",
  ".#...###.##.",
  ".####..#....",
  "......##.#..",
];

/** The frontier of a textbook search of MAZE after each push and pop. With `estimate`, it is A*. */
function* textbookFrontiers(estimate) {
  const waiting = [{ row: 0, col: 0, g: 0 }];
  const best = new Map([["0,0", 0]]);
  const total = (entry) => entry.g + estimate(entry);
  const shown = () =>
    waiting.map((at) => `(${at.row}, ${at.col}): ${at.g}${estimate ? `+${estimate(at)}` : ""}`);
  const isGoal = ({ row, col }) => row === 7 && col === 11;
  yield shown();
  for (;;) {
    const from = waiting.shift();
    yield shown();
    if (isGoal(from)) return;
    for (const [down, right] of [
      [-1, 0],
      [0, 1],
      [1, 0],
      [0, -1],
    ]) {
      const next = { row: from.row + down, col: from.col + right, g: from.g + 1 };
      const key = `${next.row},${next.col}`;
      if (MAZE[next.row]?.[next.col] !== "." || best.get(key) <= next.g) continue;
      best.set(key, next.g);
      if (estimate) waiting.unshift(next);
      else waiting.push(next);
      if (estimate) waiting.sort((first, second) => total(first) - total(second));
      yield shown();
      if (!estimate && isGoal(next)) return;
    }
  }
}

const manhattan = ({ row, col }) => 7 - row + (11 - col);

for (const [name, estimate] of [["maze-queue"], ["maze-heap", manhattan]]) {
  replayTest(name, "shows a textbook search's frontier at every step, both ways", async (page) => {
    const expected = [...textbookFrontiers(estimate)];
    for (const entries of expected) {
      assert.deepEqual(await frontier(page), entries);
      await page.keyboard.press("ArrowRight");
    }
    assert.equal(await sentence(page), "The best path costs 20.");
    for (const entries of expected.reverse()) {
      await page.keyboard.press("ArrowLeft");
      assert.deepEqual(await frontier(page), entries);
    }
  });
}

replayTest("lanes", "a free move goes to the front of the deque", async (page) => {
  await goTo(page, 4);
  assert.deepEqual(await frontier(page), ["lane 1 at 0: 1", "lane 3 at 0: 1"]);
  await page.click("#forward");
  assert.deepEqual(await frontier(page), ["lane 2 at 1: 0", "lane 1 at 0: 1", "lane 3 at 0: 1"]);
  assert.match(await sentence(page), /lane 2 at 1 to the front of the deque/);
  assert.deepEqual(await counters(page), { Expanded: "1", Pushed: "4", Waiting: "3", Stale: "0" });
});

replayTest("maze-queues", "each side has its own queue", async (page) => {
  await goTo(page, 8);
  assert.deepEqual(await frontier(page), ["(0, 1): 1", "(1, 0): 1"]);
  assert.deepEqual(await frontier(page, "backward"), ["(6, 11): 1", "(7, 10): 1"]);
  await page.click("#last");
  await page.click("#back");
  assert.match(await sentence(page), /the other holds: the shortest path has 20 moves/);
});

replayTest("boards-stack", "a round starts from its bound, and the path is shown", async (page) => {
  assert.match(await sentence(page), /over 6\./);
  await page.click("#forward");
  assert.deepEqual(await frontier(page), ["413726_58: 0+6"]);
  await goTo(page, 4);
  assert.deepEqual(await frontier(page), ["413_26758: 1+5"]);
  await page.click("#last");
  assert.equal(await page.locator(".path .board").count(), 7);
});

replayTest("maze-queue-huge", "the controls", async (page) => {
  const reaches = (number) =>
    page.waitForFunction((n) => document.getElementById("scrubber").value >= n, number);
  await page.click("#play");
  await reaches(2);
  await page.click("#play");
  const pausedAt = await step(page);
  await page.waitForTimeout(800);
  assert.equal(await step(page), pausedAt);

  // The button still has the focus, and must not take the key as a second click.
  await page.selectOption("#speed", "100");
  await page.keyboard.press("+");
  assert.equal(await page.inputValue("#speed"), "1000");
  await page.keyboard.press("Space");
  await reaches(1000);
  await page.keyboard.press("Home");
  assert.deepEqual([await step(page), await page.textContent("#play")], [1, "Play"]);
  await page.keyboard.press("-");
  assert.equal(await page.inputValue("#speed"), "100");

  await goTo(page, 500);
  await page.click("#back");
  assert.equal(await step(page), 499);
  await page.keyboard.press("End");
  await page.click("#back");
  await page.click("#play");
  await page.waitForSelector("#play:text-is('Play')");
  assert.match(await sentence(page), /The best path/);
  await page.click("#first");
  assert.equal(await step(page), 1);
});

replayTest(
  "boards-queue-huge",
  "layers carry on from the events, and the page says so",
  async (page) => {
    assert.match(
      await page.textContent("#note"),
      /first 6,001 of its [\d,]+ events .* the rest by layer/,
    );
    await page.click("#last");
    assert.equal((await counters(page)).Pushed, "181,440");
    assert.equal(await page.locator(".path .board").count(), 32);
  },
);

replayTest(
  "distances-huge",
  "thousands of sources are one step, and the map fills",
  async (page) => {
    assert.match(await sentence(page), /^[\d,]{5,6} sources enter the queue together/);
    await page.click("#zoom");
    const before = await colorAt(page, 0.5, 0.5);
    await page.click("#last");
    assert.notDeepEqual(await colorAt(page, 0.5, 0.5), before);
    assert.deepEqual(await counters(page), {
      Expanded: "1,000,000",
      Pushed: "1,000,000",
      Waiting: "0",
    });
  },
);

replayTest("lanes-huge", "the view follows the search", async (page) => {
  assert.equal(await page.inputValue("#pan"), "0");
  await page.click("#last");
  assert.ok(Number(await page.inputValue("#pan")) > 499_900);
});

replayTest("text-markup", "markup in the input stays text", async (page) => {
  const markup = "</script><!--<script>\u2028<img src=x>";
  assert.equal(await page.textContent("h1"), `${markup}\n<!-- script -->`);
  assert.deepEqual(await frontier(page), [`${markup}: 0`]);
  assert.equal(await page.locator("img").count(), 0);
});

for (const file of readdirSync(gallery)) {
  const scrubOnAPhone = async (page) => {
    assert.ok(statSync(join(gallery, file)).size < 10e6);
    const end = Number(await page.getAttribute("#scrubber", "max"));
    for (const fraction of [0.01, 0.3, 0.5, 0.6, 0.9, 1]) {
      await page.fill("#scrubber", String(Math.round(end * fraction)));
      assert.doesNotMatch(await page.innerText("body"), /undefined|NaN|null/);
      assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
    }
  };
  replayTest(file.replace(".html", ""), "is small, and fits a phone", scrubOnAPhone, {
    width: 390,
    height: 844,
  });
}
