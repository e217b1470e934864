/** What a row of a class's report opens to. */

import { h } from "../../shell/dom.js";
import { _, list, ngettext } from "../../shell/i18n.js";
import { botNote } from "./results.js";

/** @import { Child } from "../../shell/dom.js" */
/** @import { Answer, Finding, Lesson, Pupil, Subject } from "./types.js" */

const SIGNS = { good: "✓", bad: "✗", plain: "–" };

/**
 * The sign and the colour only repeat what the text says.
 *
 * @type {(tone: keyof typeof SIGNS, ...text: Child[]) => HTMLElement}
 */
function line(tone, ...text) {
  const sign = h("b", { class: `report-${tone}`, "aria-hidden": true }, SIGNS[tone]);
  return h("li", null, sign, h("span", null, ...text));
}

/** @param {Child} lines */
const marked = (lines) => h("ul", { class: "report-lines" }, lines);

/** @type {(answer: Omit<Answer, "right">) => string} */
function answerText({ question, expected, given }) {
  if (given === null) return `${question} ${_("Not answered.")}`;
  const text =
    given === expected
      ? _("Rightly answered “{given}”.", { given })
      : _("Answered “{given}” instead of “{expected}”.", { given, expected });
  return `${question} ${text}`;
}

/** @type {(finding: Finding, count: "worked" | "missed" | "blocked") => string} */
function cards({ tried }, count) {
  const named = tried.filter((each) => each[count] > 0);
  return list(named.map((each) => (each[count] > 1 ? `${each.card} ×${each[count]}` : each.card)));
}

/** @type {(finding: Finding, lesson: Lesson) => HTMLElement} */
function findingOf(finding, { headings }) {
  const [worked, missed] = [cards(finding, "worked"), cards(finding, "missed")];
  const blocked = cards(finding, "blocked");
  const counts = /** @type {const} */ (["met", "solved", "failed"])
    .filter((key) => finding[key] > 0)
    .map((key) => _("{what}: {count}", { what: headings[key], count: finding[key] }));
  const tone = (/** @type {Answer} */ { right }) =>
    right === null ? "plain" : right ? "good" : "bad";
  return h(
    "li",
    null,
    h("b", null, finding.name),
    h("small", { class: "report-note" }, [finding.kind, ...counts].join(" · ")),
    marked([
      missed && line("bad", _("Missed: {cards}", { cards: missed })),
      worked && line("good", _("Worked: {cards}", { cards: worked })),
      blocked && line("plain", _("Right, but blocked: {cards}", { cards: blocked })),
      ...finding.answers.map((answer) => line(tone(answer), answerText(answer))),
    ]),
  );
}

/** @type {(pupil: Pupil, lesson: Lesson) => HTMLElement} */
export function pupilDetail(pupil, lesson) {
  const note = botNote(pupil);
  const findings = pupil.subjects.map((finding) => findingOf(finding, lesson));
  return h(
    "div",
    { class: "report-detail" },
    note &&
      h("p", { class: "caution" }, note, " ", _("The cards that it played are counted here too.")),
    findings.length > 0
      ? h("ul", { class: "report-findings" }, findings)
      : h("p", { class: "soft" }, _("The game ended before there was anything to note.")),
  );
}

/**
 * The commonest first.
 *
 * @param {Subject} subject
 * @returns {{text: string, pupils: string[]}[]}
 */
function mistakesOn({ wrong_cards, wrong_answers }) {
  return [
    ...wrong_cards.map(({ card, pupils }) => ({ text: _("Tried “{card}”.", { card }), pupils })),
    ...wrong_answers.map((answer) => ({ text: answerText(answer), pupils: answer.pupils })),
  ].sort((a, b) => b.pupils.length - a.pupils.length);
}

/** @param {Subject} subject */
export function subjectDetail(subject) {
  const { kind, met_by } = subject;
  const met = met_by.length > 0 && _("Met by {names}.", { names: list(met_by) });
  const lines = mistakesOn(subject).map(({ text, pupils }) =>
    line("bad", text, h("small", { class: "report-note" }, list(pupils))),
  );
  return h(
    "div",
    { class: "report-detail" },
    h("p", null, h("span", { class: "chip" }, kind), " ", met),
    marked(lines),
  );
}

/**
 * It names no pupil, so that it can be shown to the class.
 *
 * @param {Subject} subject
 */
export function reviewCard(subject) {
  const { id, name, mistaken, concerned } = subject;
  const lines = mistakesOn(subject)
    .slice(0, 2)
    .map(({ text, pupils }) => {
      const count = ngettext("{n} pupil", "{n} pupils", pupils.length);
      return line("bad", text, " ", h("small", { class: "report-aside" }, count));
    });
  const share = ngettext(
    "{n} pupil out of {total} made a mistake",
    "{n} pupils out of {total} made a mistake",
    mistaken,
    { total: concerned },
  );
  return h(
    "li",
    { key: id, class: "report-card panel" },
    h("header", null, h("h4", null, name), h("span", { class: "chip bad" }, share)),
    marked(lines),
  );
}
