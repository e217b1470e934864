/** The server's odds, matched to their cities and put into words. */

import { _, language, list, ngettext } from "../../../shell/i18n.js";
import { brink } from "../draw/city.js";

/** @import { Section } from "../../../shell/contract.js" */
/** @import { Parts, View } from "../types.js" */

/**
 * Infection cards that share one chance of being drawn. It is null if nobody could count it.
 *
 * @typedef {object} Group
 * @property {string[]} cities The most infected first.
 * @property {number | null} chance
 * @property {number | null} [calm] The chance if no Epidemic comes, where that is another.
 */

/** @typedef {NonNullable<ReturnType<typeof readOdds>>} Reading */

const PERCENT = new Intl.NumberFormat(language, { style: "percent" });

/** Only a certainty reads as 0% or 100%. @param {number | null} chance */
export function percent(chance) {
  if (chance === null) return "?";
  if (chance > 0 && chance < 0.005) return `<${PERCENT.format(0.01)}`;
  if (chance < 1 && chance >= 0.995) return `>${PERCENT.format(0.99)}`;
  return PERCENT.format(chance);
}

/**
 * @param {Parts} parts
 * @param {View} view
 * @returns Null where the table shows no odds.
 */
export function readOdds({ shell, words }, view) {
  const { odds, infection_layers: layers, infection_discard: discarded } = view;
  if (!odds) return null;
  const cubes = (/** @type {string} */ city) =>
    Math.max(0, ...Object.values(view.cubes[city] ?? {}));
  /** @param {string[]} cities */
  const worstFirst = (cities) => words.sorted(cities).sort((a, b) => cubes(b) - cubes(a));
  const placed = new Set([...layers.flat(), ...discarded, ...view.infection_removed]);
  const unplaced = shell.components.cities.flatMap(({ id }) => (placed.has(id) ? [] : [id]));
  // With no figure for an Epidemic, those that leave it out are all that there is.
  const known = odds.epidemic !== null;
  /** @type {Group[]} */
  const [rest, ...stacked] = [unplaced, ...layers].map((cities, i) => {
    const calm = odds.calm?.[i] ?? null;
    const chance = known ? odds.layers[i] : calm;
    const differs = odds.calm && percent(calm) !== percent(chance);
    return { cities: worstFirst(cities), chance, calm: differs ? calm : null };
  });
  /** @type {Group} */
  const discards = { cities: discarded, chance: odds.discards ?? 0 };
  const chances = new Map(
    [rest, ...stacked, discards].flatMap(({ cities, chance }) =>
      cities.map((city) => [city, chance]),
    ),
  );
  const dangers = words
    .sorted([...chances.keys()].filter((city) => brink(view.cubes[city])))
    .sort((a, b) => (chances.get(b) ?? 1) - (chances.get(a) ?? 1));
  return { epidemic: odds.epidemic, top: stacked.reverse(), rest, discards, chances, dangers };
}

/** @param {View} view */
export function epidemicChance({ odds, phase, step }) {
  if (!odds) return "";
  if (odds.epidemic === null) {
    return _("Only the player who arranged the Player deck knows whether an Epidemic is coming.");
  }
  const drawn = phase === "infection" || (phase === "draw" && step?.before !== "draw");
  return drawn
    ? _("This turn’s Player cards have been drawn.")
    : _("Chance of an Epidemic this turn: {chance}.", { chance: percent(odds.epidemic) });
}

/** What the cities' figures mean. @param {Reading} reading */
export function meaning({ epidemic, chances }) {
  return [
    epidemic === null
      ? _(
          "Each figure is the chance that a city’s Infection card is drawn before this turn ends, if no Epidemic comes and no Event is played.",
        )
      : _(
          "Each figure is the chance that a city’s Infection card is drawn before this turn ends, Epidemics included, if no Event is played.",
        ),
    [...chances.values()].includes(null) &&
      _("“?” marks cards whose order a player chose in secret."),
  ]
    .filter(Boolean)
    .join(" ");
}

/** @param {Pick<Group, "calm">} group */
export const ifCalm = ({ calm = null }) =>
  calm === null ? "" : _("{chance} if no Epidemic comes", { chance: percent(calm) });

/**
 * The cards that are too many to name, each lot with its label.
 *
 * @param {Reading} reading
 * @returns {[Group, string][]}
 */
export function remainder({ top, rest, discards }) {
  const [below, gone] = [rest.cities.length, discards.cities.length];
  /** @type {[Group, string][]} */
  const lots = [
    [
      rest,
      top.length > 0
        ? ngettext("The {n} card beneath", "Each of the {n} cards beneath", below)
        : ngettext("The {n} card in the deck", "Each of the {n} cards in the deck", below),
    ],
    [discards, ngettext("The {n} discard", "Each of the {n} discards", gone)],
  ];
  return lots.filter(([{ cities }]) => cities.length > 0);
}

/**
 * @param {Parts} parts
 * @param {Reading | null} reading
 * @param {string} city
 */
export function cityChance({ words }, reading, city) {
  const chance = reading?.chances.get(city);
  if (chance === undefined) return "";
  const figure = reading?.epidemic === null ? ifCalm({ calm: chance }) : percent(chance);
  const terms = { city: words.name(city), chance: figure };
  return chance === null
    ? _("The chance that {city} is drawn this turn is unknown.", terms)
    : _("Chance that {city} is drawn this turn: {chance}.", terms);
}

/**
 * @param {Parts} parts
 * @param {View} view
 * @param {Reading} reading
 * @returns {Section}
 */
export function oddsSection(parts, view, reading) {
  /** @type {(group: Group, cards: string) => string} */
  const line = (group, cards) => {
    const chance = group.chance === null ? _("unknown") : percent(group.chance);
    const aside = ifCalm(group);
    const figures = aside ? `${chance} (${aside})` : chance;
    return _("{cards}: {chance}.", { cards, chance: figures });
  };
  const named = (/** @type {Group} */ { cities }) => list(cities.map((id) => parts.words.name(id)));
  const sections = [
    {
      title: _("One cube from an outbreak"),
      lines: reading.dangers.map((city) => cityChance(parts, reading, city)),
    },
    {
      title: _("Back on top of the deck, top layer first"),
      lines: reading.top.map((layer) => line(layer, named(layer))),
    },
    {
      title: _("Infection cards, by pile"),
      lines: remainder(reading).map(([group, label]) => line(group, label)),
    },
  ];
  return {
    title: _("Odds this turn"),
    lines: [epidemicChance(view), meaning(reading)],
    parts: sections.filter(({ lines }) => lines.length > 0),
  };
}
