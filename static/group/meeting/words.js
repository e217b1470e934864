/** What meetings, tables and seats are called. */

import { _, language, pgettext } from "../../shell/i18n.js";

/** @import { GroupDocument } from "../types.js" */
/** @import { Meeting, Seat, Table } from "./types.js" */

const calendar = new Intl.DateTimeFormat(language, { dateStyle: "medium", timeStyle: "short" });

/** @type {(doc: GroupDocument, meeting: Meeting) => string} */
export const gameOf = (doc, { game }) => doc.titles[game] ?? game;

/** @param {Meeting} meeting */
export const dateOf = (meeting) => calendar.format(new Date(meeting.created_at));

/** @param {number} number */
export const tableName = (number) => _("Table {n}", { n: number });

/** @param {Seat} seat */
export const seatName = ({ name, kind }) => name ?? (kind === "bot" ? _("Bot") : _("Open seat"));

/** @param {Table["status"]} status */
export function statusName(status) {
  return {
    waiting: pgettext("meeting", "Not started"),
    playing: pgettext("meeting", "Under way"),
    paused: pgettext("meeting", "Paused"),
    finished: pgettext("meeting", "Finished"),
    gone: pgettext("meeting", "Deleted"),
    failing: pgettext("meeting", "Not answering"),
  }[status];
}
