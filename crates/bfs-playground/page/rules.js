// The editor of a start, a goal and rules, each a pair of strings.

import { button, make } from "./dom.js";

const MOST_RULES = 50;

/**
 * @param {import("./paint.js").OnEdit} onEdit
 * @returns {import("./paint.js").Editor}
 */
export function rulesEditor(onEdit) {
  const [ends, rules] = [make("div"), make("div")];

  /** @param {object} [gesture] */
  function write(gesture) {
    const pairs = [...ends.children, ...rules.children].map((row) =>
      [...row.querySelectorAll("input")].map((input) => input.value.trim()),
    );
    // A rule that is not begun is left out. Half of one is passed on, so that the reader says so.
    const lines = pairs.filter((pair, index) => index === 0 || pair.some(Boolean));
    if (pairs[0].some(Boolean))
      onEdit(lines.map((pair) => `${pair.join(" ")}\n`).join(""), gesture);
  }

  /**
   * @param {string[]} pair
   * @param {string[]} names
   */
  function row(pair, names) {
    const [from, to] = names.map((name, side) => {
      const input = make("input", { value: pair[side], ariaLabel: name, placeholder: name });
      return Object.assign(input, { spellcheck: false, autocapitalize: "off" });
    });
    for (const input of [from, to]) input.oninput = () => write(input);
    return make("div", { className: "rule" }, from, "→", to);
  }

  /** @param {string[]} pair */
  function rule(pair) {
    const line = row(pair, ["from", "to"]);
    const remove = button("×", () => {
      line.remove();
      add.focus();
      write();
    });
    line.append(Object.assign(remove, { ariaLabel: "Remove this rule" }));
    return line;
  }

  const add = button("Add a rule", () => {
    rules.append(rule(["", ""]));
    rules.lastElementChild?.querySelector("input")?.focus();
  });
  return {
    nodes: [make("h3", {}, "Start and goal"), ends, make("h3", {}, "Rules"), rules, add],
    show(text) {
      const [first, ...rest] = text.trimEnd().split("\n");
      if (rest.length > MOST_RULES) return false;
      ends.replaceChildren(row(first.split(" "), ["start", "goal"]));
      rules.replaceChildren(...rest.map((line) => rule(line.split(" "))));
      return true;
    },
  };
}
