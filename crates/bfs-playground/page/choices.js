// The controls for the problem's flags: the chief ones above the replay, and the rest in the panels.

import { changed, respell } from "./command.js";
import { byId } from "./dom.js";
import { forget } from "./engine.js";
import { field } from "./fields.js";
import { change, onChange, problem, work } from "./work.js";
import { spelledFor } from "./spelling.js";

const CHIEF = ["heuristic", "neighbors", "as"];
const UNSET = /** @type {Record<string, string>} */ ({ algo: "the fastest", as: "none" });

/** @type {ReturnType<typeof field>[]} */
let fields = [];
let shown = "";

export function startChoices() {
  onChange(() => {
    if (shown !== work.problem) build();
    shown = work.problem;
    for (const { name, set } of fields) set(name === "beside" ? work.beside : work.flags[name]);
  });
}

function build() {
  const { flags } = problem();
  const named = (/** @type {string[]} */ names) =>
    names.flatMap((name) => flags.filter((flag) => flag.name === name));
  const control = (/** @type {import("./data.js").Flag} */ flag) =>
    field(flag, UNSET[flag.name] ?? "default", (value) => choose(flag.name, value));
  const [algo] = named(["algo"]);
  const second = { ...algo, name: "beside", help: "A second algorithm, on the same input" };
  const beside = field(second, "nothing", (value) => change({ beside: value }));
  const groups = {
    choices: [control(algo), beside, ...named(CHIEF).map(control)],
    "check-flags": named(["as", "print"]).map(control),
    "more-flags": flags.filter(({ name }) => ![...CHIEF, "algo"].includes(name)).map(control),
  };
  for (const [id, group] of Object.entries(groups)) {
    byId(id).replaceChildren(...group.map(({ label }) => label));
  }
  fields = Object.values(groups).flat();
}

/**
 * @param {string} name
 * @param {string} value
 */
async function choose(name, value) {
  const flags = changed(work.flags, { [name]: value });
  if (name !== "as") return change({ flags });
  // An input that is just as one judge writes it is rewritten for the next. Any other is left alone.
  forget();
  const tidy = await respell(work.input, work.flags, work.flags);
  const input = tidy.output === work.input && (await spelledFor(work.input, work.flags, flags));
  change({ flags, input: input || work.input });
}
