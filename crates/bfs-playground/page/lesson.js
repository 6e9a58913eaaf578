// The list of lessons, the text of one, and its program in each language.

import { data } from "./data.js";
import { button, byId, download, make } from "./dom.js";
import { adopt } from "./input.js";
import { isNarrow, openTab } from "./tabs.js";
import { onChange, openLesson, problem, work } from "./work.js";

/** The place of the chosen language among a problem's programs. */
let language = 0;
let shown = "";

export function startLessons() {
  const buttons = data.problems.map(({ name, about }, index) => {
    const choice = button(`${index + 1}`, () => openLesson(name));
    choice.append(make("span", {}, name));
    return Object.assign(choice, { title: about, ariaLabel: `Lesson ${index + 1}: ${name}` });
  });
  byId("lessons").append(...buttons);
  byId("introduction").append(make("article", {}, textOf("introduction")));
  byId("panels").addEventListener("click", follow);

  onChange(() => {
    if (shown === work.problem) return;
    shown = work.problem;
    data.problems.forEach(({ name }, index) => (buttons[index].ariaCurrent = `${name === shown}`));
    byId("lesson").replaceChildren(textOf(shown));
    offerExamples();
    const number = data.problems.indexOf(problem()) + 1;
    byId("where").textContent = `Breadth-first search, lesson ${number}: ${shown}`;
    byId("introduction", HTMLDetailsElement).open = false;
    byId("lesson").parentElement?.scrollTo(0, 0);
    const choices = problem().programs.map(({ title }, index) =>
      button(title, () => showProgram(index)),
    );
    byId("languages").replaceChildren(...choices);
    showProgram(language);
  });
}

/** @param {string} name */
function textOf(name) {
  return byId(`lesson-${name}`, HTMLTemplateElement).content.cloneNode(true);
}

/** Puts a button below the first command in the lesson that names each example. */
function offerExamples() {
  const blocks = [...byId("lesson").querySelectorAll("pre")];
  for (const { title, text } of problem().examples) {
    const watch = button("Watch the search on this input", () => {
      if (isNarrow()) openTab("watch");
      adopt(text);
    });
    blocks.find((block) => block.textContent?.includes(title))?.after(watch);
  }
}

/** @param {MouseEvent} event A click that may be on a link to a lesson or a program. */
function follow(event) {
  const link = event.target instanceof Element && event.target.closest("a");
  if (!link) return;
  event.preventDefault();
  const { lesson, program } = link.dataset;
  if (lesson) return openLesson(lesson);
  showProgram(problem().programs.findIndex(({ name }) => name === program));
  openTab("code");
}

/** @param {number} index */
function showProgram(index) {
  language = Math.max(0, index);
  const { name, text } = problem().programs[language];
  const comment = name.endsWith(".py") ? /("""[^]*?"""|(?<=^|\s)# .*)/ : /((?<=^|\s)\/\/.*)/;
  const parts = text.split(comment).map((part, at) => (at % 2 ? make("i", {}, part) : part));
  byId("program").replaceChildren(...parts);
  byId("save-program").textContent = `Download ${name}`;
  byId("save-program").onclick = () => download(name, text);
  [...byId("languages").children].forEach((choice, at) => {
    choice.ariaPressed = `${at === language}`;
  });
}
