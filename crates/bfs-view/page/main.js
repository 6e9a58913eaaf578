// Puts the page together: every panel is drawn afresh from the moment at the current step.

import { recording } from "./recording.js";
import { byId } from "./elements.js";
import { showChartAxis, showFigures } from "./figures.js";
import { showFrontiers } from "./frontier.js";
import { mapScene } from "./map.js";
import { note, sentence } from "./narration.js";
import { startPlayer } from "./player.js";
import { statesScene } from "./states.js";
import { momentAt } from "./timeline.js";
import { engineName } from "./words.js";

document.title = byId("title").textContent = recording.title;
document.body.dataset.scene = recording.scene.kind;
byId("engine").textContent = recording.eventCount > 0 ? engineName : "No search was needed";
byId("note").textContent = note();
showChartAxis();

const showScene = recording.scene.map ? await mapScene(recording.scene.map) : statesScene();

startPlayer((step) => {
  const moment = momentAt(step);
  byId("sentence").textContent = sentence(moment);
  showFigures(moment);
  showFrontiers(moment);
  showScene(moment);
});
