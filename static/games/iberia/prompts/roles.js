/** Setting up, the second half of a role's power, and what teammates ask of each other. */

import { _, list } from "../../../shell/i18n.js";
import { orderChoice } from "../../contagion/prompts/choices.js";
import { consent as sharedConsent } from "../../contagion/prompts/shared.js";
import { regionName, waterToken } from "../draw/map.js";
import { board } from "../text/words.js";
import { exits, pickCard, pickCity, pickCube, pickLine, pickRegion } from "./choices.js";

/** @import { Prompt, Question } from "../types.js" */

/** @param {Question} q */
function request({ parts: { shell, words }, step }) {
  const names = (step.cards ?? []).map((id) => words.name(id));
  const terms = {
    asker: shell.nameOf(step.asker ?? step.seat),
    other: shell.nameOf(step.pawn ?? step.seat),
    city: words.name(step.city),
    cards: list(names),
    given: names[0] ?? "",
    received: names[1] ?? "",
  };
  switch (step.request) {
    case "swap_cards":
      return _("{asker} suggests that you swap {given} for {other}’s {received}.", terms);
    case "send_cards":
      return _("{asker} suggests that you send {cards} to {other}.", terms);
    case "receive_cards":
      return _("{asker} suggests that you receive {cards} from {other}.", terms);
    default:
      if (step.by === "train") return _("{asker} offers to take you to {city} by train.", terms);
      return step.by === "ship" ? _("{asker} offers to take you to {city} by ship.", terms) : null;
  }
}

/** @type {Record<string, (q: Question) => Prompt>} */
export const ROLE_PROMPTS = {
  start_city(q) {
    if (!q.mine) return { text: _("{name} is choosing where to start.", q.terms) };
    const label = (/** @type {string} */ city) => _("Start in {city}", { city });
    if (q.offered("choose_city").length === board(q.parts).cities.length) {
      const text = _("You hold no City card, so you may start anywhere. Tap a city.");
      return { text, ...q.cityChoice(label) };
    }
    return {
      text: _("Choose where to start, among the cities in your hand. You keep the card."),
      ...pickCity(q),
      uses: (city) => [q.action({ type: "choose_city", city }, label(q.parts.words.name(city)))],
    };
  },

  prevention(q) {
    if (!q.mine) return { text: _("{name} is placing the prevention token.", q.terms) };
    const stay = q.offered("choose_region").filter((move) => move.region === q.view.prevention);
    return {
      text: _(
        "Tap a region beside {city} for your prevention token. No cube will be added to the cities around it.",
        q.terms,
      ),
      ...pickRegion(q),
      actions: stay.map((move) => q.action(move, _("Leave it where it is"))),
    };
  },

  second_rail(q) {
    if (!q.mine) return { text: _("{name} may lay a second rail.", q.terms) };
    return {
      text: _(
        "Once a turn, you may lay a second rail for free. Tap a line that goes on from {city}.",
        q.terms,
      ),
      ...pickLine(q, exits(q, _("No second rail"))),
    };
  },

  third_token(q) {
    if (!q.mine) return { text: _("{name} is purifying water.", q.terms) };
    return {
      text: _("You may add a third token to the region between {cities}.", {
        cities: regionName(q.parts, q.offered("choose_region")[0]?.region ?? ""),
      }),
      ...pickRegion(q),
      actions: [
        ...q.button("choose_region", _("Add a third token"), { primary: true, icon: waterToken() }),
        ...exits(q, _("Keep it in the supply")),
      ],
    };
  },

  second_cube(q) {
    if (!q.mine) return { text: _("{name} may treat a second cube.", q.terms) };
    return {
      text: _("As the Rural Doctor, you may remove a second cube. Tap one in a highlighted city."),
      ...pickCube(q),
    };
  },

  swap_card(q) {
    if (!q.mine) return { text: _("{name} is swapping {card} for a discarded card.", q.terms) };
    return {
      text: _("Tap the discarded card to take in exchange for {card}.", q.terms),
      ...pickCard(q, _("Player discards")),
    };
  },

  look_ahead(q) {
    const text = q.mine
      ? _(
          "Only you see the next Player cards. Tap them in the order in which they should be drawn.",
        )
      : _("{name} is putting the next Player cards in order.", q.terms);
    return { text, ...orderChoice(q, _("Next Player cards")) };
  },

  consent(q) {
    const prompt = sharedConsent(q);
    return { ...prompt, text: (q.mine && request(q)) || prompt.text };
  },
};
