/** An organiser's view of a meeting that is on: every table, and the controls for them all. */

import { h, morph } from "../../shell/dom.js";
import { _ } from "../../shell/i18n.js";
import { reported } from "../../shell/notices.js";
import { face } from "../../shell/table/clocks.js";
import { bench, heldBar, lobbyCard } from "./arranging.js";
import { controls, sender } from "./controls.js";
import { goToTable } from "./place.js";
import { tableCard } from "./table-card.js";
import { gameOf, statusName } from "./words.js";

/** @import { Group } from "../types.js" */
/** @import { Meeting, Table } from "./types.js" */

/** Above so many tables, a wide screen gives each a summary in place of its seats. */
const MOST_IN_FULL = 12;

/** Until the first table's last round. @type {(tables: Table[], now: number) => number} */
function secondsLeft(tables, now) {
  const left = tables.flatMap(({ time_limit: limit }) => {
    if (!limit) return [];
    return limit.ends ? (Date.parse(limit.ends) - now) / 1000 : (limit.left ?? 0);
  });
  return Math.max(0, Math.ceil(Math.min(...left)));
}

/** The grid that fills a wide screen. @param {number} count */
function grid(count) {
  const columns = [6, 12, 20, 30].findIndex((most) => count <= most);
  const across = [3, 4, 5, 6][columns] ?? 8;
  return { "--across": across, "--down": Math.max(2, Math.ceil(count / across)) };
}

/**
 * @param {HTMLElement} element
 * @param {Group} group
 * @param {() => void} another Shows the form for another meeting.
 * @returns {(meeting: Meeting) => void}
 */
export function mountOverview(element, group, another) {
  /** @type {Meeting | undefined} */
  let shown;
  /** @type {string | null} */
  let heldId = null;

  /** @param {string | null} member */
  function hold(member) {
    heldId = member;
    if (shown) draw(shown);
  }

  /** @param {Meeting} meeting */
  function draw(meeting) {
    shown = meeting;
    const { doc } = group;
    const tables = doc.overview[meeting.id] ?? [];
    const send = sender(group, meeting);
    const lobbies = tables.filter(({ status }) => status === "waiting");
    const elsewhere = doc.meetings
      .flatMap((other) => (other.recent ? other.tables : []))
      .filter(({ status }) => status !== "finished");
    const seated = new Set([...meeting.tables, ...elsewhere].flatMap(({ guests }) => guests));
    const unseated = doc.members.filter(({ guest, present, role }) => {
      const mayPlay = role === "member" || meeting.status === "waiting";
      return present && mayPlay && !seated.has(guest);
    });
    const inLobby = lobbies.some(({ seats }) => seats.some(({ member }) => member === heldId));
    const held = (inLobby ? doc.members : unseated).find(({ id }) => id === heldId);
    /** @type {import("./arranging.js").Hand} */
    const hand = {
      held,
      hold,
      change: (change) => {
        hold(null);
        reported(send("/seating", change));
      },
    };
    const left = secondsLeft(tables, group.now());
    const dense = tables.length > MOST_IN_FULL && meeting.status !== "waiting";
    const gauges = tables.find((table) => table.gauges.length > 0)?.gauges;
    const legend = gauges?.map(({ label }) => doc.labels[label] ?? label).join(" · ");
    const code = doc.open && doc.invitation?.code;
    morph(
      element,
      h(
        "header",
        { class: "meeting-bar" },
        h(
          "div",
          { class: "meeting-title" },
          h("h2", null, gameOf(doc, meeting)),
          h("span", { class: "chip", role: "status" }, statusName(meeting.status)),
          Number.isFinite(left) &&
            h("span", { class: "chip warn" }, _("Last round in {time}", { time: face(left) })),
          meeting.same_deal && h("span", { class: "chip" }, _("Same deal")),
          !meeting.chat && h("span", { class: "chip" }, _("Chat off")),
          code && h("a", { class: "meeting-code", href: "#members" }, _("Code: {code}", { code })),
        ),
        doc.table && doc.table.status !== "waiting" && goToTable(doc.table.room, "button primary"),
        controls(send, meeting, tables, another),
      ),
      meeting.status === "waiting" &&
        h("p", { class: "soft meeting-advice" }, _("Choose a name to move someone.")),
      h(
        "ul",
        {
          key: "tables",
          class: ["meeting-tables", dense && "dense", meeting.status !== "waiting" && "started"],
          style: grid(tables.length),
        },
        tables.map((table) =>
          table.status === "waiting" ? lobbyCard(hand, table) : tableCard(group, hand, table),
        ),
      ),
      dense && legend && h("p", { class: "soft meeting-legend" }, legend),
      bench(hand, unseated),
      heldBar(hand, inLobby),
    );
  }

  element.addEventListener("keydown", ({ key }) => key === "Escape" && hold(null));
  // The clocks run between documents.
  setInterval(() => element.offsetParent && shown?.status === "playing" && draw(shown), 1000);
  return draw;
}
