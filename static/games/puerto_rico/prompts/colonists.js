/** The standing order to take every free colonist, which spares a choice in three questions. */

/** @import { Action, Move, Question } from "../types.js" */

const ORDER = "take_colonists";

/** @param {Move} move */
function bringsColonist(move) {
  if (move.type === "pick_role") return move.card === "mayor" && !move.decline_colonist;
  return (move.type === "settle" && move.hospice) || (move.type === "build" && move.university);
}

/**
 * The ways to do one thing, less those that the viewer has ruled out.
 *
 * @template {Move} M
 * @param {Question} question
 * @param {M[]} moves
 */
export function wanted({ given }, moves) {
  const taking = moves.filter(bringsColonist);
  return given.includes(ORDER) && taking.length > 0 ? taking : moves;
}

/**
 * The offer of that order, where these ways differ by a colonist.
 *
 * @param {Question} question
 * @param {Move[]} moves
 * @returns {Action[]}
 */
export function always({ shell }, moves) {
  const move = moves.length > 1 && moves.find(bringsColonist);
  return (move && shell.orders?.offer(ORDER, () => shell.play(move))) || [];
}
