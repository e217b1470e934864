/**
 * What the shared shell and a game's table know of each other. Types only.
 *
 * A game lives in `static/games/<id>/`: `index.js` exports `mount`, `table.css` styles it, and
 * `cover.svg` stands for it on the home page and in the lobby.
 *
 * The shell owns the page's bar, the connection, the lobby, the log and chat, the prompt line,
 * dialogs and the ending. The game draws everything else, and holds no rules: it shows the view
 * and offers the legal moves.
 *
 * `root` fills the viewport under the bar, and the page itself never scrolls. It is a size container
 * named `table`, and is narrow when under 900 px wide or 420 px high.
 * `cover.svg` is cropped to fill frames between 4:3 and 2:1, so its middle matters.
 * A game builds on `dom.js`, `i18n.js`, `css/tokens.css` and `css/base.css`, and on the table
 * kit: `things.js`, `moves.js`, `drafts.js`, `queue.js`, `moments.js` and `sound.js`.
 * `docs/browser.md` explains them.
 *
 * Its scripts never search the shell's elements. Its stylesheet may lay out `.prompt` (`.mine` while
 * the viewer is awaited), `.prompt-text`, `.prompt-actions` and their `.action` buttons, `.talk`,
 * and what it puts in a `.dialog` or among its `.choices`.
 *
 * `M` and `E` are a game's own moves and events, from its `schema.d.ts`. Without them, any field
 * passes.
 */

/**
 * @typedef {{type: string, [field: string]: any}} Move
 * @typedef {{type: string, seq: number, [field: string]: any}} GameEvent
 * @typedef {{kind: string, seats: number[], ends: string, seconds: number}} Clock
 * @typedef {{winners: number[], scores: number[] | null, reason: string}} Outcome
 */

/**
 * @typedef {object} Seat
 * @property {"open" | "human" | "bot"} kind
 * @property {string | null} name
 * @property {boolean} online
 * @property {string} [level] A bot's.
 * @property {string | null} [guest]
 * @property {boolean} [muted]
 * @property {boolean} [replaceable] Whether another player may hand it over.
 * @property {string | null} [former] Who left it, and may take it back.
 * @property {string | null} [former_guest]
 * @property {boolean} [covered] Whether a bot plays it while it is open.
 */

/**
 * @typedef {{guest: string, name: string, muted: boolean}} Person
 * @typedef {{guest: string, name: string, agreed: boolean, online: boolean}} Voter
 * @typedef {{group: string, id: string, table: number, chat: boolean, same_deal: boolean,
 *   called?: string[]}} Meeting
 * @typedef {{scores: number[], places: number[]}} Ranking
 */

/**
 * One viewer's document, as `docs/api.md` describes it. A patch makes a new one and shares the
 * parts that did not change, so `===` tells what needs no redrawing.
 *
 * @template View
 * @template [M=Move]
 * @typedef {object} RoomDocument
 * @property {{banner: string, maintenance: boolean}} site
 * @property {{id: string, game: string, options: Record<string, any>, paused: boolean,
 *   status: "waiting" | "playing" | "finished", seats: Seat[], host: string,
 *   host_seats: number[], watching: number, deck: string | null, locked: boolean,
 *   hidden_hands: boolean, end_votes: number[], rematch: string | null, resumed: boolean,
 *   webhook: {service: string, lost: boolean} | null,
 *   spectators: Person[], away: Person[], removed: Person[], voters: Voter[],
 *   not_asked: string[], bots_wait: boolean, after_round: boolean, last_round: boolean,
 *   time_limit: {ends: string | null, left: number | null} | null, ranking: Ranking | null,
 *   meeting: Meeting | null, same_deal: boolean, daily: {day: string, counts: boolean} | null,
 *   proposed_turns: import("./table/plans.js").ProposedTurn[]}} room
 * @property {{seats: number[], seat: number | null, host: boolean, guest: string | null,
 *   undo: boolean, reclaim: number[], may_sit: number[], muted: boolean, removed: boolean,
 *   blocked: boolean, member: boolean}} you
 * @property {View} state
 * @property {number[]} waiting_for
 * @property {number[]} owing Those of the viewer's own seats that have yet to answer.
 * @property {M[]} legal
 * @property {string | null} decision
 * @property {Clock[]} clocks
 * @property {Outcome | null} outcome
 * @property {Orders<M> | null} [orders]
 */

