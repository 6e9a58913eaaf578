// The worker that runs the commands, one request at a time. To stop a search is to end the worker.

import { unpack } from "./bytes.js";
import { data } from "./data.js";
import { byId } from "./dom.js";

/**
 * @typedef {object} Request
 * @property {number} lesson Whose command to run, counted from 0.
 * @property {string[]} words What follows the command's name.
 * @property {Record<string, string | Uint8Array>} [files] The one called `-` is standard input.
 * @property {string} [wanted] A file that the command writes.
 * @property {string[]} [writing] Instead of solving, write the input as under these flags.
 * @property {Uint8Array} [decode] Instead of all that, turn these bytes into text.
 *
 * @typedef {object} Result
 * @property {number} code The exit code.
 * @property {string} output Standard output.
 * @property {string} remarks Standard error.
 * @property {string} headline The answer in a few words.
 * @property {Uint8Array<ArrayBuffer>} [file]
 *
 * @typedef {{request: Request, resolve: (result: Result) => void}} Errand
 */

/** Work that ends sooner than this, in milliseconds, is not worth a new worker or a Stop button. */
const MOMENT = 250;
const FULL =
  `The search gave up with no answer yet: it needs more than the ${data.memory >> 20} MiB that ` +
  "this page may use. Try another algorithm, or the command in a terminal.";

const compiled = unpack(JSON.parse(byId("module").textContent ?? ""))
  .then((module) => module.arrayBuffer())
  .then((bytes) => WebAssembly.compile(bytes));
const script = URL.createObjectURL(new Blob([data.worker], { type: "text/javascript" }));

/** @type {Errand[]} */
const waiting = [];
/** @type {Errand | undefined} */
let running;
let worker = startWorker();
let slowTimer = 0;

/**
 * Runs a command after those that were asked for before it.
 * @param {Request} request
 * @returns {Promise<Result>}
 */
export function ask(request) {
  return new Promise((resolve) => {
    waiting.push({ request, resolve });
    next();
  });
}

/** Drops all that was asked for. Those promises never settle, so no stale answer is ever shown. */
export function forget() {
  const stale = running;
  waiting.length = 0;
  if (!stale) return;
  stale.resolve = () => {};
  setTimeout(() => running === stale && abandon(""), MOMENT);
}

/** Ends all that was asked for, each with a result that says so. */
export function stop() {
  const STOPPED = "Stopped, with no answer yet.";
  for (const errand of waiting.splice(0)) errand.resolve(failure(STOPPED));
  abandon(STOPPED);
}

function startWorker() {
  const started = new Worker(script);
  started.onmessage = (/** @type {MessageEvent<{result?: Result, fault?: string}>} */ { data }) => {
    if (started !== worker) return;
    if (data.result) finish(data.result);
    else abandon(data.fault ? `The page has a fault: ${data.fault}` : FULL);
  };
  return started;
}

async function next() {
  const errand = running ? undefined : waiting.shift();
  if (!errand) return;
  running = errand;
  try {
    const module = await compiled;
    if (running !== errand) return;
    slowTimer = setTimeout(() => (byId("busy").hidden = false), MOMENT);
    worker.postMessage({ module, request: errand.request });
  } catch (error) {
    finish(failure(`This browser cannot run the searches: ${error}`));
  }
}

/** @param {Result} result */
function finish(result) {
  clearTimeout(slowTimer);
  byId("busy").hidden = true;
  running?.resolve(result);
  running = undefined;
  next();
}

/** @param {string} reason */
function abandon(reason) {
  worker.terminate();
  worker = startWorker();
  finish(failure(reason));
}

/**
 * @param {string} remarks
 * @returns {Result}
 */
function failure(remarks) {
  return { code: 3, output: "", remarks, headline: "" };
}
