/** The position in words, for the text view. */

import { _, pgettext } from "../../../shell/i18n.js";
import { cardInWords } from "../draw/cards.js";
import { account, cardsOf, part } from "../draw/players.js";
import { openQuestion } from "../things.js";
import { piles } from "./help.js";
import { questionText } from "./quiz.js";
import { factOf, nameOf } from "./words.js";

/** @import { Section } from "../../../shell/contract.js" */
/** @import { Scene } from "../types.js" */

/**
 * @param {Scene} scene
 * @param {Element} bench As drawn: the notes under a fight are already in words.
 */
function fightLines({ shell, view: { fight, prompt, learning }, card }, bench) {
  if (!fight) return [prompt?.card && cardInWords(card(prompt.card))];
  const laid = [...fight.cards, ...fight.schemes].map(({ seat, card: id, cancelled }) => {
    const terms = { name: shell.nameOf(seat), card: nameOf(card(id)) };
    return cancelled
      ? _("Played by {name}, and cancelled: {card}.", terms)
      : _("Played by {name}: {card}.", terms);
  });
  return [
    _("{name} is fighting: {microbe}.", {
      name: shell.nameOf(fight.patient),
      microbe: nameOf(card(fight.microbe)),
    }),
    cardInWords(card(fight.microbe)),
    learning && factOf(card(fight.microbe)),
    _("Strength {strength}, against a virulence of {virulence}.", {
      strength: fight.strength,
      virulence: fight.virulence,
    }),
    ...laid,
    ...[...bench.querySelectorAll(".lab-tube p, .lab-notes li")].map((note) => note.textContent),
  ];
}

/** @type {(scene: Scene, bench: Element) => Section[]} */
export function outline(scene, bench) {
  const { shell, view, card, offers } = scene;
  const question = openQuestion(scene);
  const players = view.players.map((player, seat) => ({
    title: shell.nameOf(seat),
    lines: [
      player.alive && part(scene, seat),
      ...account(scene, seat).map(([, text]) => text),
      ...cardsOf(scene, seat).map(cardInWords),
      ...(player.hand ?? []).map((id) => _("In hand: {card}", { card: cardInWords(card(id)) })),
    ],
  }));
  return [
    {
      title: _("The bench"),
      lines: [
        question && `${questionText(question, card)} ${factOf(question)}`.trim(),
        ...offers.map((offer) => cardInWords(offer.card)),
        ...fightLines(scene, bench),
      ],
    },
    { title: _("Players"), parts: players },
    {
      title: pgettext("lab", "Round {n}", { n: Math.max(view.round, 1) }),
      lines: piles(scene).map(([, text]) => text),
    },
  ];
}
