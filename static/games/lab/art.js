/** The game's pictures: new decorative square elements of class `lab-art`, which CSS sizes. */

import { svg } from "../../shell/dom.js";

/** @import { Card } from "./words.js" */

export { icon } from "./icons.js";

/** @param {Card} card */
export function cardArt(card) {
  return svg(
    "svg",
    { class: "lab-art", viewBox: "-50 -50 100 100", "aria-hidden": true },
    svg("circle", { r: 48, fill: card.type ? "#bfe38a" : "#9fd8f0" }),
  );
}

/** @param {Card} character */
export function characterArt(character) {
  return cardArt(character);
}
