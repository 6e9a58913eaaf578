// What `cargo xtask site` wrote into the page.

import { byId } from "./dom.js";

/**
 * @typedef {object} Flag
 * @property {string} name
 * @property {string} help
 * @property {boolean} takesValue
 * @property {{name: string, help: string | null}[]} values Empty if any text will do.
 *
 * @typedef {{title: string, name: string, text: string}} TextFile
 *
 * @typedef {object} Problem
 * @property {string} name
 * @property {string} about
 * @property {string} help
 * @property {Flag[]} flags
 * @property {Flag[]} generator The flags of `gen`.
 * @property {TextFile[]} programs
 * @property {TextFile[]} examples
 */

/** @type {{problems: Problem[], worker: string, memory: number}} */
export const data = JSON.parse(byId("data").textContent ?? "");

/** The most bytes in an input. */
export const MOST_INPUT = 4 << 20;

/** @param {string | null | undefined} name */
export function problemNamed(name) {
  return data.problems.find((problem) => problem.name === name);
}
