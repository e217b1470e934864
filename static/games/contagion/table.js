/** A table for any of these games: it lays out the parts, and keeps them in step with the view. */

import { h, morph } from "../../shell/dom.js";
import { _ } from "../../shell/i18n.js";
import { holdAhead, SHARED_ASKS } from "./asks.js";
import { backs, card, explained, leaflet, sign } from "./cards.js";
import { Effects } from "./effects.js";
import { ending } from "./ending.js";
import { Glossary } from "./glossary.js";
import { locate } from "./locate.js";
import { describe, endingTitle } from "./log.js";
import { GameMap } from "./map.js";
import { contents, outline } from "./outline.js";
import { Question } from "./question.js";
import { playerPanel, showPlayer } from "./team.js";
import { tracks } from "./tracks.js";

/** @import { Action, GameEvent, Move, Shell } from "../../shell/contract.js" */
/** @import { Draft } from "./question.js" */
/** @import { Ask, Board, Colour, Doc, Kit, Variant } from "./types.js" */

const CARDS_IN_A_ROW = 10;

/**
 * A yes-or-no request between two of the viewer's own seats, which is not worth showing.
 *
 * @param {Doc} doc
 */
function requestToOneself({ state: { step }, you }) {
  if (step?.type !== "consent" || step.request === "ask_card") return null;
  return [step.seat, step.asker ?? -1].every((seat) => you.seats.includes(seat)) ? step : null;
}

/**
 * Whether the viewer is back to their actions after some other choice.
 *
 * @param {Doc | null} before
 * @param {Doc} doc
 */
function resumes(before, { state: { step, turn }, you }) {
  const acting = step?.type === "actions" && step.seat === you.seat;
  return acting && before?.state.turn === turn && before.state.step?.type !== "actions";
}

export class ContagionTable {
  /** @type {Doc | null} */
  #doc = null;
  /** @type {Ask} */
  #ask = { text: "" };
  /** @type {Draft | null} */
  #draft = null;
  #agreeing = false;
  /** Someone who undoes an answer to themselves must be left to undo the request too. */
  #rewound = false;
  /** @type {ReturnType<typeof playerPanel>[]} */
  #panels = [];
  #tracks = h("section", { class: "tracks", "aria-label": _("Supplies and tracks") });
  #team = h("ul", { class: "team", "aria-label": _("Players") });
  #tray = h("section", { class: "tray" });
  #offer = h("div", { class: "offer" });
  #notes = h("div", { class: "notes" });

  stops = {
    hand: ".tray .card",
    board: '.city[tabindex="0"]',
    choices: '.offer button, .ground [role="button"], .tray .card',
  };

