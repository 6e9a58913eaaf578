// "Is my answer right?": the verdict of `check` on what the student pastes.

import { changed, INPUT, run } from "./command.js";
import { abridged, byId } from "./dom.js";
import { spelledFor, withoutReading } from "./spelling.js";
import { whileOpen } from "./tabs.js";
import { problem, work } from "./work.js";

const REPLY = "output.txt";
const [reply, verdict] = [byId("reply", HTMLTextAreaElement), byId("verdict")];
let [shown, timer, revision] = ["", 0, 0];

export function startCheck() {
  reply.oninput = () => {
    clearTimeout(timer);
    timer = setTimeout(check, 200);
  };
  whileOpen("check", async () => {
    if (shown !== work.problem) [shown, reply.value] = [work.problem, ""];
    byId("check-form").textContent = wantedForm();
    byId("check-input").textContent = "";
    check();
    // A student's program reads one format, and not all those that the command does.
    const formatted = await spelledFor(work.input, work.flags, withoutReading());
    byId("check-input").textContent = abridged(formatted || work.input);
    byId("check-format").hidden = Boolean(formatted);
  });
}

/** What the output is to be, in the words of the flag that decides it. */
function wantedForm() {
  const name = work.flags.as && !work.flags.print ? "as" : "print";
  const values = problem().flags.find((flag) => flag.name === name)?.values ?? [];
  const chosen = values.find((value) => value.name === work.flags[name]) ?? values[0];
  return `Wanted: ${chosen?.help?.replaceAll("`", "")}.`;
}

async function check() {
  const own = ++revision;
  verdict.textContent = "";
  if (!reply.value) return;
  // The algorithm on show may miss the shortest answer, so the default one is the judge.
  const flags = changed(work.flags, { algo: "", heuristic: "" });
  const files = { [REPLY]: reply.value };
  const { code, output, remarks } = await run(["check", INPUT, REPLY], flags, { files });
  if (own !== revision) return;
  verdict.className = code === 0 ? "right" : "";
  verdict.textContent = `${code === 0 ? "That is a right answer.\n" : output}${remarks}`.trim();
}
