/** The one line that says whose decision it is, what is asked, and how long is left. */

import { actionButton } from "../dialogs.js";
import { h, morph } from "../dom.js";
import { _ } from "../i18n.js";
import { sameMove } from "../moves.js";
import { reading, soonest } from "./clocks.js";

/** @import { Doc } from "../net/api.js" */
/** @import { Action, Clock } from "../contract.js" */

/** @param {Doc} doc */
export function isAwaited({ owing }) {
  return owing.length > 0;
}

/**
 * What the room has to say in place of the game, which knows nothing of it.
 *
 * @param {Doc} doc
 */
function interruption({ room, outcome }) {
  if (outcome?.reason === "agreed") {
    return room.not_asked.length > 0
      ? _("Those who were here agreed to end the game.")
      : _("The players agreed to end the game.");
  }
  if (outcome?.reason === "stopped") return _("The site’s owner ended the game.");
  if (outcome?.reason === "time_called") return _("Time was called, and the game stops here.");
  return room.paused && !outcome ? _("The game is paused.") : null;
}

export class PromptLine {
  #text = h("p", {
    class: "prompt-text",
    tabindex: -1,
    "aria-live": "polite",
    "aria-atomic": true,
  });
  #actions = h("div", { class: "prompt-actions" });
  #countdown = h("span", { class: "countdown", role: "timer", hidden: true });
  /** @type {Clock | undefined} */
  #clock;
  /** @type {string | null} */
  #interruption = null;
  /** @type {Action[]} */
  #offered = [];

  element = h("div", { class: "prompt" }, this.#countdown, this.#text, this.#actions);

  /**
   * @param {string} text
   * @param {Action[]} [actions]
   * @param {HTMLElement[]} [more] The shell's own buttons, which follow the game's.
   */
  say(text, actions = [], more = []) {
    this.#offered = actions;
    morph(this.#text, this.#interruption ?? text);
    const buttons = [...actions.map((action) => actionButton(action)), ...more];
    morph(this.#actions, !this.#interruption && buttons);
  }

  get text() {
    return this.#text.textContent ?? "";
  }

  /** The buttons that play a move, or lead to it. @param {import("../contract.js").Move} move */
  buttonsFor(move) {
    return [...this.#actions.children].filter((_button, place) => {
      const action = this.#offered[place];
      return sameMove(action?.move, move) || action?.leadsTo?.(move);
    });
  }

  /** @param {Doc} doc */
  update(doc) {
    this.#interruption = interruption(doc);
    this.element.classList.toggle("mine", isAwaited(doc) && !this.#interruption);
    const clocks = doc.clocks.filter(({ kind }) => kind !== "end_vote"); // The banner shows that one.
    const own = clocks.filter(({ seats }) => seats.some((seat) => doc.owing.includes(seat)));
    const awaited = clocks.filter(
      ({ kind, seats }) => kind !== "cover" || seats.some((seat) => doc.waiting_for.includes(seat)),
    );
    this.#clock = doc.orders?.clock ?? soonest(own) ?? soonest(awaited);
    this.#countdown.hidden = !this.#clock;
  }

  /** @param {number} now The server's time. */
  tick(now) {
    if (!this.#clock) return;
    const { long, share, text, label, urgent } = reading(this.#clock, now);
    this.#countdown.style.setProperty("--left", share.toFixed(3));
    this.#countdown.classList.toggle("long", long);
    this.#countdown.classList.toggle("urgent", urgent);
    this.#countdown.setAttribute("aria-label", label);
    morph(this.#countdown, text);
  }
}
