// The pieces that the panels are built from. Text only ever becomes text nodes, never markup.

/** Pixels kept between a revealed element and the edge of its box. */
const REVEAL_MARGIN = 8;

/** @param {string} id */
export function byId(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/**
 * @param {string} tag
 * @param {string} className
 * @param {(Node | string)[]} children
 */
export function element(tag, className, ...children) {
  const made = document.createElement(tag);
  made.className = className;
  made.append(...children);
  return made;
}

/**
 * @param {string} heading
 * @param {string} detail
 * @param {HTMLElement} content
 */
export function row(heading, detail, content) {
  return element(
    "div",
    "row",
    element("span", "", element("b", "", heading), element("small", "", detail)),
    content,
  );
}

/**
 * Scrolls `box`, and nothing around it, until what matches `selector` in it is in sight.
 * @param {Element} box
 * @param {string} selector
 */
export function reveal(box, selector) {
  const target = box.querySelector(selector)?.getBoundingClientRect();
  if (!target) return;
  const { left, top } = box.getBoundingClientRect();
  const [start, end] = [target.left - left - REVEAL_MARGIN, target.right - left + REVEAL_MARGIN];
  // Across, it goes to the middle, where its siblings and its label can be seen too.
  if (start < 0 || end > box.clientWidth) box.scrollLeft += (start + end - box.clientWidth) / 2;
  const below = target.bottom - top + REVEAL_MARGIN - box.clientHeight;
  box.scrollTop += Math.min(target.top - top - REVEAL_MARGIN, Math.max(0, below));
}
