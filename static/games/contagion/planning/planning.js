/** Sketches, proposed turns and routes, at a table that can play. */

import { h, morph, seatColour } from "../../../shell/dom.js";
import { _, ngettext } from "../../../shell/i18n.js";
import { RouteDialog } from "./routes.js";
import { Sketch } from "./sketch.js";
import {
  inWords,
  proposedPanel,
  proposedStrip,
  sketchButton,
  sketchStrip,
  titleOf,
} from "./strip.js";
import { drawTrails } from "./trails.js";
import { cost, whyStopped } from "./words.js";

/** @import { Move } from "../../../shell/contract.js" */
/** @import { Plans, ProposedTurn } from "../../../shell/table/plans.js" */
/** @import { Doc, Parts, Prompt } from "../types.js" */

/** A question that is put to the viewer comes before any sketch. @param {Doc} doc */
function maySketch({ state, you, room, owing, outcome }) {
  if (you.seats.length === 0 || outcome || room.paused) return false;
  const asked = owing.length > 0 && state.step?.type !== "actions";
  return state.phase === "actions" && state.actions_left > 0 && !asked;
}

export class Planning {
  #parts;
  #plans;
  #sketch;
  #redraw;
  /** @type {Doc | null} */
  #doc = null;
  /** The sketch is on its way to the table, which is about to change because of it. */
  #sending = false;
  /** @type {{body: HTMLElement, close: () => void} | null} The list of proposed turns. */
  #reading = null;
  /** @type {string | undefined} Where the sketch has taken the pawn. */
  #pawnAt;
  #tool = h("div", { class: "plan-controls" });
  #frame = h("div", { class: "sketch-frame", "aria-hidden": true }, h("span", null, _("Sketch")));

  /** The strip of a sketch or of a proposed turn, which goes beside the prompt. */
  element = h("div", { class: "plan-controls" });

