// Finding and making elements. Text only ever becomes a text node.

/**
 * @template {HTMLElement} [T=HTMLElement]
 * @param {string} id
 * @param {new () => T} [kind]
 * @returns {T}
 */
export function byId(id, kind) {
  const element = document.getElementById(id);
  if (!(element instanceof (kind ?? HTMLElement))) throw new Error(`the page lacks #${id}`);
  return /** @type {T} */ (element);
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {NoInfer<Partial<HTMLElementTagNameMap[Tag]>>} properties
 * @param {(Node | string)[]} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function make(tag, properties = {}, ...children) {
  const element = document.createElement(tag);
  Object.assign(element, properties);
  element.append(...children);
  return element;
}

/**
 * @param {string} text
 * @param {() => void} onclick
 */
export function button(text, onclick) {
  return make("button", { type: "button", onclick }, text);
}

/**
 * A labeled field for a whole number from `least` to `most`.
 * @param {string} name
 * @param {[least: number, most: number]} range
 * @param {() => void} onChange
 */
export function numberField(name, [least, most], onChange) {
  const input = make("input", { type: "number", min: `${least}`, max: `${most}` });
  input.onchange = () => {
    input.valueAsNumber = Math.min(most, Math.max(least, Math.round(input.valueAsNumber) || least));
    onChange();
  };
  return { label: make("label", {}, name, input), input };
}

/**
 * The start of a text that may be too long to lay out.
 * @param {string} text
 */
export function abridged(text) {
  const MOST = 20_000;
  return text.length > MOST ? `${text.slice(0, MOST)}…\n(The rest is left out here.)` : text;
}

/**
 * Says something that must not be missed, with a `link` to copy if there is one.
 * @param {string} message
 */
export function tell(message, link = "") {
  const address = byId("address", HTMLInputElement);
  byId("message").textContent = message;
  Object.assign(address, { value: link, hidden: !link });
  byId("dialog", HTMLDialogElement).showModal();
  address.select();
}

/**
 * @param {string} name
 * @param {BlobPart} contents
 */
export function download(name, contents) {
  const href = URL.createObjectURL(new Blob([contents]));
  make("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
