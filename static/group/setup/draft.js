/** The settings that the next meeting will be dealt with: a choice, and the changes made to it. */

import { DeckPicker } from "../../pages/deck-picker.js";
import { alike, asItComes, completed, gameOf, offered } from "./choices.js";

/** @import { GroupDocument } from "../types.js" */
/** @import { Choice, Setup, Stock } from "./types.js" */

export class Draft {
  /** @type {Choice[]} */
  choices = [];
  /** @type {Choice} */
  choice;
  /** @type {Setup | null} */
  #changed = null;
  /** @type {Map<string, DeckPicker>} */
  #pickers = new Map();
  /** @type {Set<string | undefined>} The meetings that have been the latest. */
  #seen = new Set();
  #onChange;

  /**
   * @param {Stock} stock
   * @param {Choice} first
   * @param {() => void} onChange
   */
  constructor(stock, first, onChange) {
    this.stock = stock;
    this.choice = first;
    this.#onChange = onChange;
    for (const { id, custom_decks, has_editor } of stock.games) {
      if (!custom_decks) continue;
      const picker = DeckPicker.create({
        game: id,
        decks: stock.decks.filter(({ game }) => game === id),
        deck: null,
        editable: has_editor,
        onChange: (deck) => this.setup.game === id && this.change({ deck }),
      });
      this.#pickers.set(id, picker);
    }
  }

  get setup() {
    return this.#changed ?? this.choice.setup;
  }

  get isChanged() {
    return !alike(this.setup, this.choice.setup);
  }

  /** Undefined if the site has turned it off. */
  get game() {
    return gameOf(this.stock, this.setup.game);
  }

  get picker() {
    return this.#pickers.get(this.setup.game);
  }

  /** @param {GroupDocument} doc */
  follow(doc) {
    const { all, usual = this.choice } = offered(this.stock, doc);
    const latest = /** @type {{id: string} | undefined} */ (doc.meetings[0])?.id;
    if (!this.#seen.has(latest)) this.#take(usual);
    this.#seen.add(latest);
    const current = all.find(({ key }) => key === this.choice.key);
    // A choice that someone else deletes stays, for as long as it is chosen.
    this.choices = current ? all : [this.choice, ...all];
    if (!current || JSON.stringify(current) === JSON.stringify(this.choice)) return;
    if (this.#changed && !alike(this.#changed, current.setup)) this.choice = current;
    else this.#take(current);
  }

  /** @param {Choice} choice */
  choose(choice) {
    this.#take(choice);
    this.#onChange();
  }

  /** @param {Partial<Setup>} changes */
  change(changes) {
    const options = { ...this.setup.options, ...changes.options };
    this.#changed = completed(this.game, { ...this.setup, ...changes, options });
    this.#onChange();
  }

  /** @param {import("./types.js").Game} game */
  changeGame(game) {
    const { same_deal, by, bots, chat, lesson } = this.setup;
    const kept = { same_deal, by, bots, chat, lesson };
    this.#changed = completed(game, { ...kept, ...asItComes(this.stock, game) });
    this.picker?.start(this.setup.deck);
    this.#onChange();
  }

  /** The settings once a file on its way has been judged, or null if it was refused. */
  async settled() {
    return (await this.picker?.digest()) === false ? null : this.setup;
  }

  /** @param {Choice} choice */
  #take(choice) {
    [this.choice, this.#changed] = [choice, null];
    this.picker?.start(choice.setup.deck, choice.preset?.deck_name);
  }
}