/**
 * What the viewed seat has settled in advance, as `docs/orders.md` describes it.
 *
 * @template [M=Move]
 * @typedef {{offered: string[], given: string[], ask_stops: boolean, suggested: string | null,
 *   clock: Clock | null, held: M | null, missed: {move: M, code: string} | null,
 *   ahead: {question: string, move: M | null, legal: M[] | null, prompt: unknown} | null}} Orders
 */

/**
 * @typedef {object} Ordering
 * @property {boolean} guided Whether this is a guided game, where nothing is to be offered.
 * @property {(id: string, then?: () => void) => Omit<Action, "move" | "leadsTo">[]} offer The button
 *   that gives this order, unless it has been given.
 * @property {(command: {type: string, [field: string]: unknown}) => Promise<boolean>} send A
 *   command about orders, for the viewed seat.
 * @property {() => HTMLElement[]} buttons What the shell adds to the prompt.
 */

/**
 * A button in the prompt line or in a dialog.
 *
 * @template [M=Move]
 * @typedef {object} Action
 * @property {string} label
 * @property {() => void} run
 * @property {string} [key] What keeps it the same button when its label changes.
 * @property {string} [detail] A second line: what it costs or does.
 * @property {Node} [icon]
 * @property {M} [move] The move that it plays, if it is known beforehand.
 * @property {(move: M) => boolean} [leadsTo] Whether it is a way to this move, as a menu is.
 * @property {boolean} [primary]
 * @property {boolean} [disabled]
 */

/**
 * What the shell offers to a game.
 *
 * @template Components
 * @template [M=Move]
 * @typedef {object} Shell
 * @property {Components} components The room's map or card list.
 * @property {HTMLElement} promptLine The prompt, its buttons and its countdown. The game puts it
 *   where it belongs in its layout.
 * @property {HTMLElement} talk The log and the chat, which the game also places. On a narrow
 *   screen it takes no room there: it is a drawer, opened from the page's bar.
 * @property {(text: string, actions?: Action<M>[], about?: string[]) => void} prompt Say whose
 *   decision it is and what is asked. `about` names the things in question, the most important
 *   first, and the shell brings them into view. Call it whenever the table is drawn: the shell then
 *   renews its marks.
 * @property {(move: M, seat?: number) => Promise<boolean>} play Send a move for the viewed seat,
 *   or another of the viewer's own. A refusal is shown to the player and gives false, so sending
 *   the move that a tap stands for is also how to say why it is not possible.
 * @property {import("./table/plans.js").Plans} [plans] Sketches, routes and proposed turns, for a
 *   game with a planner. A replay, the shared screen and a guided game have none.
 * @property {(title: string, actions: Action<M>[]) => void} choose Ask which of several ways. The
 *   dialog closes on a choice, on Escape, or when the decision changes.
 * @property {(title: string, body: Node, onClose?: () => void) => () => void} show Open something
 *   to read, such as a discard pile. Returns what closes it.
 * @property {Ordering} [orders] Absent where nothing can be played, as in a replay.
 * @property {(text: string) => void} notice Say something briefly.
 * @property {(name: string) => void} point Point at a thing, for a tap that has no other use.
 * @property {(seat: number) => string} nameOf A seat's name, distinct from the others'.
 * @property {(seat: number) => HTMLElement} badge A seat's name, presence and turn clock.
 *   The shell keeps it up to date.
 * @property {(seat: number) => void} viewAs Look through another of the viewer's own seats. The
 *   shell does so by itself when only that one is awaited.
 * @property {(name: string) => Element | undefined} find Where a thing is drawn.
 * @property {<T>(options?: {lasting?: boolean}) => import("./drafts.js").Draft<T>} draft A new
 *   place for a half-made answer, which the shell empties when its decision has passed.
 * @property {<Subject = never>(pace: import("./queue.js").Pace) =>
 *   import("./queue.js").Queue<Subject>} queue A new animation queue, which the shell cancels.
 */

