/**
 * The coach of a guided game. It gives one lesson at a time, as each becomes relevant.
 *
 * A game's `lessons.js` exports its `GUIDE`. Like a table, a guide holds no rules: it reads the
 * view, and points at one of the legal moves.
 */

import { h, morph } from "../shell/dom.js";
import { _ } from "../shell/i18n.js";
import { iconButton } from "../shell/icons.js";
import { ofType } from "../shell/moves.js";
import { keepBookmark } from "./bookmark.js";
import { loadStyle } from "./style.js";

/** @import { Move } from "../shell/contract.js" */
/** @import { Of } from "../shell/moves.js" */
/** @import { Room } from "../shell/net/room.js" */

/**
 * What the learner sees just now.
 *
 * @template View, Components
 * @template {{type: string}} [M=Move]
 * @typedef {object} Moment
 * @property {View} view
 * @property {Components} box
 * @property {number} seat
 * @property {<Type extends M["type"]>(...types: Type[]) => Of<M, Type>[]} offered The legal moves
 *   of these types, in that order. None while the learner is not awaited.
 */

/**
 * Words that may depend on the learner's role and hand, or on the lesson's move. There is no move
 * when a lesson is read at the end.
 *
 * @template View, Components
 * @template {{type: string}} [M=Move]
 * @typedef {string | ((now: Moment<View, Components, M>, move?: M) => string)} Wording
 */

/**
 * A lesson with a `move` waits until the learner makes one like it. Any other is read.
 *
 * @template View, Components
 * @template {{type: string}} [M=Move]
 * @typedef {object} Lesson
 * @property {string} id
 * @property {Wording<View, Components, M>} text
 * @property {(now: Moment<View, Components, M>) => unknown} [when] By default, at once.
 * @property {(now: Moment<View, Components, M>) => M | undefined} [move] Nothing, until its time.
 * @property {Wording<View, Components, M>} [task] What to tap for the move.
 * @property {M["type"][]} [alike] Other types of move that do as well.
 * @property {Wording<View, Components, M>} [about] The name of the thing that the text speaks of.
 * @property {string} [look] A selector for it, on a table that names no things.
 * @property {boolean} [essential] Read at the end, if the deal never brought it up.
 */

/**
 * @template View, Components
 * @template {{type: string}} [M=Move]
 * @typedef {object} Guide
 * @property {string[]} bots The level of each other seat.
 * @property {Record<string, unknown>} options
 * @property {Lesson<View, Components, M>[]} lessons The first that is relevant is given.
 * @property {(now: Moment<View, Components, M>) => M | undefined} suggest Between lessons.
 * @property {(view: View) => number} progress From 0, to 1 when the learner has played enough.
 */

/**
 * @typedef {{id: string, text: string, task?: string, about?: string, look?: string, move?: Move,
 *   alike?: string[]}} Step
 */

const LAST = "last";

await loadStyle("coach.css");

export class Coach {
  #room;
  #element;
  #parts;
  /** @type {Step | null} */
  #step = null;
  /** @type {{id: string, decision: string | null} | null} Learnt once its decision has passed. */
  #attempt = null;

  #ended = false;

