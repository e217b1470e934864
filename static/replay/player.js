/** Shows a finished game's positions on its own table, and keeps the address on the one shown. */

import { isTeamGame, linesOf, roomId, roomUrl } from "../pages/onlooker.js";
import { announce } from "../shell/access/announce.js";
import { show } from "../shell/dialogs.js";
import { h, morph } from "../shell/dom.js";
import { _, pgettext } from "../shell/i18n.js";
import { icon, iconButton } from "../shell/icons.js";
import { goesBack } from "../shell/log/room-events.js";
import { reported } from "../shell/notices.js";
import { namesOf } from "../shell/people/seats.js";
import { Board } from "../shell/table/board.js";
import { explanation } from "../shell/table/ending.js";
import { ReplayLog } from "./log.js";
import { frameAt, loadPositions } from "./positions.js";
import { Review } from "./review.js";
import { Study } from "./study.js";
import { copyLink, playOn } from "./tools.js";
import { Transport } from "./transport.js";

/** @import { Parts } from "../shell/table/board.js" */
/** @import { LogLine } from "../shell/contract.js" */
/** @import { Frame } from "./positions.js" */
/** @import { Point } from "./review.js" */

/** Playback leaves time to read a move's lines in the log. */
const DWELL = { least: 350, perLine: 550, most: 4000 };
/** Safari throws at a page that rewrites its address ten times a second. */
const ADDRESS_DELAY = 150;

export class Player {
  #root;
  #frames;
  #board;
  #transport;
  #review;
  #study;

  #log = new ReplayLog((index) => this.#transport.go(index));
  /** @type {LogLine[][]} */
  #lines = [];
  #index = 0;
  /** Whether the next drawing follows from the last by one move. */
  #stepped = false;
  #drawing = 0;
  #addressing = 0;
  #tools = h("div", { class: "replay-tools" });
  #viewpoint = h("select", {
    class: "field viewpoint",
    "aria-label": _("Point of view"),
    onchange: () => reported(this.#changeViewpoint()),
  });

  /**
   * @param {HTMLElement} root
   * @param {HTMLElement} bar
   * @param {Pick<Parts, "mount" | "components">} game
   * @param {Frame[]} frames
   * @param {number} seq The move to open on.
   */
  constructor(root, bar, { mount, components }, frames, seq) {
    this.#root = root;
    this.#frames = frames;
    this.#index = frameAt(frames, seq);
    this.#transport = new Transport(
      frames.length - 1,
      (index, stepped) => this.#show(index, stepped),
      (index) => Math.min(DWELL.least + DWELL.perLine * this.#lines[index].length, DWELL.most),
    );
    this.#review = new Review(
      frames,
      isTeamGame,
      (point) => this.#playedIn(point),
      (point) => this.#openStudy(point),
    );
    this.#transport.track.prepend(this.#review.graph);
    this.#transport.remark = (index) => this.#review.read(index);
    this.#transport.element.append(this.#review.button, this.#tools);
    bar.append(this.#viewpoint, this.#log.toggle);
    this.#board = new Board(root, {
      mount,
      components,
      talk: this.#log.element,
      play: (move) => this.#attempt(move),
    });
    this.#study = new Study(this.#board, () => this.#leaveStudy());
    root.after(this.#study.element, this.#transport.element);
    const { doc } = this.#frame;
    this.#board.update(doc);
    this.#viewpoint.append(
      new Option(_("Whole table"), ""),
      ...namesOf(doc.room.seats).map((name, seat) => new Option(name, String(seat))),
    );
    this.#viewpoint.value = String(doc.you.seat ?? "");
    this.#narrate();
    this.#transport.go(this.#index);
    this.#review.load(doc.you.seat);
  }

  get #frame() {
    return this.#frames[this.#index];
  }

  get #query() {
    const { seq, doc } = this.#frame;
    return `?move=${seq}${doc.you.seat === null ? "" : `&seat=${doc.you.seat}`}`;
  }

  #narrate() {
    this.#lines = this.#frames.map(({ doc, events }) =>
      linesOf(this.#board, doc.room.seats, events),
    );
    this.#log.write(this.#lines);
  }

  /** @param {Point} point */
  #playedIn({ seq, seat }) {
    const index = frameAt(this.#frames, seq);
    return this.#lines[index][0]?.text ?? namesOf(this.#frames[index].doc.room.seats)[seat] ?? "";
  }

  /** @param {Point} point */
  #openStudy(point) {
    this.#transport.go(frameAt(this.#frames, point.before));
    cancelAnimationFrame(this.#drawing);
    this.#draw();
    this.#study.open(point, this.#frame.doc, this.#playedIn(point));
    this.#study.element.querySelector("button")?.focus();
  }

  /**
   * @param {import("../shell/contract.js").Move} move
   * @returns {Promise<boolean>}
   */
  #attempt(move) {
    return this.#study.attempt(move);
  }

  #leaveStudy() {
    this.#show(this.#index, false);
    this.#review.button.focus();
  }

  async #changeViewpoint() {
    const { value } = this.#viewpoint;
    const frames = await loadPositions(roomId, value ? Number(value) : null).catch((error) => {
      this.#viewpoint.value = String(this.#frame.doc.you.seat ?? "");
      throw error;
    });
    if (value !== this.#viewpoint.value) return;
    this.#frames = frames;
    this.#narrate();
    this.#show(this.#index, false);
    this.#review.load(this.#frame.doc.you.seat);
  }

  /**
   * However fast the slider is dragged, the table is drawn once a frame.
   *
   * @param {number} index
   * @param {boolean} stepped
   */
  #show(index, stepped) {
    if (this.#study.active) this.#study.close();
    this.#index = index;
    const undone = this.#frame.events.some(goesBack);
    this.#stepped = stepped && !undone && !this.#drawing;
    this.#drawing ||= requestAnimationFrame(() => this.#draw());
    clearTimeout(this.#addressing);
    this.#addressing = setTimeout(() => history.replaceState(null, "", this.#query), ADDRESS_DELAY);
  }

  #draw() {
    const { seq, doc, events } = this.#frame;
    this.#drawing = 0;
    this.#root.classList.toggle("jumped", !this.#stepped);
    if (this.#stepped) for (const { text } of this.#lines[this.#index]) announce(text);
    else this.#board.settle();
    this.#board.update(doc, this.#stepped ? events : []);
    this.#drawTools();
    this.#log.mark(this.#index);
    document.body.dataset.seq = String(seq);
  }

  #drawTools() {
    const frame = this.#frame;
    const { doc } = frame;
    const showEnding = () => {
      const { title, body } = explanation(
        doc,
        () => this.#board.ending(doc),
        () => this.#board.asItStood(doc),
      );
      show(title, body, "ending");
    };
    const branch = () => {
      this.#transport.pause();
      playOn(roomId, frame);
    };
    morph(
      this.#tools,
      iconButton("link", _("Copy the link to this move"), {
        onclick: () => copyLink(`${roomUrl}/replay${this.#query}`),
      }),
      doc.outcome
        ? h(
            "button",
            { class: "button", onclick: showEnding },
            icon("flag"),
            pgettext("game", "Result"),
          )
        : h("button", { class: "button", onclick: branch }, _("Play on from here")),
    );
  }
}
