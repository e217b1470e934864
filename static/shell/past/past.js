/**
 * A past position on the live table, under a strip that says so. The game goes on meanwhile, and
 * calls the reader back as soon as it has something new to ask of them.
 */

import { transportButton } from "../../replay/buttons.js";
import { announce } from "../access/announce.js";
import { actionButton } from "../dialogs.js";
import { h, morph } from "../dom.js";
import { _, pgettext } from "../i18n.js";
import { notice, reported } from "../notices.js";
import { badgeClock } from "../people/seats.js";
import { reading, soonest } from "../table/clocks.js";
import { isAwaited } from "../table/prompt.js";
import { beatsOf } from "./pace.js";
import { Timeline } from "./timeline.js";

/** @import { Line } from "../log/log.js" */
/** @import { Doc } from "../net/api.js" */

/**
 * @typedef {object} Parts
 * @property {HTMLElement} root
 * @property {import("../table/board.js").Board} board
 * @property {import("../log/talk.js").Talk} talk
 * @property {import("../table/curtain.js").Curtain} curtain
 * @property {() => void} redraw The live room's own drawing, which spares the board in the past.
 */

const TICK = 500;
/** Time to find one's bearings, before what was missed is played out. */
const OPENING_MS = 700;
/** For so long after the strip has gone, a tap that was meant for it does not reach the table. */
const SHIELD_MS = 500;
/** @type {Record<string, number>} */
const ARROWS = { ArrowLeft: -1, ArrowRight: 1 };
const ROOM_CLOCKS = ["turn", "cover", "end_vote"];

export class Past {
  #room;
  #parts;
  #timeline;
  /** @type {number | null} The entry after which the table is drawn, or null in the present. */
  #seq = null;
  /** @type {number | null} The one being fetched, or else the same. */
  #aim = null;
  /** Goes up whenever what is being fetched or played out is no longer wanted. */
  #errand = 0;
  #playing = false;
  #caption = "";
  /** What the live game was asking when the reader last heard from it. */
  #heard = "";
  #seat;
  #over;
  #ticker = 0;

  element = h("section", { class: "past", hidden: true, tabindex: -1 });

