/** The quiz in words: its questions, their choices, and why an answer is the right one. */

import { _ } from "../../../shell/i18n.js";
import { cellLine, typeLine } from "./verdicts.js";
import { kindName, nameOf } from "./words.js";

/** @import { Card, Question } from "../types.js" */
/** @typedef {(id: string) => Card} Cards */

/** @type {(question: Question, card: Cards) => string} */
export function questionText(question, card) {
  const terms = { microbe: question.microbe ? nameOf(card(question.microbe)) : "" };
  switch (question.topic) {
    case "type":
      return _("{microbe}: what type of microbe is it?", terms);
    case "vaccine":
      return _("{microbe}: in this game, does a vaccine work against it?", terms);
    case "medicine":
      return _("{microbe}: in this game, does a medicine work against it?", terms);
    default:
      return _("Which card does this fact come from?");
  }
}

/** @type {(question: Question, choice: string, card: Cards) => string} */
export function choiceText({ topic }, choice, card) {
  if (topic === "fact") return nameOf(card(choice));
  if (topic === "type") return kindName(choice);
  return choice === "yes" ? _("Yes") : _("No");
}

/**
 * For a question whose answer is known.
 *
 * @type {(question: Question, card: Cards) => string}
 */
export function correction({ topic, microbe: id, given, expected }, card) {
  const microbe = card(id ?? "");
  const mark = given === expected ? _("Right!") : _("Not quite.");
  const why = {
    type: [typeLine(microbe), microbe.scientific_name && `(${microbe.scientific_name})`],
    vaccine: [cellLine("vaccine", microbe)],
    medicine: [cellLine("medicine", microbe)],
    fact: [_("That fact is on the card “{microbe}”.", { microbe: nameOf(microbe) })],
  }[topic];
  return [given === null ? _("Not answered.") : mark, ...why].filter(Boolean).join(" ");
}
