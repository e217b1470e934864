/** Who sits where, and what the reader may do about it. */

import { h, seatColour } from "../shell/dom.js";
import { _, pgettext } from "../shell/i18n.js";
import { icon, iconButton } from "../shell/icons.js";
import { moreButton, mutedChip } from "../shell/people/people.js";
import { chooseBot, hostActions } from "../shell/people/seat-actions.js";
import { fullNamesOf, presence } from "../shell/people/seats.js";

/**
 * @typedef {import("../shell/net/room.js").Room} Room
 * @typedef {import("../shell/contract.js").Seat} Seat
 */

/**
 * @param {Room} room
 * @param {number} seat
 */
function openSeatTools(room, seat) {
  const { you, room: table } = room.doc;
  /** @param {string} level */
  const addBot = (level) => room.send({ type: "add_bot", level, seat });
  const sit = () => room.send({ type: "sit", seat });
  return [
    you.seats.length > 0 &&
      !table.meeting &&
      h(
        "button",
        { key: "sit", class: "button quiet", "data-do": "sit", onclick: sit },
        icon("plus"),
        _("Play it too"),
      ),
    you.host &&
      h(
        "button",
        {
          key: "bot",
          class: "button",
          "data-do": "add-bot",
          onclick: () => chooseBot(room, addBot),
        },
        icon("bot"),
        _("Add a bot"),
      ),
  ];
}

/**
 * @param {Room} room
 * @param {number} seat
 * @param {string} name
 */
function takenSeatTools(room, seat, name) {
  const { you, room: table } = room.doc;
  /** @type {(direction: "up" | "down", label: string, other: number) => HTMLElement} */
  const swapButton = (direction, label, other) => {
    const order = table.seats.map((_seat, n) => (n === seat ? other : n === other ? seat : n));
    const possible = other in table.seats;
    return iconButton(direction, label, {
      key: direction,
      // Truly disabling it would drop the keyboard's focus when a seat reaches the end.
      "aria-disabled": !possible,
      onclick: () => possible && room.send({ type: "configure", order }),
    });
  };
  const own = you.seats.includes(seat);
  return [
    you.host && swapButton("up", _("Move {name} up", { name }), seat - 1),
    you.host && swapButton("down", _("Move {name} down", { name }), seat + 1),
    ((own && !table.meeting) || you.host) &&
      iconButton("close", own ? _("Leave this seat") : _("Free the seat of {name}", { name }), {
        key: "leave",
        onclick: () => room.send({ type: "leave", seat }),
      }),
    moreButton(name, hostActions(room, table.seats[seat] ?? { name })),
  ];
}

/** @param {Seat} seat */
function portrait({ kind, name }) {
  if (kind === "bot") return icon("bot");
  return kind === "human" && [...(name ?? "")][0]?.toUpperCase();
}

/**
 * A key that follows whoever is in a seat when the order changes, and the keyboard's focus with it.
 *
 * @param {Seat[]} seats
 * @param {number} number
 */
function occupant(seats, number) {
  const labels = seats.map(({ kind, name, level }) => `${kind} ${name} ${level}`);
  const namesakes = labels.slice(0, number).filter((label) => label === labels[number]);
  return `${labels[number]} ${namesakes.length}`;
}

/** @param {Room} room */
export function seating(room) {
  const { you, room: table } = room.doc;
  const names = fullNamesOf(table.seats);
  return table.seats.map((seat, number) => {
    const open = seat.kind === "open";
    const name = open ? _("Open seat") : (names[number] ?? "");
    const own = you.seats.includes(number);
    const hosts = table.host_seats.includes(number);
    return h(
      "li",
      {
        key: occupant(table.seats, number),
        class: ["lobby-seat", seat.kind, own && "own"],
        style: seatColour(number),
      },
      h("span", { class: "avatar", "aria-hidden": true }, portrait(seat)),
      h(
        "div",
        { class: "lobby-seat-who" },
        h(
          "span",
          { class: "seat-badge" },
          h("bdi", null, name),
          seat.kind === "human" && presence(seat),
        ),
        own && h("span", { class: "chip" }, pgettext("seat", "You")),
        hosts && h("span", { class: "chip warn" }, pgettext("seat", "Host")),
        mutedChip(seat),
      ),
      h(
        "div",
        { class: "lobby-seat-tools" },
        open ? openSeatTools(room, number) : takenSeatTools(room, number, name),
      ),
    );
  });
}
