// The address holds the work, and work is never lost.

import assert from "node:assert/strict";
import { deflateSync } from "node:zlib";
import {
  ADDRESS,
  answers,
  openLesson,
  openTab,
  replay,
  sees,
  testPage,
  type,
} from "./playground.js";

/** A link made as the README describes it, with none of the page's code. */
function link(input, fields) {
  const packed = deflateSync(input).toString("base64url");
  return `#${new URLSearchParams({ v: "1", ...fields, input: packed })}`;
}

testPage(
  "a link of version 1 opens",
  async (page) => {
    await answers(page, "2 steps");
    assert.equal(await page.inputValue("#text"), "S..\n...\n..E\n");
    assert.equal(await page.inputValue("[name=beside]"), "dfs");
  },
  { hash: "#v=1&problem=maze&algo=astar&neighbors=8&beside=dfs&input=eJwL1tPj0gNjVy4ADd4B-Q" },
);

testPage("a shared link gives the same work", async (page) => {
  await openLesson(page, "word-transform");
  await type(page, "池塘 迷宫\n池 迷\n塘 宫\n", "2 steps");
  await page.click("#share");
  await page.waitForSelector("#address");
  const shared = await page.inputValue("#address");
  await page.evaluate(() => localStorage.clear());
  const other = await page.context().newPage();
  await other.goto(ADDRESS);
  await answers(other, "40 steps");
  await openTab(other, "save");
  await other.fill("#received", shared);
  await answers(other, "2 steps");
  assert.equal(await other.inputValue("#text"), "池塘 迷宫\n池 迷\n塘 宫\n");
});

testPage("work survives a reload, another lesson and a link", async (page) => {
  await type(page, "S..E", "3 steps");
  await page.reload();
  await answers(page, "3 steps");
  await openLesson(page, "ponds");
  await page.reload();
  await openLesson(page, "maze");
  await answers(page, "3 steps");
  await page.goto(ADDRESS + link("SE", { problem: "maze" }));
  await answers(page, "1 step");
  await page.click("#undo");
  await answers(page, "3 steps");
});

testPage("what comes from a link stays text", async (page) => {
  const markup = "</script><img/src=x/onerror=alert(1)>";
  await page.goto(ADDRESS + link(`${markup} b\n${markup} b`, { problem: "word-transform" }));
  await answers(page, "1 step");
  await sees(replay(page), "body", "<img");
  assert.equal(await replay(page).locator("img").count(), 0);

  await page.goto(ADDRESS + link("SE", { problem: "maze", algo: `${markup}'; rm x` }));
  await sees(page, ".view .fault", markup);
  await openTab(page, "save");
  await sees(page, "#command", `'--algo=${markup}'\\''; rm x'`);
  assert.equal(await page.locator("img").count(), 0);
});

testPage("a link that cannot be used says why, and changes nothing", async (page) => {
  for (const [hash, reason] of [
    [link("SE", { problem: "maze", v: "2" }), "newer playground"],
    [link("SE", { problem: "constructor" }), "does not have"],
    [link("SE", { problem: "maze", output: "x" }), "does not have"],
    [link("S.......E", { problem: "maze" }).slice(0, -6), "cut short"],
    [link(Buffer.alloc(5 << 20, "0"), { problem: "maze" }), "too long"],
  ]) {
    await page.goto(ADDRESS + hash);
    await sees(page, "dialog[open]", reason);
    await page.click("dialog button");
    await answers(page, "40 steps");
  }
});
