/**
 * The sheet that a card in hand opens. No update closes it, and the table waits for its reader.
 *
 * The wait is an ordinary `hold`, which any seat may ask for. With closed hands a City card opens
 * the sheet too, so that the others learn only that some card is being looked at.
 */

import { actionButton } from "../../../shell/dialogs.js";
import { h, morph } from "../../../shell/dom.js";
import { _ } from "../../../shell/i18n.js";
import { sign } from "../draw/cards.js";

/** @import { Action, Doc, Move, Parts } from "../types.js" */

/**
 * @typedef {object} Reading
 * @property {string} card
 * @property {number | null} seat
 * @property {HTMLElement} body
 * @property {() => void} close
 * @property {boolean} patient Whether the table may still be kept waiting.
 */

/** How long other people are kept waiting for a sheet. */
const PATIENCE_MS = 60_000;

/** Whether cards may be revealed without a word from the viewer. @param {Doc} doc */
function goesOnAlone({ state: { step, phase }, you, room, outcome }) {
  if (!step || outcome || you.seats.length === 0 || phase === "setup") return false;
  return step.type === "pause" && room.options.pause_seconds > 0
    ? true
    : !you.seats.includes(step.seat);
}

/** @param {Doc} doc */
function inCompany({ room, you }) {
  return room.seats.some(({ kind }, seat) => kind === "human" && !you.seats.includes(seat));
}

export class CardSheet {
  #parts;
  /** @type {Doc | null} */
  #doc = null;
  /** @type {(card: string) => Action[]} */
  #uses = () => [];
  /** @type {Reading | null} */
  #reading = null;
  /** @type {number | null} The seat that holds because of a sheet, and not by its own request. */
  #holder = null;
  /** Moves go one at a time: a second answer to one decision would be taken for a double tap. */
  #sending = Promise.resolve();
  #timer = 0;

  /** @param {Parts} parts */
  constructor(parts) {
    this.#parts = parts;
    document.addEventListener("visibilitychange", () => document.hidden && this.#losePatience());
  }

  /**
   * @param {Doc} doc
   * @param {(card: string) => Action[]} [uses] What the prompt does with a card in hand.
   */
  update(doc, uses = () => []) {
    const changed = doc !== this.#doc;
    this.#doc = doc;
    this.#uses = uses;
    this.#draw();
    if (changed && (this.#reading || this.#holder !== null)) this.#keepInStep();
  }

  /**
   * Open a card's sheet, if it has one just now.
   *
   * @param {string} card
   * @returns {boolean} False for a City card that is the table's to deal with.
   */
  open(card) {
    const { shell, words } = this.#parts;
    const doc = this.#doc;
    if (!doc) return false;
    if (words.colour(card) && (doc.state.open_hands || !goesOnAlone(doc))) return false;
    const body = h("div", { class: "choices card-sheet" });
    const close = shell.show(words.name(card), body, () => {
      if (this.#reading?.body === body) this.#reading = null;
      this.#keepInStep();
    });
    this.#reading = { card, seat: doc.you.seat, body, close, patient: true };
    this.#wait();
    body.querySelector("button")?.focus();
    return true;
  }

  #wait() {
    if (this.#reading) this.#reading.patient = true;
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#losePatience(), PATIENCE_MS);
    this.#draw();
    this.#keepInStep();
  }

  #losePatience() {
    if (!this.#reading || !this.#doc || !inCompany(this.#doc)) return;
    this.#reading.patient = false;
    this.#draw();
    this.#keepInStep();
  }

  /** @param {() => Promise<unknown> | undefined} task */
  #inTurn(task) {
    this.#sending = this.#sending.then(task).then(() => {});
  }

  /** Hold or release, as the sheet now needs. After a refusal, the next document tries again. */
  #keepInStep() {
    this.#inTurn(() => {
      const doc = this.#doc;
      if (!doc || doc.outcome || doc.room.paused) return;
      const { shell } = this.#parts;
      const reader = this.#reading?.patient ? this.#reading.seat : null;
      const holds = (/** @type {number} */ seat) =>
        doc.you.seats.includes(seat) && doc.state.players[seat]?.holding;
      if (this.#holder !== null && !holds(this.#holder)) this.#holder = null;
      if (this.#holder !== null && this.#holder !== reader) {
        return shell.play({ type: "release" }, this.#holder);
      }
      if (reader === null || !doc.you.seats.includes(reader)) return;
      if (holds(reader) || !goesOnAlone(doc)) return;
      this.#holder = reader;
      return shell.play({ type: "hold" }, reader);
    });
  }

  /**
   * @param {Doc} doc
   * @param {Reading} reading
   * @returns {Action[]}
   */
  #actions(doc, { card, seat }) {
    const { shell, words, variant, point } = this.#parts;
    const name = words.name(card);
    if (words.colour(card)) {
      return [{ label: _("Show {city} on the map", { city: name }), run: () => point(card) }];
    }
    const player = doc.state.players[seat ?? -1];
    if (seat === null || !player || doc.outcome) return [];
    if (![...(player.hand ?? []), ...variant.aside(player)].includes(card)) return [];
    /** @type {Move} */
    const move = { type: "play_event", card };
    const run = () => shell.play(move, seat);
    return [{ label: _("Play {card}", { card: name }), primary: true, run }];
  }

  #draw() {
    const [doc, reading] = [this.#doc, this.#reading];
    if (!doc || !reading) return;
    const { card, patient, close } = reading;
    const text = this.#parts.words.text(card);
    // The move goes before the release that closing brings, or its pause could end first.
    const buttons = [...this.#actions(doc, reading), ...this.#uses(card)].map(
      ({ label, icon, primary, run }) =>
        actionButton({ label, icon, primary, run: () => this.#inTurn(async () => run()) }, close),
    );
    const waits = goesOnAlone(doc);
    const note = patient
      ? _("No card is drawn while you read.")
      : _("The table has stopped waiting for you.");
    morph(
      reading.body,
      text && h("p", { key: "text" }, sign(this.#parts, card), text),
      buttons,
      waits && h("p", { key: "note", class: "sheet-note", role: "status" }, note),
      waits && !patient && actionButton({ label: _("Wait!"), run: () => this.#wait() }),
    );
  }
}
