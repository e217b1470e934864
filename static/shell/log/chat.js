/** The room's conversation, in the lobby and then at the table. */

import { announce } from "../access/announce.js";
import { show } from "../dialogs.js";
import { h, morph, seatColour } from "../dom.js";
import { _ } from "../i18n.js";
import { iconButton } from "../icons.js";
import { guestName } from "../net/guest.js";
import { Announcement } from "../people/meeting.js";
import { nameForm } from "../people/name-form.js";
import { Feed } from "./feed.js";
import { Mentions } from "./mentions.js";
import { describeRoomEvent, linkedRoom } from "./room-events.js";

/** @typedef {import("../contract.js").GameEvent} GameEvent */
/** @typedef {import("./mentions.js").Term} Term */

/** @param {GameEvent} event */
export function quote({ name, text }) {
  return _("{name}: {text}", { name, text });
}

export class Chat {
  #room;
  #feed = new Feed(_("Chat"), _("Nobody has said anything yet."));
  /** @type {GameEvent[]} */
  #said = [];
  /** @type {{mentions: Mentions, onTap: (term: Term) => void} | null} Once there is a table. */
  #table = null;
  #polyglot = false;

  /** @param {import("../net/room.js").Room} room */
  constructor(room) {
    this.#room = room;
    this.announcement = new Announcement(room);
    this.element = h(
      "div",
      { class: "chat" },
      this.#feed.element,
      this.form(_("Chat message")),
      h("p", { class: "chat-off soft" }, _("The organiser has turned the chat off.")),
    );
    room.on("document", () => document.body.toggleAttribute("data-chat-off", this.off));
    room.on("history", (events, news) => {
      this.#feed.append(events.flatMap((event) => this.#entry(event, news) ?? []));
      this.#learnOtherLanguages();
    });
  }

  /** Whether the reader may not write in it. */
  get off() {
    const { you, room } = this.#room.doc;
    return room.meeting?.chat === false && !you.host;
  }

  /**
   * Let the names of a table's things be tapped, in the lines so far too.
   *
   * @param {Term[]} terms
   * @param {(term: Term) => void} onTap
   */
  linkTo(terms, onTap) {
    this.#table = { mentions: new Mentions(terms), onTap };
    this.#relink();
    this.#learnOtherLanguages();
  }

  /** A field in which to say something. @param {string} label */
  form(label) {
    const field = h("input", {
      class: "field",
      name: "text",
      maxlength: 500,
      autocomplete: "off",
      enterkeyhint: "send",
      placeholder: _("Say something…"),
      "aria-label": label,
    });
    const onsubmit = (/** @type {Event} */ event) => {
      event.preventDefault();
      this.#submit(field);
    };
    return h(
      "form",
      { class: "chat-form", onsubmit },
      field,
      iconButton("send", _("Send"), { type: "submit", class: "button primary round" }),
    );
  }

  /** @param {GameEvent} said */
  line({ seat, name, text }) {
    // Seats are renumbered in the lobby, so an old line's number may now be someone else's.
    const stillThere = this.#room.doc.room.seats[seat]?.name === name;
    return h(
      "li",
      { class: "chat-line", style: stillThere ? seatColour(seat) : null },
      h("bdi", { class: "chat-name" }, name),
      " ",
      h("bdi", { class: "chat-text" }, this.#linked(text)),
    );
  }

  /** New drawings of the last few. @param {number} count */
  lastLines(count) {
    return this.#said.slice(-count).map((said) => this.line(said));
  }

  /**
   * @param {GameEvent} event
   * @param {boolean} news
   */
  #entry(event, news) {
    const spoken = event.type === "chat" || event.type === "announced";
    const words = spoken ? quote(event) : describeRoomEvent(event);
    if (!words) return null;
    if (news && event.type !== "announced") announce(words); // Its banner is read out.
    if (!spoken) return h("li", { class: "chat-aside" }, words);
    this.#said.push(event);
    return this.line(event);
  }

  /** Only at a table where someone has spoken, since it costs a download. */
  async #learnOtherLanguages() {
    if (this.#polyglot || !this.#table || this.#said.length === 0) return;
    this.#polyglot = true;
    if (await this.#table.mentions.learnOtherLanguages(this.#room.game.id)) this.#relink();
  }

  /** In the chat, and wherever else a line is shown. */
  #relink() {
    for (const text of document.querySelectorAll(".chat-text")) {
      morph(text, this.#linked(text.textContent ?? ""));
    }
  }

  /** @param {string} text */
  #linked(text) {
    // No name is looked for inside an address.
    return text.split(/(\S*\/\/\S*)/).map((run, place) => {
      const href = linkedRoom(run, this.#room.url);
      if (href) return h("a", { href }, run);
      return place % 2 ? run : this.#named(run);
    });
  }

  /** @param {string} run */
  #named(run) {
    if (!this.#table) return run;
    const { mentions, onTap } = this.#table;
    return mentions
      .split(run)
      .map(({ text, term }) =>
        term
          ? h("button", { type: "button", class: "mention", onclick: () => onTap(term) }, text)
          : text,
      );
  }

  /** @param {HTMLInputElement} field */
  async #submit(field) {
    const text = field.value.trim();
    if (!text) return;
    if (!guestName()) return this.#askName(field);
    field.value = "";
    this.#feed.follow();
    const said = await this.#room.send({ type: "chat", text });
    if (!said) field.value = `${text} ${field.value}`.trimEnd();
  }

  /** @param {HTMLInputElement} field */
  #askName(field) {
    const form = nameForm(_("Send"), async (name) => {
      if (!(await this.#room.introduce(name))) return;
      close();
      this.#submit(field);
    });
    const close = show(_("Who is speaking?"), form);
    form.querySelector("input")?.focus();
  }
}
