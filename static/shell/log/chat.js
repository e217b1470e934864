/** The room's conversation, in the lobby and then at the table. */

import { announce } from "../access/announce.js";
import { show } from "../dialogs.js";
import { h, seatColour } from "../dom.js";
import { _ } from "../i18n.js";
import { iconButton } from "../icons.js";
import { guestName } from "../net/guest.js";
import { nameForm } from "../people/name-form.js";
import { Feed } from "./feed.js";
import { describeRoomEvent, linkedRoom } from "./room-events.js";

/** @typedef {import("../contract.js").GameEvent} GameEvent */

/** @param {GameEvent} event */
export function quote({ name, text }) {
  return _("{name}: {text}", { name, text });
}

export class Chat {
  #room;
  #feed = new Feed(_("Chat"), _("Nobody has said anything yet."));
  #field = h("input", {
    class: "field",
    name: "text",
    maxlength: 500,
    autocomplete: "off",
    enterkeyhint: "send",
    placeholder: _("Say something…"),
    "aria-label": _("Chat message"),
  });

  /** @param {import("../net/room.js").Room} room */
  constructor(room) {
    this.#room = room;
    const onsubmit = (/** @type {Event} */ event) => {
      event.preventDefault();
      this.#submit();
    };
    this.element = h(
      "div",
      { class: "chat" },
      this.#feed.element,
      h(
        "form",
        { class: "chat-form", onsubmit },
        this.#field,
        iconButton("send", _("Send"), { type: "submit", class: "button primary round" }),
      ),
    );
    room.on("history", (events, news) => {
      this.#feed.append(events.flatMap((event) => this.#line(event, news) ?? []));
    });
  }

  /**
   * @param {GameEvent} event
   * @param {boolean} news
   */
  #line(event, news) {
    const words = event.type === "chat" ? quote(event) : describeRoomEvent(event);
    if (!words) return null;
    if (news) announce(words);
    if (event.type !== "chat") return h("li", { class: "chat-aside" }, words);
    // Seats are renumbered in the lobby, so an old line's number may now be someone else's.
    const stillThere = this.#room.doc.room.seats[event.seat]?.name === event.name;
    return h(
      "li",
      { class: "chat-line", style: stillThere ? seatColour(event.seat) : null },
      h("bdi", { class: "chat-name" }, event.name),
      " ",
      h("bdi", { class: "chat-text" }, this.#linked(event.text)),
    );
  }

  /** @param {string} text */
  #linked(text) {
    return text.split(/(\s+)/).map((word) => {
      const href = linkedRoom(word, this.#room.url);
      return href ? h("a", { href }, word) : word;
    });
  }

  async #submit() {
    const text = this.#field.value.trim();
    if (!text) return;
    if (!guestName()) return this.#askName();
    this.#field.value = "";
    this.#feed.follow();
    const said = await this.#room.send({ type: "chat", text });
    if (!said) this.#field.value = `${text} ${this.#field.value}`.trimEnd();
  }

  #askName() {
    const form = nameForm(_("Send"), async (name) => {
      if (!(await this.#room.introduce(name))) return;
      close();
      this.#submit();
    });
    const close = show(_("Who is speaking?"), form);
    form.querySelector("input")?.focus();
  }
}
