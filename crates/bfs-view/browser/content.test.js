// What a replay says about its search: the frontier, the reasons, the tree and the ending.

import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import puppeteer from "puppeteer-core";
import { onPath } from "./chromium.js";
import { gallery, replayTest } from "./gallery.js";
import {
  colorAt,
  counters,
  frontier,
  goTo,
  litLine,
  pointOf,
  sentence,
  states,
  tree,
  view,
} from "./replay.js";
import { manhattan, textbookFrontiers } from "./textbook.js";

for (const [name, estimate] of [["maze-queue"], ["maze-heap", manhattan]]) {
  replayTest(
    name,
    "shows a textbook search's frontier at every step, and steps back",
    async (page) => {
      const expected = [...textbookFrontiers(estimate)];
      for (const entries of expected) {
        assert.deepEqual(await frontier(page), entries);
        await page.keyboard.press("ArrowRight");
      }
      assert.match(
        await sentence(page),
        /^The goal was reached. Read the path back: \(7, 11\) ← .* ← \(0, 0\). Answer: a cost of 20./,
      );
      for (const entries of expected.reverse().slice(0, 15)) {
        await page.keyboard.press("ArrowLeft");
        assert.deepEqual(await frontier(page), entries);
      }
    },
  );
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
    assert.equal((await view(page)).cols, 1000);
    const before = await colorAt(page, 0.5, 0.5);
    await page.click("#last");
    assert.notDeepEqual(await colorAt(page, 0.5, 0.5), before);
    assert.equal((await counters(page)).Expanded, "1,000,000");
  },
);

replayTest("keys", "states that share a cell have a floor each", async (page) => {
  await page.click("#last");
  assert.match(await sentence(page), /\(4, 6, with ab\) ← \(4, 5, with ab\)/);
  // The first floor still has the first way to the cell beside the start.
  await page.mouse.click(...(await pointOf(page, 0, 1)));
  assert.match(await page.textContent("#trail"), /^\(0, 1, no keys\) is 1 move from .*: left\.$/);
});

replayTest("text-markup", "markup in the input stays text", async (page) => {
  const markup = "</script><!--<script>\u2028<img src=x>";
  assert.equal(await page.textContent("h1"), `${markup}\n<!-- script -->`);
  assert.deepEqual(await frontier(page), [`${markup}: 0`]);
  assert.equal(await page.locator("img").count(), 0);
});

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
