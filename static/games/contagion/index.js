/** A table for any of these games: it lays out the parts, and keeps them in step with the view. */

import { h, morph } from "../../shell/dom.js";
import { _ } from "../../shell/i18n.js";
import { thing } from "../../shell/things.js";
import { backs, card } from "./draw/cards.js";
import { Effects } from "./draw/effects.js";
import { GameMap } from "./draw/map.js";
import { watchForMore } from "./draw/more.js";
import { Team } from "./draw/players.js";
import { tellButton } from "./draw/telling.js";
import { Tracks } from "./draw/tracks.js";
import { Planning } from "./planning/planning.js";
import { drawTrails } from "./planning/trails.js";
import { CardSheet } from "./prompts/card-sheet.js";
import { Question } from "./prompts/question.js";
import { holdAhead, SHARED_PROMPTS } from "./prompts/shared.js";
import { ending } from "./text/ending.js";
import { glossary } from "./text/glossary.js";
import { describe, endingTitle } from "./text/log.js";
import { contents, outline } from "./text/outline.js";
import { summarise } from "./text/summary.js";
import { Words } from "./text/words.js";
import { concerns, OFFER, onlyLookingOn } from "./things.js";

/** @import { Selection } from "./prompts/question.js" */
/** @import { Colour, Doc, GameEvent, Move, Parts, Prompt, Shell, Variant } from "./types.js" */

/**
 * A yes-or-no request between two of the viewer's own seats, which is not worth showing.
 *
 * @param {Doc} doc
 */
function requestToOneself({ state: { step }, you }) {
  if (step?.type !== "consent" || step.request === "ask_card") return null;
  return [step.seat, step.asker ?? -1].every((seat) => you.seats.includes(seat)) ? step : null;
}

export class ContagionTable {
  /** @type {Doc | null} */
  #doc = null;
  /** @type {Prompt} */
  #prompt = { text: "" };
  /** @type {import("../../shell/drafts.js").Draft<Selection>} */
  #draft;
  #agreeing = false;
  /** Someone who undoes an answer to themselves must be left to undo the request too. */
  #rewound = false;
  #tracks;
  #team;
  /** @type {Planning | undefined} */
  #planning;
  #tray = h("section", { class: "tray" });
  #offer = h("div", { class: "offer", "data-thing": OFFER });

  stops = {
    hand: ".tray .card",
    board: '.city[tabindex="0"]',
    choices: '.offer button, .ground [role="button"], .tray .card',
  };

