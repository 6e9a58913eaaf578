// The commands in the page print what the snapshots of the real binaries hold.

import assert from "node:assert/strict";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { testPage } from "./playground.js";

const TESTDATA = new URL("../../../testdata/", import.meta.url);
// Help is wrapped to the terminal's width, and the three others start programs or fill folders.
const NOT_IN_A_PAGE = ["--help", "-h", "stress", "pack", "grade"];

function shellWords(line) {
  const words = line.match(/(?:'[^']*'|"[^"]*"|[^\s'"])+/g) ?? [];
  return words.map((word) => word.replace(/'([^']*)'|"([^"]*)"/g, "$1$2"));
}

/** A stream as a snapshot spells it. */
function spelled(text) {
  const escapes = { "\\": "\\\\", "\t": "\\t", "\r": "\\r" };
  return text.replace(/[\\\t\r]/g, (c) => escapes[c]).replace(/ $/gm, "\\x20");
}

function* cases(problem) {
  const folder = new URL(`${problem}/`, TESTDATA);
  const read = (name) => readFileSync(new URL(name, folder));
  const names = readdirSync(folder);
  for (const name of names.filter((file) => file.endsWith(".in")).map((f) => f.slice(0, -3))) {
    const hasArgs = existsSync(new URL(`${name}.args`, folder));
    const words = hasArgs ? shellWords(String(read(`${name}.args`))) : [];
    if (words.some((word) => NOT_IN_A_PAGE.includes(word))) continue;
    const named = words.filter((word) => names.includes(word)).map((word) => [word, read(word)]);
    const files = [["-", read(`${name}.in`)], ...named].map(([key, bytes]) => [key, [...bytes]]);
    yield { name, words, files, snapshot: String(read(`${name}.snap`)) };
  }
}

testPage("every case gives its snapshot's output and exit code", async (page) => {
  const problems = await page.evaluate(async () =>
    (await import("data.js")).data.problems.map(({ name }) => name),
  );
  let count = 0;
  for (const [lesson, problem] of problems.entries()) {
    for (const { name, words, files, snapshot } of cases(problem)) {
      const { code, output } = await page.evaluate(
        async ({ lesson, words, files }) => {
          const entries = files.map(([key, bytes]) => [key, new Uint8Array(bytes)]);
          const { ask } = await import("engine.js");
          return ask({ lesson, words, files: Object.fromEntries(entries) });
        },
        { lesson, words, files },
      );
      const [, stdout, exit] = /=== stdout\n([^]*?)=== stderr\n[^]*=== exit code (\d+)/.exec(
        snapshot,
      );
      assert.deepEqual([spelled(output), code], [stdout, Number(exit)], `${problem}/${name}`);
      count++;
    }
  }
  assert.ok(problems.length === 7 && count > 250, `only ${count} cases were run`);
});
