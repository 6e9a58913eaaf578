// How a replay is handled: its controls, its address, its view, and its fit on a small screen.

import assert from "node:assert/strict";
import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { gallery, replayTest } from "./gallery.js";
import { colorAt, goTo, pointOf, sentence, step, areInSight, view } from "./replay.js";

for (const [width, height] of [
  [1280, 720],
  [390, 664],
]) {
  replayTest(
    "boards-heap-huge",
    `at ${width} folds open, and never hide the step`,
    async (page) => {
      for (let number = 3000; number < 3012; number += 1) {
        await goTo(page, number);
        assert.ok(await areInSight(page, ".entry.fresh"), `step ${number}`);
      }
      for (const panel of [".frontier", ".roots"]) {
        const before = await page.locator(`${panel} .entry`).count();
        await page.locator(`${panel} button.gap`).first().click();
        assert.ok((await page.locator(`${panel} .entry`).count()) > before);
      }
    },
    { width, height },
  );
}

replayTest("boards-queues-huge", "both trees keep their roots in sight", async (page) => {
  for (const number of [12, 60, 400, 5000]) {
    await goTo(page, number);
    assert.ok(await areInSight(page, ".roots > .branch > .entry, .focus"), `step ${number}`);
  }
});

replayTest(
  "boards-queue-huge",
  "the solution has room on a steady slider, and its board stays in sight",
  async (page) => {
    await page.keyboard.press("End");
    const box = await page.locator("#scrubber").boundingBox();
    const [value, max] = await page.$eval("#scrubber", ({ value, max }) => [value, max]);
    assert.ok((1 - value / max) * box.width > 30);
    for (let move = 1; move <= 20; move += 1) await page.keyboard.press("ArrowRight");
    assert.ok(await areInSight(page, ".path .fresh"));
    assert.deepEqual(await page.locator("#scrubber").boundingBox(), box);
  },
  { width: 390, height: 664 },
);

replayTest("boards-queue", "Play is near by Tab, and Space plays after a click", async (page) => {
  await goTo(page, 40);
  for (let tabs = 0; tabs < 3; tabs += 1) await page.keyboard.press("Tab");
  assert.equal(await page.evaluate(() => document.activeElement.id), "play");
  await page.click("#back");
  await page.keyboard.press("Space");
  assert.equal(await page.textContent("#play"), "Pause");
});

replayTest(
  "distances",
  "on a phone, tabs lead to the counters and the legend",
  async (page) => {
    for (const [tab, panel] of [
      ["Counters", "#counters"],
      ["Legend", "#legend"],
    ]) {
      await page.click(`#tabs :text("${tab}")`);
      const { y, height } = await page.locator(panel).boundingBox();
      assert.ok(y + height <= (await page.locator("footer").boundingBox()).y, tab);
    }
  },
  { width: 390, height: 664 },
);

replayTest("maze-queue-wide", "numbers of two digits stand apart", async (page) => {
  const widths = await page.evaluate(() => {
    const [widths, pen] = [[], document.querySelector("canvas").getContext("2d")];
    pen.fillText = (text, x, y, room) =>
      room && widths.push(Math.min(room, pen.measureText(text).width));
    document.getElementById("last").click();
    return widths;
  });
  assert.ok(widths.length > 500 && Math.max(...widths) <= (await view(page)).size - 3);
});

replayTest(
  "maze-queue-huge",
  "wheel, drag, pinch and keys move the view",
  async (page) => {
    await page.click("#last");
    const [whole, [x, y]] = [await view(page), await pointOf(page, 500, 500)];
    assert.equal(whole.cols, 1000);
    await page.mouse.move(x, y);
    await page.mouse.wheel(0, -1500);
    await page.waitForFunction(
      () => JSON.parse(document.querySelector("canvas").dataset.view).cols < 100,
    );
    const near = await view(page);
    assert.ok(
      near.left < 500 &&
        near.left + near.cols > 500 &&
        near.top < 500 &&
        near.top + near.rows > 500,
    );

    await page.mouse.down();
    await page.mouse.move(x - 5 * near.size, y, { steps: 2 });
    await page.mouse.up();
    assert.equal((await view(page)).left, near.left + 5);
    await page.keyboard.press("Shift+ArrowDown");
    await page.keyboard.press("+");
    const keyed = await view(page);
    assert.ok(keyed.top > near.top && keyed.size === near.size * 1.5);

    const touch = await page.context().newCDPSession(page);
    for (const [type, apart] of [
      ["touchStart", 100],
      ["touchMove", 50],
    ]) {
      const touchPoints = [-apart, apart].map((offset, id) => ({ x: x + offset, y, id }));
      await touch.send("Input.dispatchTouchEvent", { type, touchPoints });
    }
    await touch.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    assert.ok(Math.abs((await view(page)).size / keyed.size - 0.5) < 0.01);
    await page.keyboard.press("0");
    assert.deepEqual(await view(page), whole);
  },
  { hasTouch: true },
);

