/** Learning mode: the server's verdict on a treatment, told from the deck's own data. */

import { _ } from "../../../shell/i18n.js";
import { nameOf, symbolLine, typesText } from "./words.js";

/** @import { Card, Verdict } from "../types.js" */

const WORKING = ["strength", "vaccine", "medicine", "cure"];

/** @type {Record<string, (terms: {microbe: string}) => string>} */
const TYPES = {
  bacterium: (terms) => _("{microbe}: it is a bacterium.", terms),
  virus: (terms) => _("{microbe}: it is a virus.", terms),
  protozoan: (terms) => _("{microbe}: it is a protozoan.", terms),
  fungus: (terms) => _("{microbe}: it is a fungus.", terms),
  helminth: (terms) => _("{microbe}: it is a helminth.", terms),
  arthropod: (terms) => _("{microbe}: it is an arthropod.", terms),
  prion: (terms) => _("{microbe}: it is a prion.", terms),
};

/** @param {Verdict} verdict */
export function works(verdict) {
  return WORKING.includes(verdict);
}

/** @param {Card} microbe */
export function typeLine(microbe) {
  return TYPES[String(microbe.type)]({ microbe: nameOf(microbe) });
}

/**
 * What a microbe's vaccine or medicine cell says, empty or not.
 *
 * @param {"vaccine" | "medicine"} symbol
 * @param {Card} microbe
 */
export function cellLine(symbol, microbe) {
  const value = microbe[symbol];
  if (value) return symbolLine(symbol, value);
  return symbol === "vaccine"
    ? _("This game has no vaccine against it.")
    : _("This game has no medicine against it.");
}

/**
 * The types that a card's text names, if any.
 *
 * @param {Card} card
 */
function typesOf({ effects = [] }) {
  const treating = effects.filter(({ kind }) => WORKING.includes(kind));
  return typesText([...new Set(treating.flatMap(({ types }) => types ?? []))]);
}

/** @type {(verdict: Verdict, card: Card, microbe: Card) => string[]} */
function reasons(verdict, card, microbe) {
  const types = typesOf(card);
  switch (verdict) {
    case "vaccine":
      return [cellLine("vaccine", microbe)];
    case "medicine":
      return [typeLine(microbe), cellLine("medicine", microbe)];
    case "no_vaccine":
      return [cellLine("vaccine", microbe)];
    case "no_medicine":
      return [cellLine("medicine", microbe)];
    case "blocked":
      return [_("It would work, but cards of its kind are blocked in this fight.")];
    case "wrong_microbe":
      return [
        typeLine(microbe),
        types ? _("This card is for {types}.", { types }) : _("This card is not made for those."),
      ];
    default:
      return [typeLine(microbe), _("This card acts on that type.")];
  }
}

/** @type {(verdict: Verdict, card: Card, microbe: Card) => string} */
export function verdictLine(verdict, card, microbe) {
  const terms = { card: nameOf(card) };
  const outcome = works(verdict)
    ? _("“{card}” works.", terms)
    : _("“{card}” does not work.", terms);
  return [outcome, ...reasons(verdict, card, microbe)].join(" ");
}
