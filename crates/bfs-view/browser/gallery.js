// The replays that `examples/gallery` wrote into the folder GALLERY, and the browser that tests
// them. `./run` sets the folder up.

import assert from "node:assert/strict";
import { join } from "node:path";
import { after, test } from "node:test";
import { launch, open } from "./chromium.js";

export const gallery = process.env.GALLERY;
export const browser = await launch();
after(() => browser.close());

/** A test of one replay, which must also pass without a console error or a network request. */
export function replayTest(name, title, check, options) {
  test(`${name}: ${title}`, { timeout: 120_000 }, async () => {
    const { page, complaints } = await open(browser, join(gallery, `${name}.html`), options);
    await check(page);
    await page.close();
    assert.deepEqual(complaints, []);
  });
}
