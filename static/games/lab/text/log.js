/** The game's story, one line of the log for each event. */

import { _, list, ngettext } from "../../../shell/i18n.js";
import { tieBreak, verdict } from "./ending.js";
import { verdictLine, works } from "./verdicts.js";
import { entryOf, nameOf } from "./words.js";

/** @import { LogLine } from "../../../shell/contract.js" */
/** @import { Card, GameEvent, Shell } from "../types.js" */
/**
 * @typedef {object} Names
 * @property {(seat: number) => string} player
 * @property {(seats: number[]) => string} players
 * @property {(id: string) => Card} entry
 * @property {(id: string) => string} card
 * @property {(ids: string[]) => string} cards
 */

/**
 * @template {GameEvent["type"]} Type
 * @typedef {(event: Extract<GameEvent, {type: Type}>, names: Names) => LogLine | null} Teller
 */

/**
 * @param {number} seat
 * @param {string | (string | false | null)[]} sentences
 * @param {LogLine["tone"]} [tone]
 * @returns {LogLine}
 */
function told(seat, sentences, tone) {
  return { seat, tone, text: [sentences].flat().filter(Boolean).join(" ") };
}

/** @type {Record<string, (n: number, terms: {name: string, total: number}) => string>} */
const GAINS = {
  cure: (n, terms) =>
    ngettext(
      "{name} gains {n} cure point (now {total}).",
      "{name} gains {n} cure points (now {total}).",
      n,
      terms,
    ),
  infection: (n, terms) =>
    ngettext(
      "{name} takes {n} infection (now {total}).",
      "{name} takes {n} infections (now {total}).",
      n,
      terms,
    ),
  // A track that has just wrapped round to 0 would only puzzle: the next line explains it.
  complication: (n, terms) =>
    terms.total < n
      ? ngettext(
          "{name} takes {n} more complication.",
          "{name} takes {n} more complications.",
          n,
          terms,
        )
      : ngettext(
          "{name} takes {n} complication (now {total}).",
          "{name} takes {n} complications (now {total}).",
          n,
          terms,
        ),
};

/** @type {typeof GAINS} */
const LOSSES = {
  cure: (n, terms) =>
    ngettext(
      "{name} loses {n} cure point (now {total}).",
      "{name} loses {n} cure points (now {total}).",
      n,
      terms,
    ),
  infection: (n, terms) =>
    ngettext(
      "{name} is rid of {n} infection (now {total}).",
      "{name} is rid of {n} infections (now {total}).",
      n,
      terms,
    ),
  complication: (n, terms) =>
    ngettext(
      "{name} is rid of {n} complication (now {total}).",
      "{name} is rid of {n} complications (now {total}).",
      n,
      terms,
    ),
};

/** @type {Teller<"track_moved">} */
function trackMoved({ seat, track, change, value, cause, card }, names) {
  const terms = { name: names.player(seat), total: value };
  if (cause === "complications") {
    const text = _("Three complications become an infection for {name} (now {total}).", terms);
    return told(seat, text, "bad");
  }
  const what = (change > 0 ? GAINS : LOSSES)[track](Math.abs(change), terms);
  const text =
    cause === "card" && card ? _("{card}: {what}", { card: names.card(card), what }) : what;
  return told(seat, text, (track === "cure") === change > 0 ? "good" : "bad");
}

/** @type {Teller<"card_played">} */
function cardPlayed({ seat, card, patient, strength, virulence, cured }, names) {
  const terms = {
    name: names.player(seat),
    card: names.card(card),
    patient: names.player(patient),
  };
  return told(seat, [
    seat === patient
      ? _("{name} plays “{card}”.", terms)
      : _("{name} helps {patient} with “{card}”.", terms),
    cured && strength < virulence
      ? _("It is an outright cure.")
      : _("Strength {strength} against virulence {virulence}.", { strength, virulence }),
  ]);
}

/** @type {Teller<"scheme_played">} */
function schemePlayed({ seat, card, target, cancelled, cancelled_seat }, names) {
  const terms = { name: names.player(seat), card: names.card(card), target: names.player(target) };
  const undone =
    cancelled &&
    _("It cancels “{card}”, played by {name}.", {
      card: names.card(cancelled),
      name: names.player(cancelled_seat ?? target),
    });
  return told(seat, [_("{name} schemes against {target} with “{card}”.", terms), undone], "bad");
}

