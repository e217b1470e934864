/** The slider, buttons and keys that move through a replay. */

import { h, morph } from "../shell/dom.js";
import { _, pgettext } from "../shell/i18n.js";
import { transportButton } from "./buttons.js";

/** How many moves each key goes by. @type {Record<string, number>} */
const STRIDES = {
  ArrowLeft: -1,
  ArrowRight: 1,
  PageUp: -10,
  PageDown: 10,
  Home: -Infinity,
  End: Infinity,
};

export class Transport {
  #last;
  #onMove;
  #dwell;
  #at = 0;
  /** The next step's timer, or 0 when paused. */
  #timer = 0;
  #buttons = h("div", { class: "transport-buttons" });
  #count = h("span", { class: "transport-count", "aria-hidden": true });
  #slider = h("input", {
    type: "range",
    "aria-label": pgettext("replay", "Move"),
    oninput: () => this.go(this.#slider.valueAsNumber),
  });

  /** @type {(index: number) => string} What is read out after a move's number. */
  remark = () => "";
  track = h("div", { class: "transport-track" }, this.#slider);
  element = h("div", { class: "transport" }, this.#buttons, this.track, this.#count);

  /**
   * @param {number} last The number of moves.
   * @param {(index: number, stepped: boolean) => void} onMove `stepped` is false for a jump.
   * @param {(index: number) => number} dwell How long playback stays on a move, in milliseconds.
   */
  constructor(last, onMove, dwell) {
    this.#last = last;
    this.#onMove = onMove;
    this.#dwell = dwell;
    this.#slider.max = String(last);
    document.addEventListener("keydown", (event) => this.#onKey(event));
  }

  /**
   * Pause on a move.
   *
   * @param {number} index
   * @param {boolean} [stepped] Whether to play out its events.
   */
  go(index, stepped = false) {
    this.pause();
    this.#move(Math.min(Math.max(index, 0), this.#last), stepped);
  }

  pause() {
    clearTimeout(this.#timer);
    this.#timer = 0;
    this.#draw();
  }

  #toggle() {
    if (this.#timer) this.pause();
    else this.#advance();
  }

  #advance() {
    const next = this.#at < this.#last ? this.#at + 1 : 0;
    this.#timer = next < this.#last ? setTimeout(() => this.#advance(), this.#dwell(next)) : 0;
    this.#move(next, next > 0);
  }

  /** @param {number} stride */
  #step(stride, hurried = false) {
    this.go(this.#at + stride, stride === 1 && !hurried && this.#at < this.#last);
  }

  /**
   * @param {number} index
   * @param {boolean} stepped
   */
  #move(index, stepped) {
    this.#at = index;
    this.#draw();
    this.#onMove(index, stepped);
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    const { key, target, altKey, ctrlKey, metaKey, defaultPrevented } = event;
    if (altKey || ctrlKey || metaKey || defaultPrevented || !(target instanceof Element)) return;
    if (target.closest("dialog, select") || !this.element.offsetParent) return;
    const stride = STRIDES[key];
    if (stride) this.#step(stride, event.repeat);
    else if (key === " " && !target.closest("button, summary, [role=button]")) this.#toggle();
    else return;
    event.preventDefault();
  }

  #draw() {
    const toggle = () => this.#toggle();
    morph(
      this.#buttons,
      transportButton("back", _("Previous move"), () => this.#step(-1)),
      this.#timer
        ? transportButton("pause", pgettext("replay", "Pause"), toggle, true)
        : transportButton("play", pgettext("replay", "Play"), toggle, true),
      transportButton("forward", _("Next move"), () => this.#step(1)),
    );
    const place = { n: this.#at, total: this.#last };
    this.#slider.value = String(this.#at);
    this.#slider.title = this.remark(this.#at);
    const words = [_("Move {n} of {total}", place), this.#slider.title];
    this.#slider.setAttribute("aria-valuetext", words.filter(Boolean).join(". "));
    morph(this.#count, h("b", null, this.#at), ` / ${this.#last}`);
    this.#count.style.minWidth = `${2 * String(this.#last).length + 2}ch`;
  }
}
