/** The position in words: the text view's sections, and what each city holds. */

import { _, list, ngettext } from "../../../shell/i18n.js";
import { COLOURS } from "../draw/pieces.js";
import { isTold, knownCards, unknownCount } from "../draw/telling.js";
import { cityChance, oddsSection, readOdds } from "./odds.js";
import { cardCount, cubeCount } from "./words.js";

/** @import { Section } from "../../../shell/contract.js" */
/** @import { Parts, Prompt, View } from "../types.js" */
/** @import { Reading } from "./odds.js" */

/**
 * @param {Parts} parts
 * @param {View} view
 * @param {string} city
 */
export function contents(parts, view, city) {
  const { shell, words, variant } = parts;
  const cubes = view.cubes[city] ?? {};
  const things = [
    ...COLOURS.flatMap((colour) => (cubes[colour] ? [cubeCount(colour, cubes[colour])] : [])),
    ...variant.features(parts, view, city),
    ...view.players.flatMap((player, seat) => (player.city === city ? [shell.nameOf(seat)] : [])),
  ];
  const terms = { city: words.name(city), colour: words.name(words.colour(city)) };
  return things.length > 0
    ? _("{city} ({colour}): {contents}.", { ...terms, contents: list(things) })
    : _("{city} ({colour}): empty.", terms);
}

/**
 * A City card with its colour, or a role or an Event with what it does.
 *
 * @param {Parts} parts
 * @param {string} id
 */
export function spelt({ words }, id) {
  const colour = words.colour(id);
  return colour
    ? `${words.name(id)}, ${words.name(colour)}`
    : `${words.name(id)}. ${words.text(id)}`;
}

/** @type {(parts: Parts, view: View) => Section[]} */
function players(parts, view) {
  return view.players.map((player, seat) => ({
    title: parts.shell.nameOf(seat),
    lines: [
      player.role ? spelt(parts, player.role) : _("No role yet"),
      player.city && _("Pawn in {city}.", { city: parts.words.name(player.city) }),
      view.active === seat &&
        view.phase === "actions" &&
        ngettext("{n} action left", "{n} actions left", view.actions_left),
      cardCount(player.hand_size),
      ...parts.words
        .sorted(knownCards(player))
        .map((id) => spelt(parts, id))
        .map((card) => (player.hand ? card : _("Told: {card}", { card }))),
      isTold(player) &&
        unknownCount(player) > 0 &&
        ngettext("and {n} more", "and {n} more", unknownCount(player)),
      ...parts.variant
        .aside(player)
        .map((id) => _("Kept aside: {card}", { card: spelt(parts, id) })),
    ],
  }));
}

/** @type {(parts: Parts, view: View, prompt: Prompt, odds: Reading | null) => Section} */
function cities(parts, view, prompt, odds) {
  const { shell, words } = parts;
  /** @param {string[]} ids */
  const byName = (ids) => ids.sort((a, b) => words.name(a).localeCompare(words.name(b)));
  /** @param {string[]} ids */
  const named = (ids) => ({ cities: list(byName(ids).map((id) => words.name(id))) });
  /** @param {string} id */
  const links = (id) =>
    shell.components.edges.flatMap(({ a, b }) => (a === id ? [b] : b === id ? [a] : []));
  const all = byName(shell.components.cities.map(({ id }) => id));
  const brink = all.filter((id) => Object.values(view.cubes[id] ?? {}).includes(3));
  return {
    title: _("Cities"),
    lines: [brink.length > 0 && _("One cube from an outbreak: {cities}.", named(brink))],
    parts: all.map((id) => ({
      title: words.name(id),
      lines: [
        contents(parts, view, id),
        links(id).length > 0 && _("Linked to {cities}.", named(links(id))),
        cityChance(parts, odds, id),
        prompt.targets?.get(id)?.hint,
      ],
    })),
  };
}

/** @type {(parts: Parts, title: string, discards: string[], gone: string[]) => Section} */
function pile({ words }, title, discards, gone) {
  /** @param {string[]} ids */
  const named = (ids) => ({ cards: list(ids.map((id) => words.name(id)).reverse()) });
  return {
    title,
    lines: [
      discards.length > 0 && _("Discards, latest first: {cards}.", named(discards)),
      gone.length > 0 && _("Out of the game: {cards}.", named(gone)),
    ],
  };
}

/**
 * @param {Parts} parts
 * @param {View} view
 * @param {Prompt} prompt
 * @param {Element} tracks As drawn: each gauge already has its sentence.
 * @returns {Section[]}
 */
export function outline(parts, view, prompt, tracks) {
  const odds = readOdds(parts, view);
  return [
    { title: _("Players"), parts: players(parts, view) },
    {
      title: _("Supplies and tracks"),
      lines: [...tracks.querySelectorAll(".gauge")].map((gauge) => gauge.ariaLabel),
      parts: [
        pile(parts, _("Player cards"), view.player_discard, view.player_removed),
        pile(parts, _("Infection cards"), view.infection_discard, view.infection_removed),
      ],
    },
    ...(parts.variant.sections?.(parts, view) ?? []),
    ...(odds ? [oddsSection(parts, view, odds)] : []),
    cities(parts, view, prompt, odds),
  ];
}
