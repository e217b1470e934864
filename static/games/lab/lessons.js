/** The guided first game. */

import { _ } from "../../shell/i18n.js";
import { entryOf } from "./text/words.js";

/** @import { Components, Move, View } from "./types.js" */
/** @typedef {import("../../learn/coach.js").Moment<View, Components, Move>} Moment */
/** @typedef {NonNullable<NonNullable<View["me"]>["prospects"]>[number]} Prospect */

const ROUNDS = 3;
/** More than any virulence or strength. */
const MOST = 100;

/** @type {<M extends {card: string}>(moves: M[], worth: (card: string) => number) => M | undefined} */
const best = (moves, worth) => moves.sort((a, b) => worth(b.card) - worth(a.card))[0];

/** @type {(now: Moment, card?: string) => Prospect | undefined} */
const prospect = ({ view }, card) => view.me?.prospects?.find((one) => one.card === card);

/**
 * From the best first lesson to the worst.
 *
 * @param {Moment} now
 * @param {string} id
 */
function hardship(now, id) {
  const { type, virulence = 0 } = entryOf(now.box, id);
  const { treatments = 0, short = MOST } = prospect(now, id) ?? {};
  const arthropod = type === "arthropod";
  const place = [
    short === 0 && !arthropod,
    short === 0,
    treatments > 0,
    // Someone else may have what it takes.
    type && !arthropod && type !== "prion",
    !type,
    type === "prion",
    true,
  ].findIndex(Boolean);
  return (place * MOST + short) * MOST + virulence;
}

/** @param {Moment} now */
function mildestCard(now) {
  return best(now.offered("pick"), (card) => -hardship(now, card));
}

/** @type {(now: Moment, move?: Move) => string} */
function pickText(now, move) {
  const hope = prospect(now, move?.type === "pick" ? move.card : undefined);
  if (hope?.short === 0) {
    return _("On your turn, pick a card to face. Your hand can beat the marked microbe alone.");
  }
  return hope
    ? _("On your turn, pick a card to face. Your hand beats none alone, but you can ask for help.")
    : _(
        "On your turn, pick a card to face. Your hand can fight none of these: take the lesser evil.",
      );
}

/** @param {Moment} now */
function holdsScheme({ view, box }) {
  return view.me?.hand.some(({ card }) => entryOf(box, card).category === "scheme");
}

/** @param {Moment} now */
function bestTreatment({ view, offered }) {
  if (view.fight?.cured) return undefined;
  return best(offered("play"), (id) => {
    const held = view.me?.hand.find(({ card }) => card === id);
    return held?.cures ? MOST : (held?.adds ?? 0) + (held?.lowers ?? 0);
  });
}

/** @type {(now: Moment) => Move | undefined} */
function keepHand({ offered }) {
  return offered("discard").length > 0 ? { type: "discard", cards: [] } : undefined;
}

/** @type {(type: string) => (now: Moment) => boolean} */
const during = (type) => (now) => now.view.prompt?.type === type;

/** @type {import("../../learn/coach.js").Guide<View, Components, Move>} */
export const GUIDE = {
  bots: ["basic", "basic"],
  options: { patient_zero: "first_seat", reaction_seconds: 0 },
  progress: ({ round }) => (round - 1) / ROUNDS,
  suggest: (now) =>
    mildestCard(now) ??
    bestTreatment(now) ??
    keepHand(now) ??
    now.offered("choose_target", "ask", "done", "pass", "donate", "refuse", "give_up")[0],
  lessons: [
    {
      id: "goal",
      text: _(
        "Welcome to the lab! Beat microbes to earn cure points: the first to 10 wins. Lose a fight and you take an infection; four are fatal.",
      ),
      about: "player:0",
    },
    {
      id: "pick",
      text: pickText,
      task: _("Tap the marked card, then confirm."),
      move: mildestCard,
    },
    {
      id: "fight",
      text: _(
        "Play treatments until your strength reaches the virulence. Only the lit cards work on this microbe.",
      ),
      task: _("Tap the marked card, then play it."),
      when: during("fight"),
      move: bestTreatment,
      essential: true,
    },
    {
      id: "ask",
      text: ({ view }, move) =>
        move && !view.fight?.cards.length
          ? _("None of your cards works here. Ask for help: if it is beaten, your helpers score.")
          : _(
              "Short of strength? Ask for help before you give up: if you win, your helpers score too.",
            ),
      task: _("Tap a player."),
      when: (now) => during("fight")(now) && !bestTreatment(now),
      move: ({ offered }) => offered("ask")[0],
      essential: true,
    },
    {
      id: "help",
      text: _(
        "A rival needs help. If they are cured you earn 1 point, or 2 if they played no card.",
      ),
      task: _("Play the marked card, or refuse."),
      when: during("help"),
      move: bestTreatment,
      alike: ["refuse"],
    },
    {
      id: "target",
      text: _("Some cards strike another player as well, and you decide who."),
      task: _("Tap a player."),
      move: ({ offered }) => offered("choose_target")[0],
    },
    {
      id: "react",
      text: (now) =>
        holdsScheme(now)
          ? _("Before a cure counts, rivals may secretly play a scheme. Save yours for the leader.")
          : _(
              "Before a cure counts, rivals may secretly play a scheme to spoil it. You hold none.",
            ),
      task: _("Pass for now."),
      move: ({ offered }) => offered("pass")[0],
      alike: ["scheme", "pass_turn"],
      essential: true,
    },
    {
      id: "discard",
      text: ({ view, seat }) =>
        _("At the end of a round, discard what you like and refill your hand to {n}.", {
          n: view.players[seat].hand_size,
        }),
      task: _("Tap any cards that you don’t want, then the button."),
      move: keepHand,
      essential: true,
    },
    {
      id: "factor",
      text: _(
        "An aggravating factor makes its holder’s fights harder for the round. In return, winning one alone earns 2 points.",
      ),
      when: ({ view }) => view.players.some(({ factors }) => factors.length > 0),
      essential: true,
    },
    {
      id: "complication",
      text: _(
        "Some cards leave a complication, even when you win. Three complications become one infection.",
      ),
      when: ({ view }) => view.players.some(({ complication }) => complication > 0),
      essential: true,
    },
    {
      id: "transfusion",
      text: _(
        "At four infections, only a transfusion saves a player. Anyone else can give blood once, for 2 points and a complication.",
      ),
      when: ({ view }) => view.dying.length > 0,
      essential: true,
    },
  ],
};
