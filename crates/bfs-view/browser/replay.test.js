// Drives the replays that `examples/gallery` wrote into the folder GALLERY, and those of the
// programs that COMMANDS lists. `./run` sets both up.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readdirSync, statSync } from "node:fs";
import { basename, join } from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import puppeteer from "puppeteer-core";
import { launch, onPath, open } from "./chromium.js";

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

/** The state of each card that matches `selector`. */
const states = (page, selector) =>
  page.$$eval(selector, (cards) => cards.map((card) => card.firstChild.textContent));

/** The tree as nested lists, each of a state and then its children. */
function tree(page) {
  return page.$eval(".roots > .branch", function nested(branch) {
    const children = branch.querySelectorAll(":scope > .children > .branch");
    return [branch.querySelector(".word").textContent, ...[...children].map(nested)];
  });
}

const litLine = async (page) => (await page.textContent("#code [aria-current]")).trim();
const view = async (page) => JSON.parse(await page.getAttribute("canvas", "data-view"));

/** The point of the page at the middle of a cell. */
async function pointOf(page, row, col) {
  const [{ x, y, top, left, size }, box] = [
    await view(page),
    await page.locator("canvas").boundingBox(),
  ];
  return [box.x + x + (col - left + 0.5) * size, box.y + y + (row - top + 0.5) * size];
}

