/** Changing seats by hand: choose a person, then where they go. */

import { choose } from "../../shell/dialogs.js";
import { h, seatColour } from "../../shell/dom.js";
import { _ } from "../../shell/i18n.js";
import { icon } from "../../shell/icons.js";
import { roomPath } from "../../shell/net/api.js";
import { seatName, tableName } from "./words.js";

/** @import { Member } from "../types.js" */
/** @import { Seat, Table } from "./types.js" */

/**
 * @typedef {object} Hand
 * @property {Member | undefined} held Who is being moved.
 * @property {(member: string | null) => void} hold
 * @property {(change: object) => void} change
 */

/** @type {(hand: Hand, member: string) => void} */
function tapPerson({ held, hold, change }, member) {
  if (!held) hold(member);
  else if (held.id === member) hold(null);
  else change({ type: "swap", member: held.id, other: member });
}

/** @type {(hand: Hand, table: Table, seat: Seat, number: number) => HTMLElement} */
function seatButton(hand, table, seat, number) {
  const { held, change } = hand;
  const remove = () => change({ type: "remove_bot", table: table.number });
  const onclick = () => {
    if (seat.member) tapPerson(hand, seat.member);
    else if (held) change({ type: "move", member: held.id, table: table.number });
    else choose(tableName(table.number), [{ label: _("Remove this bot"), run: remove }]);
  };
  const pressed = seat.member ? seat.member === held?.id : null;
  return h(
    "li",
    { key: seat.member ?? number, style: seatColour(number) },
    h(
      "button",
      { class: ["meeting-seat", seat.kind], "aria-pressed": pressed, onclick },
      seat.kind === "bot" ? icon("bot") : h("i", { class: "meeting-pawn" }),
      h("bdi", null, seatName(seat)),
    ),
  );
}

/** @type {(hand: Hand, table: Table) => HTMLElement} */
export function moveHere({ held, change }, { number }) {
  const onclick = () => change({ type: "move", member: held?.id, table: number });
  return h("button", { key: "foot", class: "button meeting-here", onclick }, _("Move here"));
}

/** @type {(hand: Hand, table: Table) => HTMLElement} */
export function lobbyCard(hand, table) {
  const { held, change } = hand;
  const onclick = () => change({ type: "add_bot", table: table.number });
  return h(
    "li",
    { key: table.room, class: "meeting-table panel waiting", "data-table": table.number },
    h("h3", null, h("a", { href: roomPath(table.room) }, tableName(table.number))),
    h(
      "ul",
      { class: "meeting-seats" },
      table.seats.map((seat, n) => seat.kind !== "open" && seatButton(hand, table, seat, n)),
    ),
    held && !table.seats.some(({ member }) => member === held.id)
      ? moveHere(hand, table)
      : h(
          "button",
          { key: "foot", class: "button quiet soft", onclick },
          icon("plus"),
          _("Add a bot"),
        ),
  );
}

/** @type {(hand: Hand, people: Member[]) => HTMLElement | false} */
export function bench(hand, people) {
  const person = (/** @type {Member} */ { id, name }) => {
    const onclick = () => tapPerson(hand, id);
    const attributes = { key: id, class: "button", "aria-pressed": id === hand.held?.id, onclick };
    return h("button", attributes, h("bdi", null, name));
  };
  return (
    people.length > 0 &&
    h(
      "section",
      { key: "bench", class: "meeting-bench" },
      h("h3", null, _("Without a seat")),
      people.map(person),
    )
  );
}

/** @type {(hand: Hand, seated: boolean) => HTMLElement} */
export function heldBar({ held, hold, change }, seated) {
  /** @type {(label: string, onclick: () => void) => HTMLElement} */
  const button = (label, onclick) => h("button", { key: label, class: "button", onclick }, label);
  return h(
    "div",
    { key: "held", class: ["meeting-held", held && "panel"] },
    h(
      "p",
      { role: "status" },
      held && _("Choose a table for {name}, or someone to swap with.", { name: held.name }),
    ),
    held && [
      button(_("New table"), () => change({ type: "move", member: held.id })),
      seated && button(_("Take out"), () => change({ type: "take_out", member: held.id })),
      button(_("Cancel"), () => hold(null)),
    ],
  );
}
