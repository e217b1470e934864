/** The server's view and components, and what the table's modules hand each other. Types only. */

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
 * @typedef {View["roles"][number]} RoleCard
 * @typedef {View["ships"][number]} Ship
 * @typedef {NonNullable<View["step"]>} Step
 * @typedef {NonNullable<Step["loads"]>[number]} LoadOffer
 * @typedef {NonNullable<View["score_sheet"]>[number]} ScoreLine
 * @typedef {Components["buildings"][number]} Building
 * @typedef {Components["goods"][number]["id"]} Good
 * @typedef {Player["island"][number]["tile"]} Tile
 * @typedef {Record<string, number>} Counts
 */

/**
 * @template {Move["type"]} Type
 * @typedef {import("../../shell/moves.js").Of<Move, Type>} Of
 */

/**
 * What tapping something would do in answer to the current question.
 *
 * @typedef {object} Offer
 * @property {(event?: Event) => void} run
 * @property {{art: () => SVGElement, count: number, label: string}} [gain]
 * @property {boolean} [quiet] Not highlighted, though it may be tapped.
 */

/**
 * The current question.
 *
 * @typedef {object} Prompt
 * @property {string} text
 * @property {Action[]} [actions]
 * @property {string[]} [about] The things in question, the most important first.
 * @property {Map<string, Offer>} [offers] By thing.
 * @property {Map<string, Move>} [attempts] By thing: the move that a tap on something not offered
 *   stands for, so that the server can say why not.
 * @property {Player} [arranged] The viewer's board, as they have arranged it so far.
 * @property {(from: string, to: string) => void} [drop] Move a colonist between two things.
 * @property {Counts} [kept] The barrels chosen for storage so far.
 */

/**
 * What a question is made from.
 *
 * @typedef {object} Question
 * @property {Shell} shell
 * @property {View} view
 * @property {number} seat
 * @property {Player} me
 * @property {Move[]} legal
 * @property {string[]} given The viewer's standing orders.
 * @property {Counts | null} draft The half-made answer, if there is one.
 * @property {(draft: Counts) => void} revise
 */

/**
 * What the table is drawn from.
 *
 * @typedef {{shell: Shell, box: Components, doc: Doc, view: View, prompt: Prompt}} Scene
 */

export {};