/** Whether each card of this step lies wholly inside the box that scrolls it. */
function stepIsInSight(page) {
  return page.$$eval(
    ".entry.fresh",
    (cards) =>
      cards.length > 0 &&
      cards.every((card) => {
        const [inner, outer] = [card, card.closest(".pane, .frontier")].map((part) =>
          part.getBoundingClientRect(),
        );
        return (
          inner.left >= outer.left &&
          inner.right <= outer.right &&
          inner.top >= outer.top &&
          inner.bottom <= outer.bottom
        );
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

async function goTo(page, number) {
  await page.evaluate(
    (hash) =>
      new Promise((done) => {
        addEventListener("hashchange", done, { once: true });
        location.hash = hash;
      }),
    `#step=${number}`,
  );
}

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

/** The frontier of a textbook search of MAZE after each push, pop and skip. With `estimate`, it is A*. */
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
      if (MAZE[next.row]?.[next.col] !== ".") continue;
      if (best.get(key) <= next.g) {
        yield shown();
        continue;
      }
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
    assert.match(
      await sentence(page),
      /^The goal was reached. Read the path back: \(7, 11\) ← .* ← \(0, 0\). Answer: a cost of 20./,
    );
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
  assert.match(await sentence(page), /a run reaches lane 2 at 1, .* to the front of the deque/);
  assert.equal(await litLine(page), "else if the move is free: push it to the front");
  assert.deepEqual(await counters(page), {
    Expanded: "1",
    Stored: "4",
    "Most waiting at a pop": "1",
    Pushed: "4",
    Stale: "0",
  });
});

replayTest("maze-queues", "each side has its own queue", async (page) => {
  await goTo(page, 8);
  assert.deepEqual(await frontier(page), ["(0, 1): 1", "(1, 0): 1"]);
  assert.deepEqual(await frontier(page, "backward"), ["(6, 11): 1", "(7, 10): 1"]);
  await page.click("#last");
  await page.click("#back");
  assert.match(await sentence(page), /^The sides meet.* the shortest path has 20 moves/);
});

replayTest("maze-queue", "each step gives its reason, and lights its line", async (page) => {
  const expected = {
    3: [
      "From (0, 0), the move right reaches (0, 1), which is new. Push it to the back of the queue: depth 1.",
      /push it to the back/,
    ],
    5: ["Pop (0, 1) from the front of the queue: depth 1. Skip the move down: wall.", /^pop/],
    7: ["From (0, 1), the move left reaches (0, 0), which was already seen. Skip it.", /skip it$/],
  };
  for (const [number, [words, line]] of Object.entries(expected)) {
    await goTo(page, number);
    assert.equal(await sentence(page), words);
    assert.match(await litLine(page), line);
  }
  assert.match(await page.innerText("#legend"), /skipped: wall[^]*skipped: already seen/);
});

replayTest("maze-heap", "the header names the heuristic and the goal", async (page) => {
  assert.match(await page.innerText("header"), /Manhattan distance[^]*Goal\s+\(7, 11\)/);
});

replayTest("graph", "the tree grows from an edge list, and tells a state's path", async (page) => {
  await goTo(page, 8);
  assert.deepEqual(await tree(page), ["1", ["2", ["1"], ["4"], ["5"]], ["3"]]);
  assert.deepEqual(await states(page, ".roots .skipped"), ["1"]);
  await page.click(".roots .entry:has(.word:text-is('5'))");
  assert.deepEqual(await states(page, ".roots .chosen"), ["1", "2", "5"]);
  assert.equal(
    await page.textContent("#trail"),
    "“5” is 2 moves from the source “1”: 1 → 2, 2 → 5.",
  );

  await page.keyboard.press("End");
  assert.match(await sentence(page), /Read the path back: “6” ← “5” ← “2” ← “1”\./);
  assert.deepEqual(await states(page, ".roots .on-path"), ["1", "2", "5", "6"]);
  await page.keyboard.press("ArrowRight");
  await page.keyboard.press("ArrowRight");
  assert.equal(await sentence(page), "Move 2 of 3. Move 2 → 5 leads from “2” to “5”.");
  assert.deepEqual(await states(page, ".path .fresh"), ["5"]);
});

replayTest("boards-queues-huge", "the path marks the one meeting", async (page) => {
  await goTo(page, 4);
  assert.match(await sentence(page), /move slide \d reaches/);
  await page.click("#last");
  assert.equal(await page.locator(".path .meeting").count(), 1);
});

replayTest(
  "boards-stack-huge",
  "the next bound is the least that passed the last",
  async (page) => {
    assert.match(await sentence(page), /Its bound is 7: the g \+ h of the source/);
    let least = Infinity;
    for (
      await page.click("#forward");
      !(await sentence(page)).startsWith("Begin");
      await page.click("#forward")
    ) {
      const total = /past the bound of 7: .* = (\d+)\./.exec(await sentence(page))?.[1];
      if (!total) continue;
      least = Math.min(least, Number(total));
      assert.match(
        await page.textContent(".bound h2"),
        new RegExp(`the least, ${least}, would be`),
      );
      assert.equal(await page.locator(".roots .pruned.fresh").count(), 1);
    }
    assert.match(
      await sentence(page),
      new RegExp(`Its bound is ${least}: the least g \\+ h that was past`),
    );
  },
);

for (const [width, height] of [
  [1280, 720],
  [390, 664],
]) {
  replayTest(
    "boards-heap-huge",
    `at ${width} folds open, and never hide the step`,
    async (page) => {
      for (let number = 3000; number < 3012; number += 1) {
        await goTo(page, number);
        assert.ok(await stepIsInSight(page), `step ${number}`);
      }
      for (const panel of [".frontier", ".roots"]) {
        const before = await page.locator(`${panel} .entry`).count();
        await page.locator(`${panel} button.gap`).first().click();
        assert.ok((await page.locator(`${panel} .entry`).count()) > before);
      }
    },
    { width, height },
  );
}

for (const [name, ending] of [
  ["maze-shut", /^The queue ran out: .* so there is no path\.$/],
  ["floods", /^The queue ran out: .* Answer: \d+ regions\.$/],
  [
    "text-huge",
    /^Gave up: the search reached its state limit, with 5,000 stored .* A path may still exist\.$/,
  ],
]) {
  replayTest(name, "says why it ended", async (page) => {
    await page.click("#last");
    assert.match(await sentence(page), ending);
  });
}

replayTest(
  "maze-queue-huge",
  "wheel, drag, pinch and keys move the view",
  async (page) => {
    await page.click("#last");
    const [whole, [x, y]] = [await view(page), await pointOf(page, 500, 500)];
    assert.equal(whole.cols, 1000);
    await page.mouse.move(x, y);
    await page.mouse.wheel(0, -1500);
    await page.waitForFunction(
      () => JSON.parse(document.querySelector("canvas").dataset.view).cols < 100,
    );
    const near = await view(page);
    assert.ok(
      near.left < 500 &&
        near.left + near.cols > 500 &&
        near.top < 500 &&
        near.top + near.rows > 500,
    );

    await page.mouse.down();
    await page.mouse.move(x - 5 * near.size, y, { steps: 2 });
    await page.mouse.up();
    assert.equal((await view(page)).left, near.left + 5);
    await page.keyboard.press("Shift+ArrowDown");
    await page.keyboard.press("+");
    const keyed = await view(page);
    assert.ok(keyed.top > near.top && keyed.size === near.size * 1.5);

    const touch = await page.context().newCDPSession(page);
    for (const [type, apart] of [
      ["touchStart", 100],
      ["touchMove", 50],
    ]) {
      const touchPoints = [-apart, apart].map((offset, id) => ({ x: x + offset, y, id }));
      await touch.send("Input.dispatchTouchEvent", { type, touchPoints });
    }
    await touch.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    assert.ok(Math.abs((await view(page)).size / keyed.size - 0.5) < 0.01);
    await page.keyboard.press("0");
    assert.deepEqual(await view(page), whole);
  },
  { hasTouch: true },
);

replayTest("maze-queue", "choosing a cell shows its path", async (page) => {
  await page.click("#last");
  await page.mouse.click(...(await pointOf(page, 2, 2)));
  assert.equal(
    await page.textContent("#trail"),
    "(2, 2) is 6 moves from the source (0, 0): right, right, right, down, down, left.",
  );
});

replayTest(
  "distances-crowded",
  "counts all sources, and knows paths past the events",
  async (page) => {
    assert.equal(
      await sentence(page),
      `${(await counters(page)).Pushed} sources enter the queue together, all at depth 0.`,
    );
    assert.ok(Number((await counters(page)).Pushed.replace(",", "")) > 12_000);
    await page.click("#last");
    await page.click("#zoom-fit");
    const { top, left } = await view(page);
    for (let col = left + 2; col < left + 8; col += 1) {
      await page.mouse.click(...(await pointOf(page, top + 2, col)));
      const [, moves = 0, row = top + 2, source = col] =
        /is (?:a source|(\d+) moves? from the source \((\d+), (\d+)\))/.exec(
          await page.textContent("#trail"),
        );
      assert.equal(Number(moves), Math.abs(row - top - 2) + Math.abs(source - col));
    }
  },
);

replayTest("maze-queue", "the address, the focus and the theme", async (page) => {
  await page.focus("#forward");
  await page.keyboard.press("Space");
  assert.deepEqual([await step(page), await page.textContent("#play")], [2, "Play"]);
  await page.waitForURL(/#step=2$/);

  const brightness = async () => (await colorAt(page, 0.5, 0.6))[0];
  const light = await brightness();
  await page.emulateMedia({ colorScheme: "dark" });
  await page.evaluate(
    () => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))),
  );
  assert.notEqual(await brightness(), light);
  assert.equal(
    await page.$eval("footer", (footer) => getComputedStyle(footer).backgroundColor),
    "rgb(27, 32, 41)",
  );
});

