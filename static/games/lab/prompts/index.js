/** The prompt line, and what can be tapped, from the legal moves. */

import { _, list, ngettext, pgettext } from "../../../shell/i18n.js";
import { ofType } from "../../../shell/moves.js";
import { verdictLine } from "../text/verdicts.js";
import { nameOf } from "../text/words.js";
import { isAsked } from "../things.js";
import { quizPrompt } from "./quiz.js";
import { withScheme } from "./schemes.js";

/** @import { Of as Played } from "../../../shell/moves.js" */
/** @import { Action, Move, Prompt, Scene, Step } from "../types.js" */

/** @type {<Type extends Move["type"]>(scene: Scene, type: Type) => Played<Move, Type>[]} */
const legal = ({ doc }, type) => ofType(doc.legal, type);

/**
 * A button for each legal move of a type.
 *
 * @param {Scene} scene
 * @param {Move["type"]} type
 * @param {Omit<Action, "run">} look
 */
function button(scene, type, look) {
  return legal(scene, type).map((move) => ({ ...look, move, run: () => scene.play(move) }));
}

/**
 * The button that commits to the lifted card, if a move of that type names it.
 *
 * @param {Scene} scene
 * @param {"choose_character" | "trim" | "pick" | "play"} type
 * @param {string} label
 */
function commit(scene, type, label) {
  return legal(scene, type)
    .filter(
      (move) =>
        (move.type === "choose_character" ? move.character : move.card) === scene.lifted?.card.id,
    )
    .map((move) => ({ label, primary: true, move, run: () => scene.play(move) }));
}

/** @type {(scene: Scene, type: "ask" | "choose_target", label: string) => Prompt["seats"]} */
function aims(scene, type, label) {
  return new Map(
    legal(scene, type).map((move) => [move.seat, { label, run: () => scene.play(move) }]),
  );
}

/** @param {Scene} scene */
function canTreat(scene) {
  return legal(scene, "play").length > 0;
}

/** @param {Scene} scene */
function microbe({ view, card }) {
  return view.fight ? nameOf(card(view.fight.microbe)) : "";
}

/**
 * Giving up is confirmed while there is anything else to try.
 *
 * @param {Scene} scene
 * @returns {Action}
 */
function giveUp(scene) {
  const label = pgettext("fight", "Give up");
  /** @type {Move} */
  const move = { type: "give_up" };
  const run = () => scene.play(move);
  const confirm = () =>
    scene.shell.choose(_("Give up and take 1 infection?"), [
      { label: _("Keep fighting"), run: () => {} },
      { label, run, primary: true },
    ]);
  return { label, move, run: canTreat(scene) || legal(scene, "ask").length > 0 ? confirm : run };
}

/** @param {Scene} scene */
function fightText(scene) {
  const canAsk = legal(scene, "ask").length > 0;
  if (canTreat(scene) && scene.view.learning) {
    return canAsk
      ? _("Which card works on it? Try one, or tap a player for help.")
      : _("Which card works on it? Try one, or give up.");
  }
  if (canTreat(scene)) {
    return canAsk
      ? _("Your fight: tap a lit card, or tap a player to ask for help.")
      : _("Your fight: tap a lit card, or give up.");
  }
  return canAsk
    ? _("None of your cards can fight it. Tap a player to ask for help.")
    : _("You have nothing to fight it with, and nobody to ask.");
}

/**
 * In learning mode, why the card that the viewer last tried in this fight worked, or did not.
 *
 * @param {Scene} scene
 */
function lastTry({ view: { me, fight }, card }) {
  const last = me?.tries?.at(-1);
  return last && fight && verdictLine(last.verdict, card(last.card), card(fight.microbe));
}

