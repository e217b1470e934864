/** The one line that says whose decision it is, what is asked, and how long is left. */

import { actionButton } from "./dialogs.js";
import { h, morph } from "./dom.js";
import { ngettext } from "./i18n.js";

const TICK = 100;

/** @param {import("./api.js").Doc} doc */
export function isAwaited({ owing }) {
  return owing.length > 0;
}

/** @param {number} seconds */
function clockFace(seconds) {
  if (seconds < 100) return String(seconds);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

export class PromptLine {
  #now;
  #text = h("p", { class: "prompt-text", "aria-live": "polite", "aria-atomic": true });
  #actions = h("div", { class: "prompt-actions" });
  #countdown = h("span", { class: "countdown", role: "timer", hidden: true });
  #ticker = 0;

  element = h("div", { class: "prompt" }, this.#countdown, this.#text, this.#actions);

  /** @param {() => number} now The server's time. */
  constructor(now) {
    this.#now = now;
  }

  /**
   * @param {string} text
   * @param {import("./contract.js").Action[]} [actions]
   */
  say(text, actions = []) {
    morph(this.#text, text);
    morph(
      this.#actions,
      actions.map((action) => actionButton(action)),
    );
  }

  /** @param {import("./api.js").Doc} doc */
  update(doc) {
    this.element.classList.toggle("mine", isAwaited(doc));
    const [clock] = [...doc.clocks].sort((a, b) => Date.parse(a.ends) - Date.parse(b.ends));
    clearInterval(this.#ticker);
    this.#countdown.hidden = !clock;
    if (!clock) return;
    this.#tick(clock);
    this.#ticker = setInterval(() => this.#tick(clock), TICK);
  }

  /** @param {import("./contract.js").Clock} clock */
  #tick({ ends, seconds }) {
    const left = Math.min(Math.max((Date.parse(ends) - this.#now()) / 1000, 0), seconds);
    const whole = Math.ceil(left);
    this.#countdown.style.setProperty("--left", String(left / seconds));
    this.#countdown.setAttribute(
      "aria-label",
      ngettext("{n} second left", "{n} seconds left", whole),
    );
    morph(this.#countdown, clockFace(whole));
  }
}
