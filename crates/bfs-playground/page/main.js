// Puts the page together. Each part follows the work, and asks for its commands in this order.

import { startCheck } from "./check.js";
import { startChoices } from "./choices.js";
import { startCompare } from "./compare.js";
import { byId } from "./dom.js";
import { stop } from "./engine.js";
import { startInput } from "./input.js";
import { startLessons } from "./lesson.js";
import { startSave } from "./save.js";
import { startSources } from "./sources.js";
import { startStage } from "./stage.js";
import { startTabs } from "./tabs.js";
import { resume, undo } from "./work.js";

startLessons();
startChoices();
startSources();
startInput();
startStage();
startCompare();
startCheck();
startSave();
startTabs();

byId("stop").onclick = stop;
byId("undo").onclick = undo;
addEventListener("keydown", (event) => {
  const isTyping = event.target instanceof Element && event.target.matches("input, textarea");
  if (event.key === "z" && (event.ctrlKey || event.metaKey) && !isTyping) undo();
});
await resume();
