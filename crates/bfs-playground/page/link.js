// The student's work as the part of an address after `#`. The README gives the format.

import { pack, unpack } from "./bytes.js";
import { MOST_INPUT, problemNamed } from "./data.js";

/**
 * @typedef {Record<string, string>} Flags Each flag that is set, by its name. A switch has "on".
 *
 * @typedef {object} Work
 * @property {string} problem
 * @property {string} input
 * @property {Flags} flags
 * @property {string} beside A second algorithm to watch, or "".
 */

const VERSION = "1";

/** @param {Work} work */
export async function linkTo({ problem, input, flags, beside }) {
  const fields = { v: VERSION, problem, ...flags, ...(beside && { beside }) };
  return `#${new URLSearchParams({ ...fields, input: await pack(input) })}`;
}

/**
 * Throws an error that says what is wrong with the link.
 * @param {string} hash
 * @returns {Promise<Work>}
 */
export async function workIn(hash) {
  const fields = Object.fromEntries(new URLSearchParams(hash.slice(1)));
  const { v: version, problem: name, input: packed, beside = "", ...flags } = fields;
  if (version !== VERSION) {
    throw new Error("This link is damaged, or comes from a newer playground than this one.");
  }
  const problem = problemNamed(name);
  const isKnown = (/** @type {string} */ key) => problem?.flags.some((flag) => flag.name === key);
  if (!problem || !Object.keys(flags).every(isKnown)) {
    throw new Error("This link names a problem or a choice that this playground does not have.");
  }
  const input = await unpack(packed ?? "", MOST_INPUT).catch(() => {
    throw new Error("The input in this link is cut short, damaged or too long. Ask for it again.");
  });
  return { problem: problem.name, input: await input.text(), flags, beside };
}
