/** The current decision as one viewer meets it: their legal moves, and their half-made answer. */

import { _ } from "../../../shell/i18n.js";
import { ofType, sameMove } from "../../../shell/moves.js";
import { thing } from "../../../shell/things.js";
import { pilePanel } from "../draw/cards.js";
import { OFFER } from "../things.js";

/** @import { RoomDocument } from "../../../shell/contract.js" */
/** @import { Action, Move, Of, Parts, Prompt, Target, View } from "../types.js" */

/**
 * Cards being picked for a move not yet sent, with the move if they are to be spent on a disease.
 *
 * @typedef {{cards: string[], move?: Of<"cure" | "research">}} Selection
 */

const MANY_TARGETS = 24;
/** Beyond so many candidates, a phone's map shows only the nearest few. */
const MOST_IN_VIEW = 8;
const NEAREST = 3;
const MOST_IN_TRAY = 7;

/** The things that some elements stand for. @param {HTMLElement[]} elements */
export const namesOf = (elements) => elements.flatMap(({ dataset }) => dataset.thing ?? []);

/** @template {View} [V=View] */
export class Question {
  /**
   * @param {Parts} parts
   * @param {RoomDocument<V, Move>} doc
   * @param {NonNullable<V["step"]>} step
   * @param {Selection | null} draft
   * @param {(draft: Selection | null) => void} redraft
   */
  constructor(parts, doc, step, draft, redraft) {
    this.parts = parts;
    this.view = doc.state;
    this.legal = doc.legal;
    /** The viewer's standing orders. */
    this.given = doc.orders?.given ?? [];
    this.seat = doc.you.seat;
    this.step = step;
    this.draft = draft;
    this.redraft = redraft;
    this.mine = step.seat === doc.you.seat && doc.you.seats.includes(step.seat);
    /** Where the pawn in question stands. */
    this.here = this.view.players[step.pawn ?? step.seat]?.city ?? null;
    /** Who decides, and the city and card concerned, ready for a sentence. */
    this.terms = {
      name: parts.shell.nameOf(step.seat),
      other: parts.shell.nameOf(step.asker ?? step.pawn ?? step.seat),
      city: parts.words.name(step.city),
      card: parts.words.name(step.card),
    };
  }

  /**
   * @template {Move["type"]} Type
   * @param {Type[]} types
   */
  offered(...types) {
    return ofType(this.legal, ...types);
  }

  /**
   * @param {Move} move
   * @param {string} label
   * @param {Partial<Action>} [more]
   * @returns {Action}
   */
  action(move, label, more) {
    return { label, move, run: () => this.parts.shell.play(move), ...more };
  }

  /**
   * A button for a move without fields, if it is legal.
   *
   * @param {Move["type"]} type
   * @param {string} label
   * @param {Partial<Action>} [more]
   */
  button(type, label, more) {
    return this.offered(type).map((move) => this.action(move, label, more));
  }

  cancel() {
    return this.button("cancel", _("Cancel"));
  }

  /**
   * A button that drops the half-made answer.
   *
   * @returns {Action}
   */
  back() {
    return { label: _("Cancel"), run: () => this.redraft(null) };
  }

  /**
   * A button that leads to a choice among `actions`, if there are any.
   *
   * @param {string} label
   * @param {Action[]} actions
   * @param {Partial<Action>} [more]
   * @returns {Action[]}
   */
  menu(label, actions, more) {
    const run = () => this.parts.shell.choose(label, actions);
    const leadsTo = (/** @type {Move} */ move) =>
      actions.some((action) => sameMove(action.move, move));
    return actions.length > 0 ? [{ label, run, leadsTo, ...more }] : [];
  }

  /**
   * The names of some cities, for a prompt's `about`.
   *
   * @param {(string | null | undefined)[]} ids
   */
  cities(...ids) {
    return [...new Set(ids)].flatMap((id) => (id ? [thing("city", id)] : []));
  }

  /**
   * The candidates to keep in view, nearest to the pawn first: all, unless they are very many.
   *
   * @template T
   * @param {T[]} candidates
   * @param {(candidate: T) => string} cityOf
   */
  inView(candidates, cityOf) {
    const { map } = this.parts;
    const [x0, y0] = map.spot(this.here ?? "");
    const distance = (/** @type {T} */ candidate) => {
      const [x, y] = map.spot(cityOf(candidate));
      return Math.hypot(x - x0, y - y0);
    };
    const sorted = [...candidates].sort((a, b) => distance(a) - distance(b));
    return sorted.length > MOST_IN_VIEW ? sorted.slice(0, NEAREST) : sorted;
  }

  /**
   * Things to choose among that cover the map, with a button that puts them aside to look at it.
   *
   * @param {Node[]} offer
   * @param {Action[]} actions The prompt's other buttons.
   * @param {string} [back] The label of the button that brings them back.
   * @returns {Omit<Prompt, "text">}
   */
  overMap(offer, actions, back = _("See the cards")) {
    if (this.draft) {
      const leadsTo = (/** @type {Move} */ { type }) =>
        type === "choose_card" || type === "choose_role";
      return { actions: [{ label: back, leadsTo, run: () => this.redraft(null) }, ...actions] };
    }
    const aside = { label: _("See the map"), run: () => this.redraft({ cards: [] }) };
    return { offer, about: [OFFER], actions: [aside, ...actions] };
  }

  /**
   * Cards to choose among: in place of the hand, or over the map if they would not fit there.
   *
   * @param {string} label
   * @param {HTMLElement[]} cards
   * @param {Action[]} actions
   * @returns {Omit<Prompt, "text">}
   */
  cardChoice(label, cards, actions) {
    if (cards.length > MOST_IN_TRAY) return this.overMap([pilePanel(label, cards)], actions);
    return { actions, tray: { label, cards }, about: namesOf(cards) };
  }

  /**
   * Choosing one of the cities that a legal move stands for. It takes a second tap, since the
   * choice costs a card.
   *
   * @param {(city: string) => string} label
   * @param {string[]} [cities]
   * @param {(city: string) => Move} [moveFor]
   */
  cityChoice(
    label,
    cities = this.offered("choose_city").map((move) => move.city),
    moveFor = (city) => ({ type: "choose_city", city }),
  ) {
    const { shell, words } = this.parts;
    const cost = cities.length > MANY_TARGETS ? "open" : "free";
    /** @type {Map<string, Target>} */
    const targets = new Map(cities.map((city) => [city, { cost, hint: _("Can be chosen.") }]));
    /** @param {string} city */
    const onCity = (city) => {
      const move = moveFor(city);
      const name = words.name(city);
      if (targets.has(city))
        shell.choose(name, [this.action(move, label(name), { primary: true })]);
      else shell.play(move);
    };
    return { targets, onCity, about: this.cities(...this.inView(cities, (city) => city)) };
  }
}