  /**
   * @param {Parts} parts
   * @param {Plans} plans
   * @param {() => void} redraw For when the sketched position changes.
   */
  constructor(parts, plans, redraw) {
    this.#parts = parts;
    this.#plans = plans;
    this.#redraw = redraw;
    this.#sketch = new Sketch(plans, () => this.#sketchChanged(), parts.shell.notice);
    this.routes = new RouteDialog(
      parts,
      (city) => plans.routes(this.#sketch.moves, city),
      (moves) => this.play(moves),
    );
    parts.map.addTool(this.#tool);
    parts.map.camera.element.append(this.#frame);
  }

  get sketching() {
    return this.#sketch.position !== null;
  }

  /** Add moves to the sketch if there is one, and otherwise play them. @param {Move[]} moves */
  play(moves) {
    return this.sketching ? this.#sketch.add(moves) : this.#plans.play(moves);
  }

  /** @param {Doc} doc */
  update(doc) {
    const before = this.#doc;
    this.#doc = doc;
    if (!before) return;
    const reseated = doc.you.seat !== before.you.seat;
    if (reseated || doc.decision !== before.decision) this.routes.close();
    if (reseated || !maySketch(doc) || doc.state.turn !== before.state.turn) {
      if (this.#sketch.moves.length > 0 && !this.#sending)
        this.#parts.shell.notice(_("The game has moved on, so your sketch is put away."));
      if (this.sketching) this.#putAway();
      else this.#sketch.close();
    } else if (doc.state !== before.state && !this.#sending) this.#sketch.refresh();
  }

  /**
   * The document to draw: in a sketch, the position that it leads to, from the active player's seat.
   *
   * @param {Doc} doc
   * @returns {Doc}
   */
  shown(doc) {
    const { position } = this.#sketch;
    if (!position) return doc;
    const { state, legal } = position;
    const seats = [...new Set([...doc.you.seats, state.active])];
    return { ...doc, state, legal, you: { ...doc.you, seat: state.active, seats } };
  }

  /**
   * The active player's question, reworded for whoever is sketching.
   *
   * @param {() => Prompt} ask
   * @returns {Prompt}
   */
  prompt(ask) {
    const { position } = this.#sketch;
    if (!position) return ask();
    const { state, stop } = position;
    if (stop) return { text: whyStopped(stop), onCity: this.#parts.point };
    if (state.step.type !== "actions") return ask();
    const prompt = ask();
    if (prompt.tray) return prompt;
    const text = ngettext(
      "Sketch for {name}: {n} action left. Tap a city to go there.",
      "Sketch for {name}: {n} actions left. Tap a city to go there.",
      state.actions_left,
      { name: this.#parts.shell.nameOf(state.active) },
    );
    return { ...prompt, text };
  }

  draw() {
    const doc = this.#doc;
    if (!doc) return;
    const { position } = this.#sketch;
    const sketch = position && { ...position, seat: doc.you.seat ?? 0 };
    this.#frame.hidden = !sketch;
    this.#frame.style.setProperty("--seat", seatColour(doc.you.seat ?? 0)["--seat"]);
    drawTrails(this.#parts, sketch ? [sketch] : doc.room.proposed_turns);
    const toggle = () => (sketch ? this.#putAway() : this.#sketch.open([]));
    morph(this.#tool, sketchButton(this.sketching, maySketch(doc) && toggle));
    morph(
      this.element,
      sketch ? sketchStrip(this.#parts, sketch, this.#sketchOffers(doc)) : this.#latest(doc),
    );
    this.#drawList();
  }

  /** For the text view. */
  outline() {
    const { position } = this.#sketch;
    const parts = this.#parts;
    const sketch = position ? [{ ...position, title: _("Sketch") }] : [];
    const proposed = (this.#doc?.room.proposed_turns ?? []).map((each) => ({
      ...each,
      title: titleOf(parts, each),
    }));
    return [...sketch, ...proposed].map((plan) => ({
      title: plan.title,
      lines: [cost(parts, plan), ...inWords(parts, plan)],
    }));
  }

  #sketchChanged() {
    const { map } = this.#parts;
    const state = this.#sketch.position?.state;
    const city = state?.players[state.active].city;
    this.#redraw();
    if (city === this.#pawnAt) return;
    this.#pawnAt = city;
    this.routes.close();
    if (city) map.camera.reveal(map.spot(city));
  }

  #putAway() {
    this.#sketch.close();
    this.#sketchChanged();
  }

  /** @param {Doc} doc */
  #sketchOffers({ you, state, room }) {
    const { moves, position } = this.#sketch;
    const sendable = Boolean(position?.actions || position?.events.length);
    const heard = !you.muted && you.seats.length < room.seats.length;
    /** @param {() => Promise<boolean>} deliver */
    const send = async (deliver) => {
      if (this.#sending) return;
      this.#sending = true;
      const taken = await deliver().finally(() => {
        this.#sending = false;
      });
      if (taken) this.#putAway();
      else this.#sketch.refresh();
    };
    const propose = () => send(() => this.#plans.propose(moves, state.active));
    const play = () => send(() => this.#plans.play(moves));
    return {
      cancel: () => this.#putAway(),
      back: moves.length > 0 && (() => this.#sketch.back()),
      propose: sendable && heard && propose,
      play: sendable && you.seat === state.active && play,
    };
  }

  /**
   * @param {Doc} doc
   * @param {ProposedTurn} proposed
   */
  #playing({ you, room }, { player, ready, moves }) {
    return you.seat === player && ready && !room.paused && (() => this.#plans.play(moves));
  }

  /** @param {Doc} doc */
  #latest(doc) {
    const all = doc.room.proposed_turns;
    const latest = all.at(-1);
    if (!latest) return null;
    const offers = { read: () => this.#read(), play: this.#playing(doc, latest) };
    return proposedStrip(this.#parts, latest, all.length - 1, offers);
  }

  #read() {
    const body = h("div", { class: "choices" });
    const close = this.#parts.shell.show(_("Proposed turns"), body, () => {
      if (this.#reading?.body === body) this.#reading = null;
    });
    this.#reading = { body, close };
    this.#drawList();
  }

  #drawList() {
    const [doc, reading] = [this.#doc, this.#reading];
    if (!doc || !reading) return;
    /** @param {(() => unknown) | false} run */
    const closing = (run) =>
      run &&
      (() => {
        reading.close();
        run();
      });
    const panels = [...doc.room.proposed_turns].reverse().map((proposed) => {
      const { seat, player, moves, ready, cards } = proposed;
      // A player's own plan may spend cards that nobody else can see in their hand.
      const holder = doc.state.players[player];
      const known = cards.every((card) => (holder?.hand ?? holder?.told)?.includes(card));
      const previewable = known && ready && maySketch(doc);
      return proposedPanel(this.#parts, proposed, {
        play: closing(this.#playing(doc, proposed)),
        preview: closing(previewable && (() => this.#sketch.open(moves))),
        withdraw: closing(seat === doc.you.seat && (() => this.#plans.withdraw())),
      });
    });
    morph(reading.body, panels.length > 0 ? panels : h("p", null, _("No proposed turn is left.")));
  }
}
