// Each way to change the input changes the answer.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { answers, cell, openLesson, openTab, PHONE, sees, testPage, type } from "./playground.js";

const OPEN = "S....\n.....\n....E\n";

async function drag(page, cols, from, to) {
  await page.mouse.move(...(await cell(page, cols, ...from)));
  await page.mouse.down();
  await page.mouse.move(...(await cell(page, cols, ...to)));
  await page.mouse.up();
}

testPage("a stroke paints walls, an end is dragged, and each is undone whole", async (page) => {
  await type(page, OPEN, "6 steps");
  await drag(page, 5, [0, 2], [2, 2]);
  await answers(page, "no route");
  await drag(page, 5, [2, 4], [0, 1]);
  await answers(page, "1 step");
  await page.click("#undo");
  await answers(page, "no route");
  await page.click("#undo");
  await answers(page, "6 steps");
  assert.equal(await page.inputValue("#text"), OPEN);
});

testPage("the keyboard paints and moves the ends", async (page) => {
  await type(page, OPEN, "6 steps");
  await page.focus("#editor canvas");
  for (const key of ["ArrowRight", "Space", "ArrowRight", "g"]) await page.keyboard.press(key);
  await answers(page, "4 steps");
});

testPage(
  "a finger paints, with the answer in sight and nothing off the screen",
  async (page) => {
    await openLesson(page, "ponds");
    await type(page, "W...W\n", "2 ponds");
    await page.touchscreen.tap(...(await cell(page, 5, 0, 2)));
    await page.locator("#echo", { hasText: "3 ponds" }).waitFor();
    for (const tab of ["watch", "lesson", "code", "edit", "compare", "check", "save"]) {
      await openTab(page, tab);
      assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 390, tab);
    }
  },
  PHONE,
);

testPage("an edit is written as the judge writes it", async (page) => {
  await openLesson(page, "ponds");
  await type(page, "2 2\nW.\n.W\n", "1 pond");
  await page.selectOption("#choices [name=as]", "cses-1192");
  await answers(page, "2 ponds");
  await page.mouse.click(...(await cell(page, 2, 0, 1)));
  await answers(page, "1 pond");
  assert.equal(await page.inputValue("#text"), "2 2\n..\n#.\n");
});

testPage("the road, the matrix, the boards and the rules have editors", async (page) => {
  await openLesson(page, "side-jump");
  await type(page, "0 0 0 0", "0 jumps");
  await page.mouse.click(...(await cell(page, 4, 1, 2)));
  await answers(page, "1 jump");

  await openLesson(page, "nearest-one");
  await type(page, "100", "farthest 2, sum 3");
  await page.mouse.click(...(await cell(page, 3, 0, 2)));
  await answers(page, "farthest 1, sum 1");

  const swap = async (...tiles) => {
    for (const tile of tiles) await page.click(`.tiles [aria-label="${tile}"]`);
  };
  await openLesson(page, "eight-puzzle");
  await type(page, "1 2 3\n4 5 x\n", "0 moves");
  await swap(5, "blank");
  await answers(page, "1 move");
  await swap(1, 2);
  await answers(page, "unsolvable");

  await openLesson(page, "magic-board");
  await type(page, "1 7 2 4 5 3 6 8", "1 move");
  for (const tile of [2, 3, 6]) await swap(7, tile);
  await answers(page, "0 moves");

  await openLesson(page, "word-transform");
  await type(page, "a c\na b\n", "no answer");
  await page.click("text=Add a rule");
  for (const key of ["b", "Tab", "c"]) await page.keyboard.press(key);
  await answers(page, "2 steps");
});

testPage("an error points at its place, and leaves no answer standing", async (page) => {
  await openTab(page, "edit");
  await page.fill("#text", "0 0\n0 7\n");
  await page.click("text=Go to line 2, column 3");
  const chosen = ({ value, selectionStart, selectionEnd }) =>
    value.slice(selectionStart, selectionEnd);
  assert.equal(await page.$eval("#text", chosen), "7");
  await sees(page, ".view .fault", "input.txt:2:3");
  assert.equal(await page.locator("iframe").count(), 0);
});

testPage("a file, a picture and the generator give inputs", async (page) => {
  const open = (buffer) => page.setInputFiles("#file", { name: "a", mimeType: "", buffer });
  await open(Buffer.from("\ufeffS.E\r\n", "utf16le"));
  await answers(page, "2 steps");

  await openLesson(page, "ponds");
  const picture = new URL("../../../testdata/ponds/png", import.meta.url);
  await open(readFileSync(`${picture.pathname}.in`));
  const labels = /stdout\n([^=]*)/.exec(readFileSync(`${picture.pathname}.snap`, "utf8"))[1];
  const count = Math.max(...labels.split(/\s/).map(Number));
  await answers(page, `${count} ponds?`);

  await page.selectOption("#generator [name=kind]", "comb");
  await page.fill("#generator [name=size]", "3");
  await page.click("#generator button");
  await page.waitForFunction(() => document.querySelector("#text").value.endsWith("W.W\nWWW\n"));
});
