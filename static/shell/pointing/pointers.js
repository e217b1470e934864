/** Shows what the players point at, for a few seconds. It never moves the view unless asked. */

import { announce } from "../access/announce.js";
import { h, morph } from "../dom.js";
import { _, list } from "../i18n.js";
import { notice } from "../notices.js";
import { namesOf } from "../people/seats.js";
import { partsOf } from "../things.js";
import { placeOf } from "./places.js";
import { signsOf } from "./signs.js";

/** @import { Doc } from "../net/api.js" */
/** @import { Board } from "../table/board.js" */
/** @typedef {{seat: number | null, things: string[]}} Pointing With no seat, it is a look-up. */

export const LIFE_MS = 7000;
const LOOK_UP_MS = 3000;

export class Pointers {
  #root;
  #board;
  #doc;
  #layer = h("div", { class: "pointers" });
  /** @type {Map<number | null, Pointing & {until: number}>} Each seat's latest. */
  #shown = new Map();
  /** @type {Pointing | null} */
  #latest = null;
  #frame = 0;
  #drawn = "";

  /**
   * @param {HTMLElement} root The game's.
   * @param {Board} board
   * @param {() => Doc} doc
   */
  constructor(root, board, doc) {
    this.#root = root;
    this.#board = board;
    this.#doc = doc;
    root.after(this.#layer);
  }

  /** @param {{seat: number, things: string[]}} pointed As the server told it. */
  show({ seat, things }) {
    const labels = things.map((name) => this.#label(name));
    const terms = { name: this.#nameOf(seat), thing: labels[0], things: list(labels) };
    const words =
      things.length > 1
        ? _("{name} points out a route: {things}", terms)
        : _("{name} points at {thing}", terms);
    // A notice is spoken too.
    if (document.querySelector("dialog:modal") || !things.every((name) => this.#place(name))) {
      notice(words);
    } else {
      announce(words);
    }
    this.#latest = { seat, things };
    this.#keep(this.#latest);
  }

  /**
   * Go to the first of these that is on the viewer's table, and mark it for them alone.
   *
   * @param {string[]} names
   * @returns {boolean} Whether one is.
   */
  lookUp(names) {
    const name = names.find((each) => (this.#place(each)?.shows ?? "stand-in") !== "stand-in");
    if (!name) return false;
    const [drawn] = this.#visit({ seat: null, things: [name] });
    const title = drawn?.querySelector(":scope > title")?.textContent;
    announce(drawn?.getAttribute("aria-label") ?? title ?? this.#label(name));
    return true;
  }

  /** Go to what was last pointed at, however long ago, and put the keyboard on it. */
  visitLatest() {
    if (!this.#latest) return notice(_("Nobody has pointed at anything yet."));
    const [first] = this.#visit(this.#latest);
    const control = first?.closest('button, [role="button"]');
    if (control instanceof HTMLElement || control instanceof SVGElement) {
      control.focus({ preventScroll: true });
    }
  }

  /** @param {Pointing} pointing */
  #visit(pointing) {
    const standIns = (/** @type {string} */ name) =>
      this.#board.glossary?.standIns(name, this.#doc()) ?? [];
    this.#keep(pointing);
    return this.#board.visit([...pointing.things, ...pointing.things.flatMap(standIns)]);
  }

  /** @param {Pointing} pointing */
  #keep({ seat, things }) {
    const until = performance.now() + (seat === null ? LOOK_UP_MS : LIFE_MS);
    this.#shown.set(seat, { seat, things, until });
    this.#frame ||= requestAnimationFrame(() => this.#draw());
  }

  /** At each frame, since a camera, a scroll or a redraw may have moved the things. */
  #draw() {
    for (const [seat, { until }] of this.#shown) {
      if (until < performance.now()) this.#shown.delete(seat);
    }
    this.#frame = this.#shown.size > 0 ? requestAnimationFrame(() => this.#draw()) : 0;
    const drawings = [...this.#shown.values()].map((pointing) => this.#drawingOf(pointing));
    const prompt = this.#root.querySelector(".prompt")?.getBoundingClientRect();
    const looks = JSON.stringify([drawings, prompt]);
    if (looks === this.#drawn) return;
    this.#drawn = looks;
    morph(this.#layer, signsOf(drawings, prompt));
  }

  /** @param {Pointing} pointing */
  #drawingOf(pointing) {
    const { seat, things } = pointing;
    const stops = things.flatMap((name, before) => {
      const place = this.#place(name);
      return place ? [{ number: before + 1, label: this.#label(name), place }] : [];
    });
    const who = seat === null ? "" : this.#nameOf(seat);
    return { seat, who, route: things.length > 1, stops, visit: () => void this.#visit(pointing) };
  }

  /** @param {string} name */
  #place(name) {
    return placeOf(this.#root, name, this.#board.glossary, this.#doc());
  }

  /** @param {number} seat */
  #nameOf(seat) {
    return namesOf(this.#doc().room.seats)[seat] ?? "";
  }

  /** @param {string} name */
  #label(name) {
    const [kind, id] = partsOf(name);
    if (kind === "player") return this.#nameOf(Number(id));
    return this.#board.glossary?.label(name, this.#doc()) || _("something on the table");
  }
}
