/** The decisions and buttons that these games share: roles, consent, discards and pauses. */

import { h } from "../../../shell/dom.js";
import { _, list, ngettext } from "../../../shell/i18n.js";
import { thing } from "../../../shell/things.js";
import { explained, sign } from "../draw/cards.js";
import { cubeToken } from "../draw/pieces.js";

/** @import { Question } from "./question.js" */
/** @import { Action, Colour, Prompt } from "../types.js" */

/**
 * @param {Question} q
 * @returns {Prompt}
 */
function chooseRole(q) {
  if (!q.mine) return { text: _("{name} is choosing a role.", q.terms) };
  const offer = q.offered("choose_role").map((move) => {
    const onclick = () => q.parts.shell.play(move);
    const attributes = {
      key: move.role,
      class: "panel",
      "data-thing": thing("role", move.role),
      onclick,
    };
    return h("button", attributes, explained(q.parts, move.role));
  });
  return { text: _("Choose your role."), ...q.overMap(offer, [], _("See the roles")) };
}

/**
 * @param {Question} q
 * @returns {Prompt}
 */
function discard(q) {
  const count = q.step.count ?? 1;
  if (!q.mine) {
    const { terms } = q;
    return {
      text: ngettext(
        "{name} must discard {n} card.",
        "{name} must discard {n} cards.",
        count,
        terms,
      ),
    };
  }
  return {
    text: ngettext(
      "Your hand is too full. Tap {n} card to discard, or play an Event.",
      "Your hand is too full. Tap {n} cards to discard, or play Events.",
      count,
    ),
    about: q.offered("discard").map((move) => thing("card", move.card)),
    uses: (card) =>
      q
        .offered("discard")
        .filter((move) => move.card === card)
        .map((move) => q.action(move, _("Discard {card}", { card: q.parts.words.name(card) }))),
  };
}

/** @param {Question} q */
function request({ step, terms }) {
  switch (step.request) {
    case "give_card":
      return _("{other} offers you the {card} card.", terms);
    case "take_card":
      return _("{other} asks for your {card} card.", terms);
    case "move_pawn":
      return _("{other} wants to move your pawn to {city}.", terms);
    default:
      return _("{other} asks you for a card.", terms);
  }
}

/**
 * @param {Question} q
 * @returns {Prompt}
 */
export function consent(q) {
  const { step, terms, parts } = q;
  if (step.asker === q.seat) {
    const actions = q.button("cancel", _("Withdraw the request"));
    return { text: _("Waiting for {name} to agree.", terms), actions };
  }
  if (!q.mine) return { text: _("{name} is answering {other}’s request.", terms) };
  const gifts = q.offered("choose_card").map((move) =>
    q.action(move, _("Give {card}", { card: parts.words.name(move.card) }), {
      icon: sign(parts, move.card),
    }),
  );
  return {
    text: request(q),
    actions: [
      ...q.button("accept", _("Agree"), { primary: true }),
      ...(gifts.length > 1 ? q.menu(_("Give a card"), gifts, { primary: true }) : gifts),
      ...q.button("decline", _("Decline")),
    ],
    targets: new Map(step.city ? [[step.city, { cost: "free", hint: "" }]] : []),
    about: q.cities(step.city ?? q.view.players[step.seat]?.city),
  };
}

/** @param {Question} q */
function comingNext({ step, view, terms, mine }) {
  switch (step.before) {
    case "draw":
      return mine
        ? _("You are about to draw two cards.")
        : _("{name} is about to draw two cards.", terms);
    case "intensify":
      return _("The Infection discards are about to go back on the deck.");
    case "epidemic":
      return _("A second Epidemic is about to strike.");
    default:
      return ngettext(
        "{n} Infection card is about to be drawn.",
        "{n} Infection cards are about to be drawn.",
        view.infections_left,
      );
  }
}

/**
 * @param {Question} q
 * @param {string} [next] What the pause comes before, as a sentence.
 * @returns {Prompt}
 */
export function pause(q, next = comingNext(q)) {
  const holders = q.view.players.flatMap((player, seat) =>
    player.holding && seat !== q.seat ? [q.parts.shell.nameOf(seat)] : [],
  );
  const held = q.offered("release").length > 0;
  const sentences = [
    next,
    held && _("The table is waiting for you."),
    holders.length > 0 && _("Waiting for {names}.", { names: list(holders) }),
    q.offered("play_event").length > 0 && _("You may play an Event."),
  ];
  const onward = q.button("continue", _("Continue"), { primary: true });
  return {
    text: sentences.filter(Boolean).join(" "),
    actions: [
      ...(onward.length > 0 ? onward : q.button("release", _("I’m ready"), { primary: true })),
      ...q.button("hold", _("Wait!")),
    ],
  };
}

/** @type {Record<string, (question: Question) => Prompt>} */
export const SHARED_PROMPTS = { choose_role: chooseRole, discard, consent, pause };

/**
 * Asking in advance for the table to wait, before the next card is revealed.
 *
 * @param {Question} q
 */
export function holdAhead(q) {
  if (q.step.type === "pause" || q.view.phase === "setup" || q.draft) return [];
  // The active player with an Event in hand gets a pause without asking, unless they waived it.
  const waived = q.given.includes("no_pauses") && q.offered("play_event").length > 0;
  const useful = q.mine ? waived : q.step.asker !== q.seat;
  return [
    ...(useful ? q.button("hold", _("Wait for me before drawing")) : []),
    ...q.button("release", _("Don’t wait for me")),
  ];
}

/**
 * @param {Question} q
 * @param {Colour} colour
 */
export function treatment(q, colour) {
  const label = _("Treat {colour}", { colour: q.parts.words.name(colour) });
  return q.action({ type: "treat", colour }, label, { icon: cubeToken(colour) });
}

/**
 * @param {Question} q
 * @param {string} [card] Only the ways to share this one.
 * @returns {Action[]}
 */
export function shares(q, card) {
  const { shell, words } = q.parts;
  const moves = q.offered("give_card", "take_card", "ask_card");
  return moves
    .filter((move) => !card || (move.type !== "ask_card" && move.card === card))
    .map((move) => {
      const name = shell.nameOf(move.seat);
      if (move.type === "ask_card") return q.action(move, _("Ask {name} for a card", { name }));
      const terms = { name, card: words.name(move.card) };
      const label =
        move.type === "give_card"
          ? _("Give {card} to {name}", terms)
          : _("Take {card} from {name}", terms);
      return q.action(move, label, { icon: sign(q.parts, move.card) });
    });
}

/**
 * Stopping early throws actions away and cannot be taken back, so it is confirmed.
 *
 * @param {Question} q
 */
export function endActions(q) {
  const label = ngettext("Give up {n} action", "Give up {n} actions", q.view.actions_left);
  return q.menu(_("End actions"), q.button("end_actions", label, { primary: true }));
}
