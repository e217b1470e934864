/** A replay's log: the whole game, with the move on the table marked. A tap on a line goes there. */

import { logLine } from "../pages/onlooker.js";
import { h } from "../shell/dom.js";
import { _, pgettext } from "../shell/i18n.js";
import { iconButton } from "../shell/icons.js";
import { offerDrawer } from "../shell/log/drawer.js";

/** @import { LogLine } from "../shell/contract.js" */

export class ReplayLog {
  #list = h("ol", { class: "feed story", tabindex: 0, "aria-label": pgettext("game", "Log") });
  /** @type {HTMLElement[]} */
  #moves = [];
  /** @type {HTMLElement | undefined} */
  #marked;
  #go;

  element = h(
    "section",
    { class: "talk" },
    h("h2", { class: "story-title eyebrow" }, pgettext("game", "Log")),
    this.#list,
  );

  /** What opens it on a narrow screen, where it is a drawer. */
  toggle = iconButton("chat", pgettext("game", "Log"), {
    class: "button quiet round talk-toggle",
    "aria-expanded": false,
    onclick: () => {
      this.toggle.setAttribute("aria-expanded", String(this.element.classList.toggle("open")));
      this.#reveal();
    },
  });

  /** @param {(index: number) => void} go */
  constructor(go) {
    this.#go = go;
    offerDrawer(this.element, this.toggle);
  }

  /** @param {LogLine[][]} moves Each move's lines, from the start's on. */
  write(moves) {
    const start = h("p", { class: "log-line heading" }, _("The game has begun."));
    this.#moves = moves.map((lines, index) =>
      h("li", { onclick: () => this.#go(index) }, index === 0 && start, lines.map(logLine)),
    );
    this.#list.replaceChildren(...this.#moves);
  }

  /** @param {number} index */
  mark(index) {
    this.#marked?.removeAttribute("aria-current");
    this.#marked = this.#moves[index];
    this.#marked?.setAttribute("aria-current", "step");
    this.#reveal();
  }

  #reveal() {
    if (!this.#marked) return;
    const { offsetTop, offsetHeight } = this.#marked;
    const foot = offsetTop + offsetHeight - this.#list.clientHeight * 0.75;
    this.#list.scrollTop = Math.min(offsetTop, foot);
  }
}
