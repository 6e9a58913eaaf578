// The replays that the problems' own commands write. `./run` lists the commands in COMMANDS.
// Their files end in .htm, so that the tests of the gallery's .html files do not pick them up.

import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { basename, join } from "node:path";
import { test } from "node:test";
import { open } from "./chromium.js";
import { browser, gallery } from "./gallery.js";
import { counters, goTo, pointOf, sentence, areInSight } from "./replay.js";

const commands = process.env.COMMANDS.trim().split("\n");

/** A test of the replay that `show` writes, for a command line such as "maze --algo bfs". */
function shownTest(line, input, title, check, options) {
  test(`${line}: ${title}`, async () => {
    const [name, ...flags] = line.split(" ");
    const command = commands.find((path) => basename(path) === name);
    const file = join(gallery, `${title}.htm`);
    spawnSync(command, ["show", ...flags, "-o", file], { input });
    const { page, complaints } = await open(browser, file, options);
    await check(page);
    await page.close();
    assert.deepEqual(complaints, []);
  });
}

shownTest("maze --algo bidirectional", "S..G", "a meeting names its finder", async (page) => {
  await goTo(page, 9);
  assert.match(await sentence(page), /^The sides meet: .* joins \(0, 2\) to the forward side/);
});

shownTest("maze", "S...\n....\n...G", "arrows, words and route agree", async (page) => {
  await page.keyboard.press("End");
  assert.match(await sentence(page), /one less depth: \(2, 3\) ← \(1, 3\) ← \(0, 3\) ← /);
  await page.mouse.click(...(await pointOf(page, 2, 3)));
  assert.match(await page.textContent("#trail"), /: right, right, right, down, down\.$/);
});

// The search pushes (1, 1) from (1, 0), but of its neighbors the one below comes first.
shownTest("maze", "..G\n...\n...\nS..", "arrows follow the depths", async (page) => {
  await page.keyboard.press("End");
  await page.mouse.click(...(await pointOf(page, 1, 1)));
  assert.match(await page.textContent("#trail"), /: right, up, up\.$/);
});

shownTest("magic-board", "2 6 8 4 5 7 3 1", "moves and ties are explained", async (page) => {
  assert.match(await page.innerText("#note"), /A swaps the rows/);
  await page.keyboard.press("End");
  assert.match(await sentence(page), /4 sequences .* alphabet.* BCABCCB/);
});

shownTest("eight-puzzle", "2 3 4 1 5 x 7 6 8", "a rejected way says so", async (page) => {
  await goTo(page, 7);
  await page.click(".roots .skipped");
  assert.match(await page.textContent("#trail"), /rejected: .* at g = 0, and this way at 2\.$/);
  await page.keyboard.press("Escape");
  assert.equal(await page.locator(".entry.chosen").count(), 0);
});

shownTest(
  "word-transform",
  "a b\na x\na y\na z\nx m\ny n\nn b\nm b",
  "a crossing away from the pop has its reason",
  async (page) => {
    await page.keyboard.press("End");
    await page.keyboard.press("ArrowLeft");
    assert.match(await sentence(page), /“n” is one move from .* as short, .* from “x” to “m”/);
    assert.ok(await areInSight(page, ".entry.fresh"));
  },
);

shownTest("ponds --max-states 2", "W.WW", "numbers ponds, and shows a refusal", async (page) => {
  await goTo(page, 3);
  assert.match(await sentence(page), /so pond 2 begins there/);
  await goTo(page, 5);
  assert.match(await sentence(page), /reaches \(0, 3\), which is new, but a limit leaves no room/);
});

// Each problem's command replays an input of its own, and must count as its `compare` does.
for (const command of commands) {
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
