/** Countdowns, from seconds to days. */

import { _, language, pgettext } from "../i18n.js";

/** @import { Clock } from "../contract.js" */

const MINUTE = 60;
const HOUR = 60 * MINUTE;
const DAY = 24 * HOUR;

/** @param {number} number */
const padded = (number) => String(number).padStart(2, "0");

/** @param {number} seconds */
export function face(seconds) {
  const days = Math.floor(seconds / DAY);
  const hours = Math.floor((seconds % DAY) / HOUR);
  const minutes = Math.floor((seconds % HOUR) / MINUTE);
  if (days > 0) return pgettext("clock", "{days}d {hours}h", { days, hours });
  if (hours > 0)
    return pgettext("clock", "{hours}h {minutes}m", { hours, minutes: padded(minutes) });
  return `${minutes}:${padded(seconds % MINUTE)}`;
}

/**
 * "45 seconds", "3 hours".
 *
 * @param {number} seconds
 */
export function inWords(seconds) {
  const units = Object.entries({ day: DAY, hour: HOUR, minute: MINUTE });
  const [unit, length] = units.find(([, length]) => seconds >= 2 * length) ?? ["second", 1];
  return Math.floor(seconds / length).toLocaleString(language, {
    style: "unit",
    unit,
    unitDisplay: "long",
  });
}

/**
 * @param {Clock} clock
 * @param {number} now The server's time.
 */
export function reading({ kind, ends, seconds }, now) {
  const left = Math.min(Math.max((Date.parse(ends) - now) / 1000, 0), seconds);
  const whole = Math.ceil(left);
  // A game's own short pauses run out as a matter of course.
  const long = ["turn", "cover", "end_vote"].includes(kind) || seconds >= 100;
  return {
    long,
    share: left / seconds,
    text: long ? face(whole) : String(whole),
    label: _("Time left: {time}", { time: inWords(whole) }),
    urgent: kind === "turn" && left <= Math.max(seconds / 10, Math.min(seconds / 3, 15)),
  };
}

/** @typedef {ReturnType<typeof reading>} Reading */

/** @param {Clock[]} clocks */
export function soonest(clocks) {
  return [...clocks].sort((a, b) => Date.parse(a.ends) - Date.parse(b.ends))[0];
}

/**
 * The clock after which a bot plays for a seat, if one is running.
 *
 * @param {Clock[]} clocks
 * @param {number} seat
 */
export function clockOf(clocks, seat) {
  return soonest(
    clocks.filter(({ kind, seats }) => ["turn", "cover"].includes(kind) && seats.includes(seat)),
  );
}
