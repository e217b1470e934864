/** Turning from one of a guest's seats to another, behind a curtain if they are different people. */

import { hush } from "../access/announce.js";
import { h, morph, seatColour } from "../dom.js";
import { _ } from "../i18n.js";
import { dismissNotices } from "../notices.js";
import { namesOf } from "../people/seats.js";
import { keep, recall } from "../storage.js";

/** @import { Doc } from "../net/api.js" */

export class Curtain {
  #room;
  #table;
  #key;
  /** @type {number | null} The seat whose player is at the device. */
  #present = null;
  /** @type {number | null} The seat for which the curtain is drawn, if it is. */
  #expected = null;
  /** Whether that seat's player has come, and only their hand is awaited. */
  #arrived = false;
  #alone = false;
  #element = h("section", { class: "curtain", hidden: true, "aria-labelledby": "curtain-title" });

  /** Called when the device is about to change hands. */
  onFall = () => {};

  /**
   * @param {import("../net/room.js").Room} room
   * @param {HTMLElement} table What it covers.
   */
  constructor(room, table) {
    this.#room = room;
    this.#table = table;
    this.#key = `tablee-alone-${room.id}`;
    this.#alone = recall(this.#key) !== null;
    table.after(this.#element);
  }

  /** Whether this guest's seats have anything to hide from each other. */
  get applies() {
    const { room, you, outcome } = this.#room.doc;
    return room.hidden_hands && you.seats.length > 1 && !outcome;
  }

  get drawn() {
    return this.#expected !== null;
  }

  /** Whether one person plays all of this device's seats, and wants no curtain. */
  get alone() {
    return this.#alone;
  }

  set alone(alone) {
    this.#alone = alone;
    keep(this.#key, alone ? "1" : null);
    if (alone && this.#expected !== null) this.#admit(this.#expected);
  }

  /** @param {number} seat One of the guest's own. */
  turnTo(seat) {
    if (!this.applies || this.#alone) this.#room.connection.viewAs(seat);
    else if (this.drawn || seat !== this.#present) this.#expect(seat);
  }

  /**
   * Call before the table draws a document.
   *
   * @param {Doc} doc
   */
  update({ you }) {
    const expected = this.#expected;
    if (!this.applies || (this.#alone && !this.drawn)) this.#open();
    else if (this.#arrived && you.seat === expected) this.#open();
    else if (expected !== null && you.seats.includes(expected)) this.#draw();
    // A page that has just opened, or that has lost its seat, cannot tell who is looking.
    else if (you.seat !== null && (this.drawn || you.seat !== this.#present))
      this.#expect(you.seat);
  }

  /** @param {number} seat */
  #expect(seat) {
    const falling = !this.drawn;
    this.#expected = seat;
    this.#arrived = false;
    if (falling) {
      for (const dialog of document.querySelectorAll("dialog")) dialog.close();
      dismissNotices();
      this.onFall();
    }
    this.#draw();
    // On the heading, so that a key still held down does not open it.
    this.#element.querySelector("h2")?.focus();
  }

  /** @param {number} seat */
  #admit(seat) {
    this.#expected = seat;
    this.#arrived = true;
    this.#room.connection.viewAs(seat);
    this.update(this.#room.doc);
  }

  #open() {
    this.#present = this.#room.doc.you.seat;
    if (!this.drawn) return;
    this.#expected = null;
    this.#arrived = false;
    this.#draw();
  }

  #draw() {
    const seat = this.#expected;
    this.#element.hidden = seat === null;
    this.#table.inert = seat !== null;
    hush(seat !== null);
    if (seat === null) return;
    const { room, you } = this.#room.doc;
    const back = you.seats.find((own) => own === this.#present && own !== seat);
    /** @type {(key: string, look: string, label: string, run: () => void) => HTMLElement} */
    const button = (key, look, label, run) => {
      // The second half of a double tap belongs to the last player.
      const onclick = (/** @type {MouseEvent} */ { detail }) => detail < 2 && run();
      return h("button", { key, class: ["button", look], "data-do": key, onclick }, label);
    };
    const n = seat + 1;
    morph(
      this.#element,
      h("span", { class: "avatar", style: seatColour(seat), "aria-hidden": true }, n),
      h("h2", { id: "curtain-title", tabindex: -1 }, _("Pass the device to player {n}", { n })),
      h("p", { class: "soft" }, h("bdi", null, namesOf(room.seats)[seat])),
      button("lift", "primary large", _("I am player {n}: show my hand", { n }), () =>
        this.#admit(seat),
      ),
      back !== undefined &&
        button("back", "", _("Not yet: back to player {n}", { n: back + 1 }), () =>
          this.#admit(back),
        ),
      button("alone", "quiet", _("I am playing alone: stop hiding hands"), () => {
        this.alone = true;
      }),
    );
  }
}
