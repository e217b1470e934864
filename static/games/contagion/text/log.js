/** The lines of the log that these games share. */

import { _, list, ngettext } from "../../../shell/i18n.js";
import { cardCount, cubeCount } from "./words.js";

/** @import { LogLine } from "../../../shell/contract.js" */
/** @import { GameEvent, Of, Parts } from "../types.js" */

/**
 * How a sentence names a seat, a city or a card, and several cards.
 *
 * @param {Parts} parts
 */
export function naming({ shell, words }) {
  const named = (/** @type {string | null} */ id) => words.name(id);
  return { who: shell.nameOf, named, all: (/** @type {string[]} */ ids) => list(ids.map(named)) };
}

/**
 * @param {Parts} parts
 * @param {Of<"infected">} event
 */
function infection({ words }, { city, cause, source, colour, total }) {
  const values = { city: words.name(city), cubes: cubeCount(colour, total) };
  if (cause === "setup") return _("{city} starts with {cubes}.", values);
  if (source) return _("It spreads to {city}: now {cubes}.", values);
  if (cause === "epidemic") return _("The Epidemic strikes {city}: now {cubes}.", values);
  return _("{city} is infected: now {cubes}.", values);
}

/**
 * Whether an earlier outbreak set this one off. Older games' events do not say `carried`.
 *
 * @param {Of<"outbreak">} event
 */
export const chained = ({ source, carried, number }) => source !== null && !carried && number > 1;

/**
 * @param {Parts} parts
 * @param {string | undefined} reason
 */
export function endingTitle(parts, reason) {
  if (reason === "outbreaks") return _("Too many outbreaks");
  if (reason === "cubes") return _("A disease spread too far");
  if (reason === "cards") return _("Time ran out");
  return parts.variant.victory();
}

/**
 * What a player did.
 *
 * @param {Parts} parts
 * @param {Extract<GameEvent, {seat: number}>} event
 * @returns {string | null}
 */
function deed(parts, event) {
  const { who, named, all } = naming(parts);
  const name = who(event.seat);
  /** @param {Of<"cards_dealt" | "cards_drawn">} event */
  const dealt = ({ cards, count }) => (cards ? all(cards) : cardCount(count));
  switch (event.type) {
    case "role_taken":
      return _("{name}’s role: {role}.", { name, role: named(event.role) });
    case "cards_dealt":
      return _("{name} is dealt {cards}.", { name, cards: dealt(event) });
    case "treated": {
      const terms = { name, city: named(event.city), cubes: cubeCount(event.colour, event.count) };
      return event.automatic
        ? _("{name}’s presence clears {cubes} from {city}.", terms)
        : _("{name} treats {cubes} in {city}.", terms);
    }
    case "consent_declined":
      return _("{name} declines {other}’s request.", { name, other: who(event.asker) });
    case "actions_ended":
      if (!event.unused) return null;
      return ngettext(
        "{name} leaves {n} action unused.",
        "{name} leaves {n} actions unused.",
        event.unused,
        { name },
      );
    case "event_played":
      return event.leaves_game
        ? _("{name} plays {card}, which leaves the game.", { name, card: named(event.card) })
        : _("{name} plays {card}.", { name, card: named(event.card) });
    case "cards_told":
      return event.new.length < event.cards.length
        ? _("{name} tells the team: “I also hold {cards}.”", { name, cards: all(event.new) })
        : _("{name} tells the team: “I hold {cards}.”", { name, cards: all(event.cards) });
    case "held":
      return _("{name} asks the table to wait.", { name });
    case "cards_drawn":
      return event.count ? _("{name} draws {cards}.", { name, cards: dealt(event) }) : null;
    case "discarded":
      return _("{name} discards {card}.", { name, card: named(event.card) });
    default:
      return null;
  }
}

/**
 * @param {Parts} parts
 * @param {GameEvent} event
 * @returns {LogLine | null}
 */
export function describe(parts, event) {
  const { who, named } = naming(parts);
  switch (event.type) {
    case "turn_started": {
      const text = _("Turn {turn}: {name}", { name: who(event.seat), turn: event.turn });
      return { text, seat: event.seat, tone: "heading" };
    }
    case "card_shared": {
      const terms = { name: who(event.giver), card: named(event.card), other: who(event.receiver) };
      return { text: _("{name} gives the {card} card to {other}.", terms), seat: event.giver };
    }
    case "epidemic_struck": {
      const values = { number: event.number, rate: event.infection_rate };
      return {
        text: _("Epidemic number {number}! The infection rate is {rate}.", values),
        tone: "bad",
      };
    }
    case "infected":
      return { text: infection(parts, event) };
    case "outbreak": {
      const values = { city: named(event.city), number: event.number };
      const text = chained(event)
        ? _("Chain reaction: outbreak number {number}, in {city}!", values)
        : _("Outbreak number {number}, in {city}!", values);
      return { text, tone: "bad" };
    }
    case "intensified":
      return {
        text: ngettext(
          "{n} Infection card goes back on top of the deck.",
          "{n} Infection cards are shuffled back on top of the deck.",
          event.count,
        ),
      };
    case "game_ended": {
      const values = { reason: endingTitle(parts, event.reason) };
      return event.won
        ? { text: _("{reason}: the team wins!", values), tone: "good" }
        : { text: _("{reason}: the team loses.", values), tone: "bad" };
    }
    default: {
      if (!("seat" in event)) return null;
      const text = deed(parts, event);
      return text ? { text, seat: event.seat } : null;
    }
  }
}
