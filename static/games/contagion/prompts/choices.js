/** Ways of choosing that these games share: a journey, a pawn, a set of cards, an order. */

import { _, ngettext } from "../../../shell/i18n.js";
import { numbered, thing } from "../../../shell/things.js";
import { card } from "../draw/cards.js";
import { pawnToken } from "../draw/pieces.js";
import { cardKind } from "../things.js";
import { namesOf } from "./question.js";

/** @import { Question } from "./question.js" */
/** @import { Action, Move, Of, Prompt, Target } from "../types.js" */

/**
 * What the others see during someone's actions.
 *
 * @param {Question} q
 * @returns {Prompt}
 */
export function watchingTurn({ view, terms }) {
  return {
    text: ngettext(
      "{name}’s turn: {n} action left.",
      "{name}’s turn: {n} actions left.",
      view.actions_left,
      terms,
    ),
  };
}

/**
 * What the others see during an Event.
 *
 * @param {Question} q
 * @param {string} [event] By default, a step goes by the id of its card.
 * @returns {Prompt}
 */
export function watchingEvent({ parts, step, terms }, event = step.type) {
  return { text: _("{name} is playing {card}.", { ...terms, card: parts.words.name(event) }) };
}

/**
 * @typedef {object} Way
 * @property {Target["cost"]} cost
 * @property {Action} action
 * @property {boolean} plain Whether it spends no card and needs no further choice.
 */

/**
 * The cities within reach, and what a tap on a city does: it goes there at once only by a plain
 * way that is the only one. For a city that one action cannot reach for free, routes are looked up.
 *
 * @param {Question} q
 * @param {Map<string, Way[]>} routes By destination, cheapest first.
 * @param {(city: string) => Move} [attempt] The move whose refusal says why a city is out of reach.
 */
export function journeys(q, routes, attempt = q.parts.variant.walk) {
  const { shell, words } = q.parts;
  // An Event's journey takes no action, and is no part of a route.
  const finder = ["actions", "dispatch"].includes(q.step.type) && q.parts.routes;
  /** @type {Map<string, Target>} */
  const targets = new Map();
  for (const [city, [way]] of routes) {
    if (!way) continue;
    const { label, detail = "" } = way.action;
    targets.set(city, { cost: way.cost, hint: _("{way}: {cost}.", { way: label, cost: detail }) });
  }
  /** @param {string} city */
  const onCity = (city) => {
    const ways = routes.get(city) ?? [];
    const [first] = ways;
    const actions = ways.map((way) => way.action);
    const distant = city !== q.here && ways.every(({ cost }) => cost !== "action");
    if (finder && distant) finder.open(city, actions);
    else if (!first) shell.play(attempt(city));
    else if (ways.length === 1 && first.plain) first.action.run();
    else shell.choose(_("Go to {city}", { city: words.name(city) }), actions);
  };
  return { targets, onCity, about: q.cities(q.here) };
}

/**
 * A button for each pawn that the moves name, and the same by a tap on the map.
 *
 * @param {Question} q
 * @param {Of<"dispatch" | "choose_pawn">[]} moves
 */
export function pawnChoice(q, moves) {
  return {
    buttons: moves.map((move) =>
      q.action(move, q.parts.shell.nameOf(move.pawn), { icon: pawnToken(move.pawn) }),
    ),
    pawns: new Map(moves.map((move) => [move.pawn, move])),
    about: moves.map((move) => thing("pawn", move.pawn)),
  };
}

/**
 * @param {string[]} cards
 * @param {string} id
 */
function toggled(cards, id) {
  return cards.includes(id) ? cards.filter((other) => other !== id) : [...cards, id];
}

/**
 * Picking the cards to spend, among those that some legal set holds.
 *
 * @param {Question} q
 * @param {Of<"cure" | "research">} move
 * @param {Of<"cure" | "research">[]} sets
 * @param {string} label Of the button that spends them.
 * @returns {Omit<Prompt, "text">}
 */
export function setChoice(q, move, sets, label) {
  const chosen = q.draft?.cards ?? [];
  const candidates = q.parts.words.sorted([...new Set(sets.flatMap((set) => set.cards ?? []))]);
  const cards = candidates.map((id) =>
    card(q.parts, id, {
      chosen: chosen.includes(id),
      onclick: () => q.redraft({ move, cards: toggled(chosen, id) }),
    }),
  );
  return {
    actions: [q.action({ ...move, cards: chosen }, label, { primary: true }), q.back()],
    onCity: q.parts.point,
    tray: { label: _("Cards to spend"), cards },
    about: namesOf(cards),
  };
}

/**
 * Putting the step's cards in order. They move to the front in the order in which they are
 * tapped; the rest keep theirs.
 *
 * @param {Question} q
 * @param {string} label Of the tray.
 * @returns {Omit<Prompt, "text">}
 */
export function orderChoice(q, label) {
  const seen = q.step.cards ?? [];
  // Two Epidemics have the same id, so the draft holds places.
  const places = seen.map((_id, i) => String(i));
  const placed = q.draft?.cards ?? [];
  const order = [...placed, ...places.filter((place) => !placed.includes(place))];
  const cardAt = (/** @type {string} */ place) => seen[Number(place)] ?? "";
  const names = numbered(seen.map((id) => thing(cardKind(q.step), id)));
  /** @type {Move} */
  const move = { type: "arrange", cards: order.map(cardAt) };
  /** @param {string} place */
  const tap = (place) => {
    if (q.parts.words.colour(cardAt(place))) q.parts.point(cardAt(place));
    if (q.mine) q.redraft({ cards: toggled(placed, place) });
  };
  const cards = order.map((place, i) =>
    card(q.parts, cardAt(place), {
      name: names[Number(place)],
      rank: i + 1,
      chosen: placed.includes(place) || undefined,
      onclick: () => tap(place),
    }),
  );
  if (!q.mine) return seen.length > 0 ? { tray: { label, cards } } : {};
  const cities = seen.filter((id) => q.parts.words.colour(id));
  return {
    actions: [
      q.action(move, _("Confirm this order"), { primary: true }),
      { label: _("Start again"), disabled: placed.length === 0, run: () => q.redraft(null) },
    ],
    targets: new Map(cities.map((id) => [id, { cost: "free", hint: _("Can be chosen.") }])),
    onCity: (city) => (seen.includes(city) ? tap(String(seen.indexOf(city))) : q.parts.point(city)),
    tray: { label, cards },
    about: names,
  };
}
