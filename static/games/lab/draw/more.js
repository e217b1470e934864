/** Rows and texts that scroll say on which side there is more. `table.css` draws the signs. */

import { pinClass } from "../../../shell/dom.js";

/** Rounding, and a card's glow, are not more to see. */
const SLACK = 3;

/** @param {HTMLElement} box */
function mark(box) {
  const across = box.classList.contains("lab-row");
  const before = across ? box.scrollLeft : box.scrollTop;
  const spare = across ? box.scrollWidth - box.clientWidth : box.scrollHeight - box.clientHeight;
  pinClass(box, "more-before", before > SLACK);
  pinClass(box, "more-after", spare - before > SLACK);
  // The keyboard scrolls what has buttons by going through them.
  if (spare > 0 && !box.querySelector("button")) box.tabIndex = 0;
}

/**
 * Keep the signs right on every `.lab-row` and `.lab-column` of a table.
 *
 * @param {HTMLElement} table
 * @returns {() => void} To call after drawing.
 */
export function signOverflow(table) {
  const refresh = () => {
    for (const box of table.querySelectorAll(".lab-row, .lab-column")) {
      if (box instanceof HTMLElement) mark(box);
    }
  };
  table.addEventListener("scroll", refresh, { capture: true, passive: true });
  new ResizeObserver(refresh).observe(table);
  return refresh;
}
