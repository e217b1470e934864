/** Pandemic's own lines of the log. */

import { _ } from "../../../shell/i18n.js";
import { naming } from "../../contagion/text/log.js";
import { diseaseName } from "./words.js";

/** @import { LogLine } from "../../../shell/contract.js" */
/** @import { GameEvent, Of, Parts } from "../../contagion/types.js" */

/**
 * @param {Parts} parts
 * @param {Of<"pawn_moved">} event
 */
function journey(parts, event) {
  const { who, named } = naming(parts);
  const terms = {
    name: who(event.seat),
    other: who(event.pawn),
    city: named(event.to),
    card: named(event.card),
  };
  if (event.pawn !== event.seat) {
    return event.card
      ? _("{name} sends {other} to {city}, spending {card}.", terms)
      : _("{name} sends {other} to {city}.", terms);
  }
  if (event.card) return _("{name} flies to {city}, spending {card}.", terms);
  if (event.by === "shuttle_flight") return _("{name} takes the shuttle to {city}.", terms);
  if (event.by === "airlift") return _("{name} is airlifted to {city}.", terms);
  return _("{name} goes to {city}.", terms);
}

/**
 * @param {Parts} parts
 * @param {Of<"station_built">} event
 */
function building(parts, { seat, city, card, moved_from }) {
  const { who, named } = naming(parts);
  const terms = {
    name: who(seat),
    city: named(city),
    origin: named(moved_from),
    card: named(card),
  };
  if (moved_from) {
    return card
      ? _("{name} moves the research station from {origin} to {city}, spending {card}.", terms)
      : _("{name} moves the research station from {origin} to {city}.", terms);
  }
  return card
    ? _("{name} builds a research station in {city}, spending {card}.", terms)
    : _("{name} builds a research station in {city}.", terms);
}

/**
 * @param {Parts} parts
 * @param {GameEvent} event
 * @returns {LogLine | null}
 */
export function describe(parts, event) {
  const { who, named, all } = naming(parts);
  switch (event.type) {
    case "pawn_moved":
      return { text: journey(parts, event), seat: event.seat };
    case "station_built":
      return { text: building(parts, event), seat: event.seat };
    case "cured": {
      const { seat, colour, cards } = event;
      const terms = { name: who(seat), disease: diseaseName(colour), cards: all(cards) };
      return { text: _("{name} cures {disease}, spending {cards}.", terms), seat, tone: "good" };
    }
    case "eradicated": {
      const disease = diseaseName(event.colour);
      return { text: _("The team has eradicated {disease}.", { disease }), tone: "good" };
    }
    case "event_stored": {
      const terms = { name: who(event.seat), card: named(event.card) };
      return { text: _("{name} takes {card} back from the discards.", terms), seat: event.seat };
    }
    case "forecast_arranged": {
      const { seat, cards } = event;
      const name = who(seat);
      const text = cards
        ? _("{name} puts the next infections in order: {cards}.", { name, cards: all(cards) })
        : _("{name} puts the next infections in order.", { name });
      return { text, seat };
    }
    case "infection_card_removed": {
      const city = named(event.city);
      return { text: _("The {city} Infection card leaves the game.", { city }), seat: event.seat };
    }
    case "infections_skipped":
      return { text: _("The night is quiet: no city is infected."), tone: "good" };
    case "infection_prevented": {
      const { city, colour, reason } = event;
      const terms = { city: named(city), disease: diseaseName(colour), role: named(reason) };
      const text = terms.role
        ? _("No cube is added to {city}: it is protected ({role}).", terms)
        : _("No cube is added to {city}: {disease} is eradicated.", terms);
      return { text, tone: "good" };
    }
    default:
      return null;
  }
}
