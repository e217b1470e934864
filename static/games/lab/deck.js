/** What the card editor draws this game's cards with. */

import { cardFace, cardInWords } from "./draw/cards.js";
import { nameOf } from "./text/words.js";

/** @type {import("../../decks/types.js").Drawing} */
export const DRAWING = {
  small: (card) => cardFace(card, "hand"),
  large: (card) => cardFace(card, "large"),
  name: nameOf,
  words: cardInWords,
};
