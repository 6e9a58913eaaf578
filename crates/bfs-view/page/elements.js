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
  /** @type {(start: number, end: number, room: number) => number} */
  const shift = (start, end, room) =>
    Math.min(start - REVEAL_MARGIN, Math.max(0, end + REVEAL_MARGIN - room));
  box.scrollLeft += shift(target.left - left, target.right - left, box.clientWidth);
  box.scrollTop += shift(target.top - top, target.bottom - top, box.clientHeight);
}
