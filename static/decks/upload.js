/** A file on its way to being a deck, and what the server made of it. */

import { h } from "../shell/dom.js";
import { _, ngettext } from "../shell/i18n.js";
import { Refusal } from "../shell/net/api.js";
import { found } from "../shell/net/passphrase.js";
import { NAME_LENGTH } from "./mine.js";

/**
 * @typedef {object} Accepted
 * @property {string} deck
 * @property {boolean} custom
 * @property {string} [name]
 * @property {{label: string, count: number}[]} summary
 */

export class Upload {
  #content;
  /** @type {"waiting" | "good" | "bad"} */
  verdict = "waiting";
  /** @type {() => Node[]} */
  report = () => [h("p", null, _("Checking the file…"))];

  /**
   * @param {File} file
   * @param {number} [most] In MiB.
   */
  constructor(file, most = Infinity) {
    this.name = file.name;
    // Browsers refuse to send a file that has been saved again since it was chosen.
    this.#content =
      file.size > most * 2 ** 20
        ? Promise.reject(new Refusal("too_large", _("A file is at most {most} MiB.", { most })))
        : file.arrayBuffer().then((bytes) => new Blob([bytes]));
  }

  /**
   * @param {string} game
   * @param {() => Promise<boolean>} identify
   * @returns {Promise<Accepted | null>}
   */
  async send(game, identify) {
    try {
      const content = await this.#content;
      if (!(await identify())) {
        this.report = () => [h("p", null, _("Type your name and open a table to check it."))];
        return null;
      }
      const stem = [...this.name.replace(/\.\w+$/, "")].slice(0, NAME_LENGTH).join("");
      const query = new URLSearchParams({ name: stem.trim() || _("My deck") });
      const answer = await found(`/games/${game}/decks?${query}`, content);
      [this.verdict, this.report] = ["good", () => accepted(answer)];
      return answer;
    } catch (error) {
      [this.verdict, this.report] = ["bad", () => refused(error)];
      return null;
    }
  }
}

/** @param {Accepted} answer */
function accepted({ custom, summary }) {
  const counts = summary.map(({ label, count }) =>
    h("li", { class: "chip" }, label, h("b", null, count)),
  );
  const verdict = custom
    ? _("Your table will use this deck.")
    : _("This is the standard deck, unchanged.");
  return [h("p", null, verdict), h("ul", { class: "facts" }, counts)];
}

/** @param {unknown} error */
function refused(error) {
  if (!(error instanceof Refusal)) return [h("p", null, _("The file could not be read."))];
  if (error.mistakes.length === 0) return [h("p", null, error.message)];
  const advice = ngettext(
    "Mend this, save, and choose the file again.",
    "Mend these, save, and choose the file again.",
    error.mistakes.length,
  );
  const lines = error.mistakes.map(({ message }) => h("li", null, message));
  return [h("p", null, advice), h("ul", { class: "deck-mistakes", tabindex: 0 }, lines)];
}
