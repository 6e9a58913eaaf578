// Starting the system's Chromium, and opening a replay in it.

import { execFileSync } from "node:child_process";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

export function onPath(name) {
  return execFileSync("sh", ["-c", 'command -v "$0"', name], { encoding: "utf8" }).trim();
}

export function launch() {
  const executablePath = onPath(process.env.CHROMIUM || "chromium");
  return chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic"] });
}

/** Opens `file` once it has drawn itself. `complaints` collects errors and network requests. */
export async function open(browser, file, options = {}) {
  const { width = 1280, height = 720, step = 1, ...rest } = options;
  const page = await browser.newPage({ viewport: { width, height }, ...rest });
  const address = pathToFileURL(file).href;
  const complaints = [];
  page.on("pageerror", (error) => complaints.push(String(error)));
  page.on("console", (message) => message.type() === "error" && complaints.push(message.text()));
  page.on(
    "request",
    (request) => request.url().startsWith(address) || complaints.push(request.url()),
  );
  await page.goto(`${address}#step=${step}`);
  await page.waitForSelector("#sentence:not(:empty)").catch((error) => {
    throw new Error(complaints.join("\n") || error.message);
  });
  return { page, complaints };
}
