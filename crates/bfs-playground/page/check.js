// "Is my answer right?": the verdict of `check` on what the student pastes.

import { changed, INPUT, run } from "./command.js";
import { abridged, byId } from "./dom.js";
import { whileOpen } from "./tabs.js";
import { work } from "./work.js";

const REPLY = "output.txt";
const [reply, verdict] = [byId("reply", HTMLTextAreaElement), byId("verdict")];
let [shown, timer, revision] = ["", 0, 0];

export function startCheck() {
  reply.oninput = () => {
    clearTimeout(timer);
    timer = setTimeout(check, 200);
  };
  whileOpen("check", () => {
    if (shown !== work.problem) [shown, reply.value] = [work.problem, ""];
    byId("check-input").textContent = abridged(work.input);
    check();
  });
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
