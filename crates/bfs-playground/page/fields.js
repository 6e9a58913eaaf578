// A control for one of a command's flags.

import { make } from "./dom.js";

/** The names of the flags that are not words already. */
const TITLES = /** @type {Record<string, string>} */ ({
  algo: "Algorithm",
  as: "Judge",
  print: "Output",
});

/**
 * @param {import("./data.js").Flag} flag
 * @param {string} unset What to show while it has no value.
 * @param {(value: string) => void} onChange Gets "" if the flag is unset.
 */
export function field(flag, unset, onChange = () => {}) {
  const options = flag.values.map(({ name, help }) =>
    make("option", { value: name, title: help ?? "" }, name),
  );
  const control = options.length
    ? make("select", {}, make("option", { value: "" }, unset), ...options)
    : make("input", { type: flag.takesValue ? "text" : "checkbox", placeholder: unset });
  const box = control instanceof HTMLInputElement && !flag.takesValue ? control : undefined;
  const get = () => (box ? (box.checked ? "on" : "") : control.value);
  const set = (value = "") => (box ? (box.checked = value !== "") : (control.value = value));
  Object.assign(control, { name: flag.name, autocapitalize: "off" });
  control.onchange = () => onChange(get());
  const title =
    TITLES[flag.name] ?? flag.name[0].toUpperCase() + flag.name.slice(1).replaceAll("-", " ");
  return { name: flag.name, label: make("label", { title: flag.help }, title, control), get, set };
}