  /**
   * @param {HTMLElement} root
   * @param {Shell} given
   * @param {Variant} variant
   */
  constructor(root, given, variant) {
    /** @type {Shell} The same taps make a sketch as make a turn. */
    const shell = {
      ...given,
      play: (move, seat) =>
        this.#planning?.sketching && seat === undefined
          ? this.#planning.play([move])
          : given.play(move, seat),
    };
    this.#draft = shell.draft();
    const map = new GameMap(variant.geography, shell.components.cities, {
      city: (city) => this.#tapCity(city),
      cube: (city, colour) => shell.play(this.#cubeMove(city, colour) ?? { type: "treat", colour }),
      pawn: (seat) => {
        const move = this.#prompt.pawns?.get(seat);
        if (move) shell.play(move);
      },
    });
    /** @type {Parts} */
    this.parts = {
      shell,
      map,
      variant,
      words: new Words(shell.components, variant.entries),
      point: (city) => {
        map.camera.reveal(map.spot(city));
        this.effects.ripple(city);
      },
    };
    /** @type {Effects} */
    this.effects = new Effects(
      this.parts,
      () => this.#doc && this.#drawMap(this.#shown(this.#doc)),
      (seat) => this.#doc?.state.players[seat]?.city ?? undefined,
    );
    if (shell.plans) {
      this.#planning = new Planning(this.parts, shell.plans, () => this.#redraft(null));
      this.parts.routes = this.#planning.routes;
    }
    this.glossary = glossary(this.parts);
    this.sheet = new CardSheet(this.parts);
    this.#tracks = new Tracks(this.parts);
    this.#team = new Team(this.parts);
    watchForMore(this.#offer);
    watchForMore(this.#team.element);
    const side = [this.#tracks.element, this.#tracks.glance, this.#team.element, shell.talk];
    const ask = h("div", { class: "ask" }, this.#planning?.element, shell.promptLine);
    root.append(
      h(
        "div",
        { class: "contagion" },
        h("div", { class: "band" }, ask, this.#tray),
        this.#offer,
        map.element,
        h("div", { class: "side" }, side),
      ),
    );
  }

  /**
   * @param {Doc} doc
   * @param {GameEvent[]} events
   */
  update(doc, events) {
    const before = this.#doc;
    this.#doc = doc;
    this.#planning?.update(doc);

    const moved = events.filter((event) => event.type === "pawn_moved");
    // Someone who acts has seen enough; a bot's move waits its turn in the show.
    if (moved.some((event) => event.seat === doc.you.seat)) this.effects.skip();
    this.effects.add(events);
    const request = requestToOneself(doc);
    this.#rewound &&= request !== null;
    const step = !this.#rewound && !doc.room.paused && request;
    if (!step || !before) this.#draw(doc);
    if (step) this.#agree(step.seat);
  }

  settle() {
    this.#rewound = true;
  }

  /** @param {Move} move */
  concerns(move) {
    return this.#doc ? concerns(move, this.#doc.state) : [];
  }

  /** @param {string[]} things */
  pan(things) {
    this.parts.map.pan(things);
  }

  outline() {
    if (!this.#doc) return [];
    const { state } = this.#shown(this.#doc);
    const plans = this.#planning?.outline() ?? [];
    return [...plans, ...outline(this.parts, state, this.#prompt, this.#tracks.element)];
  }

  /** @param {GameEvent} event */
  describe(event) {
    return this.parts.variant.describe(this.parts, event) ?? describe(this.parts, event);
  }

  /**
   * @param {GameEvent[]} events
   * @param {number | null} seat
   */
  summarise(events, seat) {
    return summarise(this.parts, events, seat);
  }

  /** @param {Doc} doc */
  passesAlone({ state, clocks, legal }) {
    const timed = state.step?.type === "pause" && clocks.some(({ kind }) => kind === "pause");
    return timed && !legal.some((move) => move.type === "play_event");
  }

  /** @param {Doc} doc */
  ending(doc) {
    return ending(this.parts, doc);
  }

  /**
   * Where the viewer's pawn stands; until it is placed, a city in their hand, or any.
   *
   * @param {Doc} doc
   */
  #home({ state, you }) {
    const { shell, words } = this.parts;
    const player = state.players[you.seat ?? state.active];
    const held = player?.hand?.find((id) => words.colour(id));
    return player?.city ?? held ?? shell.components.cities[0]?.id ?? "";
  }

  /**
   * @param {string} city
   * @param {Colour} colour
   */
  #cubeMove(city, colour) {
    return this.#prompt.cubes?.find((move) => move.city === city && move.colour === colour);
  }

  /** @param {number} seat */
  async #agree(seat) {
    if (this.#agreeing) return;
    this.#agreeing = true;
    const agreed = await this.parts.shell.play({ type: "accept" }, seat);
    this.#agreeing = false;
    if (!agreed && this.#doc) this.#draw(this.#doc);
  }

  /**
   * @param {Doc} doc
   * @returns {Prompt}
   */
  #question(doc) {
    const { step } = doc.state;
    if (!step) return { text: endingTitle(this.parts, doc.outcome?.reason) };
    if (doc.outcome) return { text: _("The game is over.") };
    const question = new Question(this.parts, doc, step, this.#draft.value, (draft) =>
      this.#redraft(draft),
    );
    const put = this.parts.variant.prompts[step.type] ?? SHARED_PROMPTS[step.type];
    const prompt = put?.(question) ?? { text: _("{name} is deciding.", question.terms) };
    return { ...prompt, actions: [...(prompt.actions ?? []), ...holdAhead(question)] };
  }

  /** @param {Selection | null} draft */
  #redraft(draft) {
    this.#draft.value = draft;
    if (this.#doc) this.#draw(this.#doc);
  }

  /** The real position, or the one that is being sketched. @param {Doc} doc */
  #shown(doc) {
    return this.#planning?.shown(doc) ?? doc;
  }

  /** @param {Doc} real */
  #draw(real) {
    const { parts } = this;
    const doc = this.#shown(real);
    const view = doc.state;
    const ask = () => this.#question(doc);
    this.#prompt = this.#planning?.prompt(ask) ?? ask();
    parts.shell.prompt(this.#prompt.text, this.#prompt.actions, this.#prompt.about);
    this.sheet.update(real, this.#prompt.uses);
    this.#tracks.draw(view);
    morph(this.#offer, this.#prompt.offer);
    morph(parts.map.ground, parts.variant.ground(parts, view, this.#prompt));
    this.#drawMap(doc);
    this.#drawTray(doc);
    this.#team.draw({ ...doc, you: real.you });
    if (this.#planning) this.#planning.draw();
    else drawTrails(parts, doc.room.proposed_turns);
  }

  /** @param {Doc} doc */
  #drawMap(doc) {
    const view = doc.state;
    const home = this.#home(doc);
    this.parts.map.draw({
      cubes: this.effects.shown(view.cubes),
      pawns: view.players.map((player) => player.city),
      leading: view.step?.pawn ?? view.active,
      movable: [...(this.#prompt.pawns?.keys() ?? [])],
      home,
      targets: this.#prompt.targets ?? new Map(),
      describe: (city) => contents(this.parts, view, city),
      building: (city) => this.parts.variant.building(view, city),
      treatable: (city, colour) =>
        this.#cubeMove(city, colour) !== undefined ||
        (city === home &&
          doc.legal.some((move) => move.type === "treat" && move.colour === colour)),
    });
  }

  /** @param {Doc} doc */
  #drawTray(doc) {
    const { label, cards } = this.#prompt.tray ?? this.#hand(doc);
    if (this.#prompt.tray) delete this.#tray.dataset.thing;
    else this.#tray.dataset.thing = thing("hand", doc.you.seat ?? doc.state.active);
    this.#tray.setAttribute("aria-label", label);
    const caption = cards.length > 0 ? label : _("No cards in hand");
    // One's own hand needs no caption, and the prompt says what other cards are.
    const captioned = cards.length === 0 || (!this.#prompt.tray && doc.you.seats.length !== 1);
    const tell = !this.#prompt.tray && tellButton(this.parts, doc);
    morph(this.#tray, captioned && h("span", { class: "tray-label" }, caption), cards, tell);
  }

  /**
   * The viewer's hand; for a spectator, the active player's.
   *
   * @param {Doc} doc
   */
  #hand(doc) {
    const { parts } = this;
    const seat = doc.you.seat ?? doc.state.active;
    const player = doc.state.players[seat];
    const label =
      doc.you.seats.length === 1
        ? _("Your hand")
        : _("{name}’s hand", { name: parts.shell.nameOf(seat) });
    if (!player?.hand) return { label, cards: backs(player?.hand_size ?? 0) };
    const cards = [...parts.words.sorted(player.hand), ...parts.variant.aside(player)].map((id) =>
      card(parts, id, {
        playable: doc.legal.some((move) => "card" in move && move.card === id),
        onclick: () => this.#tapCard(id),
      }),
    );
    return { label, cards };
  }

  /** @param {string} city */
  #tapCity(city) {
    const { shell, variant } = this.parts;
    const doc = this.#doc;
    if (!doc) return;
    if (this.#prompt.onCity) this.#prompt.onCity(city);
    else if (doc.you.seat === null || doc.outcome)
      shell.notice(contents(this.parts, doc.state, city));
    else if (onlyLookingOn(doc)) shell.point(thing("city", city));
    else shell.play(variant.walk(city));
  }

  /** @param {string} id */
  #tapCard(id) {
    const { shell, words, point } = this.parts;
    const sketching = this.#planning?.sketching;
    if (sketching && !words.colour(id))
      return shell.notice(_("A plan holds actions only, and no Event."));
    if (!sketching && this.sheet.open(id)) return;
    const uses = this.#prompt.uses?.(id) ?? [];
    point(id);
    if (uses.length > 0) shell.choose(words.name(id), uses);
  }
}
