/** What the server sends, and what each part of the table is drawn from. Types only. */

/** @import * as Contract from "../../shell/contract.js" */

/**
 * @typedef {import("./schema.js").View} View
 * @typedef {import("./schema.js").Move} Move
 * @typedef {import("./schema.js").GameEvent} GameEvent
 * @typedef {import("./schema.js").Components} Components
 * @typedef {Contract.RoomDocument<View, Move>} Doc
 * @typedef {Contract.Shell<Components, Move>} Shell
 * @typedef {Contract.Action<Move>} Action
 * @typedef {View["players"][number]} Player
 * @typedef {NonNullable<View["prompt"]>} Step
 * @typedef {NonNullable<View["fight"]>} Fight
 * @typedef {Fight["modifiers"][number]} Modifier
 * @typedef {Fight["schemes"][number]} Laid
 * @typedef {NonNullable<View["me"]>["hand"][number]} HandCard
 * @typedef {NonNullable<NonNullable<View["me"]>["tries"]>[number]["verdict"]} Verdict
 * @typedef {NonNullable<View["quiz"]>["questions"][number]} Question
 */

/**
 * @template {(Move | GameEvent)["type"]} Type
 * @typedef {import("../../shell/moves.js").Of<Move | GameEvent, Type>} Of
 */

/**
 * Any entry of the deck: a card, a bad-luck card or a character.
 *
 * @typedef {Pick<Entries, "id" | "name_en" | "name_fr"> & Partial<Entries>} Card
 * @typedef {Components["infections"][number] & Components["bad_luck"][number] &
 *   Components["characters"][number]} Entries
 * @typedef {Entries["effects"][number]} Effect
 */

/**
 * A card within reach. Its name as a thing tells copies apart, and outlasts updates.
 *
 * @typedef {{name: string, card: Card, held?: HandCard}} Item
 */

/**
 * @typedef {object} Scene
 * @property {Shell} shell
 * @property {Doc} doc
 * @property {View} view
 * @property {(id: string) => Card} card
 * @property {(id: string) => Card} character
 * @property {Item[]} hand
 * @property {Item[]} offers The round hand or the free characters, for whoever chooses.
 * @property {Item | null} lifted The card being read, which the prompt then offers to play.
 * @property {string[]} marked The names of the cards to be discarded.
 * @property {(item: Item | null) => void} lift
 * @property {(move: Move) => void} play
 * @property {(card: Card) => void} read
 */

/**
 * What the viewer is told, and what their taps would do.
 *
 * @typedef {{label: string, run: () => void}} Aim
 * @typedef {object} Prompt
 * @property {string} text
 * @property {Action[]} [actions]
 * @property {Map<number, Aim>} [seats]
 * @property {Map<number, Move>} [cancels] By place among the fight's cards.
 * @property {string} [aiming] Where the lifted scheme would go.
 */

export {};
