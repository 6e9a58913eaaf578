// On a small screen there is room for one panel beside the scene, and tabs choose it.

import { byId } from "./elements.js";
import { capitalised, containerName, hasTwoSides } from "./words.js";

const tabs = [...byId("tabs").querySelectorAll("button")];

/** @param {string} id Of the panel. */
export function openPanel(id) {
  document.body.dataset.panel = id;
  for (const tab of tabs) tab.ariaPressed = String(tab.value === id);
}

export function showTabs() {
  tabs[0].textContent = capitalised(containerName) + (hasTwoSides ? "s" : "");
  for (const tab of tabs) tab.onclick = () => openPanel(tab.value);
  openPanel("frontiers");
}
