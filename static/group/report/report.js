/** What came of one meeting. */

import { h, morph } from "../../shell/dom.js";
import { _ } from "../../shell/i18n.js";
import { Refusal } from "../../shell/net/api.js";
import { classReport, ownLesson } from "./lesson.js";
import { comparison, tableResults } from "./results.js";

/** @import { Report } from "./types.js" */
/** @import { Group, GroupDocument } from "../types.js" */

/**
 * @param {Report} report
 * @param {GroupDocument} doc
 */
function parts(report, doc) {
  const { lesson, withheld } = report;
  const taught =
    lesson && (doc.you.organises ? classReport(report, lesson, doc) : ownLesson(lesson));
  const results = [comparison(report, doc.you.id), tableResults(report, doc.you.id)];
  const wait = _(
    "The other tables have the same cards. Their results show once all have finished.",
  );
  return [
    withheld && h("p", { key: "withheld", class: "caution" }, wait),
    lesson?.learning ? [taught, ...results] : [...results, taught],
  ];
}

/**
 * The new names of those whom a report calls otherwise.
 *
 * @param {Report} report
 * @param {GroupDocument} doc
 */
function renamings(report, doc) {
  const players = report.tables.flatMap((table) => table.players);
  const printed = new Map(players.map(({ member, name }) => [member, name]));
  const renamed = doc.members.filter(({ id, name }) => (printed.get(id) ?? name) !== name);
  return renamed.map(({ name }) => name).join("\n");
}

/**
 * @param {HTMLElement} element
 * @param {Group} group
 * @returns {(meeting: {id: string, finished: number}) => void} Shows that meeting's report.
 */
export function mountReport(element, group) {
  const page = h("div", { class: "report" });
  element.append(page);
  /** @type {Report | null} */
  let shown = null;
  let [wanted, renamed, latest] = ["", "", 0];

  /** @param {string} id */
  async function load(id) {
    const turn = ++latest;
    // While a meeting's report is brought up to date, the reader keeps their place in it.
    if (shown?.id !== id) {
      shown = null;
      morph(page, h("p", { class: "soft", role: "status" }, _("Gathering the results…")));
    }
    page.setAttribute("aria-busy", "true");
    const answer = await group.request("GET", `/meetings/${id}/report`).catch((error) => {
      if (error instanceof Refusal) return error;
      throw error;
    });
    if (turn !== latest) return;
    page.removeAttribute("aria-busy");
    const failed = answer instanceof Refusal;
    if (!failed) shown = answer;
    const retry = h("button", { class: "button", onclick: () => load(id) }, _("Try again"));
    morph(
      page,
      failed && h("p", { key: "failed", class: "caution", role: "alert" }, answer.message, retry),
      shown && parts(shown, group.doc),
    );
  }

  return ({ id, finished }) => {
    const [before, renamedBefore] = [wanted, renamed];
    wanted = `${id} ${finished} ${group.doc.you.id} ${group.doc.you.organises}`;
    renamed = shown ? renamings(shown, group.doc) : "";
    if (wanted !== before || (renamed && renamed !== renamedBefore)) load(id);
  };
}