/** @type {Teller<"fight_ended">} */
function fightEnded({ patient, microbe, cured, helpers, automatic }, names) {
  const terms = {
    name: names.player(patient),
    card: names.card(microbe),
    helpers: names.players(helpers),
  };
  if (cured) {
    const text = helpers.length
      ? _("{name} beats “{card}” with help from {helpers}.", terms)
      : _("{name} beats “{card}” alone.", terms);
    return told(patient, text, "good");
  }
  const text = automatic
    ? _("{name} has nothing left to try against “{card}”.", terms)
    : _("{name} gives up against “{card}”.", terms);
  return told(patient, text, "bad");
}

/** @type {Teller<"dug">} */
function dug({ seat, skipped, card }, names) {
  const name = names.player(seat);
  return told(seat, [
    card
      ? _("{name} digs up “{card}”.", { name, card: names.card(card) })
      : _("{name} digs, but no microbe is left.", { name }),
    skipped.length > 0 && _("Discarded on the way: {cards}.", { cards: names.cards(skipped) }),
  ]);
}

/** @type {Teller<"scourge_struck">} */
function scourgeStruck({ seat, card, victims, bad_luck }, names) {
  const terms = { card: names.card(card), names: names.players(victims), n: bad_luck };
  if (victims.length === 0) return told(seat, _("“{card}” strikes nobody.", terms));
  return told(seat, _("“{card}” strikes {names}. The bad-luck card shows {n}.", terms), "bad");
}

/** @type {Teller<"discarded">} */
function discarded({ seat, count, cards, forced_by }, names) {
  if (count === 0) return null;
  const what = ngettext(
    "{name} discards {n} treatment.",
    "{name} discards {n} treatments.",
    count,
    { name: names.player(seat) },
  );
  if (!forced_by) return told(seat, [what, aside(cards, names)]);
  return told(
    seat,
    [_("{card}: {what}", { card: names.card(forced_by), what }), aside(cards, names)],
    "bad",
  );
}

/**
 * The cards concerned, for a reader who may see them.
 *
 * @param {string[] | null} cards
 * @param {Names} names
 */
function aside(cards, names) {
  return cards?.length ? `(${names.cards(cards)})` : null;
}

/**
 * A turn's start and a window's steps show in the lines round them.
 *
 * @type {{[Type in GameEvent["type"]]?: Teller<Type>}}
 */
