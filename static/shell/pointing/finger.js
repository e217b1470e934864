/** The viewer's own pointing: what they aim at, and the route that they are making. */

import { _ } from "../i18n.js";
import { notice } from "../notices.js";
import { partsOf } from "../things.js";
import { allowGestures } from "./gestures.js";

/** @import { Room } from "../net/room.js" */
/** @import { Board } from "../table/board.js" */

const MOST_THINGS = 8;
/** The next thing continues the route if it comes this soon, or with Shift still down. */
const ROUTE_MS = 2500;
const CONTROLS = 'button, [role="button"], a, input, .talk, .prompt, dialog';
/** These are mostly background, where a stray tap means nothing. */
const BACKGROUND = ["area", "island", "hand", "player"];

export class Finger {
  #room;
  #board;
  /** @type {string[]} */
  #route = [];
  #pointedAt = 0;
  #shiftDown = false;
  #chained = false;

  /**
   * @param {Room} room
   * @param {HTMLElement} root The game's.
   * @param {Board} board
   */
  constructor(room, root, board) {
    this.#room = room;
    this.#board = board;
    allowGestures((target) => {
      const name = this.#thingAt(target, root);
      return name ? () => this.point(name) : null;
    });
    root.addEventListener("click", ({ target }) => this.#tap(target, root));
    for (const type of /** @type {const} */ (["keydown", "keyup", "pointerdown"])) {
      const note = (/** @type {{shiftKey: boolean}} */ { shiftKey }) => {
        this.#shiftDown = shiftKey;
        this.#chained &&= shiftKey;
      };
      addEventListener(type, note, { capture: true, passive: true });
    }
  }

  /** @param {string} drawn A thing's name. A hidden one gives way to what the table sees of it. */
  point(drawn) {
    const name = this.#inPublic(drawn);
    if (!name) return;
    const goesOn = this.#chained || performance.now() - this.#pointedAt < ROUTE_MS;
    const before = goesOn ? this.#route : [];
    this.#route = before.at(-1) === name ? before : [...before, name].slice(-MOST_THINGS);
    this.#pointedAt = performance.now();
    this.#chained = this.#shiftDown;
    if (!this.#room.connection.point(this.#route)) {
      this.refused(_("Connection lost. Reconnecting…"));
    } else if (partsOf(name)[0] !== partsOf(drawn)[0]) {
      notice(_("The others cannot see this card, so you point at where it is."));
    }
  }

  /** @param {string} reason */
  refused(reason) {
    this.#route = [];
    notice(reason);
  }

  /** @param {string} name */
  #inPublic(name) {
    const { glossary } = this.#board;
    if (glossary) return glossary.inPublic(name, this.#room.doc);
    return partsOf(name)[0] === "player" ? name : null;
  }

  /**
   * @param {EventTarget | null} target
   * @param {HTMLElement} root
   */
  #thingAt(target, root) {
    if (!(target instanceof Element) || this.#room.doc.you.seat === null) return null;
    if (!root.contains(target) && !target.closest("dialog")) return null;
    const name = target.closest("[data-thing]")?.getAttribute("data-thing");
    return name && this.#inPublic(name) ? name : null;
  }

  /**
   * Out of turn, a tap on what is only a picture points at it. A drawing has its own listeners.
   *
   * @param {EventTarget | null} target
   * @param {HTMLElement} root
   */
  #tap(target, root) {
    if (!(target instanceof HTMLElement) || target.closest(CONTROLS)) return;
    const name = this.#room.doc.owing.length === 0 && this.#thingAt(target, root);
    if (name && !BACKGROUND.includes(partsOf(name)[0])) this.point(name);
  }
}
