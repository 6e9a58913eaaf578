// The work as a command line, and running that.

import { data } from "./data.js";
import { ask } from "./engine.js";
import { problem, work } from "./work.js";

/** @typedef {import("./link.js").Flags} Flags */

/** What the input is called, in messages and when it is downloaded. */
export const INPUT = "input.txt";

/**
 * Each flag is one word with its value, so no value can pass for another flag.
 * @param {Flags} flags
 */
export function wordsOf(flags) {
  const switches = problem().flags.filter((flag) => !flag.takesValue);
  return Object.entries(flags).map(([name, value]) =>
    switches.some((flag) => flag.name === name) ? `--${name}` : `--${name}=${value}`,
  );
}

/**
 * `flags` with some `changes`, in which "" unsets a flag.
 * @param {Flags} flags
 * @param {Flags} changes
 */
export function changed(flags, changes) {
  return Object.fromEntries(Object.entries({ ...flags, ...changes }).filter(([, value]) => value));
}

/**
 * Runs the problem's command, with the input in the file `INPUT`.
 * @param {string[]} words
 * @param {Flags} flags
 * @param {Partial<import("./engine.js").Request>} more
 */
export function run(words, flags = work.flags, more = {}) {
  const [lesson, files] = [data.problems.indexOf(problem()), { [INPUT]: work.input }];
  const request = { ...more, lesson, words: [...words, ...wordsOf(flags)] };
  return ask({ ...request, files: { ...files, ...more.files } });
}

/**
 * Reads `input` under one choice of flags, and writes it as `gen` would under another.
 * @param {string | Uint8Array} input
 * @param {Flags} reading
 * @param {Flags} writing
 */
export function respell(input, reading, writing) {
  return run([INPUT], reading, { files: { [INPUT]: input }, writing: wordsOf(writing) });
}

/**
 * Runs `show`, and gives the file that it writes.
 * @param {string} name
 * @param {Flags} flags
 * @param {string[]} more
 */
export function show(name, flags = work.flags, more = []) {
  return run(["show", INPUT, "-o", name, ...more], flags, { wanted: name });
}

/**
 * The line to type for `run(words)`, quoted for a Unix shell.
 * @param {string[]} words
 */
export function commandLine(words) {
  const quoted = (/** @type {string} */ word) =>
    /^[\w.,/=-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;
  return [work.problem, ...words, ...wordsOf(work.flags)].map(quoted).join(" ");
}
