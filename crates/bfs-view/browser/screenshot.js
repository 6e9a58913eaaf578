// node screenshot.js REPLAY.html OUT.png [STEP] [WIDTHxHEIGHT] [light|dark]

import { launch, open } from "./chromium.js";

const [file, path, step = "1", size = "1280x720", colorScheme = "light"] = process.argv.slice(2);
const [width, height] = size.split("x").map(Number);
const browser = await launch();
try {
  const { page, complaints } = await open(browser, file, { width, height, step, colorScheme });
  await page.screenshot({ path });
  complaints.forEach((complaint) => console.error(complaint));
} finally {
  await browser.close();
}
