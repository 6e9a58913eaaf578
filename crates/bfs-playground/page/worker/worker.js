// Runs the commands, off the page's thread. The script that loads the module comes before this one.

/* global self, TextEncoder, WebAssembly, wasm_bindgen */

/** @typedef {import("../engine.js").Request} CommandRequest */
/** @typedef {import("../engine.js").Result} CommandResult */

let panic = "";
Object.assign(self, { reportPanic: (/** @type {string} */ message) => (panic = message) });

/**
 * @param {CommandRequest} request
 * @returns {CommandResult}
 */
function perform({ lesson, words, writing, decode, files = {}, wanted }) {
  if (decode) {
    const text = wasm_bindgen.textOf(decode);
    return { code: text === undefined ? 2 : 0, output: text ?? "", remarks: "", headline: "" };
  }
  const job = new wasm_bindgen.Job(lesson);
  for (const [name, file] of Object.entries(files)) {
    job.insert(name, typeof file === "string" ? new TextEncoder().encode(file) : file);
  }
  const code = writing ? job.respell(words, writing) : job.run(words);
  const file = wanted ? job.file(wanted) : undefined;
  const result = { code, output: job.output(), remarks: job.remarks(), headline: job.headline() };
  job.free();
  return { ...result, file };
}

/** @type {Promise<unknown> | undefined} */
let loaded;

self.onmessage = async (
  /** @type {MessageEvent<{module: WebAssembly.Module, request: CommandRequest}>} */ { data },
) => {
  try {
    await (loaded ??= wasm_bindgen({ module_or_path: data.module }));
    self.postMessage({ result: perform(data.request) });
  } catch (error) {
    // With no panic, the module stops itself only when it is refused more memory.
    const isFull = !panic && error instanceof WebAssembly.RuntimeError;
    self.postMessage({ fault: isFull ? "" : panic || String(error) });
  }
};
