// Taking the work away: as a link, as files, or as a command.

import { commandLine, INPUT, run, show } from "./command.js";
import { data, MOST_INPUT } from "./data.js";
import { abridged, button, byId, download, make, tell } from "./dom.js";
import { linkTo } from "./link.js";
import { whileOpen } from "./tabs.js";
import { work } from "./work.js";

const DRAWINGS = {
  "figure.svg": "A figure, for a slide",
  "trace.md": "The trace, as a table",
  "replay.html": "The replay, as a page",
};
const blank = byId("blank", HTMLInputElement);

export function startSave() {
  byId("share").onclick = share;
  byId("downloads").append(
    offer(INPUT, "The input", () => download(INPUT, work.input)),
    ...Object.entries(DRAWINGS).map(([name, title]) => offer(name, title, () => save(name))),
  );
  byId("limits").textContent =
    `This page runs the command's own code, with ${data.memory >> 20} MiB of memory, one core, ` +
    `and inputs of up to ${MOST_INPUT >> 20} MiB. Nothing leaves your device.`;
  const received = byId("received", HTMLInputElement);
  received.oninput = () => {
    const [, fields] = received.value.trim().split("#");
    if (fields) [location.hash, received.value] = [fields, ""];
  };
  blank.onchange = showCommands;
  whileOpen("save", async () => {
    showCommands();
    byId("download-says").textContent = byId("output").textContent = "";
    const { output, remarks } = await run([INPUT]);
    byId("output").textContent = abridged(remarks + output);
  });
}

/**
 * @param {string} name
 * @param {string} title
 * @param {() => void} onclick
 */
function offer(name, title, onclick) {
  const choice = button(title, onclick);
  choice.append(make("code", { className: "hint" }, name));
  return choice;
}

function blanking() {
  return blank.checked ? ["--blank"] : [];
}

function showCommands() {
  const shows = Object.keys(DRAWINGS).map((name) => ["show", INPUT, "-o", name, ...blanking()]);
  byId("command").textContent = [...shows, [INPUT]].map(commandLine).join("\n");
}

/** @param {string} name */
async function save(name) {
  const { file, remarks } = await show(name, work.flags, blanking());
  byId("download-says").textContent = remarks;
  if (file) download(name, file);
}

async function share() {
  const link = new URL(await linkTo(work), location.href).href;
  const isCopied = await navigator.clipboard?.writeText(link).then(
    () => true,
    () => false,
  );
  const reach =
    location.protocol === "file:"
      ? " On another computer, open a copy of this page and paste the link under Save."
      : "";
  const state = isCopied ? "This link is copied." : "Copy this link.";
  tell(`${state} It holds your input and your choices.${reach}`, link);
}