/**
 * What a game gives back to the shell.
 *
 * @template View
 * @template [M=Move]
 * @template [E=GameEvent]
 * @typedef {object} Table
 * @property {(doc: RoomDocument<View, M>, events: E[]) => void} update Draw a document, and
 *   play out the events that led to it. There are none after a fresh snapshot or an undo. The
 *   room may be paused, or ended by agreement, on any position; the shell then words the prompt.
 * @property {() => void} [settle] Drop whatever is being played out, beside the queues: the next
 *   document comes from an undo, or a jump in a replay.
 * @property {(move: M) => string[]} [concerns] The names of the things to tap for this legal move.
 *   The shell marks them for a hint, with the prompt's buttons that play it or lead to it.
 * @property {(things: string[]) => void} [pan] Bring these into view, where scrolling cannot: move
 *   a camera, or turn to a tab. If not all fit, the first ones matter most.
 * @property {(move: M) => Element[]} [locate] As `concerns`, for a table that names no things.
 * @property {(move: M) => void} [reveal] As `pan`, for such a table.
 * @property {() => Section[]} [outline] The position as now drawn, in words, for the text view.
 * @property {import("./things.js").Glossary<RoomDocument<View, M>>} [glossary] Without it, only
 *   the players can be pointed at, and nothing in the chat can be tapped.
 * @property {Stops} [stops] Where the keyboard's shortcuts and arrows go.
 * @property {(event: E) => LogLine | null} describe An event's line in the log, from the
 *   event alone; null for one not worth a line.
 * @property {(events: E[], seat: number | null) => LogLine[]} [summarise] What matters in all that
 *   the player of `seat` has missed, in a few short sentences, the most important first.
 * @property {(doc: RoomDocument<View, M>) => boolean} [passesAlone] Whether this is a timed window
 *   in which the viewer has nothing to play. It does not call them back from a past position.
 * @property {(doc: RoomDocument<View, M>) => Explanation} ending Why it ended so.
 * @property {(doc: RoomDocument<View, M>) => Node} [asItStood] What the ending of a game that was
 *   cut short shows, in place of a plain ranking.
 */

/**
 * @typedef {object} Explanation
 * @property {string} title
 * @property {Node} body
 * @property {Node} [scene] A picture for the top, cropped to between 3:1 and 9:1.
 * @property {import("./sound.js").Tone[]} [tones] Its sound, in place of the shell's.
 */

/**
 * A heading of the text view. Falsy lines are dropped, and so is a section left with nothing.
 *
 * @typedef {object} Section
 * @property {string} title
 * @property {(string | false | null | undefined)[]} [lines]
 * @property {Section[]} [parts] One level of them.
 */

/**
 * Selectors for a table's controls.
 *
 * @typedef {object} Stops
 * @property {string} hand The first match is where "Skip to what I hold" goes.
 * @property {string} board The same for "Skip to the board".
 * @property {string} choices What the left and right arrows go round, with the prompt's buttons.
 */

/**
 * @typedef {object} LogLine
 * @property {string} text
 * @property {number} [seat] Whose colour marks the line.
 * @property {"heading" | "good" | "bad"} [tone]
 */

/**
 * @template Components, View
 * @template [M=Move]
 * @template [E=GameEvent]
 * @typedef {(root: HTMLElement, shell: Shell<Components, M>) => Table<View, M, E>} Mount
 */

export {};
