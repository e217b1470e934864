/** A card's face, at three sizes. It needs `cards.css`. */

import { h } from "../../../shell/dom.js";
import { _, pgettext } from "../../../shell/i18n.js";
import {
  effectLine,
  effectLines,
  factOf,
  familyOf,
  kindOf,
  nameOf,
  signed,
  symbolLine,
} from "../text/words.js";
import { cardArt, icon } from "./art.js";

/** @import { Card } from "../types.js" */

export const SYMBOLS = /** @type {const} */ (["vaccine", "medicine"]);
/** A longer one is broken rather than shrunk. */
const LONGEST_WORD = 14;
/** One that fits the narrowest card. */
const SHORT_WORD = 8;

/** @type {Record<string, (n: number) => [symbol: string, text?: string]>} */
const MARKS = {
  strength: (n) => ["strength", String(n)],
  vaccine: () => ["vaccine"],
  medicine: () => ["medicine"],
  cure: () => ["tick"],
  boost: () => ["strength", "+"],
  draw: (n) => ["card", signed(n)],
  complication: (n) => ["complication", n > 1 ? String(n) : undefined],
  relieve: (n) => ["complication", signed(-n)],
  virulence: (n) => ["virulence", signed(n)],
  block: () => ["barred"],
  no_help: () => ["barred"],
  discard: (n) => ["card", signed(-n)],
  steal: (n) => ["card", signed(n)],
  cancel: () => ["barred"],
  contagion: () => ["contagion"],
  lose_cure: () => ["cure", "−?"],
  hand_size: (n) => ["card", signed(n)],
  helper_strength: (n) => ["strength", signed(n)],
};

/**
 * The card in shorthand: its main figure, then the rest.
 *
 * @param {Card} card
 */
function marks(card) {
  const all = (card.effects ?? []).map(({ kind, amount }) => MARKS[kind](amount ?? 0));
  if (typeof card.value === "number") all.unshift(["cure", card.value ? signed(-card.value) : "0"]);
  for (const symbol of [...SYMBOLS].reverse()) {
    const value = card[symbol];
    if (value) all.unshift([symbol, value === "cure" ? "✓" : String(value)]);
  }
  if (card.type === "prion") all.unshift(["infection", "+1"]);
  else if (card.type) all.unshift(["virulence", String(card.virulence)]);
  return all;
}

/**
 * @param {[symbol: string, text?: string]} mark
 * @param {string} role
 */
function markOf([symbol, text], role) {
  return h("span", { class: role, "aria-hidden": true }, icon(symbol), text);
}

/**
 * @param {string} symbol
 * @param {string} text
 */
function line(symbol, text) {
  return h("span", { class: "lab-face-line" }, icon(symbol), h("span", null, text));
}

/** @param {Card} card */
function rules(card) {
  if (card.advantage) {
    return [
      card.advantage.map((effect) => line("tick", effectLine(effect))),
      (card.handicap ?? []).map((effect) => line("complication", effectLine(effect))),
    ].flat();
  }
  const symbols = SYMBOLS.flatMap((symbol) => {
    const value = card[symbol];
    return value ? [line(symbol, symbolLine(symbol, value))] : [];
  });
  const kinds = (card.effects ?? []).map(({ kind }) => MARKS[kind](0)[0]);
  const usual = card.category === "factor" ? "virulence" : "complication";
  return [...symbols, ...effectLines(card).map((text, i) => line(kinds[i] ?? usual, text))];
}

/** @param {Card} card */
function virulenceLine({ type, virulence }) {
  return type && type !== "prion" && _("Virulence {n}.", { n: virulence ?? 0 });
}

/**
 * All that a card says, but for its fact.
 *
 * @param {Card} card
 */
export function cardInWords(card) {
  const lines = [virulenceLine(card), ...rules(card).map((rule) => rule.textContent)];
  return [`${nameOf(card)} (${kindOf(card)}).`, ...lines].filter(Boolean).join(" ");
}

/**
 * What a screen reader hears in place of the main figure.
 *
 * @param {Card} card
 */
function spokenFigure(card) {
  const text = virulenceLine(card);
  return text && h("span", { class: "visually-hidden" }, ` ${text} `);
}

/** @param {Card} card */
function large(card) {
  const fact = factOf(card);
  return [
    h(
      "span",
      { class: "lab-face-title" },
      h("span", { class: "lab-face-kind" }, kindOf(card)),
      h("span", { class: "lab-face-name" }, breakable(nameOf(card))),
      card.scientific_name && h("i", { class: "lab-face-latin" }, card.scientific_name),
      spokenFigure(card),
    ),
    h("span", { class: "lab-face-rules" }, rules(card)),
    fact &&
      h(
        "span",
        { class: "lab-face-fact" },
        h("b", null, pgettext("card", "Did you know?")),
        " ",
        fact,
      ),
  ];
}

/**
 * Let long words break at a syllable, since browsers do not hyphenate capitalised words.
 *
 * @param {string} name
 * @param {number} [letters] How long a word must be. Lines fill up with any syllable that fits.
 */
export function breakable(name, letters = LONGEST_WORD) {
  const syllables = /\p{L}{4,}?[aeiouyé][lmnprs]??(?=(?:[^aehiouyéè]|[cpt][hr])[aeiouyéè]\p{L})/giu;
  return name.replace(/\p{L}+/gu, (word) =>
    word.length > letters ? word.replace(syllables, "$&\u00ad") : word,
  );
}

/**
 * A name, and how many letters a line needs to hold it in three without breaking a usual word.
 *
 * @param {Card} card
 */
function fittedName(card) {
  const name = nameOf(card);
  const longest = Math.max(...name.split(/[\s-]/).map((word) => word.length));
  const style = {
    "--letters": Math.max(Math.min(longest, LONGEST_WORD), Math.ceil(name.length / 2.4)),
  };
  // A word in a box of its own is broken only if a whole line is too short for it.
  const words = name.split(/( )/).map((word) => {
    const syllables = breakable(word, SHORT_WORD);
    return syllables === word || word.length > LONGEST_WORD
      ? syllables
      : h("span", null, syllables);
  });
  return h("span", { class: "lab-face-name", style }, words);
}

/**
 * All but a card's main figure, in shorthand.
 *
 * @param {Card} card
 */
export function shorthand(card) {
  return h(
    "span",
    { class: "lab-face-marks" },
    marks(card)
      .slice(1, 5)
      .map((mark) => markOf(mark, "lab-face-mark")),
  );
}

/**
 * A new face of classes `lab-face` and `is-<size>`. It is made of spans, so a button may hold it.
 *
 * - "chip": a small picture, the name and the main figure, side by side.
 * - "hand": as large as `--card-width` and `--card-height` say.
 * - "large": everything, as wide as its container.
 *
 * @param {Card} card
 * @param {"chip" | "hand" | "large"} size
 */
export function cardFace(card, size) {
  const [figure] = marks(card);
  return h(
    "span",
    { class: `lab-face is-${size}`, "data-family": familyOf(card) },
    cardArt(card),
    size === "large" ? large(card) : [fittedName(card), spokenFigure(card)],
    size === "hand" && shorthand(card),
    figure && markOf(figure, "lab-face-figure"),
  );
}