replayTest("maze-queue", "a new address wins over the page's late update of it", async (page) => {
  await page.evaluate(
    () =>
      new Promise((done) => {
        addEventListener("hashchange", done, { once: true });
        location.hash = "#step=3";
        // The page's timer does this if it runs before the event is delivered.
        history.replaceState(null, "", "#step=1");
      }),
  );
  assert.equal(await step(page), 3);
  await page.waitForURL(/#step=3$/);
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
  await page.keyboard.press(">");
  assert.equal(await page.inputValue("#speed"), "1000");
  await page.keyboard.press("Space");
  await reaches(1000);
  await page.keyboard.press("Home");
  assert.deepEqual([await step(page), await page.textContent("#play")], [1, "Play"]);
  await page.keyboard.press("<");
  assert.equal(await page.inputValue("#speed"), "100");

  await goTo(page, 500);
  await page.click("#back");
  assert.equal(await step(page), 499);
  await page.keyboard.press("End");
  await page.click("#back");
  await page.click("#play");
  await page.waitForSelector("#play:text-is('Play')");
  assert.match(await sentence(page), /^The goal was reached/);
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
    await page.click("#zoom-fit");
    const before = await colorAt(page, 0.5, 0.5);
    await page.click("#last");
    assert.notDeepEqual(await colorAt(page, 0.5, 0.5), before);
    assert.equal((await counters(page)).Expanded, "1,000,000");
  },
);

replayTest("lanes-huge", "the view follows the search", async (page) => {
  assert.equal((await view(page)).left, 0);
  await page.click("#last");
  assert.ok((await view(page)).left > 499_900);
});

replayTest("text-markup", "markup in the input stays text", async (page) => {
  const markup = "</script><!--<script>\u2028<img src=x>";
  assert.equal(await page.textContent("h1"), `${markup}\n<!-- script -->`);
  assert.deepEqual(await frontier(page), [`${markup}: 0`]);
  assert.equal(await page.locator("img").count(), 0);
});

// Each problem's command replays an input of its own, and must count as its `compare` does.
test("a meeting is credited to the side that found it", async () => {
  const maze = process.env.COMMANDS.split("\n").find((path) => basename(path) === "maze");
  const file = join(gallery, "meeting.htm");
  execFileSync(maze, ["show", "--algo", "bidirectional", "-o", file], { input: "S..G" });
  const { page } = await open(browser, file, { step: 9 });
  assert.match(await sentence(page), /^The sides meet: \(0, 2\) is one move from .* forward side/);
  await page.close();
});

for (const command of process.env.COMMANDS.trim().split("\n")) {
  test(`${basename(command)}: the counters end at those of compare`, async () => {
    const input = execFileSync(command, ["gen", "--seed", "2", "--size", "8"]);
    const run = (...args) =>
      execFileSync(command, args, { input, encoding: "utf8", stdio: "pipe" });
    const rows = run("compare", "--json").trim().split("\n").map(JSON.parse);
    const { algo } = rows.find(({ expanded }) => expanded > 0);
    const file = join(gallery, `${basename(command)}.htm`);
    run("show", "--algo", algo, "-o", file);
    const { page, complaints } = await open(browser, file);
    await page.click("#last");
    const shown = Object.values(await counters(page))
      .slice(0, 4)
      .map((count) => Number(count.replaceAll(",", "")));
    const counts = rows
      .filter((row) => row.algo === algo)
      .map((row) => String([row.expanded, row.stored, row.largest_frontier, row.pushed]));
    assert.ok(counts.includes(String(shown)), `${shown} is not among ${counts.join("; ")}`);
    await page.close();
    assert.deepEqual(complaints, []);
  });
}

test("a replay can be stepped in Firefox", { timeout: 120_000 }, async () => {
  const executablePath = onPath(process.env.FIREFOX || "firefox-esr");
  const firefox = await puppeteer.launch({ browser: "firefox", executablePath });
  try {
    const page = await firefox.newPage();
    const complaints = [];
    page.on("pageerror", (error) => complaints.push(String(error)));
    await page.goto(pathToFileURL(join(gallery, "maze-queue.html")).href);
    await page.waitForSelector("#sentence:not(:empty)");
    for (const entries of [...textbookFrontiers()].slice(0, 20)) {
      assert.deepEqual(await frontier(page), entries);
      await page.keyboard.press("ArrowRight");
    }
    await page.keyboard.press("End");
    assert.match(
      await page.$eval("#sentence", (line) => line.textContent),
      /^The goal was reached/,
    );
    assert.equal((await colorAt(page, 0.5, 0.5))[3], 255);
    assert.deepEqual(complaints, []);
  } finally {
    await firefox.close();
  }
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
    for (const [width, height] of [
      [664, 390],
      [390, 664],
    ]) {
      await page.setViewportSize({ width, height });
      const [main, footer] = [
        await page.locator("main").boundingBox(),
        await page.locator("footer").boundingBox(),
      ];
      assert.ok(main.x + main.width <= footer.x + 1 || main.y + main.height <= footer.y + 1);
      assert.ok(footer.y + footer.height <= height + 1 && main.height > 250);
    }
  };
  replayTest(file.replace(".html", ""), "is small, and fits a phone", scrubOnAPhone, {
    width: 390,
    height: 664,
  });
}
