/** What these games' tables share, and what each one supplies. Types only. */

/** @import { Action, GameEvent, LogLine, Move, RoomDocument, Shell } from "../../shell/contract.js" */
/** @import { Child } from "../../shell/dom.js" */
/** @import { Glossary } from "./glossary.js" */
/** @import { GameMap } from "./map.js" */
/** @import { Question } from "./question.js" */

/**
 * @typedef {"blue" | "yellow" | "black" | "red"} Colour
 * @typedef {Partial<Record<Colour, number>>} Cubes
 * @typedef {[number, number]} Point
 * @typedef {{width: number, height: number, spots: Record<string, Point>, land: string}} Geography
 * @typedef {{id: string, name: string}} Named
 * @typedef {Named & {colour: Colour}} City
 * @typedef {{text: string, drawing: string}} Entry What a role or an Event does, and its sign.
 */

/**
 * @typedef {object} Board
 * @property {number} cubes_per_colour
 * @property {number} hand_limit
 * @property {number} outbreak_limit
 * @property {number[]} infection_rates
 * @property {Named[]} colours
 * @property {Named[]} roles
 * @property {Named[]} event_cards
 * @property {City[]} cities
 * @property {{a: string, b: string}[]} edges
 */

/**
 * @typedef {object} Player
 * @property {string | null} role
 * @property {string} city
 * @property {string[] | null} hand
 * @property {number} hand_size
 * @property {boolean} holding
 */

/**
 * The decision that the table waits on. Its type says which other fields it has.
 *
 * @typedef {object} Step
 * @property {string} type
 * @property {number} seat
 * @property {number} [asker]
 * @property {string} [request]
 * @property {string} [before]
 * @property {number} [pawn]
 * @property {string} [city]
 * @property {string} [card]
 * @property {string[]} [cards]
 * @property {number} [count]
 */

/**
 * @typedef {object} View
 * @property {number} turn
 * @property {number} active
 * @property {"setup" | "actions" | "draw" | "infection"} phase
 * @property {number} actions_left
 * @property {Step | null} step
 * @property {Player[]} players
 * @property {Record<string, Cubes>} cubes
 * @property {Record<Colour, number>} supply
 * @property {Colour | null} exhausted
 * @property {number} outbreaks
 * @property {number} epidemics
 * @property {number} epidemics_left
 * @property {number} infection_rate
 * @property {number} infections_left
 * @property {number} player_deck
 * @property {string[]} player_discard
 * @property {string[]} player_removed
 * @property {number} infection_deck
 * @property {string[]} infection_discard
 * @property {string[]} infection_removed
 */

/** @typedef {RoomDocument<View>} Doc */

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
 * @typedef {object} Ask
 * @property {string} text
 * @property {Action[]} [actions]
 * @property {Map<string, Target>} [targets]
 * @property {(city: string) => void} [onCity]
 * @property {Map<number, Move>} [pawns] The move that a tap on each pawn stands for.
 * @property {(card: string) => Action[]} [uses] What can be done with a card in hand.
 * @property {{label: string, cards: Node[]}} [tray] Cards to choose among, in place of the hand.
 * @property {Node[]} [offer] Larger things to choose among, over the map.
 */

/**
 * The parts that every piece of the table works with.
 *
 * @typedef {object} Kit
 * @property {Shell<Board>} shell
 * @property {Glossary} words
 * @property {GameMap} map
 * @property {Variant} variant
 * @property {(city: string) => void} point Draw the eye to a city.
 */

/**
 * What one game says for itself.
 *
 * @template {View} [V=any]
 * @typedef {object} Variant
 * @property {Geography} geography
 * @property {Record<string, Entry>} entries
 * @property {() => string[]} guide The lines of the player aid.
 * @property {(kit: Kit, view: V) => Child} ground What lies under the cities.
 * @property {(map: GameMap, from: string, to: string) => string} route A link's path data.
 * @property {(view: V, city: string) => Child} building
 * @property {(view: V, city: string) => string[]} features What else a city holds, in words.
 * @property {(view: V, colour: Colour) => {solved: boolean, label: string, text: string}} progress
 * @property {(kit: Kit, view: V) => Child} gauges The game's own supplies.
 * @property {(player: V["players"][number]) => string[]} aside Events held outside the hand.
 * @property {Record<string, (question: Question<V>) => Ask>} asks By the type of the step.
 * @property {(city: string) => Move} walk The plainest way to a city, whose refusal says why not.
 * @property {(kit: Kit, event: GameEvent) => LogLine | null} describe
 * @property {(event: GameEvent) => string | null} goodNews A headline about a disease.
 */

export {};