  /**
   * @param {HTMLElement} root
   * @param {Shell<Board>} shell
   * @param {Variant} variant
   */
  constructor(root, shell, variant) {
    const map = new GameMap(variant.geography, shell.components.cities, {
      city: (city) => this.#tapCity(city),
      cube: (city, colour) => shell.play(this.#cubeMove(city, colour) ?? { type: "treat", colour }),
      pawn: (seat) => {
        const move = this.#ask.pawns?.get(seat);
        if (move) shell.play(move);
      },
    });
    /** @type {Kit} */
    this.kit = {
      shell,
      map,
      variant,
      words: new Glossary(shell.components, variant.entries),
      point: (city) => {
        map.camera.reveal(map.spot(city));
        this.effects.ripple(city);
      },
    };
    /** @type {Effects} */
    this.effects = new Effects(
      this.kit,
      () => this.#doc && this.#drawMap(this.#doc),
      (seat) => this.#doc?.state.players[seat]?.city ?? undefined,
    );
    root.append(
      h(
        "div",
        { class: "contagion" },
        h("div", { class: "ask" }, shell.promptLine),
        this.#offer,
        map.element,
        this.#notes,
        this.#tray,
        this.#tracks,
        h("div", { class: "side" }, this.#team, shell.talk),
      ),
    );
  }

  /**
   * @param {Doc} doc
   * @param {GameEvent[]} events
   */
  update(doc, events) {
    const { map } = this.kit;
    const before = this.#doc;
    this.#doc = doc;
    if (doc.decision !== before?.decision || doc.you.seat !== before.you.seat) this.#draft = null;
    if (!before) map.camera.centre(map.spot(this.#home(doc)));
    const moved = events.filter((event) => event.type === "pawn_moved");
    // Someone who acts has seen enough; a bot's move waits its turn in the show.
    if (moved.some((event) => event.seat === doc.you.seat)) this.effects.skip();
    // A choice made elsewhere on the map must not leave the player's pawn out of sight.
    if (resumes(before, doc) && moved.length === 0) map.camera.reveal(map.spot(this.#home(doc)));
    this.effects.add(events);
    const request = requestToOneself(doc);
    this.#rewound &&= request !== null;
    const step = !this.#rewound && !doc.room.paused && request;
    if (!step || !before) this.#draw(doc);
    const { focus } = this.#ask;
    if (focus && doc.decision !== before?.decision) map.camera.centre(map.spot(focus));
    if (step) this.#agree(step.seat);
  }

  settle() {
    this.#rewound = true;
    this.effects.clear();
  }

  /** @param {Move} move */
  locate(move) {
    const root = this.#tray.parentElement;
    return root && this.#doc ? locate(root, this.#doc.state, this.#ask, move) : [];
  }

  /** @param {Move} move */
  reveal(move) {
    const { map } = this.kit;
    if (this.#doc) map.camera.reveal(map.spot(move.to ?? move.city ?? this.#home(this.#doc)));
  }

  outline() {
    return this.#doc ? outline(this.kit, this.#doc.state, this.#ask, this.#tracks) : [];
  }

  /** @param {GameEvent} event */
  describe(event) {
    return this.kit.variant.describe(this.kit, event) ?? describe(this.kit, event);
  }

  /** @param {Doc} doc */
  ending(doc) {
    return ending(this.kit, doc);
  }

  /**
   * Where the viewer's pawn stands; until it is placed, a city in their hand, or any.
   *
   * @param {Doc} doc
   */
  #home({ state, you }) {
    const { shell, words } = this.kit;
    const player = state.players[you.seat ?? state.active];
    const held = player?.hand?.find((id) => words.colour(id));
    return player?.city ?? held ?? shell.components.cities[0]?.id ?? "";
  }

  /**
   * @param {string} city
   * @param {Colour} colour
   */
  #cubeMove(city, colour) {
    return this.#ask.cubes?.find((move) => move.city === city && move.colour === colour);
  }

  /** @param {number} seat */
  async #agree(seat) {
    if (this.#agreeing) return;
    this.#agreeing = true;
    const agreed = await this.kit.shell.play({ type: "accept" }, seat);
    this.#agreeing = false;
    if (!agreed && this.#doc) this.#draw(this.#doc);
  }

  /**
   * @param {Doc} doc
   * @returns {Ask}
   */
  #question(doc) {
    const { step } = doc.state;
    if (!step) return { text: endingTitle(this.kit, doc.outcome?.reason) };
    if (doc.outcome) return { text: _("The game is over.") };
    const question = new Question(this.kit, doc, step, this.#draft, (draft) => {
      this.#draft = draft;
      if (this.#doc) this.#draw(this.#doc);
    });
    const put = this.kit.variant.asks[step.type] ?? SHARED_ASKS[step.type];
    const ask = put?.(question) ?? { text: _("{name} is deciding.", question.terms) };
    return { ...ask, actions: [...(ask.actions ?? []), ...holdAhead(question)] };
  }

  /** @param {Doc} doc */
  #draw(doc) {
    const { kit } = this;
    const view = doc.state;
    this.#ask = this.#question(doc);
    kit.shell.prompt(this.#ask.text, this.#ask.actions);
    morph(this.#tracks, tracks(kit, view));
    morph(this.#offer, this.#ask.offer);
    morph(kit.map.ground, kit.variant.ground(kit, view, this.#ask));
    morph(this.#notes, kit.variant.notes?.(kit, view));
    this.#drawMap(doc);
    this.#drawTray(doc);
    if (this.#panels.length === 0) {
      this.#panels = view.players.map((_player, seat) =>
        playerPanel(kit, seat, () => this.#doc && showPlayer(kit, this.#doc.state, seat)),
      );
      this.#team.append(...this.#panels.map((panel) => panel.element));
    }
    for (const panel of this.#panels) panel.draw(view, !doc.outcome);
  }

  /** @param {Doc} doc */
  #drawMap(doc) {
    const view = doc.state;
    const home = this.#home(doc);
    this.kit.map.draw({
      cubes: this.effects.shown(view.cubes),
      pawns: view.players.map((player) => player.city),
      leading: view.step?.pawn ?? view.active,
      movable: [...(this.#ask.pawns?.keys() ?? [])],
      home,
      targets: this.#ask.targets ?? new Map(),
      describe: (city) => contents(this.kit, view, city),
      building: (city) => this.kit.variant.building(view, city),
      treatable: (city, colour) =>
        this.#cubeMove(city, colour) !== undefined ||
        (city === home &&
          doc.legal.some((move) => move.type === "treat" && move.colour === colour)),
    });
  }

  /** @param {Doc} doc */
  #drawTray(doc) {
    const { label, cards } = this.#ask.tray ?? this.#hand(doc);
    this.#tray.setAttribute("aria-label", label);
    this.#tray.classList.toggle("spread-out", cards.length > CARDS_IN_A_ROW);
    const caption = cards.length > 0 ? label : _("No cards in hand");
    morph(this.#tray, h("span", { class: "tray-label eyebrow" }, caption), cards);
  }

  /**
   * The viewer's hand; for a spectator, the active player's.
   *
   * @param {Doc} doc
   */
  #hand(doc) {
    const { kit } = this;
    const seat = doc.you.seat ?? doc.state.active;
    const player = doc.state.players[seat];
    const label =
      doc.you.seats.length === 1
        ? _("Your hand")
        : _("{name}’s hand", { name: kit.shell.nameOf(seat) });
    if (!player?.hand) return { label, cards: backs(player?.hand_size ?? 0) };
    const cards = [...kit.words.sorted(player.hand), ...kit.variant.aside(player)].map((id) =>
      card(kit, id, {
        playable: doc.legal.some((move) => move.card === id),
        onclick: () => this.#tapCard(id),
      }),
    );
    return { label, cards };
  }

  /** @param {string} city */
  #tapCity(city) {
    const { shell, variant } = this.kit;
    const doc = this.#doc;
    if (!doc) return;
    if (this.#ask.onCity) this.#ask.onCity(city);
    else if (doc.you.seat === null || doc.outcome)
      shell.notice(contents(this.kit, doc.state, city));
    else shell.play(variant.walk(city));
  }

  /** @param {string} id */
  #tapCard(id) {
    const { shell, words, point } = this.kit;
    const name = words.name(id);
    const uses = this.#ask.uses?.(id) ?? [];
    if (words.colour(id)) {
      point(id);
      if (uses.length > 0) shell.choose(name, uses);
    } else if (this.#doc?.legal.length) {
      /** @type {Action} */
      const play = {
        label: _("Play {card}", { card: name }),
        detail: words.text(id),
        icon: sign(this.kit, id),
        primary: true,
        run: () => shell.play({ type: "play_event", card: id }),
      };
      shell.choose(name, [play, ...uses]);
    } else {
      shell.show(_("Event card"), leaflet(explained(this.kit, id)));
    }
  }
}