  /**
   * @param {import("../net/room.js").Room} room
   * @param {Parts} parts
   */
  constructor(room, parts) {
    this.#room = room;
    this.#parts = parts;
    this.#timeline = new Timeline(room.id);
    this.#seat = room.doc.you.seat;
    this.#over = room.doc.outcome !== null;
    this.element.setAttribute("aria-label", _("The past"));
    parts.talk.log.onPick = (line) => this.#visit(line.seq, line);
    parts.curtain.onFall = () => this.#return();
    // Before the drawer, which an Escape closes first.
    document.addEventListener("keydown", (event) => this.#onEscape(event), true);
    document.addEventListener("keydown", (event) => this.#onArrow(event));
  }

  get shown() {
    return this.#seq !== null;
  }

  /** The table in words, which must not pass for the present either. */
  read() {
    const { question, sections } = this.#parts.board.read();
    const marked = this.shown ? _("In the past: {line}", { line: question }) : question;
    return { question: marked, sections };
  }

  /** In place of a move. */
  async refuse() {
    notice(_("This is the past. Go back to the present to play."));
    return false;
  }

  /**
   * Call with each live document, before the board would draw it.
   *
   * @param {Doc} doc
   */
  follow(doc) {
    const [question, over] = [this.#question(doc), doc.outcome !== null];
    const asked = question !== "" && question !== this.#heard;
    const changed = doc.you.seat !== this.#seat || over !== this.#over;
    [this.#heard, this.#seat, this.#over] = [question, doc.you.seat, over];
    if (asked && this.shown) notice(_("Back to the present: the game needs you."));
    if (asked || changed) this.#leave();
    else if (this.shown) this.#draw();
  }

  /**
   * Play out all that has happened since an entry, and come back to the present.
   *
   * @param {number} since
   * @returns {Promise<boolean>} Whether it could begin.
   */
  async playOut(since) {
    const errand = ++this.#errand;
    this.#playing = true;
    if (!(await this.#show(since, errand, false))) return false;
    this.#playOn(since, errand);
    return true;
  }

  /**
   * @param {number} since
   * @param {number} errand
   */
  async #playOn(since, errand) {
    const wait = (/** @type {number} */ ms) => new Promise((resolve) => setTimeout(resolve, ms));
    const missed = this.#parts.talk.log.lines.filter(({ seq, stands }) => stands && seq > since);
    await wait(OPENING_MS);
    for (const { seq, ms } of beatsOf(missed)) {
      if (errand !== this.#errand || !(await this.#show(seq, errand, true))) break;
      await wait(ms);
    }
    if (errand === this.#errand) this.#return();
  }

  /**
   * What the game asks of the viewer, or lets them do for a moment only; "" for nothing.
   *
   * @param {Doc} doc
   */
  #question(doc) {
    const window = doc.clocks.some(({ kind }) => !ROOM_CLOCKS.includes(kind));
    const wanted = isAwaited(doc) || (window && doc.legal.length > 0);
    if (!wanted || doc.room.paused || this.#parts.board.passesAlone(doc)) return "";
    return `${doc.owing} ${doc.decision}`;
  }

  /**
   * @param {number} seq
   * @param {Line} [line] The one that was chosen, among those of that entry.
   * @param {boolean} [stepped]
   */
  #visit(seq, line, stepped = false) {
    this.#playing = false;
    this.#show(seq, ++this.#errand, stepped, line);
  }

  /** @param {number} way 1 or -1. A step on from the last line is into the present. */
  #step(way) {
    const [{ lines }, from] = [this.#parts.talk.log, this.#aim ?? 0];
    const line =
      way > 0 ? lines.find(({ seq }) => seq > from) : lines.findLast(({ seq }) => seq < from);
    if (line) this.#visit(line.seq, undefined, way > 0);
    else if (way > 0) this.#return();
    else this.#visit(from);
  }

  /**
   * @param {number} seq
   * @param {number} errand
   * @param {boolean} stepped Whether to play out what led there from the position on the table.
   * @param {Line} [line]
   * @returns {Promise<boolean>} Whether it is now on the table.
   */
  async #show(seq, errand, stepped, line) {
    const { board, talk, redraw } = this.#parts;
    this.#aim = seq;
    const fetching = this.#timeline.at(seq, this.#room.doc.you.seat);
    const fetched = await reported(fetching);
    const doc = fetched ? await fetching : null;
    if (errand !== this.#errand) return false;
    const before = this.#seq;
    if (!doc) {
      this.#aim = before;
      return false;
    }
    this.#seq = seq;
    const lines = talk.log.lines.filter((each) => each.seq === seq);
    const telling = line ?? lines.find(({ tone }) => tone === "bad" || tone === "good") ?? lines[0];
    this.#caption = telling?.text ?? _("The game has begun.");
    const since = stepped && before !== null ? before : seq;
    const events = this.#room.history.events.filter((each) => each.seq > since && each.seq <= seq);
    if (since === seq) board.settle();
    board.update(doc, events);
    redraw();
    talk.log.markShown(seq);
    talk.putAway();
    // Whoever goes through a log that stays in view keeps their place in it.
    const inLog = talk.element.offsetHeight > 0 && talk.element.contains(document.activeElement);
    if (!inLog && (before === null || line)) this.element.focus();
    if (!this.#playing) announce(_("In the past: {line}", { line: this.#caption }));
    return true;
  }

  /** Stop showing the past. The caller draws the present. */
  #leave() {
    const { root, board, talk } = this.#parts;
    const shown = this.shown;
    this.#errand++;
    this.#seq = this.#aim = null;
    this.#playing = false;
    if (!shown) return;
    // A pile that was being read would pass for today's.
    for (const dialog of document.querySelectorAll("dialog")) {
      if (!dialog.matches(".table-menu")) dialog.close();
    }
    board.settle();
    talk.log.markShown(null);
    talk.log.follow();
    root.classList.add("shielded");
    setTimeout(() => root.classList.remove("shielded"), SHIELD_MS);
    this.#draw();
  }

  #return() {
    const shown = this.shown;
    this.#leave();
    if (!shown) return;
    this.#parts.redraw();
    announce(_("Back to the present."));
  }

  /** @param {KeyboardEvent} event */
  #onEscape({ key }) {
    if (key === "Escape" && !document.querySelector("dialog[open], .talk.open")) this.#return();
  }

  /** @param {KeyboardEvent} event */
  #onArrow(event) {
    const { key, target, altKey, ctrlKey, metaKey, defaultPrevented } = event;
    if (!this.shown || !ARROWS[key] || altKey || ctrlKey || metaKey || defaultPrevented) return;
    if (target instanceof Element && target.closest("dialog, input")) return;
    event.preventDefault();
    this.#step(ARROWS[key]);
  }

  /** The clock that runs against the viewer in the present, if any. */
  #ownClock() {
    const { doc, connection } = this.#room;
    const own = doc.clocks.filter(({ seats }) => seats.some((seat) => doc.owing.includes(seat)));
    const clock = this.#heard ? soonest(own) : undefined;
    return clock && reading(clock, connection.now());
  }

  #draw() {
    clearTimeout(this.#ticker);
    this.element.hidden = !this.shown;
    document.body.classList.toggle("in-past", this.shown);
    if (!this.shown) return morph(this.element);
    const clock = this.#ownClock();
    if (clock) this.#ticker = setTimeout(() => this.#tick(), TICK);
    const title = this.#playing ? _("Catching up") : _("The past");
    const back = this.#heard ? _("Your turn: go back") : _("Back to the present");
    const label = this.#playing ? pgettext("catch up", "Skip") : back;
    const heading = h("b", null, title, clock && badgeClock(clock));
    morph(
      this.element,
      transportButton("back", _("Previous move"), () => this.#step(-1)),
      transportButton("forward", _("Next move"), () => this.#step(1)),
      h("p", null, heading, h("span", { class: "past-line" }, this.#caption)),
      actionButton({ key: "return", label, primary: true, run: () => this.#return() }),
    );
  }

  #tick() {
    if (!this.#ownClock()?.urgent) return this.#draw();
    this.#return();
    notice(_("Back to the present: your time is running out."));
  }
}
