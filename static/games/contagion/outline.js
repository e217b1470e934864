/** The position in words: the text view's sections, and what each city holds. */

import { _, list, ngettext } from "../../shell/i18n.js";
import { cardCount, cubeCount } from "./glossary.js";
import { COLOURS } from "./pieces.js";

/** @import { Section } from "../../shell/contract.js" */
/** @import { Ask, Kit, View } from "./types.js" */

/**
 * @param {Kit} kit
 * @param {View} view
 * @param {string} city
 */
export function contents(kit, view, city) {
  const { shell, words, variant } = kit;
  const cubes = view.cubes[city] ?? {};
  const things = [
    ...COLOURS.flatMap((colour) => (cubes[colour] ? [cubeCount(colour, cubes[colour])] : [])),
    ...variant.features(kit, view, city),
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
 * @param {Kit} kit
 * @param {string} id
 */
export function spelt({ words }, id) {
  const colour = words.colour(id);
  return colour
    ? `${words.name(id)}, ${words.name(colour)}`
    : `${words.name(id)}. ${words.text(id)}`;
}

/** @type {(kit: Kit, view: View) => Section[]} */
function players(kit, view) {
  return view.players.map((player, seat) => ({
    title: kit.shell.nameOf(seat),
    lines: [
      player.role ? spelt(kit, player.role) : _("No role yet"),
      player.city && _("Pawn in {city}.", { city: kit.words.name(player.city) }),
      view.active === seat &&
        view.phase === "actions" &&
        ngettext("{n} action left", "{n} actions left", view.actions_left),
      cardCount(player.hand_size),
      ...kit.words.sorted(player.hand ?? []).map((id) => spelt(kit, id)),
      ...kit.variant.aside(player).map((id) => _("Kept aside: {card}", { card: spelt(kit, id) })),
    ],
  }));
}

/** @type {(kit: Kit, view: View, ask: Ask) => Section} */
function cities(kit, view, ask) {
  const { shell, words } = kit;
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
        contents(kit, view, id),
        links(id).length > 0 && _("Linked to {cities}.", named(links(id))),
        ask.targets?.get(id)?.hint,
      ],
    })),
  };
}

/** @type {(kit: Kit, title: string, discards: string[], gone: string[]) => Section} */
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
 * @param {Kit} kit
 * @param {View} view
 * @param {Ask} ask
 * @param {Element} tracks As drawn: each gauge already has its sentence.
 * @returns {Section[]}
 */
export function outline(kit, view, ask, tracks) {
  return [
    { title: _("Players"), parts: players(kit, view) },
    {
      title: _("Supplies and tracks"),
      lines: [...tracks.querySelectorAll("[data-gauge]")].map((gauge) => gauge.ariaLabel),
      parts: [
        pile(kit, _("Player cards"), view.player_discard, view.player_removed),
        pile(kit, _("Infection cards"), view.infection_discard, view.infection_removed),
      ],
    },
    ...(kit.variant.sections?.(kit, view) ?? []),
    cities(kit, view, ask),
  ];
}
