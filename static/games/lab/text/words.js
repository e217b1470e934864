/** What a card is called and what it does, in the reader's language. */

import { _, isFrench, list, N_, ngettext, pgettext } from "../../../shell/i18n.js";

/** @import { Card, Components, Effect } from "../types.js" */

/** The types that an immune system can fight. */
const GERMS = ["bacterium", "virus", "protozoan", "fungus", "helminth"];

/** @type {Record<string, () => string>} */
const KINDS = {
  bacterium: () => pgettext("card kind", "Bacterium"),
  virus: () => pgettext("card kind", "Virus"),
  protozoan: () => pgettext("card kind", "Protozoan"),
  fungus: () => pgettext("card kind", "Fungus"),
  helminth: () => pgettext("card kind", "Helminth"),
  arthropod: () => pgettext("card kind", "Arthropod"),
  prion: () => pgettext("card kind", "Prion"),
  factor: () => pgettext("card kind", "Aggravating factor"),
  scourge: () => pgettext("card kind", "Scourge"),
  immune: () => pgettext("card kind", "Immune system"),
  remedy: () => pgettext("card kind", "Remedy"),
  scheme: () => pgettext("card kind", "Scheme"),
  bad_luck: () => pgettext("card kind", "Bad luck"),
  character: () => pgettext("card kind", "Character"),
};

/** @type {Record<string, string>} */
const PLURALS = {
  bacterium: N_("bacteria"),
  virus: N_("viruses"),
  protozoan: N_("protozoa"),
  fungus: N_("fungi"),
  helminth: N_("helminths"),
  arthropod: N_("arthropods"),
  prion: N_("prions"),
};

/** @type {Record<string, string>} */
const GROUPS = {
  immune: N_("an immune card"),
  vaccine: N_("a vaccine"),
  medicine: N_("a medicine"),
  special: N_("a special remedy"),
  scheme: N_("a scheme"),
};

/** @type {Record<string, string>} */
const CONTAGIONS = {
  self: N_("Infects only the player who picks it."),
  chosen: N_("Contagious: also infects a player of your choice."),
  neighbours: N_("Contagious: also infects both your neighbours."),
  others: N_("Contagious: also infects everyone else."),
  leaders: N_("Contagious: also infects the players with the most cure points."),
};

/** @type {Record<string, string>} */
const LOSSES = {
  self: N_("You lose as many cure points as a bad-luck card shows."),
  chosen: N_("A player of your choice loses as many cure points as a bad-luck card shows."),
  neighbours: N_("Both your neighbours lose as many cure points as a bad-luck card shows."),
  others: N_("Everyone else loses as many cure points as a bad-luck card shows."),
  leaders: N_("The players in the lead lose as many cure points as a bad-luck card shows."),
};

/**
 * @param {string | null | undefined} english
 * @param {string | null | undefined} french
 */
function inReadersLanguage(english, french) {
  const text = (isFrench ? french || english : english || french) ?? "";
  // Decks are typed in spreadsheets, with plain apostrophes and spaces.
  return text.replaceAll("'", "’").replace(/ (?=[:;!?%»])|(?<=«) /g, "\u00a0");
}

/**
 * @param {Components} deck
 * @param {string} id
 * @param {boolean} [character] A character may have the same id as a card.
 * @returns {Card}
 */
export function entryOf(deck, id, character = false) {
  const entries = character ? deck.characters : [...deck.infections, ...deck.treatments];
  const entry = entries.find((one) => one.id === id);
  if (!entry) throw new Error(`The deck has no ${id}`);
  return entry;
}

export function deckNotice() {
  return _(
    "The standard deck is original and model-written, not the publisher’s. The cards’ facts are not medical advice and have had no expert’s review.",
  );
}

/** @param {Card} card */
export function nameOf(card) {
  return inReadersLanguage(card.name_en, card.name_fr);
}

/**
 * Empty for a card that has none.
 *
 * @param {Pick<Card, "fact_en" | "fact_fr">} card
 */
export function factOf(card) {
  return inReadersLanguage(card.fact_en, card.fact_fr);
}

/**
 * A microbe's type, or else the card's category, "bad_luck" or "character".
 *
 * @param {Card} card
 */
export function familyOf(card) {
  return card.type ?? card.category ?? (card.advantage ? "character" : "bad_luck");
}

/**
 * "Virus", "Remedy", "Scheme"…
 *
 * @param {Card} card
 */
export function kindOf(card) {
  return kindName(familyOf(card));
}

/** @param {string} family */
export function kindName(family) {
  return KINDS[family]();
}

/** @param {number} points */
export function goalLine(points) {
  return _("The first to {points} cure points wins.", { points });
}

/**
 * "+2", or "−1" with a true minus.
 *
 * @param {number} n
 */
export function signed(n) {
  return n < 0 ? `−${-n}` : `+${n}`;
}

/** @param {string[]} types */
export function typesText(types) {
  if (GERMS.every((type) => types.includes(type)) && !types.includes("arthropod")) {
    return _("any microbe but an arthropod");
  }
  return list(types.map((type) => _(PLURALS[type])));
}

