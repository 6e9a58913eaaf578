// The student's work: what it is now, what it was before, and keeping it over a reload.

import { data, problemNamed } from "./data.js";
import { byId, tell } from "./dom.js";
import { forget } from "./engine.js";
import { linkTo, workIn } from "./link.js";

/**
 * @typedef {import("./link.js").Work} Work
 *
 * @typedef {object} Cause
 * @property {"editor" | "text"} [by] The control in which the input was edited.
 * @property {object} [gesture] Changes in a row with the same one are undone together.
 */

const MOST_UNDOS = 100;
/** Each lesson opens with the search that it teaches. */
const TAUGHT = /** @type {Record<string, import("./link.js").Flags>} */ ({
  "side-jump": { algo: "deque" },
  "word-transform": { algo: "bidirectional" },
  "eight-puzzle": { algo: "astar", heuristic: "manhattan" },
});

/** @type {Work} */
export let work = fresh("maze");

/** @type {Map<string, Work[]>} */
const pasts = new Map(data.problems.map(({ name }) => [name, []]));
/** @type {Map<string, Work>} */
const latest = new Map();
/** @type {((cause: Cause) => void)[]} */
const listeners = [];
/** @type {object | undefined} */
let lastGesture;
let addressTimer = 0;

export function problem() {
  return problemNamed(work.problem) ?? data.problems[0];
}

/** @param {(cause: Cause) => void} listener Called whenever the work has changed. */
export function onChange(listener) {
  listeners.push(listener);
}

/**
 * @param {Partial<Work>} changes
 * @param {Cause} cause
 */
export function change(changes, cause = {}) {
  if (!cause.gesture || cause.gesture !== lastGesture) remember(work);
  become({ ...work, ...changes }, cause);
}

export function undo() {
  const before = pasts.get(work.problem)?.pop();
  if (before) become(before);
}

/** @param {string} name Its work is as it was left. */
export function openLesson(name) {
  become(latest.get(name) ?? stored("localStorage", name) ?? fresh(name));
}

/** Shows what the address holds, or else the work of the last visit. */
export async function resume() {
  const [visit] = /** @type {PerformanceNavigationTiming[]} */ (
    performance.getEntriesByType("navigation")
  );
  // The address follows an edit a moment later, so on a reload it may be behind.
  const reloaded = visit?.type === "reload" && stored("sessionStorage", "last");
  addEventListener("hashchange", followLink);
  if (reloaded) become(reloaded);
  else if (location.hash.length > 1) await followLink();
  else become(stored("localStorage", "last") ?? work);
}

async function followLink() {
  clearTimeout(addressTimer);
  try {
    const linked = await workIn(location.hash);
    // Undo brings back what the link replaces.
    const own = latest.get(linked.problem) ?? stored("localStorage", linked.problem);
    if (own) remember(own);
    become(linked);
  } catch (error) {
    tell(/** @type {Error} */ (error).message);
    openLesson(work.problem);
  }
}

/**
 * @param {string} name
 * @returns {Work}
 */
function fresh(name) {
  const input = problemNamed(name)?.examples[0].text ?? "";
  return { problem: name, input, flags: TAUGHT[name] ?? { algo: "bfs" }, beside: "" };
}

/** @param {Work} before */
function remember(before) {
  const past = pasts.get(before.problem) ?? [];
  if (past.push(before) > MOST_UNDOS) past.shift();
}

/**
 * @param {Work} now
 * @param {Cause} cause
 */
function become(now, cause = {}) {
  [work, lastGesture] = [now, cause.gesture];
  latest.set(now.problem, now);
  forget();
  byId("undo", HTMLButtonElement).disabled = !pasts.get(now.problem)?.length;
  listeners.forEach((listener) => listener(cause));
  store("sessionStorage", "last");
  store("localStorage", "last");
  store("localStorage", now.problem);
  clearTimeout(addressTimer);
  addressTimer = setTimeout(async () => {
    const [before, link] = [location.hash, await linkTo(now)];
    if (now === work && before === location.hash) history.replaceState(null, "", link);
  }, 300);
}

// A browser may refuse storage, or run out of it. The address still holds the work then.

/**
 * @param {"localStorage" | "sessionStorage"} storage
 * @param {string} key
 */
function store(storage, key) {
  try {
    window[storage].removeItem(`bfs-playground/1/${key}`);
    window[storage].setItem(`bfs-playground/1/${key}`, JSON.stringify(work));
  } catch {
    return;
  }
}

/**
 * @param {"localStorage" | "sessionStorage"} storage
 * @param {string} key
 * @returns {Work | undefined}
 */
function stored(storage, key) {
  try {
    return JSON.parse(window[storage].getItem(`bfs-playground/1/${key}`) ?? "");
  } catch {
    return undefined;
  }
}
