/** The names of the cards, and which things a move or a question concerns. */

import { numbered, thing } from "../../shell/things.js";

/** @import { Move, Prompt, Scene } from "./types.js" */

/** More characters than this, from someone's own deck, scroll. */
const OFFERS_IN_VIEW = 6;
const FROM_THE_HAND = ["pick", "fight", "help", "react", "discard"];

/** @type {(seat: number, cards: string[]) => string[]} */
export const inHand = (seat, cards) => numbered(cards.map((id) => thing("card", seat, id)));

/** @type {(cards: string[]) => string[]} */
export const inRoundHand = (cards) => numbered(cards.map((id) => thing("infection", id)));

/**
 * @param {Move} move
 * @param {number} seat Who would play it.
 * @returns {string[]}
 */
export function concerns(move, seat) {
  switch (move.type) {
    case "choose_character":
      return [thing("character", move.character)];
    case "pick":
    case "trim":
      return inRoundHand([move.card]);
    case "ask":
    case "choose_target":
      return [thing("player", move.seat)];
    case "play":
      return inHand(seat, [move.card]);
    case "answer":
      return [thing("choice", move.choice)];
    case "discard":
      return inHand(seat, move.cards);
    case "scheme":
      return [
        ...inHand(seat, [move.card]),
        ...(typeof move.target === "number" ? [thing("player", move.target)] : []),
        ...(typeof move.cancel === "number" ? [thing("played", move.cancel)] : []),
      ];
    default:
      return [];
  }
}

/** @param {Pick<Scene, "doc">} scene */
export function isAsked({ doc }) {
  return doc.owing.some((seat) => seat === doc.you.seat);
}

/**
 * The question of the quiz that is in front of the viewed seat.
 *
 * @param {Pick<Scene, "view">} scene
 */
export function openQuestion({ view: { quiz, prompt, me } }) {
  return me && prompt?.seats.includes(me.seat) ? quiz?.questions.at(-1) : undefined;
}

/**
 * What the viewer must see to answer, or to play the card that they have lifted.
 *
 * @param {Scene} scene
 * @param {Prompt} prompt
 */
export function inQuestion(scene, { seats, cancels }) {
  const { view, offers, lifted } = scene;
  const { prompt: step, fight, me } = view;
  if (!step || !me || !(lifted || isAsked(scene))) return [];
  const specimen = fight?.microbe ?? step.card;
  const beside = lifted && offers.length > OFFERS_IN_VIEW ? [] : offers.slice(0, OFFERS_IN_VIEW);
  return [
    lifted && [thing("lifted", lifted.card.id), lifted.name],
    beside.map(({ name }) => name),
    [...(cancels?.keys() ?? [])].map((place) => thing("played", place)),
    [...(seats?.keys() ?? [])].map((seat) => thing("player", seat)),
    step.type === "donate" && thing("player", step.patient ?? 0),
    fight && "track:fight",
    openQuestion(scene)?.choices.map((choice) => thing("choice", choice)),
    // On a phone, the lifted card is read in their place.
    !lifted && [specimen ? thing("specimen", specimen) : [], fight ? "pile:fight" : []].flat(),
    FROM_THE_HAND.includes(step.type) && thing("hand", me.seat),
  ].flatMap((names) => names || []);
}
