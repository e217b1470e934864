/**
 * Shows that a tap was taken, from the tap until the server's answer: what was tapped dims, and a
 * ring turns where the finger was. It foretells nothing of the answer, which may be a refusal.
 */

import { h, pinClass } from "./dom.js";

const CONTROLS = 'button, [role="button"], [data-thing]';
const FADE = { duration: 150, fill: /** @type {const} */ ("forwards") };

/** @typedef {{event: Event, control: Element}} Tap */

/** @type {Tap | null} */
let latest = null;
/** @type {Tap | null} The latest outside any dialog, which is what opened one. */
let opener = null;

for (const type of ["click", "keydown"]) {
  const note = (/** @type {Event} */ event) => {
    const control = event.target instanceof Element ? event.target.closest(CONTROLS) : null;
    latest = control && { event, control };
    if (!control?.closest("dialog")) opener = latest;
  };
  addEventListener(type, note, { capture: true, passive: true });
}

/** The tap that is being handled at this instant. A choice that closed its dialog gives way. */
function current() {
  if (!latest || latest.event.eventPhase === Event.NONE) return null;
  return latest.control.closest("dialog:not([open])") ? opener : latest;
}

/** @param {Tap} tap */
function ringAt({ event, control }) {
  const pointed = event instanceof MouseEvent && event.detail > 0;
  const { x, y, width, height } = pointed
    ? new DOMRect(event.clientX, event.clientY)
    : control.getBoundingClientRect();
  const style = { left: `${x + width / 2}px`, top: `${y + height / 2}px` };
  return h("div", { class: "tap-ring", style });
}

/**
 * Call it as a command is sent. It shows nothing if no tap or key is the cause.
 *
 * @returns {() => void} To call when the answer has come.
 */
export function showPending() {
  const tap = current();
  if (!tap || tap.control.classList.contains("tap-pending")) return () => {};
  const ring = ringAt(tap);
  pinClass(tap.control, "tap-pending", true);
  document.body.append(ring);
  return () => {
    pinClass(tap.control, "tap-pending", false);
    ring.animate({ opacity: 0 }, FADE).onfinish = () => ring.remove();
  };
}
