/** `GET /api/groups/{id}/meetings/{meeting}/report`, which `docs/groups-api.md` explains. */

/**
 * @typedef {object} Player
 * @property {number} seat
 * @property {string | null} member
 * @property {string} name
 * @property {boolean} bot
 * @property {number | null} bot_percent
 * @property {number | null} score
 * @property {number | null} place
 * @property {boolean | null} won
 */

/**
 * @typedef {object} TableResult
 * @property {number} number
 * @property {string | null} room
 * @property {"played_out" | "cut_short" | "unfinished" | "no_result"} status
 * @property {string | null} why
 * @property {number} moves
 * @property {Player[]} players
 */

/**
 * @typedef {object} SeatComparison
 * @property {number} seat
 * @property {number} of
 * @property {number} mean
 * @property {{table: number, player: Player, difference: number | null}[]} players
 */

/**
 * @typedef {Record<"met" | "solved" | "failed" | "tried" | "missed" | "answered" | "right", number>} Totals
 * @typedef {{card: string, worked: number, missed: number, blocked: number}} Try
 * @typedef {{question: string, expected: string, given: string | null, right: boolean | null}} Answer
 * @typedef {{id: string, name: string, kind: string}} Named
 * @typedef {Named & {met: number, solved: number, failed: number, tried: Try[], answers: Answer[]}} Finding
 */

/**
 * @typedef {object} Pupil
 * @property {string | null} member
 * @property {string} name
 * @property {number[]} tables
 * @property {number | null} bot_percent
 * @property {Totals} totals
 * @property {Finding[]} subjects
 */

/**
 * @typedef {object} Subject
 * @property {string} id
 * @property {string} name
 * @property {string} kind
 * @property {Totals} totals
 * @property {string[]} met_by
 * @property {number} concerned
 * @property {number} mistaken
 * @property {{card: string, pupils: string[]}[]} wrong_cards
 * @property {{question: string, expected: string, given: string, pupils: string[]}[]} wrong_answers
 */

/**
 * @typedef {object} Lesson
 * @property {boolean} learning
 * @property {Record<"subject" | "by_subject" | "met" | "solved" | "failed", string>} headings
 * @property {Pupil[]} pupils
 * @property {Subject[]} subjects
 */

/**
 * @typedef {object} Report
 * @property {string} id
 * @property {string} title
 * @property {number} created_at
 * @property {boolean} cooperative
 * @property {boolean} same_deal
 * @property {boolean} withheld
 * @property {TableResult[]} tables
 * @property {SeatComparison[]} seats
 * @property {Lesson | null} lesson
 */

export {};
