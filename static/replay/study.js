/** One turning point, on the table as its player saw it: what was played, and what was better. */

import { roomId } from "../pages/onlooker.js";
import { h, morph } from "../shell/dom.js";
import { _ } from "../shell/i18n.js";
import { iconButton } from "../shell/icons.js";
import { spoken } from "../shell/log/sayings.js";
import { sameMove } from "../shell/moves.js";
import { request } from "../shell/net/api.js";
import { reported } from "../shell/notices.js";
import { namesOf } from "../shell/people/seats.js";
import { costInWords } from "./review.js";

/** @import { Move } from "../shell/contract.js" */
/** @import { Doc } from "../shell/net/api.js" */
/** @import { Point } from "./review.js" */

/** Another move than the bot's is as good if it gives up less than this. */
const AS_GOOD = 0.015;

export class Study {
  #board;
  #leave;
  /** @type {{point: Point, doc: Doc} | null} */
  #open = null;
  #tries = 0;

  element = h("div", { class: "study", role: "status" });

  /**
   * @param {import("../shell/table/board.js").Board} board
   * @param {() => void} leave Go back to the replay.
   */
  constructor(board, leave) {
    this.#board = board;
    this.#leave = leave;
  }

  get active() {
    return this.#open !== null;
  }

  /**
   * @param {Point} point
   * @param {Doc} doc The replay's, before the move.
   * @param {string} played What the log says of it.
   */
  open(point, doc, played) {
    const { seat, state, legal } = point;
    const you = { ...doc.you, seats: [seat], seat };
    this.#open = { point, doc: { ...doc, you, state, legal, owing: [seat] } };
    // Some of the log’s lines have no full stop.
    this.#show([played.replace(/[^.!?…]$/, "$&."), costInWords(point.cost)], point.played);
  }

  close() {
    this.#open = null;
    morph(this.element);
    this.#board.markMove(null);
  }

  /** What a tap on the table sends. Nothing is ever played. @param {Move} move */
  async attempt(move) {
    const open = this.#open;
    if (!open) return false;
    const asking = request("POST", `/rooms/${roomId}/review/retry`, { seq: open.point.seq, move });
    await reported(asking.then(({ cost }) => open === this.#open && this.#answer(move, cost)));
    return false;
  }

  /**
   * @param {Move} move
   * @param {number | null} cost
   */
  #answer(move, cost) {
    const point = this.#open?.point;
    if (sameMove(move, point?.better)) this.#explain(_("You found it!"));
    else if (sameMove(move, point?.played)) this.#show([_("That is the move that was played.")]);
    else if (cost === null) this.#show([_("The bot cannot judge that move. Try another.")]);
    else if (cost < AS_GOOD) this.#show([_("Well done: that is as good as the bot’s move.")], move);
    else this.#show([_("There is a better move."), costInWords(cost)]);
  }

  /** @param {string} [praise] */
  #explain(praise) {
    if (!this.#open) return;
    const { point, doc } = this.#open;
    const reason = point.reason && spoken(point.reason, namesOf(doc.room.seats));
    this.#show([praise ?? "", reason ?? _("The bot would play this.")], point.better);
  }

  /**
   * @param {string[]} sentences
   * @param {Move | null} [marked]
   */
  #show(sentences, marked = null) {
    if (!this.#open) return;
    const tryAgain = () => this.#show([_("Find a better move, and play it on the table.")]);
    morph(
      this.element,
      h("p", null, sentences.join(" ")),
      h("button", { class: "button primary", onclick: tryAgain }, _("Try it again")),
      h("button", { class: "button", onclick: () => this.#explain() }, _("Better move")),
      iconButton("close", _("Back to the replay"), { onclick: this.#leave }),
    );
    // A new decision, so that the table drops whatever had been lifted or half chosen.
    this.#board.settle();
    this.#board.update({ ...this.#open.doc, decision: `study ${++this.#tries}` });
    this.#board.markMove(marked);
  }
}
