/** The log and the chat at the table: two tabs, in a drawer on a narrow screen. */

import { h, morph } from "../dom.js";
import { _, ngettext, pgettext } from "../i18n.js";
import { icon, iconButton } from "../icons.js";
import { guestName } from "../net/guest.js";
import { notice } from "../notices.js";
import { Bubbles } from "./bubbles.js";
import { quote } from "./chat.js";
import { backToQuestion, offerDrawer } from "./drawer.js";
import { Log } from "./log.js";

/** @typedef {import("../contract.js").GameEvent} GameEvent */

const NOTICE_LENGTH = 90;

export class Talk {
  #room;
  #chat;
  #bubbles;
  #log = new Log();
  #tabs = h("div", { class: "talk-tabs" });
  /** @type {"log" | "chat"} */
  #tab = "log";
  #open = false;
  #unread = 0;

  /** What opens the drawer, for the page's bar. */
  toggle = h("button", {
    type: "button",
    class: "button quiet round talk-toggle",
    onclick: () => this.#show(this.#unread > 0 ? "chat" : this.#tab, !this.#open),
  });

  /**
   * @param {import("../net/room.js").Room} room
   * @param {import("./chat.js").Chat} chat
   */
  constructor(room, chat) {
    this.#room = room;
    this.#chat = chat;
    this.#bubbles = new Bubbles(chat, (shown) => {
      if (this.#unread <= shown) this.#unread = 0;
      this.#draw();
    });
    // A frame later, the table has drawn its new question.
    room.on("document", () => requestAnimationFrame(() => this.#bubbles.place()));
    this.element = h(
      "section",
      { class: "talk", "aria-label": _("Log and chat") },
      this.#tabs,
      this.#log.element,
      chat.element,
      backToQuestion(() => this.#close()),
    );
    offerDrawer(this.element, this.toggle);
    document.addEventListener("keydown", ({ key }) => {
      if (key === "Escape" && this.#open && !document.querySelector("dialog[open]")) this.#close();
    });
    // Someone who was typing when the game began keeps their line in front of them.
    if (chat.element.querySelector("input")?.value) this.#tab = "chat";
    this.#draw();
  }

  /**
   * Write the log, from the beginning and from now on.
   *
   * @param {import("./log.js").Describe} describe
   */
  narrate(describe) {
    this.#log.narrate(this.#room, describe);
    this.#room.on("history", (events, news) => {
      for (const event of events) if (news && event.type === "chat") this.#preview(event);
    });
  }

  /**
   * Let the names in the chat be tapped. One that is not on the viewer's table is shown as it is
   * printed, which says nothing of where it is.
   *
   * @param {import("./mentions.js").Term[]} terms
   * @param {(names: string[]) => boolean} lookUp Go to the first that is there, if any is.
   */
  linkTo(terms, lookUp) {
    this.#chat.linkTo(terms, ({ things, read }) => {
      if (lookUp(things(this.#room.doc))) {
        if (this.#open) this.#close();
        this.#bubbles.stepAside();
      } else if (read) read();
      else notice(_("That is not on this table."));
    });
  }

  /** Write in a field over the table, which leaves the map and the log in view. */
  write() {
    if (this.#chat.off) return;
    if (this.#open) this.#close();
    this.#bubbles.write();
  }

  get log() {
    return this.#log;
  }

  /** Close the drawer, if there is one, and leave the focus to the caller. */
  putAway() {
    this.#show(this.#tab, false);
  }

  /** @param {GameEvent} event */
  #preview(event) {
    const { seats } = this.#room.doc.you;
    const own = event.seat === null ? event.name === guestName() : seats.includes(event.seat);
    const { writing } = this.#bubbles;
    if (!writing && (own || this.#chat.element.offsetHeight > 0)) return;
    if (!writing) this.#unread++;
    this.#draw();
    this.#bubbles.show(event);
    // Only a notice can lie over a dialog or the curtain.
    if (!own && document.querySelector("dialog:modal, #table[inert]")) {
      const letters = [...quote(event)];
      notice(
        letters.slice(0, NOTICE_LENGTH).join("") + (letters.length > NOTICE_LENGTH ? "…" : ""),
      );
    }
  }

  /**
   * @param {"log" | "chat"} tab
   * @param {boolean} open
   */
  #show(tab, open) {
    const opening = open && !this.#open;
    this.#tab = tab;
    this.#open = open && this.toggle.offsetHeight > 0;
    if (tab === "chat" && (this.#open || this.toggle.hidden)) {
      this.#unread = 0;
      this.#bubbles.close();
    }
    this.#draw();
    if (opening) this.#tabs.querySelectorAll("button")[tab === "log" ? 0 : 1]?.focus();
  }

  #close() {
    this.#show(this.#tab, false);
    this.toggle.focus();
  }

  #draw() {
    const unread = () => this.#unread > 0 && h("span", { class: "unread" }, this.#unread);
    /** @type {(tab: "log" | "chat", ...label: import("../dom.js").Child[]) => HTMLElement} */
    const tabButton = (tab, ...label) =>
      h(
        "button",
        {
          type: "button",
          class: "talk-tab",
          "data-tab": tab,
          "aria-pressed": tab === this.#tab,
          onclick: () => this.#show(tab, this.#open),
        },
        ...label,
      );
    morph(
      this.#tabs,
      tabButton("log", pgettext("game", "Log")),
      tabButton("chat", _("Chat"), unread()),
      iconButton("chat", _("Quick message"), {
        class: "button quiet round talk-write",
        onclick: () => this.write(),
      }),
      iconButton("close", _("Close"), {
        class: "button quiet round talk-close",
        onclick: () => this.#close(),
      }),
    );
    morph(this.toggle, icon("chat"), unread());
    this.toggle.setAttribute("aria-expanded", String(this.#open));
    this.toggle.setAttribute(
      "aria-label",
      this.#unread > 0
        ? ngettext(
            "Log and chat, {n} unread message",
            "Log and chat, {n} unread messages",
            this.#unread,
          )
        : _("Log and chat"),
    );
    this.element.classList.toggle("open", this.#open);
    this.#log.element.hidden = this.#tab !== "log";
    this.#chat.element.hidden = this.#tab !== "chat";
  }
}
