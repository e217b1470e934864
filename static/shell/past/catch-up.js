/** For someone who comes back: a mark in the log, a summary, and the offer to watch what they missed. */

import { readBookmark } from "../../learn/bookmark.js";
import { announce } from "../access/announce.js";
import { actionButton } from "../dialogs.js";
import { h, morph } from "../dom.js";
import { _, pgettext } from "../i18n.js";
import { icon, iconButton } from "../icons.js";
import { Refusal, request } from "../net/api.js";
import { keepSeen, lastSeen } from "./last-seen.js";
import { summary } from "./summary.js";

/** Fewer lines than this are read at a glance, and need no summary. */
const LEAST_MISSED = 8;
/** A summary that is left on the page goes once so many more lines have been seen. */
const STALE_AFTER = 60;

export class CatchUp {
  #room;
  #board;
  #log;
  #past;
  /** The last entry that came while this page could be seen. */
  #seen = 0;
  /** @type {{from: number, to: number} | null} What is summed up: after `from`, up to `to`. */
  #missed = null;
  /** Absences are looked into one at a time. */
  #reviews = Promise.resolve();
  #reviewing = 0;

  element = h("section", { class: "catch-up", hidden: true, tabindex: 0 });

  /**
   * The log must already follow the room, so that it has written each event before this hears of it.
   *
   * @param {import("../net/room.js").Room} room
   * @param {import("../table/board.js").Board} board
   * @param {import("../log/log.js").Log} log
   * @param {import("./past.js").Past} past
   */
  constructor(room, board, log, past) {
    this.#room = room;
    this.#board = board;
    this.#log = log;
    this.#past = past;
    this.element.setAttribute("aria-label", _("While you were away"));
    const { history } = room;
    room.on("history", () => this.#look(history.missedUntil));
    document.addEventListener("visibilitychange", () => this.#look(this.#latest));
    room.on("moving", () => this.#dismiss());
    // Each seat has its own story, and the last one's must not be left on show.
    room.on("retold", (events) => (events ? this.#draw() : this.#blank()));
    this.#look(history.missedUntil);
  }

  get #latest() {
    return this.#room.history.events.at(-1)?.seq ?? 0;
  }

  /**
   * @param {number} from
   * @param {number} to
   */
  #lines(from, to) {
    return this.#log.lines.filter(({ seq, stands }) => stands && seq > from && seq <= to);
  }

  /** @param {number} unseen The last entry that the reader may not have seen happen. */
  #look(unseen) {
    if (document.hidden) return;
    // Another tab may have shown more.
    const from = unseen > this.#seen ? Math.max(this.#seen, lastSeen(this.#room.id)) : unseen;
    this.#seen = this.#latest;
    // The coach has the floor in a guided game.
    if (from < unseen && !readBookmark(this.#room.id)) {
      this.#reviewing++;
      this.#reviews = this.#reviews.then(() => this.#review(from, unseen));
    }
    const stale = this.#missed && this.#lines(this.#missed.to, this.#seen).length > STALE_AFTER;
    if (stale) this.#dismiss();
    else this.#remember();
  }

  /**
   * @param {number} from
   * @param {number} to
   */
  async #review(from, to) {
    const much = (/** @type {number} */ since) => this.#lines(since, to).length >= LEAST_MISSED;
    const since = this.#missed?.from ?? from;
    const left = much(since) ? Math.max(since, await this.#lastCommand()) : since;
    this.#reviewing--;
    // Someone who was never here has not been away.
    this.#missed = left > 0 && much(left) ? { from: left, to } : null;
    this.#remember();
    const lines = this.#draw();
    if (!this.#missed) return;
    this.#log.markLeftOff(left);
    announce([_("While you were away:"), ...lines.map(({ text }) => text)].join(" "));
  }

  /** @returns {Promise<number>} The guest was here then, on whatever device. */
  async #lastCommand() {
    if (!this.#room.doc.you.guest) return 0;
    try {
      return (await request("GET", `/rooms/${this.#room.id}/last_command`)).seq;
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      return 0;
    }
  }

  /** A summary that has not been dealt with comes back after a reload. */
  #remember() {
    const settled = !this.#missed && this.#reviewing === 0;
    if (settled && this.#seen > 0) keepSeen(this.#room.id, this.#seen);
  }

  #dismiss() {
    if (!this.#missed) return;
    this.#missed = null;
    this.#remember();
    this.#blank();
    if (!this.#past.shown) this.#log.follow();
  }

  /** @param {number} since */
  async #watch(since) {
    if (await this.#past.playOut(since)) this.#dismiss();
  }

  #blank() {
    this.element.hidden = true;
    morph(this.element);
  }

  /** @returns The summary's lines. */
  #draw() {
    if (!this.#missed) {
      this.#blank();
      return [];
    }
    const { from, to } = this.#missed;
    const { seat } = this.#room.doc.you;
    const story = this.#room.history.events;
    const deal = story.find(({ type }) => type === "started")?.seq ?? 0;
    const events = story.filter(({ seq }) => seq > Math.max(from, deal) && seq <= to);
    const lines = summary(events, seat, this.#lines(from, to), this.#board.summarise(events, seat));
    const label = pgettext("catch up", "Watch");
    morph(
      this.element,
      h(
        "div",
        { class: "catch-up-buttons" },
        actionButton({ label, icon: icon("play"), run: () => this.#watch(from) }),
        iconButton("close", _("Dismiss"), { onclick: () => this.#dismiss() }),
      ),
      h(
        "p",
        null,
        h("b", null, _("While you were away:")),
        lines.map(({ text, tone }) => [" ", h("span", { class: tone }, text)]),
      ),
    );
    this.element.hidden = false;
    return lines;
  }
}
