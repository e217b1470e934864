/** Iberia's own lines of the log. */

import { _, ngettext } from "../../../shell/i18n.js";
import { naming } from "../../contagion/text/log.js";
import { cubeCount } from "../../contagion/text/words.js";
import { regionName } from "../draw/map.js";
import { diseaseName, diseaseTitle, hospitalName, tokenCount, trait } from "./words.js";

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
    return ["train", "ship"].includes(event.by)
      ? _("{name} takes {other} along to {city}.", terms)
      : _("{name} sends {other} to {city}.", terms);
  }
  if (event.card) return _("{name} sails to {city}, spending {card}.", terms);
  if (["ship", "ships_arrive"].includes(event.by)) return _("{name} sails to {city}.", terms);
  if (event.by === "train") return _("{name} takes the train to {city}.", terms);
  return _("{name} goes to {city}.", terms);
}

/**
 * @param {Parts} parts
 * @param {Of<"hospital_built">} event
 */
function building(parts, { seat, colour, city, card, moved_from }) {
  const { who, named } = naming(parts);
  const terms = {
    name: who(seat),
    hospital: hospitalName(colour),
    city: named(city),
    origin: named(moved_from),
    card: named(card),
  };
  if (moved_from) {
    return card
      ? _("{name} moves {hospital} from {origin} to {city}, spending {card}.", terms)
      : _("{name} moves {hospital} from {origin} to {city}.", terms);
  }
  return card
    ? _("{name} builds {hospital} in {city}, spending {card}.", terms)
    : _("{name} builds {hospital} in {city}.", terms);
}

/**
 * What a player did.
 *
 * @param {Parts} parts
 * @param {Extract<GameEvent, {seat: number}>} event
 */
function deed(parts, event) {
  const { who, named, all } = naming(parts);
  const name = who(event.seat);
  switch (event.type) {
    case "pawn_placed":
      return _("{name} starts in {city}.", { name, city: named(event.city) });
    case "pawn_moved":
      return journey(parts, event);
    case "prevention_placed": {
      const region = regionName(parts, event.region);
      return _("{name} puts the prevention token between {region}.", { name, region });
    }
    case "rail_built":
      return _("{name} lays a rail between {a} and {b}.", {
        name,
        a: named(event.a),
        b: named(event.b),
      });
    case "hospital_built":
      return building(parts, event);
    case "cubes_removed": {
      const terms = { name, cubes: cubeCount(event.colour, event.count), city: named(event.city) };
      return event.by === "hospital"
        ? _("The new hospital clears {cubes} from {city}.", terms)
        : _("{name} removes {cubes} from {city}.", terms);
    }
    case "purified": {
      const { count, region, card } = event;
      const terms = { name, tokens: tokenCount(count), region: regionName(parts, region) };
      return card
        ? _("{name} puts {tokens} between {region}, spending {card}.", {
            ...terms,
            card: named(card),
          })
        : _("{name} puts {tokens} between {region}.", terms);
    }
    case "card_recovered": {
      const terms = { name, card: named(event.card), given: named(event.given) };
      return event.given
        ? _("{name} swaps {given} for {card}, from the discards.", terms)
        : _("{name} takes {card} back from the discards.", terms);
    }
    case "deck_arranged":
      return event.cards
        ? _("{name} puts the next Player cards in order: {cards}.", {
            name,
            cards: all(event.cards),
          })
        : _("{name} puts the next Player cards in order.", { name });
    case "event_replayed":
      return _("{name} plays {card} again, from the discards.", { name, card: named(event.card) });
    case "actions_gained":
      return ngettext("{name} gains {n} action.", "{name} gains {n} actions.", event.count, {
        name,
      });
    default:
      return null;
  }
}

/**
 * @param {Parts} parts
 * @param {Of<"patient_moved">} event
 */
function patient({ words }, { origin, to, colour, fleeing, returned }) {
  const terms = { origin: words.name(origin), city: words.name(to), disease: diseaseName(colour) };
  if (returned)
    return _(
      "A patient from {origin} finds no room in {city}: the cube returns to the supply.",
      terms,
    );
  return fleeing
    ? _("A patient with {disease} flees from {origin} to {city}.", terms)
    : _("A patient with {disease} goes from {origin} to {city}, seeking the hospital.", terms);
}

/**
 * @param {Parts} parts
 * @param {GameEvent} event
 * @returns {LogLine | null}
 */
export function describe(parts, event) {
  const { who, named, all } = naming(parts);
  switch (event.type) {
    case "historical_disease_drawn": {
      const terms = { disease: diseaseTitle(event.colour), trait: trait(event.colour) };
      return { text: _("Historical disease: {disease}. {trait}", terms), tone: "bad" };
    }
    case "researched": {
      const { seat, colour, cards } = event;
      const terms = { name: who(seat), disease: diseaseName(colour), cards: all(cards) };
      const text = _("{name} researches {disease}, spending {cards}.", terms);
      return { text, seat, tone: "good" };
    }
    case "tokens_released": {
      const tokens = tokenCount(event.count);
      return { text: _("The new hospital adds {tokens} to the supply.", { tokens }), tone: "good" };
    }
    case "token_spent": {
      const terms = { cubes: cubeCount(event.colour, 1), city: named(event.city) };
      return { text: _("A purification token keeps {cubes} out of {city}.", terms), tone: "good" };
    }
    case "infection_prevented": {
      const city = named(event.city);
      const text = _("No cube is added to {city}: the prevention token protects it.", { city });
      return { text, tone: "good" };
    }
    case "infected": {
      const { cause, source, city, colour, total } = event;
      if (cause !== "spread") return null;
      const terms = {
        origin: named(source),
        disease: diseaseName(colour),
        city: named(city),
        cubes: cubeCount(colour, total),
      };
      return { text: _("From {origin}, {disease} also reaches {city}: now {cubes}.", terms) };
    }
    case "patient_moved":
      return { text: patient(parts, event) };
    case "hospital_overrun": {
      const city = named(event.city);
      return { text: _("The hospital in {city} is overrun!", { city }), tone: "bad" };
    }
    default: {
      if (!("seat" in event)) return null;
      const text = deed(parts, event);
      return text ? { text, seat: event.seat } : null;
    }
  }
}
