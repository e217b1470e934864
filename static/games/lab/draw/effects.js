/** What has just happened: a bulletin that stays up, a moment, and figures that rise from the boards. */

import { h, morph, reducedMotion, seatColour } from "../../../shell/dom.js";
import { _ } from "../../../shell/i18n.js";
import { moment } from "../../../shell/moments.js";
import { thing } from "../../../shell/things.js";
import { verdict } from "../text/ending.js";
import { describe } from "../text/log.js";
import { verdictLine, works } from "../text/verdicts.js";
import { goalLine, nameOf, signed } from "../text/words.js";
import { cardArt, icon } from "./art.js";
import { momentsOf } from "./moments.js";

/** @import { Card, GameEvent, Of, Scene, Shell } from "../types.js" */
/** @typedef {{text: string, tone?: string, card?: Card, changes: Of<"track_moved">[]}} Bulletin */

const READING_TIME = 2200;
/** A table of quick bots must not leave the bulletin far behind. */
const LONGEST_QUEUE = 3;
const MOMENTS_WAITING = 2;
const STAGGER = 250;
const RISE_MS = 1500;

/**
 * @param {GameEvent} event
 * @returns The card that it is about, or null; nothing for an event that makes no headline.
 */
function subjectOf(event) {
  switch (event.type) {
    case "picked":
    case "dug":
    case "scourge_struck":
    case "scheme_played":
      return event.card;
    case "fight_resumed":
      return event.microbe;
    case "victory_deferred":
    case "quiz_started":
    case "donated":
    case "eliminated":
      return null;
    default:
      return undefined;
  }
}

/**
 * @param {Scene} scene
 * @param {GameEvent} event
 * @returns {Bulletin | null}
 */
function headline({ shell, card }, event) {
  if (event.type === "fight_ended") {
    const microbe = card(event.microbe);
    const names = { name: shell.nameOf(event.patient), microbe: nameOf(microbe) };
    const text = event.cured
      ? _("{microbe}: {name} is cured", names)
      : _("{microbe}: {name} falls ill", names);
    return { text, tone: event.cured ? "good" : "bad", card: microbe, changes: [] };
  }
  if (event.type === "card_tried") {
    // One that fails is explained in the prompt, which stays. A cure moves the prompt on.
    if (!event.card || !event.verdict || !works(event.verdict)) return null;
    const text = verdictLine(event.verdict, card(event.card), card(event.microbe));
    return { text, tone: "good", card: card(event.card), changes: [] };
  }
  const id = subjectOf(event);
  if (id === undefined) return null;
  const subject = id ? card(id) : undefined;
  const revealed = event.type === "picked" || event.type === "dug";
  const noFight = subject?.type === "prion" || subject?.category === "factor";
  const line = (noFight || !revealed) && describe(shell, event);
  return line ? { text: line.text, tone: line.tone, card: subject, changes: [] } : null;
}

/** @param {Of<"track_moved">} change */
function figure({ track, change }) {
  return [signed(change), icon(track)];
}

export class Effects {
  /** The log already speaks each event to a screen reader. */
  element = h("div", { class: "lab-news", "aria-hidden": true });
  #motto = h("p", { class: "lab-motto" });
  #queue;
  #shown = 0;
  #moments;
  #root;
  #bench;
  #shell;

  /**
   * @param {HTMLElement} root
   * @param {HTMLElement} bench
   * @param {Shell} shell
   */
  constructor(root, bench, shell) {
    this.#shell = shell;
    this.#queue = shell.queue({ most: LONGEST_QUEUE });
    this.#moments = shell.queue({ most: MOMENTS_WAITING });
    this.#root = root;
    this.#bench = bench;
    this.clear();
  }

  clear() {
    this.element.replaceChildren(this.#motto);
  }

  /**
   * @param {Scene} scene
   * @param {GameEvent[]} events
   */
  add(scene, events) {
    const { quiz, cure_to_win } = scene.view;
    this.#motto.textContent = quiz
      ? verdict(quiz.winners.map(scene.shell.nameOf))
      : goalLine(cure_to_win);
    /** @type {Bulletin[]} */
    const bulletins = [];
    let risen = 0;
    for (const event of events) {
      const bulletin = headline(scene, event);
      if (bulletin) bulletins.push(bulletin);
      if (event.type !== "track_moved" || !event.change) continue;
      bulletins.at(-1)?.changes.push(event);
      this.#rise(event, STAGGER * risen++);
    }
    this.#queue.add(
      bulletins.map((bulletin) => ({ ms: READING_TIME, play: () => this.#show(scene, bulletin) })),
    );
    const beats = momentsOf(scene, events).map((one) => moment(this.#moments, this.#bench, one));
    // The ending follows shortly, with a sound of its own: only the last moment has the time.
    if (scene.doc.outcome) this.#moments.cancel();
    this.#moments.add(scene.doc.outcome ? beats.slice(-1) : beats);
  }

  /**
   * @param {Scene} scene
   * @param {Bulletin} bulletin
   */
  #show({ shell }, { text, tone, card, changes }) {
    const seats = [...new Set(changes.map(({ seat }) => seat))];
    const gains = seats.map((seat) =>
      h(
        "span",
        { style: seatColour(seat) },
        h("bdi", null, shell.nameOf(seat)),
        changes.filter((change) => change.seat === seat).map(figure),
      ),
    );
    morph(
      this.element,
      h(
        "div",
        { key: this.#shown++, class: ["lab-bulletin", tone] },
        card && cardArt(card),
        h("p", null, h("b", null, text), h("span", { class: "lab-gains" }, gains)),
      ),
    );
  }

  /**
   * @param {Of<"track_moved">} change
   * @param {number} delay
   */
  #rise(change, delay) {
    const board = this.#shell.find(thing("player", change.seat));
    if (!board || reducedMotion() || document.hidden) return;
    const { x, y, width, height } = board.getBoundingClientRect();
    const table = this.#root.getBoundingClientRect();
    const style = { left: `${x - table.x + width / 2}px`, top: `${y - table.y + height / 2}px` };
    const bubble = h("span", { class: "lab-rise", style, "aria-hidden": true }, figure(change));
    this.#queue.show(this.#root, bubble, delay + RISE_MS);
    const frames = { opacity: [0, 1, 1, 0], translate: ["-50% 30%", "-50% -70%"] };
    bubble.animate(frames, { duration: RISE_MS, delay, fill: "forwards" });
  }
}
