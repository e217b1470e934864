/** What matters to someone who has been away from one of these games. */

import { _, ngettext } from "../../../shell/i18n.js";
import { ofType } from "../../../shell/moves.js";
import { fact, someOf } from "../../../shell/past/summary.js";
import { naming } from "./log.js";

/** @import { GameEvent, Parts } from "../types.js" */

/** With this many cubes of one colour, the next starts an outbreak. */
const FULL = 3;

/**
 * @param {Parts} parts
 * @param {GameEvent[]} events
 */
function disasters(parts, events) {
  const { named } = naming(parts);
  const epidemics = ofType(events, "epidemic_struck").length;
  const struck = ofType(events, "infection_drawn").filter(({ cause }) => cause === "epidemic");
  const outbreaks = ofType(events, "outbreak");
  const cities = (/** @type {{city: string}[]} */ some) => someOf(some.map((e) => named(e.city)));
  const epidemic =
    struck.length > 0
      ? ngettext("{n} Epidemic: {cities}.", "{n} Epidemics: {cities}.", epidemics, {
          cities: cities(struck),
        })
      : ngettext("{n} Epidemic.", "{n} Epidemics.", epidemics);
  const outbreak = ngettext(
    "{n} outbreak: {cities} ({total} in all).",
    "{n} outbreaks: {cities} ({total} in all).",
    outbreaks.length,
    { cities: cities(outbreaks), total: outbreaks.at(-1)?.number ?? 0 },
  );
  return [...fact(epidemics && epidemic, "bad"), ...fact(outbreaks.length && outbreak, "bad")];
}

/**
 * What the others did to the reader's pawn and hand, and what was drawn for them.
 *
 * @param {Parts} parts
 * @param {GameEvent[]} events
 * @param {number | null} seat
 */
function toMe(parts, events, seat) {
  const { named } = naming(parts);
  const moved = ofType(events, "pawn_moved").findLast(({ pawn }) => pawn === seat);
  const cards = [
    ...ofType(events, "card_shared").flatMap((e) => (e.receiver === seat ? e.card : [])),
    ...ofType(events, "cards_drawn").flatMap((e) => (e.seat === seat ? (e.cards ?? []) : [])),
  ];
  const sentences = [
    moved && _("Your pawn is now in {city}.", { city: named(moved.to) }),
    cards.length > 0 && _("You received {cards}.", { cards: someOf(cards.map(named)) }),
  ];
  return fact(sentences.filter(Boolean).join(" "));
}

/**
 * The cities that were filled and that nobody has seen to since.
 *
 * @param {GameEvent[]} events
 */
function filled(events) {
  /** @type {Map<string, string>} */
  const full = new Map();
  for (const event of events) {
    if (event.type === "infected" && event.total >= FULL) {
      full.set(`${event.city}/${event.colour}`, event.city);
    } else if (event.type === "treated" || event.type === "cubes_removed") {
      full.delete(`${event.city}/${event.colour}`);
    } else if (event.type === "patient_moved") {
      full.delete(`${event.origin}/${event.colour}`);
    }
  }
  return [...full.values()];
}

/**
 * @param {Parts} parts
 * @param {GameEvent[]} events
 * @param {number | null} seat
 */
export function summarise(parts, events, seat) {
  const { named } = naming(parts);
  const { cures, works } = parts.variant.gains(parts, events);
  const full = filled(events).map(named);
  const played = ofType(events, "event_played").map(({ card }) => named(card));
  const treated = ofType(events, "treated").reduce((sum, { count }) => sum + count, 0);
  return [
    ...disasters(parts, events),
    ...cures,
    ...toMe(parts, events, seat),
    ...fact(full.length && _("Now at three cubes: {cities}.", { cities: someOf(full) })),
    ...works,
    ...fact(played.length && _("Events played: {cards}.", { cards: someOf(played) })),
    ...fact(treated && ngettext("{n} cube treated.", "{n} cubes treated.", treated)),
  ];
}
