// Which view is open. A panel is worked out only while it can be seen.

import { byId } from "./dom.js";
import { onChange } from "./work.js";

/** @type {Map<string, () => void>} */
const refreshers = new Map();
const buttons = [...byId("tabs").querySelectorAll("button")];

/**
 * @param {string} tab
 * @param {() => void} refresh Called when the tab opens, and on each change while it is open.
 */
export function whileOpen(tab, refresh) {
  refreshers.set(tab, refresh);
}

/** Whether there is room for only the panel or the replay. */
export function isNarrow() {
  return matchMedia("(max-width: 820px)").matches;
}

/** @param {string} tab */
export function openTab(tab) {
  document.body.dataset.tab = tab;
  for (const button of buttons) button.ariaCurrent = `${button.dataset.tab === tab}`;
  for (const panel of byId("panels").querySelectorAll("section")) {
    panel.hidden = panel.dataset.panel !== tab;
  }
  refreshers.get(tab)?.();
}

export function startTabs() {
  for (const button of buttons) button.onclick = () => openTab(button.dataset.tab ?? "");
  onChange(() => refreshers.get(document.body.dataset.tab ?? "")?.());
  openTab(isNarrow() ? "watch" : "lesson");
}
