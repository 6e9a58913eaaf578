// Starting the system's Chromium, and opening a replay in it.

import { execFileSync } from "node:child_process";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

export function launch() {
  const name = process.env.CHROMIUM || "chromium";
  const executablePath = execFileSync("sh", ["-c", 'command -v "$0"', name], {
    encoding: "utf8",
  }).trim();
  return chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic"] });
}

/** Opens `file` once it has drawn itself. `complaints` collects errors and network requests. */
export async function open(browser, file, { width = 1366, height = 768, step = 1 } = {}) {
  const page = await browser.newPage({ viewport: { width, height } });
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