  /**
   * @param {Room} room
   * @param {HTMLElement} element
   * @param {object} parts
   * @param {Guide<unknown, unknown>} parts.guide
   * @param {import("./bookmark.js").Bookmark} parts.bookmark
   * @param {unknown} parts.components
   * @param {() => void} parts.reveal
   * @param {() => void} parts.redraw
   */
  constructor(room, element, parts) {
    this.#room = room;
    this.#element = element;
    this.#parts = parts;
    room.on("moving", (move) => this.#note(move));
  }

  get step() {
    return this.#step;
  }

  /** Whether a text is waiting for its "Got it". */
  get reading() {
    return Boolean(this.#step?.id && !this.#step.move);
  }

  draw() {
    const { you, decision } = this.#room.doc;
    if (this.#attempt && this.#attempt.decision !== decision) this.#learn(this.#attempt.id);
    const step = this.#ended || you.seat === null ? null : this.#next(you.seat);
    this.#step = step;
    morph(this.#element, step && this.#strip(step));
  }

  /**
   * Someone who plays on past a text has done with it too.
   *
   * @param {Move} move
   */
  #note({ type }) {
    const step = this.#step;
    const counts = step && (!step.move || [step.move.type, ...(step.alike ?? [])].includes(type));
    this.#attempt = counts && step.id ? { id: step.id, decision: this.#room.doc.decision } : null;
  }

  /** @param {string} id */
  #learn(id) {
    const { bookmark } = this.#parts;
    this.#attempt = null;
    bookmark.learnt.push(id);
    bookmark.reading = null;
    this.#ended ||= id === LAST;
    keepBookmark(this.#room.id, this.#ended ? null : bookmark);
  }

  /**
   * @param {number} seat
   * @returns {Step}
   */
  #next(seat) {
    const { guide, bookmark, components } = this.#parts;
    const { state: view, legal, owing, outcome, room } = this.#room.doc;
    const moves = owing.includes(seat) && !room.paused ? legal : [];
    /** @type {Moment<unknown, unknown>} */
    const now = { view, box: components, seat, offered: (...types) => ofType(moves, ...types) };
    const left = guide.lessons.filter(({ id }) => !bookmark.learnt.includes(id));
    const over = outcome !== null || guide.progress(view) >= 1;
    // A text stays until it has been read, whatever the bots do meanwhile.
    const lesson =
      left.find(({ id }) => id === bookmark.reading) ??
      left.find(({ when, move, essential }) =>
        over ? essential : (!when || when(now)) && (!move || move(now)),
      );
    if (!lesson) return over ? farewell() : practice(guide.suggest(now) ?? moves[0]);
    const move = over ? undefined : lesson.move?.(now);
    if (!move && bookmark.reading !== lesson.id) {
      bookmark.reading = lesson.id;
      keepBookmark(this.#room.id, bookmark);
    }
    /** @param {Wording<unknown, unknown>} [wording] */
    const said = (wording = "") => (typeof wording === "string" ? wording : wording(now, move));
    const [text, about] = [said(lesson.text), said(lesson.about) || undefined];
    return { ...lesson, text, about, move, task: move && said(lesson.task) };
  }

  /** @param {Step} step */
  #strip({ id, text, task, move }) {
    const { guide, reveal, redraw } = this.#parts;
    /** @param {string} lesson */
    const leave = (lesson) => {
      this.#learn(lesson);
      redraw();
    };
    const onward = id === LAST ? _("Keep playing") : _("Got it");
    const done = Math.min(Math.max(guide.progress(this.#room.doc.state), 0), 1);
    return h(
      "section",
      { class: "coach", "aria-label": _("Guide"), "data-lesson": id, style: { "--done": done } },
      h("p", { role: "status" }, text, task && [" ", h("strong", null, task)]),
      h(
        "button",
        {
          type: "button",
          class: ["button coach-onward", !move && id && "primary"],
          // It keeps its place, and the focus, while there is nothing to do.
          "aria-disabled": !move && !id,
          onclick: () => (move ? reveal() : id && leave(id)),
        },
        move || !id ? _("Show me") : onward,
      ),
      iconButton("close", _("Skip the guide"), { onclick: () => leave(LAST) }),
    );
  }
}

/**
 * @param {Move | undefined} move
 * @returns {Step}
 */
function practice(move) {
  const text = move
    ? _("Over to you. Follow the dashed outline, or try an idea of your own.")
    : _("Watch what the others do. The log keeps the story, if you miss something.");
  return { id: "", text, move };
}

/** @returns {Step} */
function farewell() {
  const text = _(
    "You know enough to play on your own! At the top, the book opens the rules and the light bulb gives a hint.",
  );
  return { id: LAST, text, about: "tool:rules" };
}
