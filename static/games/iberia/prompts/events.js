/** The choices that Event cards call for. Each step goes by the id of its card. */

import { h } from "../../../shell/dom.js";
import { _, list, ngettext } from "../../../shell/i18n.js";
import { thing } from "../../../shell/things.js";
import { explained } from "../../contagion/draw/cards.js";
import { pawnChoice, watchingEvent } from "../../contagion/prompts/choices.js";
import { exits, offeredCards, pickCube, pickFromHands, pickLine, pickRegion } from "./choices.js";
import { travel } from "./travel.js";

/** @import { Prompt, Question } from "../types.js" */

/**
 * @param {Question} q
 * @param {string} text
 * @returns {Prompt}
 */
function whichPawn(q, text) {
  const { buttons, pawns, about } = pawnChoice(q, q.offered("choose_pawn"));
  return { text, actions: [...buttons, ...exits(q)], pawns, about };
}

/**
 * @param {Question} q
 * @param {string} text
 * @param {(city: string) => string} label
 * @returns {Prompt}
 */
function whichCity(q, text, label) {
  return { text, actions: exits(q), ...q.cityChoice(label) };
}

/** @type {Record<string, (q: Question) => Prompt>} What the one who plays the card is asked. */
const PLAYS = {
  hospital_founding: (q) =>
    whichCity(q, _("Tap the city that gets the hospital of its colour."), (city) =>
      _("Open the hospital in {city}", { city }),
    ),

  mail_correspondence: (q) => ({
    text: q.step.card
      ? _("Tap the card to swap for {card}.", q.terms)
      : _("Tap the first of the two cards to swap."),
    ...pickFromHands(q),
  }),

  new_rails: (q) => ({
    text: ngettext(
      "Tap a line. {n} rail to lay.",
      "Tap a line. {n} rails to lay.",
      q.step.count ?? 1,
    ),
    ...pickLine(q),
  }),

  ring_railroads: (q) => ({
    text: ngettext(
      "Tap a line between two ports. {n} rail to lay.",
      "Tap a line between two ports. {n} rails to lay.",
      q.step.count ?? 1,
    ),
    ...pickLine(q),
  }),

  overseas_migration: (q) => ({
    text: ngettext(
      "Tap a cube, anywhere. You may remove {n} more.",
      "Tap a cube, anywhere. You may remove up to {n}.",
      q.step.count ?? 1,
    ),
    ...pickCube(q),
  }),

  purify_water: (q) => ({
    text: ngettext(
      "Tap any region. {n} token to place.",
      "Tap any region. {n} tokens to place, one at a time.",
      q.step.count ?? 1,
    ),
    ...pickRegion(q),
  }),

  science_triumph(q) {
    if (!q.step.region)
      return { text: _("Tap the region whose cities each lose a cube."), ...pickRegion(q) };
    return {
      text: _("Tap the cube to remove in each highlighted city."),
      ...pickCube(q),
    };
  },

  ships_arrive: (q) =>
    q.step.city
      ? whichPawn(q, _("Choose each pawn that sails to {city}.", q.terms))
      : whichCity(q, _("Tap the port where the ships arrive."), (city) =>
          _("Sail to {city}", { city }),
        ),

  telegraph_message(q) {
    const chosen = (q.step.cards ?? []).map((id) => q.parts.words.name(id));
    if (chosen.length === 0) return { text: _("Tap a City card to send."), ...pickFromHands(q) };
    const terms = { cards: list(chosen) };
    if (offeredCards(q).length === 0) return whichPawn(q, _("Who receives {cards}?", terms));
    const pawn = whichPawn(q, _("Choose who receives {cards}, or first tap a second card.", terms));
    return { ...pawn, ...pickFromHands(q, pawn.actions) };
  },

  travel_day_and_night: (q) =>
    q.offered("choose_pawn").length > 0
      ? whichPawn(q, _("Choose the pawn that travels."))
      : whichCity(q, _("Tap the city where {other}’s pawn should go.", q.terms), (city) =>
          _("Go to {city}", { city }),
        ),

  when_the_plans_were_good(q) {
    const { shell } = q.parts;
    const offer = q.offered("choose_card").map((move) => {
      const onclick = () => shell.play(move);
      const attributes = {
        key: move.card,
        class: "panel",
        "data-thing": thing("card", move.card),
        onclick,
      };
      return h("button", attributes, explained(q.parts, move.card));
    });
    return { text: _("Choose the discarded Event to play again."), ...q.overMap(offer, exits(q)) };
  },
};

/**
 * @param {Question} q
 * @param {string} text
 */
const titled = ({ parts, step }, text) => `${parts.words.name(step.type)}. ${text}`;

/**
 * This one is put to each player in turn.
 *
 * @param {Question} q
 * @returns {Prompt}
 */
function mobilization(q) {
  if (!q.mine) return { text: titled(q, _("{name} may make a free move.", q.terms)) };
  return {
    text: titled(q, _("You may make one move, for no action. Tap a city.")),
    actions: exits(q, _("Stay here")),
    ...travel(q),
  };
}

/** @type {Record<string, (q: Question) => Prompt>} */
export const EVENT_PROMPTS = { government_mobilization: mobilization };

for (const [card, play] of Object.entries(PLAYS)) {
  EVENT_PROMPTS[card] = (q) => {
    if (!q.mine) return watchingEvent(q);
    const prompt = play(q);
    return { ...prompt, text: titled(q, prompt.text) };
  };
}
