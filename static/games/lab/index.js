/** Le Lab's table: it lays out the parts, and keeps them in step with the view. */

import { h, morph } from "../../shell/dom.js";
import { _, pgettext } from "../../shell/i18n.js";
import { thing } from "../../shell/things.js";
import { benchOf } from "./draw/bench.js";
import { cardFace } from "./draw/cards.js";
import { Effects } from "./draw/effects.js";
import { handOf, peekOf } from "./draw/hand.js";
import { signOverflow } from "./draw/more.js";
import { playersOf } from "./draw/players.js";
import { promptOf } from "./prompts/index.js";
import { asItStood, ending } from "./text/ending.js";
import { glossary } from "./text/glossary.js";
import { helpOf, overviewOf } from "./text/help.js";
import { describe } from "./text/log.js";
import { outline } from "./text/outline.js";
import { summarise } from "./text/summary.js";
import { entryOf, kindOf } from "./text/words.js";
import { concerns, inHand, inQuestion, inRoundHand, isAsked } from "./things.js";

/** @import { Mount } from "../../shell/contract.js" */
/** @import { Components, Doc, GameEvent, Item, Move, Scene, Shell, View } from "./types.js" */
/** @import { Draft } from "../../shell/drafts.js" */

/** @param {Doc} doc */
function isDiscarding(doc) {
  return doc.state.prompt?.type === "discard" && isAsked({ doc });
}

class LabTable {
  #shell;
  #card = (/** @type {string} */ id) => entryOf(this.#shell.components, id);
  #character = (/** @type {string} */ id) => entryOf(this.#shell.components, id, true);
  #effects;
  /** @type {Doc | null} */
  #doc = null;
  /** @type {Draft<string>} The name of the card being read. It outlasts another's scheme. */
  #lifted;
  /** @type {Draft<string[]>} Those of the cards to be discarded. */
  #marked;
  #players = h("section", { class: "lab-players", "aria-label": _("Players") });
  #round = h("div", { class: "lab-tools" });
  #stage = h("div", { class: "lab-stage" });
  #bench = h("section", { class: "lab-bench", "aria-label": _("The bench") }, this.#stage);
  #reading = h("div", { class: "lab-reading" });
  #signOverflow;
  #hand = h("section", { class: "lab-hand lab-row", "aria-label": _("Your hand") });

  stops = {
    hand: ".lab-card",
    board: ".lab-player",
    choices: ".lab-offer, .lab-choice, .lab-card, .is-lit",
  };

