// Where else an input can come from: a file, a picture, an example or the generator.

import { changed, respell, run } from "./command.js";
import { byId, make, tell } from "./dom.js";
import { ask, forget } from "./engine.js";
import { field } from "./fields.js";
import { adopt, isSmallEnough } from "./input.js";
import { spelling, withoutReading } from "./spelling.js";
import { openTab } from "./tabs.js";
import { change, onChange, problem, work } from "./work.js";

const examples = byId("examples", HTMLSelectElement);
/** @type {ReturnType<typeof field>[]} */
let generator = [];
let shown = "";
/** @type {Uint8Array | undefined} A picture that was refused. It is tried again under new flags. */
let refused;

export function startSources() {
  const chooser = byId("file", HTMLInputElement);
  byId("open").onclick = () => chooser.click();
  chooser.onchange = async () => {
    await open(chooser.files?.[0]);
    chooser.value = "";
  };
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    if (!event.dataTransfer?.files.length) return;
    event.preventDefault();
    open(event.dataTransfer.files[0]);
  });
  examples.onchange = () => adopt(problem().examples[examples.selectedIndex - 1].text);
  byId("generator").onsubmit = (event) => {
    event.preventDefault();
    generate();
  };

  let input = "";
  onChange(() => {
    if (shown !== work.problem) build();
    if (shown !== work.problem || input !== work.input) refused = undefined;
    [shown, input, examples.selectedIndex] = [work.problem, work.input, 0];
    if (refused) readPicture(refused);
  });
}

function build() {
  const names = problem().examples.map(({ name }) => make("option", {}, name));
  examples.replaceChildren(make("option", { disabled: true }, "Examples…"), ...names);
  generator = problem().generator.map((flag) =>
    field(flag, flag.name === "seed" ? "random" : "default"),
  );
  byId("generator-flags").replaceChildren(...generator.map(({ label }) => label));
  byId("generator-says").textContent = "";
}

async function generate() {
  const asked = Object.fromEntries(generator.map(({ name, get }) => [name, get()]));
  const seed = asked.seed || `${Math.floor(Math.random() * 1e6)}`;
  // The shape says what to generate. The other flags for reading were for the old input.
  const flags = changed(withoutReading(), { shape: work.flags.shape ?? "" });
  change({ flags }, { gesture: asked });
  forget();
  const made = await run(["gen"], changed(flags, { ...asked, seed, algo: "" }));
  byId("generator-says").textContent = made.remarks + (made.code === 0 ? `Seed ${seed}.` : "");
  const isMade = made.code === 0 && isSmallEnough(made.output.length);
  change(isMade ? { input: made.output } : {}, { gesture: asked });
  if (isMade) byId("editor").parentElement?.scrollTo(0, 0);
}

/** @param {File | undefined} file */
async function open(file) {
  if (!file || !isSmallEnough(file.size)) return;
  const bytes = new Uint8Array(await file.arrayBuffer());
  forget();
  openTab("edit");
  const text = await ask({ lesson: 0, words: [], decode: bytes });
  if (text.code === 0) change({ input: text.output });
  else {
    refused = bytes;
    change({});
  }
}

/** @param {Uint8Array} bytes The picture becomes text, so that it can be edited and shared. */
async function readPicture(bytes) {
  const { code, output, remarks } = await respell(bytes, work.flags, spelling().flags);
  const canHelp = spelling().reading.some((name) => remarks.includes(`--${name}`));
  if (code === 0 || !canHelp) refused = undefined;
  if (code !== 0) {
    const advice = canHelp ? "\nSet that under “More choices”, and the file is read again." : "";
    tell(`The file was not read. ${remarks.trim()}${advice}`);
  } else if (isSmallEnough(output.length)) adopt(output);
}
