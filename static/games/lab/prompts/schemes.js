/** A lifted scheme can be played whoever is awaited, so it joins the prompt and hides none of it. */

import { _, pgettext } from "../../../shell/i18n.js";
import { nameOf } from "../text/words.js";

/** @import { Aim, Of, Prompt, Scene } from "../types.js" */

/**
 * @param {Scene} scene
 * @param {Of<"scheme">} move
 */
function schemeLabel({ shell, view, card }, { target, cancel }) {
  const laid = view.fight?.cards[cancel ?? -1];
  const against = _("Against {name}", { name: shell.nameOf(target ?? view.fight?.patient ?? 0) });
  if (!laid) return against;
  const names = { card: nameOf(card(laid.card)), name: shell.nameOf(laid.seat) };
  const undoing = _("Cancel {name}’s card: {card}", names);
  return typeof target === "number" ? `${against} · ${undoing}` : undoing;
}

/**
 * A player who is also an answer to the question: a tap asks which is meant.
 *
 * @param {Scene} scene
 * @param {number} seat
 * @param {Aim} answer
 * @param {Aim} raid
 * @returns {Aim}
 */
function either({ shell }, seat, answer, raid) {
  const ways = [{ label: _("Play this scheme"), run: raid.run }, answer];
  return { label: pgettext("aim", "Choose"), run: () => shell.choose(shell.nameOf(seat), ways) };
}

/**
 * @param {Scene} scene
 * @param {Prompt} prompt As it would be with no scheme lifted.
 * @param {Of<"scheme">[]} moves
 * @returns {Prompt}
 */
export function withScheme(scene, prompt, moves) {
  const ways = moves.map((move) => ({
    label: schemeLabel(scene, move),
    move,
    run: () => scene.play(move),
  }));
  const seats = new Map(prompt.seats);
  /** @type {Prompt["cancels"]} */
  const cancels = new Map();
  for (const { move, run } of ways) {
    // A scheme that names both a player and a card cannot be settled by one tap.
    const [target, cancel] = [move.target ?? null, move.cancel ?? null];
    if (target === null && cancel !== null) cancels.set(cancel, move);
    if (target !== null && cancel === null) {
      const [answer, raid] = [seats.get(target), { label: pgettext("aim", "Target"), run }];
      seats.set(target, answer ? either(scene, target, answer, raid) : raid);
    }
  }
  const answers = (prompt.actions ?? []).filter(({ move }) => move?.type !== "pass_turn");
  const only = ways.length === 1;
  const choose = () => scene.shell.choose(nameOf(scene.card(moves[0].card)), ways);
  return {
    ...prompt,
    actions: [
      ...answers.map((answer) => ({ ...answer, primary: false })),
      {
        label: _("Play this scheme"),
        primary: true,
        leadsTo: (move) => move.type === "scheme" && move.card === moves[0].card,
        run: only ? ways[0].run : choose,
      },
    ],
    seats,
    cancels,
    aiming: only ? ways[0].label : _("Choose its target."),
  };
}
