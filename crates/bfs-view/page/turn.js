// "Your turn": the replay halts before each pop, and the reader picks the state that leaves next.

import { recording } from "./recording.js";
import { byId } from "./elements.js";
import { embedding } from "./embedding.js";
import { whyNot, whyRight } from "./order.js";
import { reader } from "./reader.js";
import { endStep, firstTick, lastFullStep, momentAt } from "./timeline.js";
import { counted, hasTwoSides, listed, number, stateName } from "./words.js";
/** @import { Player } from "./player.js" */
/** @import { Look } from "./recording.js" */
/** @import { Entry } from "./timeline.js" */

const MOST_NAMED = 3;

/** The steps after which an entry leaves a frontier. */
const questionSteps = recording.events.flatMap(({ action }, tick) =>
  action === "pop" || action === "stale" ? [tick - firstTick] : [],
);

/** @param {Player} player */
export function offerTurns(player) {
  let [answered, missed] = [0, new Set()];

  /**
   * @param {number} index Among the questions.
   * @param {string} opening
   * @param {"right" | "open"} verdict On the last answer.
   */
  function ask(index, opening, verdict) {
    const step = questionSteps[index];
    reader.chosen = undefined;
    reader.question = { step, answer: (look, id) => judge(index, look, id) };
    player.stopAt(step);
    tell(`${opening} Which state is popped next${hasTwoSides ? ", on either side" : ""}?`, verdict);
  }

  /**
   * @param {number} index
   * @param {Look} look
   * @param {number} [id] Of the entry, if a card was picked and not a cell.
   */
  function judge(index, look, id) {
    const moment = momentAt(questionSteps[index]);
    const right = /** @type {Entry} */ (momentAt(questionSteps[index] + 1).touched);
    if (String(look) !== String(right.look)) {
      missed.add(index);
      const picked = moment.entries.find((entry) => entry.id === id) ?? moment.best.get(`${look}`);
      return tell(`No. ${whyNot(look, picked, right, moment)} Try again.`, "wrong");
    }
    answered += 1;
    const praise = `Right: ${whyRight(right)}.`;
    if (index + 1 < questionSteps.length)
      return ask(index + 1, `${praise} ${sequel(right, questionSteps[index + 1])}`, "right");

    reader.question = undefined;
    player.stopAt(Math.min(lastFullStep, endStep));
    const score = `You picked ${number(answered - missed.size)} of ${number(answered)} at the first try.`;
    tell(`${praise} ${score} ${byId("sentence").textContent}`, "right");
  }

  function begin() {
    [answered, missed] = [0, new Set()];
    const next = questionSteps.findIndex((step) => step >= player.step());
    ask(
      Math.max(0, next),
      `Your turn: pick ${recording.scene.map ? "a cell or " : ""}a card.`,
      "open",
    );
  }

  byId("turn").hidden = questionSteps.length === 0;
  byId("turn").onclick = () => {
    if (reader.question) {
      reader.question = undefined;
      return player.stopAt(player.step());
    }
    begin();
    byId("frontiers").querySelector("button")?.focus({ preventScroll: true });
  };
  if (embedding.asksAtOnce && questionSteps.length > 0) begin();
}

/**
 * What came of popping an entry, by the step of the next question.
 * @param {Entry} popped
 * @param {number} step
 */
function sequel(popped, step) {
  if (popped.status === "stale") return "That entry was stale, and is dropped.";
  const expanded = momentAt(step).entries.find(({ id }) => id === popped.id);
  if (!expanded) return "The round ended there, and a new one has begun.";
  const pushed = expanded.children.filter(({ status }) => status === "waiting");
  const names = pushed.map(({ look }) => stateName(look));
  const isBrief = names.length <= MOST_NAMED && recording.scene.kind !== "boards";
  return `It pushed ${isBrief ? listed(names) || "nothing" : counted(names.length, "state")}.`;
}

/**
 * @param {string} text
 * @param {"right" | "wrong" | "open"} verdict
 */
function tell(text, verdict) {
  byId("sentence").textContent = text;
  byId("sentence").className = verdict;
}
