/** What a table offers someone who is learning. The rules and the coach load only when wanted. */

import { h } from "../shell/dom.js";
import { _ } from "../shell/i18n.js";
import { iconButton } from "../shell/icons.js";
import { reported } from "../shell/notices.js";
import { find } from "../shell/things.js";
import { readBookmark } from "./bookmark.js";

/** @import { Room } from "../shell/net/room.js" */

export class Learning {
  #room;
  #redraw;
  /** @type {import("./coach.js").Coach | null} */
  #coach = null;
  /** @type {HTMLElement | null} */
  #rules = null;
  #fetching = false;
  #waking = false;

  /** Where the coach speaks. */
  element = h("div");

  /**
   * @param {Room} room
   * @param {() => void} redraw
   */
  constructor(room, redraw) {
    this.#room = room;
    this.#redraw = redraw;
  }

  /** The lesson being given, with what it points at. */
  get step() {
    return this.#coach?.step ?? null;
  }

  /**
   * Bring in the coach, if this is a guided game.
   *
   * @param {unknown} components
   * @param {() => void} reveal What takes the player to the marked move.
   */
  async resume(components, reveal) {
    const room = this.#room;
    const bookmark = readBookmark(room.id);
    if (!bookmark) return this.#wakeBots();
    const [{ Coach }, { GUIDE }] = await Promise.all([
      import("./coach.js"),
      import(`../games/${room.game.id}/lessons.js`),
    ]);
    const parts = { guide: GUIDE, bookmark, components, reveal, redraw: this.#redraw };
    this.#coach = new Coach(room, this.element, parts);
    this.#redraw();
  }

  draw() {
    this.#coach?.draw();
    if (this.#coach && !this.#coach.reading) this.#wakeBots();
  }

  /** A guided game's bots wait behind its opening texts, and no longer. */
  async #wakeBots() {
    const { room, you } = this.#room.doc;
    if (!room.bots_wait || you.seats.length === 0 || this.#waking) return;
    this.#waking = true;
    await this.#room.send({ type: "wake_bots" });
    this.#waking = false;
  }

  rulesButton() {
    if (!this.#room.game.has_rules) return null;
    return iconButton("book", _("Rules"), {
      key: "rules",
      "data-thing": "tool:rules",
      class: "button quiet round bar-rules",
      "aria-expanded": this.#rules?.hidden === false,
      onclick: () => reported(this.#toggleRules()),
    });
  }

  async #toggleRules() {
    if (this.#fetching) return;
    this.#fetching = true;
    try {
      const { rulesPanel } = await import("./rules-panel.js");
      this.#rules ??= await rulesPanel(this.#room.game.id, () => this.#toggleRules());
    } finally {
      this.#fetching = false;
    }
    const closed = this.#rules.toggleAttribute("hidden");
    this.#redraw();
    const next = closed ? find(document, "tool:rules") : this.#rules.querySelector(".rules-scroll");
    if (next instanceof HTMLElement) next.focus({ preventScroll: true });
  }
}