replayTest("maze-queue", "the address, the focus and the theme", async (page) => {
  await page.focus("#forward");
  await page.keyboard.press("Space");
  assert.deepEqual([await step(page), await page.textContent("#play")], [2, "Play"]);
  await page.waitForURL(/#step=2$/);

  const brightness = async () => (await colorAt(page, 0.5, 0.6))[0];
  const light = await brightness();
  await page.emulateMedia({ colorScheme: "dark" });
  await page.evaluate(
    () => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))),
  );
  assert.notEqual(await brightness(), light);
  assert.equal(
    await page.$eval("footer", (footer) => getComputedStyle(footer).backgroundColor),
    "rgb(27, 32, 41)",
  );
});

replayTest("maze-queue", "a new address wins over the page's late update of it", async (page) => {
  await page.evaluate(
    () =>
      new Promise((done) => {
        addEventListener("hashchange", done, { once: true });
        location.hash = "#step=3";
        // The page's timer does this if it runs before the event is delivered.
        history.replaceState(null, "", "#step=1");
      }),
  );
  assert.equal(await step(page), 3);
  await page.waitForURL(/#step=3$/);
});

replayTest("maze-queue-huge", "the controls", async (page) => {
  const reaches = (number) =>
    page.waitForFunction((least) => {
      const [, shown] = document.getElementById("position").textContent.split(" ");
      return Number(shown.replace(",", "")) >= least;
    }, number);
  await page.click("#play");
  await reaches(2);
  await page.click("#play");
  const pausedAt = await step(page);
  await page.waitForTimeout(800);
  assert.equal(await step(page), pausedAt);

  // The button still has the focus, and must not take the key as a second click.
  await page.selectOption("#speed", "100");
  await page.keyboard.press(">");
  assert.equal(await page.inputValue("#speed"), "1000");
  await page.keyboard.press("Space");
  await reaches(1000);
  await page.keyboard.press("Home");
  assert.deepEqual([await step(page), await page.textContent("#play")], [1, "Play"]);
  await page.keyboard.press("<");
  assert.equal(await page.inputValue("#speed"), "100");

  await goTo(page, 500);
  await page.click("#back");
  assert.equal(await step(page), 499);
  await page.keyboard.press("End");
  await page.click("#back");
  await page.click("#play");
  await page.waitForSelector("#play:text-is('Play')");
  assert.match(await sentence(page), /^The goal was reached/);
  await page.click("#first");
  assert.equal(await step(page), 1);

  // A close-up follows the layers too.
  await page.click("#zoom-in");
  await goTo(page, 6400);
  const { top, left } = await view(page);
  assert.ok(top + left > 200);
});

replayTest("lanes-huge", "the view follows the search", async (page) => {
  assert.equal((await view(page)).left, 0);
  await page.click("#last");
  assert.ok((await view(page)).left > 499_900);
});

// A huge replay begins with events in full, so it covers what its small twin would.
const files = readdirSync(gallery).filter((name) => name.endsWith(".html"));
for (const file of files.filter((name) => !files.includes(name.replace(".", "-huge.")))) {
  const scrubOnAPhone = async (page) => {
    assert.ok(statSync(join(gallery, file)).size < 10e6);
    const end = Number(await page.getAttribute("#scrubber", "max"));
    for (const fraction of [0.01, 0.5, 0.85, 1]) {
      await page.fill("#scrubber", String(Math.round(end * fraction)));
      assert.doesNotMatch(await page.innerText("body"), /undefined|NaN|null/);
      assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
    }
    for (const [width, height] of [
      [664, 390],
      [390, 664],
    ]) {
      await page.setViewportSize({ width, height });
      const [main, footer] = [
        await page.locator("main").boundingBox(),
        await page.locator("footer").boundingBox(),
      ];
      assert.ok(main.x + main.width <= footer.x + 1 || main.y + main.height <= footer.y + 1);
      assert.ok(footer.y + footer.height <= height + 1 && main.height > 230);
    }
  };
  replayTest(file.replace(".html", ""), "is small, and fits a phone", scrubOnAPhone, {
    width: 390,
    height: 664,
  });
}
