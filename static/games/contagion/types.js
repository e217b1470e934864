/** What these games' tables share, and what each one supplies. Types only. */

/** @import * as Contract from "../../shell/contract.js" */
/** @import { LogLine, Section } from "../../shell/contract.js" */
/** @import * as Iberia from "../iberia/schema.js" */
/** @import * as Pandemic from "../pandemic/schema.js" */
/** @import { Child } from "../../shell/dom.js" */
/** @import { Words } from "./text/words.js" */
/** @import { GameMap } from "./draw/map.js" */
/** @import { Question } from "./prompts/question.js" */

/**
 * What the server sends, in so far as both games have it.
 *
 * @typedef {Pandemic.Move | Iberia.Move} Move
 * @typedef {Pandemic.GameEvent | Iberia.GameEvent} GameEvent
 * @typedef {Common<Pandemic.View, Iberia.View>} View
 * @typedef {Common<Pandemic.Components, Iberia.Components>} Components
 * @typedef {View["players"][number]} Player
 * @typedef {Components["cities"][number]} City
 * @typedef {City["colour"]} Colour
 * @typedef {View["cubes"][string]} Cubes
 * @typedef {Contract.RoomDocument<View, Move>} Doc
 * @typedef {Contract.Shell<Components, Move>} Shell
 * @typedef {Contract.Action<Move>} Action
 */

/**
 * @template A, B
 * @typedef {{[Key in keyof (A | B)]: Merged<A[Key], B[Key]>}} Common
 */

/**
 * @template A, B
 * @typedef {[A, B] extends [Array<infer X>, Array<infer Y>] ? (X | Y)[] : A | B} Merged
 */

/**
 * @template {(Move | GameEvent)["type"]} Type
 * @typedef {import("../../shell/moves.js").Of<Move | GameEvent, Type>} Of
 */

/**
 * @typedef {[number, number]} Point
 * @typedef {{far: string, near: string, windows: string}} Skyline Path data, 600 by 150 units.
 * @typedef {{text: string, drawing: string}} Entry What a role or an Event does, and its sign.
 */

/**
 * @typedef {object} Geography
 * @property {number} width
 * @property {number} height
 * @property {number} bleed How far the land is drawn past each edge.
 * @property {Record<string, Point>} spots
 * @property {string} land Path data.
 * @property {() => Child} sea Scenery drawn once, under the land.
 * @property {() => Child} relief Scenery drawn once, over the land.
 * @property {{size: number, pile: Point[]}} [cubes] How large a lone colour's cubes are, and where
 *   each lies, in cubes' widths. By default they make a tower.
 * @property {(city: City) => Child} [caption] What stands under a city in place of its plain name.
 */

/**
 * A city that can be chosen. "anywhere" and "open" are "card" and "free" when nearly every city
 * can be, and are marked more faintly.
 *
 * @typedef {{cost: "action" | "card" | "anywhere" | "free" | "open", hint: string}} Target
 */

/**
 * What the map shows.
 *
 * @typedef {object} Scene
 * @property {Record<string, Cubes>} cubes
 * @property {(string | null)[]} pawns
 * @property {number} leading The seat whose pawn stands out.
 * @property {number[]} movable
 * @property {string} home
 * @property {Map<string, Target>} targets
 * @property {(city: string) => string} describe
 * @property {(city: string) => Child} building
 * @property {(city: string, colour: Colour) => boolean} treatable
 */

/**
 * How a decision is put to the viewer, and what their taps mean meanwhile.
 *
 * @typedef {object} Prompt
 * @property {string} text
 * @property {Action[]} [actions]
 * @property {Map<string, Target>} [targets]
 * @property {(city: string) => void} [onCity]
 * @property {Map<number, Move>} [pawns] The move that a tap on each pawn stands for.
 * @property {Of<"choose_cube">[]} [cubes] Moves that a tap on their `city`’s cubes of their `colour` stands for.
 * @property {string[]} [about] The things in question, which the shell keeps in view.
 * @property {(card: string) => Action[]} [uses] What can be done with a card in hand.
 * @property {{label: string, cards: Node[]}} [tray] Cards to choose among, in place of the hand.
 * @property {Node[]} [offer] Larger things to choose among, over the map.
 */

/**
 * One reading on the tracks. A tap explains it.
 *
 * @typedef {object} Gauge
 * @property {string} name The thing that it stands for.
 * @property {Node} icon
 * @property {string} label
 * @property {Child} [value]
 * @property {Node} [extra] The reading as a picture.
 * @property {string} summary The whole reading, as a sentence.
 * @property {"good" | "bad" | false} [tone]
 * @property {(summary: string) => void} open
 */

/**
 * The parts that every piece of the table works with.
 *
 * @typedef {object} Parts
 * @property {Shell} shell
 * @property {Words} words
 * @property {GameMap} map
 * @property {Variant} variant
 * @property {(city: string) => void} point Draw the eye to a city.
 * @property {import("./planning/routes.js").RouteDialog} [routes] Only where plans can be made.
 */

/**
 * What one game says for itself.
 *
 * @template {View} [V=any]
 * @template {Prompt} [A=any]
 * @typedef {object} Variant
 * @property {Geography} geography
 * @property {Record<string, Entry>} entries
 * @property {() => string[]} guide The lines of the player aid.
 * @property {(parts: Parts, view: V, prompt: A) => Child} ground What lies under the cities.
 * @property {(map: GameMap, from: string, to: string) => string} route A link's path data.
 * @property {(view: V, city: string) => Child} building
 * @property {(parts: Parts, view: V, city: string) => string[]} features What else a city holds.
 * @property {(view: V, colour: Colour) => {solved: boolean, label: string, text: string}} progress
 * @property {(parts: Parts, view: V) => Gauge[]} gauges Its own supplies, and the special rules in
 *   force.
 * @property {(parts: Parts, view: V) => Section[]} [sections] What it adds to the text view.
 * @property {() => string} victory The title of a game won.
 * @property {(player: V["players"][number]) => string[]} aside Events held outside the hand.
 * @property {Record<string, (question: Question<V>) => A>} prompts By the type of the step.
 * @property {(city: string) => Move} walk The plainest way to a city, whose refusal says why not.
 * @property {(parts: Parts, event: GameEvent) => LogLine | null} describe
 * @property {(parts: Parts, events: GameEvent[]) => {cures: LogLine[], works: LogLine[]}} gains
 * @property {(event: GameEvent) => import("../../shell/moments.js").Moment | null} goodNews
 * @property {Skyline} skyline
 */

export {};