/** @type {Record<Step["type"], (scene: Scene, step: Step, patient: string) => Prompt>} */
const MINE = {
  character: (scene) => ({
    text: _("Choose your character: each has an advantage and a handicap."),
    actions: [
      ...button(scene, "keep_generic_board", { label: _("Keep the generic board") }),
      ...commit(scene, "choose_character", _("Take this character")),
    ],
  }),
  trim: (scene, { count }) => ({
    text: ngettext(
      "From beyond the grave, remove {n} card from the round hand.",
      "From beyond the grave, remove {n} cards from the round hand.",
      count ?? 1,
    ),
    actions: [
      ...button(scene, "trim_at_random", { label: _("Leave it to chance") }),
      ...commit(scene, "trim", _("Remove this card")),
    ],
  }),
  pick: (scene) => ({
    text: _("Your turn: pick the card that you will face. The rest go to the next player."),
    actions: commit(scene, "pick", _("Face this card")),
  }),
  target: (scene, { card }) => ({
    text: _("{card}: tap the player it strikes.", { card: nameOf(scene.card(card ?? "")) }),
    seats: aims(scene, "choose_target", pgettext("aim", "Strike")),
  }),
  fight: (scene) => ({
    text: lastTry(scene) || fightText(scene),
    actions: [giveUp(scene), ...commit(scene, "play", _("Play this card"))],
    seats: aims(scene, "ask", pgettext("aim", "Ask")),
  }),
  help: (scene, { count }, name) => ({
    text:
      lastTry(scene) ||
      (count
        ? _("Play another card for {name}, or hand the fight back.", { name })
        : ngettext(
            "{name} asks for your help. A cure would earn you {n} point.",
            "{name} asks for your help. A cure would earn you {n} points.",
            scene.view.me?.earns ?? 0,
            { name },
          )),
    actions: [
      ...button(scene, "refuse", { label: pgettext("help", "Refuse") }),
      ...button(scene, "done", {
        label: _("That is all"),
        primary: scene.view.fight?.cured && !scene.lifted,
      }),
      ...commit(scene, "play", _("Play this card")),
    ],
  }),
  react: (scene, _step, name) => ({
    text:
      legal(scene, "scheme").length > 0
        ? _("{name} is about to be cured. Tap a scheme, or pass.", { name })
        : _("{name} is about to be cured. You have no scheme to play.", { name }),
    actions: [
      ...button(scene, "pass", { label: pgettext("window", "Pass"), primary: true }),
      ...passTurn(scene),
    ],
  }),
  choose_donor: (scene) => ({
    text: _("You are dying. Tap the player to ask for blood first."),
    seats: aims(scene, "ask", pgettext("aim", "Ask")),
  }),
  donate: (scene, _step, name) => ({
    text: _("{name} is dying. Will you give your blood?", { name }),
    actions: [
      ...button(scene, "refuse", { label: pgettext("help", "Refuse") }),
      ...button(scene, "donate", { label: _("Give blood"), primary: true }),
    ],
  }),
  quiz: quizPrompt,
  discard: ({ view, hand, marked, play }) => {
    const cards = hand.filter(({ name }) => marked.includes(name)).map(({ card }) => card.id);
    /** @type {Move} */
    const move = { type: "discard", cards };
    const label =
      cards.length > 0
        ? ngettext("Discard {n} treatment", "Discard {n} treatments", cards.length)
        : _("Keep my hand");
    return {
      text: view.last_round
        ? _("That was the last round. Keep your hand to go on to the scores.")
        : _("End of the round: tap any cards to discard. Your hand is then refilled."),
      actions: [{ label, primary: true, move, run: () => play(move) }],
    };
  },
};

/**
 * @typedef {{name: string, patient: string, microbe: string}} Names
 * @type {Record<Step["type"], (names: Names) => string>}
 */
const THEIRS = {
  character: (names) => _("{name} is choosing a character.", names),
  trim: (names) => _("{name} is trimming the round hand from beyond the grave.", names),
  pick: (names) => _("{name} is picking from the round hand.", names),
  target: (names) => _("{name} is choosing a victim.", names),
  fight: (names) => _("{name} is fighting: {microbe}.", names),
  help: (names) => _("{name} is asked to help {patient}.", names),
  react: (names) => _("{patient} is about to be cured, unless someone plays a scheme.", names),
  choose_donor: (names) => _("{name} is dying, and chooses whom to ask for blood.", names),
  donate: (names) => _("{name} is asked to give blood to {patient}.", names),
  discard: (names) => _("End of the round: waiting for {name} to discard.", names),
  quiz: (names) => _("Waiting for {name} to finish the quiz.", names),
};

/**
 * @param {Scene} scene
 * @returns {Action[]}
 */
function passTurn(scene) {
  // The order does as much. Passing in this way too would close a window sooner, and be noticed.
  const ordered = scene.doc.orders?.given.includes("pass_without_scheme");
  if (ordered && !scene.view.me?.passing) return [];
  const label = scene.view.me?.passing
    ? _("Stop passing")
    : pgettext("window", "Pass for this whole turn");
  return button(scene, "pass_turn", { label });
}

/**
 * @param {Scene} scene
 * @param {Step} step
 * @param {string} patient
 */
function waitingText(scene, { type, seats }, patient) {
  // A replay looks over a seat's shoulder without holding it.
  const me = scene.doc.you.seats.length > 0 ? scene.view.me : null;
  const { held, clock } = scene.doc.orders ?? {};
  const answer = held ?? me?.answer;
  if (type === "react" && answer?.type === "scheme") {
    return _("Your scheme is sealed: {card}.", { card: nameOf(scene.card(answer.card)) });
  }
  if (type === "react" && clock && !held) {
    return _("{patient} is about to be cured. You have no scheme, and will pass.", { patient });
  }
  if (type === "react" && me && seats.includes(me.seat)) {
    return _("You have passed. The others may still play a scheme.");
  }
  if (type === "react" && me && me.seat === scene.view.fight?.patient) {
    return _("You are about to be cured, unless someone plays a scheme.");
  }
  const name = list(seats.map(scene.shell.nameOf));
  return THEIRS[type]({ name, patient, microbe: microbe(scene) });
}

/**
 * @param {Scene} scene
 * @param {Step} step
 * @returns {Prompt}
 */
function questionOf(scene, step) {
  const patient = scene.shell.nameOf(step.patient ?? step.seats[0]);
  return isAsked(scene)
    ? MINE[step.type](scene, step, patient)
    : { text: waitingText(scene, step, patient), actions: passTurn(scene) };
}

/**
 * @param {Scene} scene
 * @returns {Prompt}
 */
export function promptOf(scene) {
  const { doc, view, lifted } = scene;
  if (!view.prompt || doc.outcome) return { text: _("The game is over.") };
  const question = questionOf(scene, view.prompt);
  const schemes = legal(scene, "scheme").filter((move) => move.card === lifted?.card.id);
  return schemes.length > 0 ? withScheme(scene, question, schemes) : question;
}
