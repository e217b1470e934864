/** A table that has started, as the overview shows it. */

import { choose } from "../../shell/dialogs.js";
import { h, seatColour } from "../../shell/dom.js";
import { _, list, pgettext } from "../../shell/i18n.js";
import { icon } from "../../shell/icons.js";
import { roomPath } from "../../shell/net/api.js";
import { face } from "../../shell/table/clocks.js";
import { moveHere } from "./arranging.js";
import { seatName, statusName, tableName } from "./words.js";

/** @import { Group } from "../types.js" */
/** @import { Hand } from "./arranging.js" */
/** @import { Seat, Table } from "./types.js" */

const SLOW_SECONDS = 60;

/** @type {(seat: Seat, now: number) => number} */
function waited({ awaited_since: since }, now) {
  return since ? Math.max(0, Math.floor((now - Date.parse(since)) / 1000)) : 0;
}

/** @param {Table} table */
const isRunning = ({ status }) => status === "playing" || status === "paused";

/** @type {(hand: Hand, table: Table) => void} */
function offerActions({ change }, table) {
  const people = isRunning(table) ? table.seats.filter(({ kind }) => kind === "human") : [];
  choose(tableName(table.number), [
    { label: _("Open the table"), run: () => location.assign(roomPath(table.room)) },
    ...people.map(({ member, name, online, awaited_since: since }) => ({
      label: _("Let a bot play for {name}", { name: name ?? "" }),
      detail: [since && _("The table is waiting for them."), !online && _("They are offline.")]
        .filter(Boolean)
        .join(" "),
      run: () => change({ type: "stand_in", member }),
    })),
  ]);
}

/** @type {(table: Table, seat: Seat, number: number) => HTMLElement} */
function seatRow(table, seat, number) {
  const offline = !seat.online && isRunning(table);
  return h(
    "li",
    {
      class: ["meeting-seat", seat.kind, seat.awaited_since && "awaited", offline && "offline"],
      style: seatColour(number),
    },
    seat.kind === "bot" ? icon("bot") : h("i", { class: "meeting-pawn" }),
    h("bdi", null, seatName(seat)),
    offline && h("small", null, pgettext("seat", "offline")),
    seat.kind === "bot" && seat.name && h("small", null, _("Bot")),
    seat.won && h("span", { class: "meeting-won", role: "img", "aria-label": _("Winner") }, "★"),
    seat.score !== null && h("b", null, seat.score),
  );
}

/**
 * Who is holding the table up, or else what it is doing.
 *
 * @type {(table: Table, now: number) => Node}
 */
function footer(table, now) {
  const awaited = table.seats.filter((seat) => seat.awaited_since);
  const seconds = Math.max(0, ...awaited.map((seat) => waited(seat, now)));
  if (awaited.length === 0) {
    return h("p", { class: ["meeting-wait", table.status] }, statusName(table.status));
  }
  return h(
    "p",
    { class: ["meeting-wait", seconds >= SLOW_SECONDS && "slow"] },
    h("span", { class: "meeting-lead" }, pgettext("table", "Waiting for"), " "),
    h("bdi", null, list(awaited.map(seatName))),
    " ",
    h("time", null, face(seconds)),
  );
}

/** @type {(group: Group, hand: Hand, table: Table) => HTMLElement} */
export function tableCard(group, hand, table) {
  const name = tableName(table.number);
  const onclick = () => offerActions(hand, table);
  const last = table.last_round && isRunning(table);
  const hasRoom = isRunning(table) && table.seats.some(({ member }) => !member);
  const gauges = table.gauges.map(({ label, value, most }) =>
    h(
      "li",
      { style: { "--full": `${(100 * value) / Math.max(1, most)}%` } },
      h("span", null, group.doc.labels[label] ?? label),
      " ",
      h("b", null, `${value}/${most}`),
    ),
  );
  const offline = isRunning(table) ? table.seats.filter(({ online }) => !online) : [];
  return h(
    "li",
    { key: table.room, class: ["meeting-table panel", table.status], "data-table": table.number },
    h(
      "header",
      null,
      h(
        "h3",
        null,
        table.seats.length > 0 ? h("button", { "aria-haspopup": "dialog", onclick }, name) : name,
      ),
      table.round !== null &&
        h(
          "span",
          { class: ["chip", last && "warn"] },
          last ? _("Last round") : _("Round {n}", { n: table.round }),
        ),
    ),
    h(
      "ul",
      { class: "meeting-seats" },
      table.seats.map((seat, number) => seatRow(table, seat, number)),
    ),
    gauges.length > 0 && h("ul", { class: "meeting-gauges" }, gauges),
    offline.length > 0 &&
      h(
        "p",
        { class: "meeting-offline", "aria-hidden": true },
        _("Offline: {names}", { names: offline.map(seatName).join(", ") }),
      ),
    hand.held && hasRoom ? moveHere(hand, table) : footer(table, group.now()),
  );
}
