// The replays that the problems' own commands write. `./run` lists the commands in COMMANDS.
// Their files end in .htm, so that the tests of the gallery's .html files do not pick them up.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { basename, join } from "node:path";
import { test } from "node:test";
import { open } from "./chromium.js";
import { browser, gallery } from "./gallery.js";
import { counters, sentence } from "./replay.js";

test("a meeting is credited to the side that found it", async () => {
  const maze = process.env.COMMANDS.split("\n").find((path) => basename(path) === "maze");
  const file = join(gallery, "meeting.htm");
  execFileSync(maze, ["show", "--algo", "bidirectional", "-o", file], { input: "S..G" });
  const { page } = await open(browser, file, { step: 9 });
  assert.match(await sentence(page), /^The sides meet: \(0, 2\) is one move from .* forward side/);
  await page.close();
});

// Each problem's command replays an input of its own, and must count as its `compare` does.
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