const TELLERS = {
  character_chosen: ({ seat, character }, { player, card }) =>
    told(
      seat,
      _("{name} takes the character “{card}”.", { name: player(seat), card: card(character) }),
    ),
  generic_board_kept: ({ seat }, { player }) =>
    told(seat, _("{name} keeps the generic board.", { name: player(seat) })),
  round_started: ({ round, patient_zero }, { player }) => ({
    text: _("Round {round}: {name} is Patient Zero", { round, name: player(patient_zero) }),
    tone: "heading",
  }),
  trimmed: ({ seat, card, at_random }, names) =>
    told(seat, [
      at_random
        ? _("A card is removed at random from the round hand.")
        : _("From beyond the grave, {name} removes a card from the round hand.", {
            name: names.player(seat),
          }),
      aside(card ? [card] : null, names),
    ]),
  picked: ({ seat, card, automatic }, names) => {
    const terms = { name: names.player(seat), card: names.card(card) };
    return told(
      seat,
      automatic ? _("{name} is left with “{card}”.", terms) : _("{name} picks “{card}”.", terms),
    );
  },
  dug,
  contagion_spread: ({ seat, card, victims }, names) =>
    victims.length > 0
      ? told(
          seat,
          _("Contagion! “{card}” also infects {names}.", {
            card: names.card(card),
            names: names.players(victims),
          }),
          "bad",
        )
      : null,
  scourge_struck: scourgeStruck,
  round_ended: ({ round }) => ({ text: _("Round {round} is over.", { round }) }),
  fight_started: ({ patient, microbe, virulence }, { player, card }) =>
    told(
      patient,
      _("{name} fights “{card}”, of virulence {virulence}.", {
        name: player(patient),
        card: card(microbe),
        virulence,
      }),
    ),
  card_played: cardPlayed,
  card_tried: ({ seat, microbe, card, verdict }, { player, entry }) =>
    card && verdict
      ? told(
          seat,
          verdictLine(verdict, entry(card), entry(microbe)),
          works(verdict) ? "good" : "bad",
        )
      : told(seat, _("{name} tries a card that does not work.", { name: player(seat) })),
  quiz_started: ({ winners }, { player }) => ({
    text: _("{verdict}. A short quiz closes the game.", { verdict: verdict(winners.map(player)) }),
  }),
  question_answered: ({ seat, microbe, right }, { card }) =>
    right
      ? told(seat, _("Quiz: a right answer on “{card}”.", { card: card(microbe) }), "good")
      : told(seat, _("Quiz: a wrong answer on “{card}”.", { card: card(microbe) }), "bad"),
  help_asked: ({ patient, helper }, { player }) =>
    told(
      patient,
      _("{name} asks {helper} for help.", { name: player(patient), helper: player(helper) }),
    ),
  help_refused: ({ patient, helper }, { player }) =>
    told(
      helper,
      _("{name} does not help {patient}.", { name: player(helper), patient: player(patient) }),
    ),
  help_ended: ({ patient, helper, lapsed }, { player }) =>
    lapsed
      ? told(
          helper,
          _("{name} can no longer help {patient}.", {
            name: player(helper),
            patient: player(patient),
          }),
        )
      : null,
  scheme_played: schemePlayed,
  fight_resumed: ({ patient, strength, virulence }, { player }) =>
    told(patient, [
      _("The cure is undone, and {name} fights on.", { name: player(patient) }),
      _("Strength {strength} against virulence {virulence}.", { strength, virulence }),
    ]),
  fight_ended: fightEnded,
  track_moved: trackMoved,
  drew: ({ seat, count, cards }, names) =>
    count > 0
      ? told(seat, [
          ngettext("{name} draws {n} treatment.", "{name} draws {n} treatments.", count, {
            name: names.player(seat),
          }),
          aside(cards, names),
        ])
      : null,
  discarded,
  stole: ({ seat, victim, count, cards }, names) =>
    told(seat, [
      ngettext(
        "{name} steals {n} treatment from {victim}.",
        "{name} steals {n} treatments from {victim}.",
        count,
        { name: names.player(seat), victim: names.player(victim) },
      ),
      aside(cards, names),
    ]),
  reshuffled: ({ pile }) => ({
    text:
      pile === "infections"
        ? _("The discarded infections are shuffled into a new pile.")
        : _("The discarded treatments are shuffled into a new pile."),
  }),
  dying: ({ seat }, { player }) =>
    told(seat, _("{name} is dying and needs a transfusion.", { name: player(seat) }), "bad"),
  donation_refused: ({ donor, patient }, { player }) =>
    told(
      donor,
      _("{name} does not give blood to {patient}.", {
        name: player(donor),
        patient: player(patient),
      }),
    ),
  donated: ({ donor, patient }, { player }) =>
    told(
      donor,
      _("{name} gives blood to {patient}.", { name: player(donor), patient: player(patient) }),
      "good",
    ),
  eliminated: ({ seat }, { player }) =>
    told(seat, _("With no donor, {name} is out of the game.", { name: player(seat) }), "bad"),
  victory_deferred: ({ seats, victims }, { players }) =>
    told(
      seats[0],
      _(
        "No winner yet, though the target is reached by {names}: the contagion must first be fought by {victims}.",
        { names: players(seats), victims: players(victims) },
      ),
    ),
  tie_broken: ({ seat, winners, infections, winners_infections }, { player, players }) =>
    told(seat, tieBreak(player(seat), players(winners), infections, winners_infections)),
  game_ended: ({ winners }, { player }) => ({
    text: verdict(winners.map(player)),
    tone: "heading",
  }),
};

/**
 * @param {Pick<Shell, "nameOf" | "components">} shell
 * @param {GameEvent} event
 * @returns {LogLine | null}
 */
export function describe(shell, event) {
  /** @type {Names} */
  const names = {
    player: (seat) => shell.nameOf(seat),
    players: (seats) => list(seats.map(names.player)),
    entry: (id) => entryOf(shell.components, id),
    card: (id) => nameOf(entryOf(shell.components, id, event.type === "character_chosen")),
    cards: (ids) => list(ids.map(names.card)),
  };
  const tell = /** @type {Teller<GameEvent["type"]> | undefined} */ (TELLERS[event.type]);
  return tell?.(event, names) ?? null;
}
