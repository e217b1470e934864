/** A class's report, and a pupil's own part of it. */

import { h } from "../../shell/dom.js";
import { _, list, pgettext } from "../../shell/i18n.js";
import { icon } from "../../shell/icons.js";
import { root } from "../../shell/net/api.js";
import { pupilDetail, reviewCard, subjectDetail } from "./details.js";
import { botNote } from "./results.js";

/** @import { Child } from "../../shell/dom.js" */
/** @import { GroupDocument } from "../types.js" */
/** @import { Lesson, Pupil, Report, Totals } from "./types.js" */
/** @typedef {{heading: string, value: (totals: Totals) => Child}} Column */
/** @typedef {{key: string, name: Child, totals: Totals, detail: Child}} Row */

const MOST_TO_REVIEW = 3;

/** @type {(part: number, whole: number, worrying: boolean) => Child} */
function outOf(part, whole, worrying) {
  if (whole === 0) return "–";
  return [h(worrying ? "mark" : "span", null, part), h("small", { class: "soft" }, `/${whole}`)];
}

/**
 * @param {Lesson} lesson
 * @returns {Column[]}
 */
function columnsOf({ headings, learning }) {
  /** @type {Column[]} */
  const fights = [
    { heading: headings.met, value: ({ met }) => met },
    { heading: headings.solved, value: ({ solved }) => solved },
    { heading: headings.failed, value: ({ failed }) => failed },
  ];
  if (!learning) return [...fights, { heading: _("Cards tried"), value: ({ tried }) => tried }];
  return [
    ...fights,
    {
      heading: _("Wrong cards"),
      value: ({ missed, tried }) => outOf(missed, tried, missed > tried / 2),
    },
    {
      heading: _("Right answers"),
      value: ({ right, answered }) => outOf(right, answered, right < answered / 2),
    },
  ];
}

/** @param {MouseEvent & {currentTarget: HTMLElement}} event */
function openOrCloseAll({ currentTarget }) {
  const rows = [...(currentTarget.closest(".report-list")?.querySelectorAll("details") ?? [])];
  const open = rows.some((row) => !row.open);
  for (const row of rows) row.open = open;
}

/** @type {(key: string, title: string, columns: Column[], rows: Row[]) => HTMLElement} */
function listing(key, title, columns, rows) {
  /** @param {Totals} totals */
  const cells = (totals) =>
    columns.map(({ heading, value }) =>
      h("span", null, h("span", { class: "visually-hidden" }, `, ${heading} `), value(totals)),
    );
  const unfold = _("Open or close every row");
  return h(
    "section",
    { key, class: `report-list report-${key} panel`, style: { "--columns": `${columns.length}` } },
    h(
      "header",
      null,
      h(
        "div",
        null,
        h("h3", null, title),
        h(
          "button",
          {
            class: "button quiet round",
            title: unfold,
            "aria-label": unfold,
            onclick: openOrCloseAll,
          },
          icon("text"),
        ),
      ),
      columns.map(({ heading }) => h("span", { "aria-hidden": true }, heading)),
    ),
    rows.map(({ key, name, totals, detail }) =>
      h(
        "details",
        { key },
        h("summary", null, h("span", { class: "report-name" }, icon("down"), name), cells(totals)),
        detail,
      ),
    ),
  );
}

/** @param {Pupil} pupil */
function pupilName(pupil) {
  const note = botNote(pupil);
  const tables = list(pupil.tables.map((n) => _("Table {n}", { n })));
  return h(
    "span",
    null,
    h("bdi", null, pupil.name),
    " ",
    h("small", { class: "report-aside" }, tables),
    note &&
      h("span", { class: "report-bot", role: "img", title: note, "aria-label": note }, icon("bot")),
  );
}

/** @param {Lesson} lesson */
function review({ learning, subjects }) {
  if (!learning) {
    return h("p", { class: "soft" }, _("Only learning mode notes mistakes, and sets a quiz."));
  }
  const first = subjects.filter(({ mistaken }) => mistaken > 0).slice(0, MOST_TO_REVIEW);
  if (first.length === 0) return h("p", { class: "soft" }, _("No mistake was noted."));
  return h(
    "section",
    { key: "review", class: "report-review" },
    h("h3", { class: "eyebrow" }, _("Go over these first")),
    h("ol", { class: "report-cards" }, first.map(reviewCard)),
  );
}

/** @type {(report: Report, doc: GroupDocument) => HTMLElement} */
function heading(report, doc) {
  const path = `${root}/api/groups/${doc.id}/meetings/${report.id}/report`;
  const downloads = ["XLSX", "CSV"].map((format) =>
    h(
      "a",
      {
        class: "button",
        href: `${path}.${format.toLowerCase()}`,
        download: true,
        "aria-label": _("Download the report as {format}", { format }),
      },
      format,
    ),
  );
  return h(
    "header",
    { class: "report-head" },
    h("h2", null, _("Class report")),
    h("div", null, h("button", { class: "button", onclick: () => print() }, _("Print")), downloads),
  );
}

/** @type {(report: Report, lesson: Lesson, doc: GroupDocument) => HTMLElement} */
export function classReport(report, lesson, doc) {
  const columns = columnsOf(lesson);
  const pupils = lesson.pupils.map((pupil) => ({
    key: pupil.member ?? pupil.name,
    name: pupilName(pupil),
    totals: pupil.totals,
    detail: pupilDetail(pupil, lesson),
  }));
  const subjects = lesson.subjects.map((subject) => ({
    key: subject.id,
    name: h("bdi", null, subject.name),
    totals: subject.totals,
    detail: subjectDetail(subject),
  }));
  return h(
    "section",
    { key: "class", class: "report-class" },
    heading(report, doc),
    review(lesson),
    h(
      "div",
      { class: "report-lists" },
      listing("pupils", _("By pupil"), columns, pupils),
      listing("subjects", lesson.headings.by_subject, columns, subjects),
    ),
    lesson.pupils.some(botNote) &&
      h(
        "p",
        { class: "report-note small-print" },
        icon("bot"),
        _("A bot made many of this pupil’s moves."),
      ),
  );
}

/** @param {Lesson} lesson It holds the reader alone. */
export function ownLesson(lesson) {
  const [pupil] = lesson.pupils;
  const figures = columnsOf(lesson).map(({ heading, value }) =>
    h("div", null, h("dt", null, heading), h("dd", null, value(pupil.totals))),
  );
  return h(
    "section",
    { key: "own", class: "report-own" },
    h("h2", null, pgettext("report", "Your game")),
    h("div", { class: "panel" }, h("dl", null, figures), pupilDetail(pupil, lesson)),
  );
}
