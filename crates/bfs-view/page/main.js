// Puts the page together: every panel is drawn afresh from the moment at the current step.

import { recording } from "./recording.js";
import { byId } from "./elements.js";
import { showChartAxis, showFigures } from "./figures.js";
import { showFrontiers } from "./frontier.js";
import { showHeader } from "./header.js";
import { mapScene } from "./map.js";
import { note, sentence } from "./narration.js";
import { startPlayer } from "./player.js";
import { showCode } from "./pseudocode.js";
import { reader } from "./reader.js";
import { statesScene } from "./states.js";
import { openPanel, showTabs } from "./tabs.js";
import { asQuestion, momentAt } from "./timeline.js";
import { offerTurns } from "./turn.js";

document.body.dataset.scene = recording.scene.kind;
byId("note").textContent = note();
showChartAxis();
showTabs();

async function makeScene() {
  const { map } = recording.scene;
  if (!map) return statesScene();
  if (map.rows > 0 && map.cols > 0) return mapScene(map);
  showHeader([]);
  return () => {};
}

const showScene = await makeScene();
let shownMoment = momentAt(0);

/** @param {boolean} isNewStep If so, what the step concerns is brought into sight. */
function showPanels(isNewStep) {
  showFrontiers(shownMoment, isNewStep);
  showScene(shownMoment, isNewStep);
}

reader.redraw = () => showPanels(false);
const player = startPlayer((step) => {
  if (reader.question?.step !== step) reader.question = undefined;
  if (reader.question) openPanel("frontiers");
  byId("turn").ariaPressed = String(Boolean(reader.question));
  shownMoment = reader.question ? asQuestion(momentAt(step)) : momentAt(step);
  byId("sentence").className = "";
  byId("sentence").textContent = sentence(shownMoment);
  showCode(shownMoment);
  showFigures(shownMoment);
  showPanels(true);
});
offerTurns(player);
document.addEventListener("keydown", ({ key }) => {
  if (key !== "Escape") return;
  reader.chosen = reader.question = undefined;
  player.stopAt(player.step());
});
new ResizeObserver(() => showPanels(true)).observe(byId("stage"));
