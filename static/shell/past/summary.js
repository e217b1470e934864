/** The few lines that sum up an absence, and what a game's own summary is written with. */

import { _, list, ngettext } from "../i18n.js";
import { describeTableEvent } from "../log/room-events.js";

/** @import { GameEvent, LogLine } from "../contract.js" */

const MOST_LINES = 5;
const MOST_QUOTED = 2;
const MOST_NAMED = 3;

/**
 * "Paris, Lima and 4 more", without repeats.
 *
 * @param {string[]} names
 */
export function someOf(names) {
  const distinct = [...new Set(names)];
  if (distinct.length <= MOST_NAMED) return list(distinct);
  const named = distinct.slice(0, MOST_NAMED - 1);
  return list([...named, _("{n} more", { n: distinct.length - named.length })]);
}

/**
 * What each seat's events add up to, the most first. A seat whose total is 0 is left out.
 *
 * @template {{seat: number}} E
 * @param {E[]} events
 * @param {(event: E) => number} amount
 * @returns {[seat: number, total: number][]}
 */
export function totals(events, amount) {
  /** @type {Map<number, number>} */
  const sums = new Map();
  for (const event of events) sums.set(event.seat, (sums.get(event.seat) ?? 0) + amount(event));
  return [...sums].filter(([, total]) => total !== 0).sort((a, b) => b[1] - a[1]);
}

/**
 * @param {string | false | 0 | null | undefined} text
 * @param {LogLine["tone"]} [tone]
 * @returns {LogLine[]} None without a text.
 */
export function fact(text, tone) {
  return text ? [{ text, tone }] : [];
}

/**
 * For a game that does not say what matters: how much was played, and its latest news.
 *
 * @param {import("../log/log.js").Line[]} lines
 */
function inGeneral(lines) {
  const moves = new Set(lines.map(({ seq }) => seq)).size;
  const news = lines.filter(({ tone }) => tone === "good" || tone === "bad");
  return [
    ...fact(ngettext("{n} move was played.", "{n} moves were played.", moves)),
    ...(news.length > 0 ? news : lines).slice(-MOST_QUOTED),
  ];
}

/**
 * @param {GameEvent[]} events All that was missed.
 * @param {number | null} seat The reader's.
 * @param {import("../log/log.js").Line[]} lines What the log says of them.
 * @param {LogLine[]} ofGame What the game says of them.
 * @returns {LogLine[]}
 */
export function summary(events, seat, lines, ofGame) {
  const late = events.filter((event) => event.type === "timed_out" && event.seat === seat).length;
  const rewound = events.findLast(({ type }) => type === "game_rewound");
  const lateness = ngettext(
    "Your time ran out: a bot made {n} decision for you.",
    "Your time ran out: a bot made {n} decisions for you.",
    late,
  );
  return [
    ...fact(rewound && describeTableEvent(rewound, [])?.text),
    ...fact(late && lateness),
    ...(ofGame.length > 0 ? ofGame : inGeneral(lines)).slice(0, MOST_LINES),
  ];
}
