// The lessons, the replays, the verdicts and the downloads.

import assert from "node:assert/strict";
import { readFileSync, statSync } from "node:fs";
import test from "node:test";
import { answers, FILE, openLesson, openTab, replay, sees, testPage, type } from "./playground.js";

const PROBLEMS = "ponds maze nearest-one side-jump magic-board word-transform eight-puzzle";

test("the page has at most 6 MB", () => assert.ok(statSync(FILE).size <= 6e6));

testPage("it opens on a maze that is being solved", async (page) => {
  await answers(page, "40 steps");
  await sees(replay(page), "#position", /Step \d\d+ of/);
});

testPage("each lesson has its text, its programs and a replay", async (page) => {
  for (const name of PROBLEMS.split(" ")) {
    await openLesson(page, name);
    await sees(page, "#lesson h1", name);
    await sees(replay(page), "#position", "Step");
    await openTab(page, "code");
    for (const [language, ending] of Object.entries({ Python: "py", "C++": "cpp", Rust: "rs" })) {
      await page.getByRole("button", { name: language, exact: true }).click();
      const path = `../../${name}/examples/${name.replace("-", "_")}_by_hand.${ending}`;
      const source = readFileSync(new URL(path, import.meta.url), "utf8");
      assert.equal(await page.textContent("#program"), source);
    }
  }
});

testPage("the table puts a second algorithm beside the first", async (page) => {
  await openTab(page, "compare");
  await page.click("#comparison >> text=dfs");
  await answers(page, "44 steps", 2);
  await answers(page, "40 steps");
  await sees(replay(page, 2), "#position", "Step");
});

testPage("a method with no queue is drawn instead", async (page) => {
  await openLesson(page, "ponds");
  await page.selectOption("[name=algo]", "runs");
  await page.waitForSelector(".view img");
});

testPage("any right answer passes, and a wrong one is told why", async (page) => {
  await type(page, "S.\n.E\n", "2 steps");
  await page.selectOption("[name=algo]", "dfs");
  await openTab(page, "check");
  await sees(page, "#check-input", /^2\n0 0\n0 0\n$/);
  await page.fill("#reply", "0 0\n1 0\n1 1");
  await sees(page, "#verdict.right", "right answer");
  await page.fill("#reply", "0 0\n1 1");
  await sees(page, "#verdict:not(.right)", "is diagonal");
});

testPage("the files are downloaded, and the command is shown", async (page) => {
  await type(page, "S.E\n", "2 steps");
  await openTab(page, "save");
  await sees(page, "#command", "maze input.txt --algo=bfs");
  await sees(page, "#output", "0 0\n0 1\n0 2");
  const files = { "input.txt": /^S\.E/, "figure.svg": /<svg/, "trace.md": /\| Pop/ };
  for (const [name, contents] of Object.entries({ ...files, "replay.html": /<html/ })) {
    const downloading = page.waitForEvent("download");
    await page.click(`#downloads >> text=${name}`);
    const download = await downloading;
    assert.equal(download.suggestedFilename(), name);
    assert.match(readFileSync(await download.path(), "utf8"), contents);
  }
});

const HARD = "14 13 15 7 11 12 9 5 6 0 2 1 4 8 3 10";

testPage("a long search can be stopped, and an edit takes its place", async (page) => {
  await openLesson(page, "eight-puzzle");
  await page.selectOption("[name=algo]", "idastar");
  await page.selectOption("[name=heuristic]", "misplaced");
  await openTab(page, "edit");
  await page.fill("#text", HARD);
  await page.click("#stop");
  await sees(page, ".view", "Stopped, with no answer yet");
  await page.fill("#text", `${HARD}\n`);
  await page.waitForSelector("#stop");
  await type(page, "1 2 x 3", "1 move");
});

testPage("a search that fills the memory says so, and the page goes on", async (page) => {
  await openLesson(page, "word-transform");
  await page.selectOption("[name=algo]", "bfs");
  await openTab(page, "edit");
  await page.fill("#text", `${"a".repeat(20000)} b\na c\n`);
  await sees(page, ".view", "more than the 512 MiB");
  await type(page, "a b\na b\n", "1 step");
});
