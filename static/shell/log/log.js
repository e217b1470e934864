/** The game's log: its events and the room's, each under the names of its time. */

import { announce } from "../access/announce.js";
import { h, seatColour } from "../dom.js";
import { _, pgettext } from "../i18n.js";
import { namesOf } from "../people/seats.js";
import { Feed } from "./feed.js";
import { Holders } from "./holders.js";
import { allowPicking, pickable } from "./picking.js";
import {
  describeRoomEvent,
  describeTableEvent,
  goesBack,
  isRoomEvent,
  takesBack,
} from "./room-events.js";

/** @import { GameEvent, LogLine, Seat } from "../contract.js" */
/** @typedef {(event: GameEvent, seats: Seat[]) => LogLine | null} Describe */

/**
 * @typedef {object} Written
 * @property {number} seq
 * @property {HTMLElement} element
 * @property {boolean} stands Whether it tells of play since the deal that was not taken back.
 * @typedef {LogLine & Written} Line
 */

export class Log {
  #feed = new Feed(pgettext("game", "Log"), _("Nothing has happened yet."));
  #holders = new Holders();

  #leftOff = h("li", { class: "left-off" }, _("You left off here"));
  /** @type {number | null} */
  #leftAt = null;

  element = this.#feed.element;
  /** @type {Line[]} All that is written, in order. */
  lines = [];
  /** @type {(line: Line) => void} */
  onPick = () => {};

  constructor() {
    allowPicking(this.element, (item) => {
      const line = this.lines.find(({ element }) => element === item);
      if (line) this.onPick(line);
    });
  }

  /**
   * Write the log, from the beginning and from now on.
   *
   * @param {import("../net/room.js").Room} room
   * @param {Describe} describe
   */
  narrate(room, describe) {
    /** @type {(events: GameEvent[], news: boolean) => void} */
    const write = (events, news) => {
      this.#holders.learn(events);
      this.#feed.append(this.#write(events, room.doc.room.seats, describe, news));
      this.#strike(events);
    };
    room.on("history", write);
    room.on("retold", (events, coming) => {
      this.element.classList.toggle("withheld", !events && room.doc.room.hidden_hands);
      if (!events) return;
      this.#holders = new Holders();
      // The seats are already as the coming events leave them.
      this.#holders.learn([...events, ...coming]);
      this.lines = [];
      this.#feed.replace(this.#write(events, room.doc.room.seats, describe, false));
      this.#strike(events);
      this.#placeLeftOff();
    });
    write(room.history.events, false);
  }

  /** @param {number} seq The last that the reader saw before they went away. */
  markLeftOff(seq) {
    this.#leftAt = seq;
    this.#placeLeftOff();
    this.#feed.reveal(this.#leftOff);
  }

  /** @param {number | null} seq That of the past position on the table, if there is one. */
  markShown(seq) {
    for (const item of this.element.querySelectorAll("[aria-current]")) {
      item.removeAttribute("aria-current");
    }
    const shown = this.lines.filter((line) => line.seq === seq);
    for (const { element } of shown) element.setAttribute("aria-current", "step");
    if (shown[0]) this.#feed.reveal(shown[0].element);
  }

  /** Go back to the newest line, and keep up with the next. */
  follow() {
    this.#feed.follow();
  }

  #placeLeftOff() {
    const left = this.#leftAt;
    if (left !== null) this.lines.find(({ seq }) => seq > left)?.element.before(this.#leftOff);
  }

  /**
   * @param {GameEvent[]} events
   * @param {Seat[]} now
   * @param {Describe} describe
   * @param {boolean} news
   */
  #write(events, now, describe, news) {
    return events.flatMap((event) => {
      const seats = this.#holders.at(event.seq, now);
      const ofRoom = isRoomEvent(event);
      const line = ofRoom
        ? this.#holders.inGame(event) && describeTableEvent(event, namesOf(seats))
        : describe(event, seats);
      if (!line) return [];
      // The chat speaks its own asides.
      if (news && !(ofRoom && describeRoomEvent(event))) announce(line.text);
      const attributes = {
        class: ["log-line", line.tone, ofRoom && "aside"],
        style: typeof line.seat === "number" ? seatColour(line.seat) : null,
        "data-entry": ofRoom ? null : event.seq,
      };
      const element = h("li", attributes, pickable(line.text));
      const stands = !ofRoom && this.#holders.afterDeal(event);
      this.lines.push({ ...line, seq: event.seq, element, stands });
      return element;
    });
  }

  /** @param {GameEvent[]} events */
  #strike(events) {
    for (const undo of events.filter(goesBack)) {
      for (const line of this.lines) {
        if (!takesBack(undo, line.seq) || !line.element.hasAttribute("data-entry")) continue;
        line.stands = false;
        line.element.classList.add("undone");
        line.element.firstElementChild?.replaceChildren(h("del", null, line.text));
      }
    }
  }
}
