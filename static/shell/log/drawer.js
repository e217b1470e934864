/** On a narrow table the log is a drawer, which a button in the page's bar opens. */

import { h, required } from "../dom.js";
import { _ } from "../i18n.js";

/**
 * A drawer may lie over the prompt. Its stylesheet shows this while the reader is awaited.
 *
 * @param {() => void} close
 */
export function backToQuestion(close) {
  const attributes = { type: "button", class: "button primary back-to-question", onclick: close };
  return h("button", attributes, _("Your turn: back to the table"));
}

/**
 * Show that button only while it is needed. The stylesheet decides, by the table's size, but its
 * query cannot reach the bar.
 *
 * @param {HTMLElement} talk
 * @param {HTMLElement} toggle
 */
export function offerDrawer(talk, toggle) {
  const look = () => {
    toggle.hidden = !getComputedStyle(talk).getPropertyValue("--drawer");
  };
  toggle.hidden = true;
  new ResizeObserver(look).observe(required("#table"));
}