/** @param {Effect} effect */
function groupsText({ groups }) {
  return list(
    (groups ?? []).map((group) => _(GROUPS[group])),
    "disjunction",
  );
}

/**
 * Each kind's sentence. A scheme speaks of its target; any other card, to whoever it befalls.
 *
 * @type {Record<string, (n: number, effect: Effect, scheme: boolean) => string>}
 */
const SENTENCES = {
  strength: (n) => _("Adds {n} strength.", { n }),
  vaccine: () => _("Activates the microbe’s vaccine symbol."),
  medicine: () => _("Activates the microbe’s medicine symbol."),
  cure: () => _("Cures outright."),
  boost: (n) => _("Adds {n} strength for each other immune card in the fight.", { n }),
  draw: (n, _effect, scheme) =>
    scheme
      ? ngettext("The patient draws {n} treatment.", "The patient draws {n} treatments.", n)
      : ngettext("You draw {n} treatment.", "You draw {n} treatments.", n),
  complication: (n, _effect, scheme) =>
    scheme
      ? ngettext("The patient takes {n} complication.", "The patient takes {n} complications.", n)
      : ngettext("You take {n} complication.", "You take {n} complications.", n),
  relieve: (n, _effect, scheme) =>
    scheme
      ? ngettext(
          "The patient is rid of {n} complication.",
          "The patient is rid of {n} complications.",
          n,
        )
      : ngettext("You are rid of {n} complication.", "You are rid of {n} complications.", n),
  virulence: (n, _effect, scheme) =>
    scheme
      ? _("Virulence {change} in this fight.", { change: signed(n) })
      : _("Virulence {change} when you are the patient.", { change: signed(n) }),
  block: (_n, effect, scheme) =>
    scheme
      ? _("Nobody may play {card} in this fight.", { card: groupsText(effect) })
      : _("Nobody may play {card} when you are the patient.", { card: groupsText(effect) }),
  no_help: (_n, _effect, scheme) =>
    scheme ? _("The patient cannot ask for help in this fight.") : _("You cannot ask for help."),
  discard: (n, _effect, scheme) =>
    scheme
      ? ngettext(
          "A player of your choice discards {n} treatment at random.",
          "A player of your choice discards {n} treatments at random.",
          n,
        )
      : ngettext(
          "You discard {n} treatment at random.",
          "You discard {n} treatments at random.",
          n,
        ),
  steal: (n) =>
    ngettext(
      "Take {n} treatment at random from a player of your choice.",
      "Take {n} treatments at random from a player of your choice.",
      n,
    ),
  cancel: (_n, effect) =>
    _("Cancels {card} that someone else played.", { card: groupsText(effect) }),
  contagion: (_n, { target }) => _(CONTAGIONS[String(target)]),
  lose_cure: (_n, { target }) => _(LOSSES[String(target)]),
  hand_size: (n) => _("Hand size {change}.", { change: signed(n) }),
  helper_strength: (n) => _("Adds {n} strength to each fight in which you help.", { n }),
};

/**
 * @param {Effect} effect
 * @param {boolean} [scheme] Whether it is a scheme's.
 */
export function effectLine(effect, scheme = false) {
  const sentence = SENTENCES[effect.kind](effect.amount ?? 0, effect, scheme);
  if (!effect.types?.length) return sentence;
  return _("Against {types}: {effect}", {
    types: typesText(effect.types),
    effect: sentence[0].toLowerCase() + sentence.slice(1),
  });
}

/**
 * What the rules add to every card of a family, which its effects leave unsaid.
 *
 * @param {Card} card
 */
function familyLines(card) {
  switch (familyOf(card)) {
    case "arthropod":
      return [_("Win or lose, you take 1 complication, then face the pile’s next microbe.")];
    case "prion":
      return [_("No fight is possible: you take 1 infection and 1 complication.")];
    case "scourge":
      return [_("You take 1 complication, and have no fight.")];
    case "factor":
      return [
        card.spreads && _("It also hampers those you infect this turn."),
        _("Keep it for the round and face the pile’s next microbe. Curing alone earns 2 points."),
      ].filter((line) => typeof line === "string");
    case "bad_luck":
      return [
        ngettext(
          "Each target loses {n} cure point.",
          "Each target loses {n} cure points.",
          card.value ?? 0,
        ),
      ];
    default:
      return [];
  }
}

/**
 * A plain sentence for each thing that a card does. A character's advantage comes first.
 *
 * @param {Card} card
 */
export function effectLines(card) {
  const effects = [card.effects, card.advantage, card.handicap].flatMap((some) => some ?? []);
  const lines = effects.map((effect) => effectLine(effect, card.category === "scheme"));
  return [...lines, ...familyLines(card)];
}

/**
 * What a microbe's vaccine or medicine symbol means.
 *
 * @param {"vaccine" | "medicine"} symbol
 * @param {number | string} value
 */
export function symbolLine(symbol, value) {
  if (value === "cure") {
    return symbol === "vaccine" ? _("A vaccine cures it.") : _("The right medicine cures it.");
  }
  return symbol === "vaccine"
    ? _("A vaccine brings its virulence to {n}.", { n: value })
    : _("The right medicine brings its virulence to {n}.", { n: value });
}
