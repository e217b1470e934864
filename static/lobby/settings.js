/** The table's size and the game's options, drawn from what the game declares. */

import { _, language } from "../shell/i18n.js";
import { segmented } from "./segmented.js";

/** @typedef {import("../shell/api.js").GameOption} GameOption */

/**
 * A few lengths around the game's own, and whatever a program may have set.
 *
 * @param {GameOption} option
 * @param {number} current
 */
function durations(option, current) {
  const usual = option.default || 10;
  const near = [Math.ceil(usual / 2), usual, usual * 2, usual * 4, current];
  const offered = new Set(near.map((seconds) => Math.min(seconds, option.max ?? seconds)));
  const format = new Intl.NumberFormat(language, {
    style: "unit",
    unit: "second",
    unitDisplay: "narrow",
  });
  return [
    ...[...offered]
      .filter((seconds) => seconds > 0)
      .sort((a, b) => a - b)
      .map((value) => ({ value, label: format.format(value) })),
    { value: 0, label: _("No timer") },
  ];
}

/**
 * @param {GameOption} option
 * @param {any} current
 * @returns {{value: any, label: string}[]}
 */
function choicesOf(option, current) {
  if (option.kind === "seconds") return durations(option, current);
  if (option.kind === "choice") return option.choices ?? [];
  return [
    { value: true, label: _("Yes") },
    { value: false, label: _("No") },
  ];
}

/**
 * @param {import("../shell/room.js").Room} room
 * @param {(changes: object) => void} configure
 */
export function settings({ doc, game }, configure) {
  const { min, max } = game.seats;
  const counts = Array.from({ length: max - min + 1 }, (_unused, index) => min + index);
  const size = segmented({
    key: "seats",
    label: _("Seats"),
    choices: counts.map((value) => ({ value, label: String(value) })),
    value: doc.room.seats.length,
    change: doc.you.host ? (seats) => configure({ seats }) : null,
  });
  const options = game.options.map((option) => {
    const value = doc.room.options[option.key] ?? option.default;
    return segmented({
      key: `option-${option.key}`,
      label: option.label,
      help: option.help,
      choices: choicesOf(option, value),
      value,
      change: doc.you.host ? (chosen) => configure({ options: { [option.key]: chosen } }) : null,
    });
  });
  return [size, ...options];
}
