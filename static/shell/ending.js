/** The end of a game: why it ended so, and the way to the next one. */

import { randomId, request, roomPath } from "./api.js";
import { show } from "./dialogs.js";
import { h, morph } from "./dom.js";
import { _ } from "./i18n.js";
import { reported } from "./notices.js";
import { isRoomEvent, linkedRoom } from "./room-events.js";

/** @typedef {import("./room.js").Room} Room */

/**
 * The table that a player has offered since the game's last event, so that friends who all want
 * to play again end up at the same one.
 *
 * @param {Room} room
 */
function offeredRematch(room) {
  for (const event of [...room.history.events].reverse()) {
    if (!isRoomEvent(event)) break;
    const path = event.type === "chat" && event.seat !== null && linkedRoom(event.text, room.url);
    if (path && path !== roomPath(room.id)) return path;
  }
  return null;
}

/** @param {Room} room */
async function openRematch(room) {
  const { game, seats, options, deck } = room.doc.room;
  const { id, url } = await request("POST", "/rooms", { game, seats: seats.length, options, deck });
  // The creator sits first, so the table turns round them; other people's seats stay open.
  const own = room.doc.you.seats;
  for (const [old, { kind, level }] of seats.entries()) {
    const seat = (old - (own[0] ?? 0) + seats.length) % seats.length;
    if (seat === 0 || (kind !== "bot" && !own.includes(old))) continue;
    const command = kind === "bot" ? { type: "add_bot", level } : { type: "sit" };
    await request("POST", `/rooms/${id}/commands`, { id: randomId(), seat, ...command });
  }
  await room.send({ type: "chat", text: url });
  location.assign(roomPath(id));
}

export class Ending {
  #room;
  #explain;
  #footer = h("div", { class: "ending-actions" });
  #busy = false;
  #close = () => {};

  /**
   * @param {Room} room
   * @param {() => {title: string, body: Node}} explain
   */
  constructor(room, explain) {
    this.#room = room;
    this.#explain = explain;
    room.on("history", () => room.doc.outcome && this.#drawFooter());
  }

  open() {
    const { outcome, you } = this.#room.doc;
    const won = you.seats.some((seat) => outcome?.winners.includes(seat));
    const { title, body } = this.#explain();
    this.#close();
    this.#drawFooter();
    this.#close = show(title, h("div", null, body, this.#footer), won ? "ending won" : "ending");
  }

  async #playAgain() {
    this.#busy = true;
    this.#drawFooter();
    await reported(openRematch(this.#room));
    this.#busy = false;
    this.#drawFooter();
  }

  #drawFooter() {
    const href = !this.#busy && offeredRematch(this.#room);
    const primary = "button primary large";
    morph(
      this.#footer,
      h("button", { class: "button large", onclick: () => this.#close() }, _("Look at the table")),
      href
        ? h("a", { class: primary, href }, _("Join the next game"))
        : this.#room.doc.you.seats.length > 0 &&
            h(
              "button",
              { class: primary, disabled: this.#busy, onclick: () => this.#playAgain() },
              _("Play again"),
            ),
    );
  }
}
