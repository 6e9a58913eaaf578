// The input in its two forms, an editor and a text. Each follows the other.

import { INPUT, respell } from "./command.js";
import { MOST_INPUT } from "./data.js";
import { byId, tell } from "./dom.js";
import { forget } from "./engine.js";
import { spelledFor, spelling, withoutReading } from "./spelling.js";
import { change, onChange, problem, work } from "./work.js";

const text = byId("text", HTMLTextAreaElement);
/** @type {Map<string, import("./paint.js").Editor>} */
const editors = new Map();

export function startInput() {
  let typing = {};
  text.onfocus = () => (typing = {});
  text.oninput = () => {
    if (isSmallEnough(new Blob([text.value]).size)) {
      change({ input: text.value }, { by: "text", gesture: typing });
    } else text.value = work.input;
  };
  onChange(refresh);
}

/** @param {number} bytes If they are too many, the student is told. */
export function isSmallEnough(bytes) {
  if (bytes <= MOST_INPUT) return true;
  tell(`This page takes inputs of up to ${MOST_INPUT >> 20} MiB. The command takes larger ones.`);
  return false;
}

/**
 * Makes `input`, which needs no flags to be read, the work's. It is written as the chosen judge
 * writes it, if that loses nothing.
 * @param {string} input
 * @param {import("./work.js").Cause} cause
 */
export async function adopt(input, cause = {}) {
  forget();
  const flags = withoutReading();
  change({ input: (await spelledFor(input, {}, flags)) || input, flags }, cause);
}

/** @param {import("./work.js").Cause} cause */
async function refresh({ by }) {
  const editor =
    editors.get(work.problem) ??
    spelling().editor((edited, gesture) => adopt(edited, { by: "editor", gesture }));
  editors.set(work.problem, editor);
  if (byId("editor").firstChild !== editor.nodes[0])
    byId("editor").replaceChildren(...editor.nodes);
  if (by !== "text") text.value = work.input;
  byId("formats").textContent = problem().help.split("\n\nEx")[0];

  const { code, output, remarks } = await respell(work.input, work.flags, spelling().flags);
  showFault(code === 0 ? "" : remarks);
  if (by === "editor") return;
  const isShown = code === 0 && editor.show(output);
  // While the text is typed, the editor keeps its place, so that the text does not jump about.
  byId("editor").hidden = !isShown && !(by === "text" && code !== 0 && !byId("editor").hidden);
  byId("editor").inert = !isShown;
  byId("no-editor").hidden = isShown || code !== 0;
  byId("no-editor").textContent =
    "The editor holds one case of modest size. Edit this one as text.";
}

/** @param {string} message */
function showFault(message) {
  const [fault, go] = [byId("text-fault"), byId("go-to-fault")];
  const place = new RegExp(`--> ${INPUT}:(\\d+):(\\d+)`).exec(message);
  const [line, column] = [Number(place?.[1]), Number(place?.[2])];
  fault.hidden = !message;
  fault.querySelector("pre")?.replaceChildren(message);
  go.hidden = !place;
  go.textContent = `Go to line ${line}, column ${column}`;
  go.onclick = () => {
    const lines = text.value.split("\n");
    const before = [...(lines[line - 1] ?? "")].slice(0, column - 1).join("");
    const start = [...lines.slice(0, line - 1), before].join("\n").length;
    text.setSelectionRange(start, start + 1);
    text.focus();
  };
}
