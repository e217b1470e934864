/** Turns drags, pinches and the wheel into movements of a map. */

import { clamp } from "./framing.js";

/** @typedef {import("../types.js").Point} Point */

/**
 * @typedef {object} Handlers
 * @property {() => void} press
 * @property {(from: Point, to: Point, factor: number) => void} move Zoom by `factor`, and take what
 *   lay under the window's point `from` to `to`.
 * @property {() => void} release
 */

const DRAG_PIXELS = 7;
/** A wheel has no release: it has stopped after this long. */
const WHEEL_REST_MS = 160;

export class Gestures {
  /** @type {Map<number, Point>} */
  #pointers = new Map();
  #travelled = 0;
  #wheelRest = 0;
  #surface;
  #on;

  /**
   * @param {HTMLElement} surface
   * @param {Handlers} on
   */
  constructor(surface, on) {
    this.#surface = surface;
    this.#on = on;
    surface.addEventListener("pointerdown", (event) => this.#press(event));
    surface.addEventListener("pointermove", (event) => this.#drag(event));
    for (const type of /** @type {const} */ (["pointerup", "pointercancel", "pointerleave"])) {
      surface.addEventListener(type, ({ pointerId }) => {
        if (this.#pointers.delete(pointerId) && this.#pointers.size === 0) on.release();
      });
    }
    surface.addEventListener("wheel", (event) => this.#wheel(event), { passive: false });
    // Letting go after a drag is not a tap on whatever lies under the finger.
    surface.addEventListener(
      "click",
      (event) => this.#travelled > 0 && event.detail > 0 && event.stopPropagation(),
      { capture: true },
    );
  }

  get pressed() {
    return this.#pointers.size > 0;
  }

  /** @param {PointerEvent} event */
  #press(event) {
    if (event.button !== 0) return;
    if (!this.pressed) this.#travelled = 0;
    this.#pointers.set(event.pointerId, [event.clientX, event.clientY]);
    this.#on.press();
  }

  /** @param {PointerEvent} event */
  #drag(event) {
    const from = this.#pointers.get(event.pointerId);
    if (!from) return;
    /** @type {Point} */
    const to = [event.clientX, event.clientY];
    const other = [...this.#pointers].find(([id]) => id !== event.pointerId)?.[1];
    const distance = Math.hypot(to[0] - from[0], to[1] - from[1]);
    if (this.#travelled === 0 && distance <= DRAG_PIXELS) return;
    this.#travelled += distance;
    this.#pointers.set(event.pointerId, to);
    this.#surface.setPointerCapture(event.pointerId);
    if (!other) {
      this.#on.move(from, to, 1);
      return;
    }
    /** @param {Point} point */
    const span = (point) => Math.hypot(point[0] - other[0], point[1] - other[1]) || 1;
    /** @type {(point: Point) => Point} */
    const between = (point) => [(point[0] + other[0]) / 2, (point[1] + other[1]) / 2];
    this.#on.move(between(from), between(to), span(to) / span(from));
  }

  /** @param {WheelEvent} event */
  #wheel(event) {
    event.preventDefault();
    const pixels = event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : 30);
    // A trackpad's pinch arrives as small wheel steps with Ctrl held.
    const factor = Math.exp(-clamp(pixels * (event.ctrlKey ? 0.01 : 0.002), -0.4, 0.4));
    /** @type {Point} */
    const at = [event.clientX, event.clientY];
    this.#on.move(at, at, factor);
    clearTimeout(this.#wheelRest);
    this.#wheelRest = setTimeout(this.#on.release, WHEEL_REST_MS);
  }
}
