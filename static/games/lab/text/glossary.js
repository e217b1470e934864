/** What each thing on the table is called, and what the others can see of it. */

import { _, pgettext } from "../../../shell/i18n.js";
import { partsOf, thing } from "../../../shell/things.js";
import { cardFace } from "../draw/cards.js";
import { kindOf, nameOf } from "./words.js";

/** @import { Card, Doc, Shell, View } from "../types.js" */

const ROUND_HAND = "pile:round_hand";

/**
 * The names of the cards that lie face up, each with the card's id.
 *
 * @param {View} view
 * @returns {[string, string][]}
 */
function faceUp({ players, fight }) {
  /** @type {(kind: string, ids: string[], ...owner: number[]) => [string, string][]} */
  const row = (kind, ids, ...owner) => ids.map((id, place) => [thing(kind, ...owner, place), id]);
  return [
    ...row("played", fight?.cards.map(({ card }) => card) ?? []),
    ...row("scheme", fight?.schemes.map(({ card }) => card) ?? []),
    ...players.flatMap(({ factors }, seat) => row("factor", [...factors], seat)),
  ];
}

/**
 * @param {string} name
 * @param {Doc} doc
 */
function inPublic(name, { state: { me } }) {
  const [kind, id] = partsOf(name);
  if (kind === "card") return thing("hand", id);
  if (kind === "infection") return ROUND_HAND;
  if (kind === "choice") return null;
  // The card that is being read is one of those above, or a character, drawn large.
  if (kind === "lifted")
    return me?.hand.some(({ card }) => card === id) ? thing("hand", me.seat) : null;
  return name;
}

/**
 * @param {Shell} shell
 * @returns {import("../../../shell/things.js").Glossary<Doc>}
 */
export function glossary(shell) {
  const { infections, treatments, characters } = shell.components;
  /** @type {Card[]} */
  const cards = [...infections, ...treatments];
  /** @type {(entries: Card[], id?: string) => string} */
  const named = (entries, id) => entries.filter((entry) => entry.id === id).map(nameOf)[0] ?? "";
  /** @type {(card: Card, things: (doc: Doc) => string[]) => import("../../../shell/things.js").Term<Doc>} */
  const term = (card, things) => ({
    titles: [nameOf(card), card.name_en, card.name_fr],
    things,
    read: () => shell.show(kindOf(card), cardFace(card, "large")),
  });
  return {
    label(name, { state: view }) {
      const [kind, id, card] = partsOf(name);
      if (name === ROUND_HAND) return _("the round hand");
      if (name === "track:round")
        return pgettext("lab", "Round {n}", { n: Math.max(view.round, 1) });
      if (id === "fight" && (kind === "track" || kind === "pile")) return _("the fight");
      if (kind === "hand")
        return pgettext("pointing", "{name}’s hand", { name: shell.nameOf(Number(id)) });
      if (kind === "character") return named(characters, id);
      return named(cards, new Map(faceUp(view)).get(name) ?? card ?? id);
    },
    inPublic,
    standIns(name) {
      const [kind, seat] = partsOf(name);
      return kind === "hand" || kind === "factor" ? [thing("player", seat)] : [];
    },
    terms: [
      ...cards.map((card) =>
        term(card, ({ state, you }) => [
          thing("specimen", card.id),
          ...faceUp(state).flatMap(([name, id]) => (id === card.id ? [name] : [])),
          thing("infection", card.id),
          thing("card", you.seat ?? "", card.id),
        ]),
      ),
      ...characters.map((character) => term(character, () => [thing("character", character.id)])),
    ],
  };
}
