/** The lists of players and spectators, with what the reader may do about each. */

import { actionButton, choose } from "../dialogs.js";
import { h, seatColour } from "../dom.js";
import { _, pgettext } from "../i18n.js";
import { icon, iconButton } from "../icons.js";
import { handOverActions, hostActions, hostActionsAt, takeSeat } from "./seat-actions.js";
import { fullNamesOf, presence } from "./seats.js";

/** @import { Action } from "../contract.js" */
/** @import { Room } from "../net/room.js" */

/**
 * The button that opens what may be done about someone, if anything may.
 *
 * @param {string} name
 * @param {Action[]} actions
 */
export function moreButton(name, actions) {
  const onclick = () => choose(name, actions);
  const label = _("Options for {name}", { name });
  return actions.length > 0 && iconButton("more", label, { key: "more", onclick });
}

/** @param {{muted?: boolean}} person */
export function mutedChip({ muted }) {
  return muted && h("span", { class: "chip bad" }, pgettext("guest", "Muted"));
}

/**
 * @param {Room} room
 * @param {number} seat
 * @param {() => void} close
 */
function seatButton(room, seat, close) {
  const { you } = room.doc;
  if (you.reclaim.includes(seat)) {
    const run = () => room.send({ type: "reclaim", seat });
    return actionButton({ label: _("Take my seat back"), primary: true, run }, close);
  }
  if (you.may_sit.includes(seat)) {
    return actionButton({ label: _("Take this seat"), run: () => takeSeat(room, seat) }, close);
  }
  const ways = you.seats.includes(seat) ? handOverActions(room, seat) : [];
  const label = _("Step away");
  return ways.length > 0 && actionButton({ label, run: () => choose(label, ways) });
}

/**
 * @param {Room} room
 * @param {() => void} close Closes the menu, for someone who sits down.
 */
export function players(room, close) {
  const { you, room: table } = room.doc;
  const names = fullNamesOf(table.seats);
  const rows = table.seats.map((seat, number) => {
    const name = names[number] ?? "";
    const own = you.seats.includes(number);
    return h(
      "li",
      { key: number, class: "person", style: seatColour(number) },
      h("span", { class: "avatar", "aria-hidden": true }, number + 1),
      h(
        "div",
        { class: "person-who" },
        h("span", { class: "seat-badge" }, h("bdi", null, name), presence(seat)),
        own && h("span", { class: "chip" }, pgettext("seat", "You")),
        table.host_seats.includes(number) &&
          h("span", { class: "chip warn" }, pgettext("seat", "Host")),
        seat.kind === "open" && h("span", { class: "chip good" }, pgettext("seat", "Free")),
        table.end_votes.includes(number) && h("span", { class: "chip" }, _("Agrees to end")),
        mutedChip(seat),
      ),
      seatButton(room, number, close),
      !own && moreButton(name, [...handOverActions(room, number), ...hostActionsAt(room, seat)]),
    );
  });
  return h("ol", { key: "players", class: "people" }, rows);
}

/**
 * @param {import("../contract.js").Person} person
 * @param {import("../dom.js").Child} status
 * @param {import("../dom.js").Child} tool
 */
function unseated(person, status, tool) {
  return h(
    "li",
    { key: person.guest, class: "person watching" },
    h("span", { class: "avatar", "aria-hidden": true }, icon("eye")),
    h(
      "div",
      { class: "person-who" },
      h("span", { class: "seat-badge" }, h("bdi", null, person.name)),
      status,
      mutedChip(person),
    ),
    tool,
  );
}

/**
 * Those with no seat. The host also sees who has gone offline, and whom they removed.
 *
 * @param {Room} room
 */
export function spectators(room) {
  const { you, room: table } = room.doc;
  /** @param {import("../contract.js").Person} person */
  const options = (person) => moreButton(person.name, hostActions(room, person));
  /** @param {string} guest */
  const readmit = (guest) =>
    actionButton({
      label: _("Let back in"),
      run: () => room.send({ type: "remove", guest, removed: false }),
    });
  const offline = () => h("span", { class: "chip" }, pgettext("presence", "Offline"));
  const removed = () => h("span", { class: "chip bad" }, pgettext("guest", "Removed"));
  const rows = table.spectators.map((person) => unseated(person, null, options(person)));
  if (you.host) {
    rows.push(
      ...table.away.map((person) => unseated(person, offline(), options(person))),
      ...table.removed.map((person) => unseated(person, removed(), readmit(person.guest))),
    );
  }
  const attributes = { key: "spectators", class: "people", "aria-label": _("Spectators") };
  return rows.length > 0 && h("ul", attributes, rows);
}
