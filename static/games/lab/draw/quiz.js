/** The quiz: a question on the bench, and the whole paper at the ending. */

import { h } from "../../../shell/dom.js";
import { _ } from "../../../shell/i18n.js";
import { thing } from "../../../shell/things.js";
import { choiceText, correction, questionText } from "../text/quiz.js";
import { factOf } from "../text/words.js";
import { icon } from "./art.js";

/** @import { Card, Question, Scene } from "../types.js" */

/**
 * @param {Scene} scene
 * @param {Question} question
 * @param {string} choice
 */
function choiceOf({ card, play }, question, choice) {
  const { given, expected } = question;
  const [right, wrong] = [choice === expected, choice === given && given !== expected];
  return h(
    "button",
    {
      type: "button",
      key: choice,
      class: ["button lab-choice", right && "is-right", wrong && "is-wrong"],
      "data-thing": thing("choice", choice),
      // Not `disabled`, which would drop the keyboard's focus.
      "aria-disabled": given !== null,
      onclick: () => given === null && play({ type: "answer", choice }),
    },
    right && icon("tick"),
    wrong && icon("barred"),
    choiceText(question, choice, card),
    right && h("span", { class: "visually-hidden" }, ` ${_("(the right answer)")}`),
    wrong && h("span", { class: "visually-hidden" }, ` ${_("(your answer)")}`),
  );
}

/**
 * @param {Question} question
 * @param {(id: string) => Card} card
 */
function wording(question, card) {
  return [questionText(question, card), factOf(question) && [" ", h("i", null, factOf(question))]];
}

/**
 * It shows no microbe's picture, whose shape and colour would tell its type.
 *
 * @param {Scene} scene
 * @param {Question} question
 */
export function questionOf(scene, question) {
  const key = `question-${scene.view.quiz?.questions.length}`;
  return h(
    "div",
    { key, class: "lab-quiz lab-column", role: "group", "aria-labelledby": "lab-question" },
    h("h2", { id: "lab-question" }, wording(question, scene.card)),
    h(
      "div",
      { class: "lab-choices" },
      question.choices.map((choice) => choiceOf(scene, question, choice)),
    ),
  );
}

/**
 * @param {Question[]} questions
 * @param {(id: string) => Card} card
 */
export function paperOf(questions, card) {
  const right = questions.filter(({ given, expected }) => given === expected).length;
  const title = questions.some(({ given }) => given !== null)
    ? _("Your quiz: {right} out of {total}", { right, total: questions.length })
    : _("The quiz’s answers");
  const lines = questions.map((question) =>
    h("li", null, h("b", null, wording(question, card)), h("p", null, correction(question, card))),
  );
  return h(
    "details",
    null,
    h("summary", null, h("h3", null, title)),
    h("ol", { class: "lab-paper" }, lines),
  );
}
