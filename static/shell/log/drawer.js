/** On a narrow table the log is a drawer, which a button in the page's bar opens. */

import { required } from "../dom.js";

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
  new ResizeObserver(look).observe(required("#table"));
}
