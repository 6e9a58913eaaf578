// Reading what an open replay shows, and sending it to a step.

/** The entries of a frontier from the first to leave, each as "state: distance". */
export function frontier(page, side = "forward") {
  return page.$$eval(`.frontier.${side} .entry`, (entries) =>
    entries.map(({ firstChild: state, lastChild: distance }) => {
      const tiles =
        state.matches(".board") && [...state.children].map((tile) => tile.textContent || "_");
      return `${tiles ? tiles.join("") : state.textContent}: ${distance.textContent}`;
    }),
  );
}

/** The state of each card that matches `selector`. */
export const states = (page, selector) =>
  page.$$eval(selector, (cards) => cards.map((card) => card.firstChild.textContent));

/** The tree as nested lists, each of a state and then its children. */
export function tree(page) {
  return page.$eval(".roots > .branch", function nested(branch) {
    const children = branch.querySelectorAll(":scope > .children > .branch");
    return [branch.querySelector(".word").textContent, ...[...children].map(nested)];
  });
}

export const litLine = async (page) => (await page.textContent("#code [aria-current]")).trim();
export const view = async (page) => JSON.parse(await page.getAttribute("canvas", "data-view"));

/** The point of the page at the middle of a cell. */
export async function pointOf(page, row, col) {
  const [{ x, y, top, left, size }, box] = [
    await view(page),
    await page.locator("canvas").boundingBox(),
  ];
  return [box.x + x + (col - left + 0.5) * size, box.y + y + (row - top + 0.5) * size];
}

/** Whether each of these cards lies wholly inside the box that scrolls it. */
export function areInSight(page, selector) {
  return page.$$eval(
    selector,
    (cards) =>
      cards.length > 0 &&
      cards.every((card) => {
        const [inner, outer] = [card, card.closest(".pane, .frontier")].map((part) =>
          part.getBoundingClientRect(),
        );
        return (
          inner.left >= outer.left &&
          inner.right <= outer.right &&
          inner.top >= outer.top &&
          inner.bottom <= outer.bottom
        );
      }),
  );
}

export async function counters(page) {
  const pairs = await page.$$eval("#counters div", (items) =>
    items.map((item) => item.innerText.split("\n")),
  );
  return Object.fromEntries(pairs);
}

export const sentence = (page) => page.textContent("#sentence");
export const step = async (page) =>
  Number((await page.textContent("#position")).split(" ")[1].replace(",", ""));

export async function goTo(page, number) {
  await page.evaluate(
    (hash) =>
      new Promise((done) => {
        addEventListener("hashchange", done, { once: true });
        location.hash = hash;
      }),
    `#step=${number}`,
  );
}

/** The color of the canvas a fraction of the way across and down it. */
export function colorAt(page, across, down) {
  return page.$eval(
    "canvas",
    (canvas, [x, y]) => [
      ...canvas.getContext("2d").getImageData(canvas.width * x, canvas.height * y, 1, 1).data,
    ],
    [across, down],
  );
}
