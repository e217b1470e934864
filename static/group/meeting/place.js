/** What a member sees of a meeting that is on: their own table, and who is at the others. */

import { h } from "../../shell/dom.js";
import { _, list } from "../../shell/i18n.js";
import { roomPath } from "../../shell/net/api.js";
import { gameOf, statusName, tableName } from "./words.js";

/** @import { GroupDocument } from "../types.js" */
/** @import { Meeting } from "./types.js" */

/** @param {string} room */
export function goToTable(room, classes = "button primary large") {
  return h("a", { class: classes, href: roomPath(room), key: "own" }, _("Go to your table"));
}

/** @type {(doc: GroupDocument, meeting: Meeting) => import("../../shell/dom.js").Child} */
export function placeParts(doc, meeting) {
  const names = new Map(doc.members.map(({ guest, name }) => [guest, name]));
  const own = meeting.tables.find(({ guests }) => guests.includes(doc.you.guest));
  let advice = _("You have no seat yet. Keep this page open: the organiser can find you one.");
  if (own?.status === "waiting") advice = _("Keep this page open. Your game will start here.");
  else if (own?.status === "finished") advice = _("Your game is over. Others are still playing.");
  else if (own) advice = _("Your game is under way.");
  return [
    h(
      "section",
      { class: "meeting-place panel" },
      h("p", { class: "eyebrow" }, gameOf(doc, meeting)),
      h(
        "div",
        { role: "status" },
        h("h2", null, own ? tableName(own.number) : _("Waiting for a seat")),
        h("p", { class: "soft" }, advice),
      ),
      own && ["playing", "paused"].includes(own.status) && goToTable(own.room),
    ),
    h(
      "ul",
      { class: "meeting-others" },
      meeting.tables.map(({ number, status, guests }) =>
        h(
          "li",
          { key: number, class: ["panel", number === own?.number && "own"] },
          h("strong", null, tableName(number)),
          status !== meeting.status && h("span", { class: "chip" }, statusName(status)),
          h("p", null, list(guests.flatMap((guest) => names.get(guest) ?? []))),
        ),
      ),
    ),
  ];
}