  /**
   * @param {HTMLElement} root
   * @param {Shell} shell
   */
  constructor(root, shell) {
    this.#shell = shell;
    this.#effects = new Effects(root, this.#bench, shell);
    this.glossary = glossary(shell);
    this.#lifted = shell.draft({ lasting: true });
    this.#marked = shell.draft();
    const onkeydown = (/** @type {KeyboardEvent} */ { key }) => {
      if (key === "Escape" && this.#doc) this.#lift(this.#doc, null);
    };
    const table = h(
      "div",
      { class: "lab", onkeydown },
      this.#players,
      this.#effects.element,
      this.#round,
      this.#bench,
      this.#hand,
      this.#reading,
      shell.promptLine,
      h("div", { class: "lab-side" }, shell.talk),
    );
    this.#signOverflow = signOverflow(table);
    root.append(table);
  }

  /**
   * @param {Doc} doc
   * @param {GameEvent[]} events
   */
  update(doc, events) {
    this.#doc = doc;

    this.#effects.add(this.#draw(doc), events);
  }

  settle() {
    this.#effects.clear();
  }

  /** @param {Move} move */
  concerns(move) {
    return concerns(move, this.#doc?.you.seat ?? 0);
  }

  outline() {
    return this.#doc ? outline(this.#sceneOf(this.#doc), this.#bench) : [];
  }

  /** @param {GameEvent} event */
  describe(event) {
    return describe(this.#shell, event);
  }

  /**
   * @param {GameEvent[]} events
   * @param {number | null} seat
   */
  summarise(events, seat) {
    return summarise(this.#shell, events, seat);
  }

  /** @param {Doc} doc */
  passesAlone({ orders, owing }) {
    return Boolean(orders?.clock) && owing.length === 0;
  }

  /** @param {Doc} doc */
  ending(doc) {
    return ending(this.#shell, doc);
  }

  /** @param {Doc} doc */
  asItStood(doc) {
    return asItStood(this.#shell, doc);
  }

  /**
   * A tap lifts a card or puts it back. It never plays it.
   *
   * @param {Doc} doc
   * @param {Item | null} item
   */
  #lift(doc, item) {
    if (item && isDiscarding(doc)) {
      const marked = this.#marked.value ?? [];
      const others = marked.filter((name) => name !== item.name);
      const wasMarked = others.length < marked.length;
      this.#marked.value = wasMarked ? others : [...marked, item.name];
      this.#lifted.value = wasMarked ? null : item.name;
    } else {
      this.#lifted.value = item && item.name !== this.#lifted.value ? item.name : null;
    }
    this.#draw(doc);
  }

  /**
   * @param {Doc} doc
   * @param {Move} move
   */
  async #play(doc, move) {
    const lifted = this.#lifted.value;
    const played = await this.#shell.play(move);
    // A card lifted while the move was on its way belongs to the next decision.
    if (played && this.#lifted.value === lifted) this.#lifted.value = null;
    this.#draw(this.#doc ?? doc);
  }

  /**
   * @param {Doc} doc
   * @returns {Scene}
   */
  #sceneOf(doc) {
    // A replay of the whole table is made from one seat's.
    const view = doc.you.seat === null ? { ...doc.state, me: null } : doc.state;
    // The quiz needs the hand's room, and its cards would answer some questions.
    const held = (view.prompt?.type !== "quiz" && view.me?.hand) || [];
    const ids = held.map(({ card }) => card);
    const hand = inHand(view.me?.seat ?? 0, ids).map((name, i) => ({
      name,
      card: this.#card(ids[i]),
      held: held[i],
    }));
    const choosing = view.prompt?.seats.some((seat) => seat === doc.you.seat) ? view.prompt : null;
    const drafting = view.prompt?.type === "pick" || view.prompt?.type === "trim";
    const cards = (drafting && view.round_hand) || choosing?.cards || [];
    const offers = [
      ...inRoundHand(cards).map((name, i) => ({ name, card: this.#card(cards[i]) })),
      ...(choosing?.characters ?? []).map((id) => ({
        name: thing("character", id),
        card: this.#character(id),
      })),
    ];
    const lifted = [...hand, ...offers].find(({ name }) => name === this.#lifted.value) ?? null;
    this.#lifted.value = lifted?.name ?? null;
    return {
      shell: this.#shell,
      doc,
      view,
      card: this.#card,
      character: this.#character,
      hand,
      offers,
      lifted,
      marked: this.#marked.value ?? [],
      lift: (item) => this.#lift(doc, item),
      play: (move) => this.#play(doc, move),
      read: (card) => this.#shell.show(kindOf(card), cardFace(card, "large")),
    };
  }

  /** @param {Doc} doc */
  #draw(doc) {
    const shell = this.#shell;
    const scene = this.#sceneOf(doc);
    const prompt = promptOf(scene);
    const round = pgettext("lab", "Round {n}", { n: Math.max(scene.view.round, 1) });
    const help = _("How to play");
    shell.prompt(prompt.text, prompt.actions, inQuestion(scene, prompt));
    this.#players.dataset.count = String(scene.view.players.length);
    this.#hand.style.setProperty("--count", String(scene.hand.length));
    const { me } = scene.view;
    const dealt = scene.view.round > 0 && scene.view.prompt?.type !== "quiz";
    if (me && dealt) this.#hand.dataset.thing = thing("hand", me.seat);
    else delete this.#hand.dataset.thing;
    morph(this.#players, playersOf(scene, prompt));
    morph(this.#stage, benchOf(scene, prompt));
    morph(this.#reading, peekOf(scene, prompt));
    morph(this.#hand, handOf(scene));
    morph(
      this.#round,
      h(
        "button",
        {
          type: "button",
          class: "button",
          "data-thing": "track:round",
          onclick: () => shell.show(round, overviewOf(scene)),
        },
        round,
      ),
      h(
        "button",
        {
          type: "button",
          class: "button round",
          "aria-label": help,
          onclick: () => shell.show(help, helpOf(scene)),
        },
        "?",
      ),
    );
    this.#signOverflow();
    return scene;
  }
}

/** @type {Mount<Components, View, Move, GameEvent>} */
export const mount = (root, shell) => new LabTable(root, shell);
