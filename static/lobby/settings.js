/** The table's size and the game's options, drawn from what the game declares. */

import { SLOW_FROM } from "../shell/alerts/push-offer.js";
import { h } from "../shell/dom.js";
import { _, language, pgettext } from "../shell/i18n.js";
import { inWords } from "../shell/table/clocks.js";
import { segmented } from "./segmented.js";

/** @import { Game, GameOption } from "../shell/net/api.js" */

/** The room's own options. Unlike the game's, they may change when it plays on from a position. */
const ROOM_OPTIONS = ["undo", "hints", "turn_seconds"];

/**
 * The presets as live or slow, and whatever a program may have set.
 *
 * @param {GameOption} option
 * @param {number} current
 */
function paces({ choices = [] }, current) {
  const listed = choices.some(({ value }) => value === current);
  const all = listed ? choices : [...choices, { value: current, label: inWords(current) }];
  const [live, slow] = [pgettext("pace", "Live"), pgettext("pace", "Slow")];
  return [...all]
    .sort((a, b) => a.value - b.value)
    .map((choice) =>
      choice.value ? { ...choice, row: choice.value < SLOW_FROM ? live : slow } : choice,
    );
}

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
 * The presets, and whatever a program may have set.
 *
 * @param {GameOption} option
 * @param {number} current
 */
function numbers({ choices = [] }, current) {
  if (choices.some(({ value }) => value === current)) return choices;
  return [...choices, { value: current, label: String(current) }].sort((a, b) => a.value - b.value);
}

/**
 * @param {GameOption} option
 * @param {any} current
 * @returns {{value: any, label: string}[]}
 */
function choicesOf(option, current) {
  if (option.kind === "seconds") return durations(option, current);
  if (option.kind === "duration") return paces(option, current);
  if (option.kind === "number") return numbers(option, current);
  if (option.kind === "choice") return option.choices ?? [];
  return yesOrNo();
}

export function yesOrNo() {
  return [
    { value: true, label: _("Yes") },
    { value: false, label: _("No") },
  ];
}

/**
 * @param {GameOption} option
 * @param {any} value
 */
export function optionInWords(option, value) {
  if (value === true) return option.label;
  // The labels of a number carry its unit, and speak for themselves.
  const named = option.kind === "number" && option.choices?.find((each) => each.value === value);
  if (named) return named.label;
  const choice = choicesOf(option, value).find((each) => each.value === value);
  return _("{option}: {value}", { option: option.label, value: choice?.label ?? value });
}

/**
 * The keys of the options that others rule out.
 *
 * @param {Game} game
 * @param {Record<string, any>} values
 */
export function turnedOff(game, values) {
  return game.options.flatMap(({ key, turns_off }) => (values[key] && turns_off) || []);
}

/**
 * @param {Game} game
 * @param {number} value
 * @param {((seats: number) => void) | null} change
 */
export function seatsControl({ seats: { min, max } }, value, change) {
  const counts = Array.from({ length: max - min + 1 }, (_unused, index) => min + index);
  const choices = counts.map((count) => ({ value: count, label: String(count) }));
  return segmented({ key: "seats", label: _("Seats"), choices, value, change });
}

/**
 * @param {Game} game
 * @param {Record<string, any>} values
 * @param {(key: string) => ((value: any) => void) | null} changer Null if the reader may only look.
 */
export function optionControls(game, values, changer) {
  const off = turnedOff(game, values);
  const shown = game.options.filter(({ key }) => !off.includes(key));
  return shown.map((option) => {
    const value = values[option.key] ?? option.default;
    return segmented({
      key: `option-${option.key}`,
      label: option.label,
      help: option.help,
      choices: choicesOf(option, value),
      value,
      change: changer(option.key),
    });
  });
}

/**
 * @param {import("../shell/net/room.js").Room} room
 * @param {(changes: object) => void} configure
 */
export function settings({ doc, game }, configure) {
  const { resumed } = doc.room;
  const resize = doc.you.host && !resumed;
  const size = seatsControl(
    game,
    doc.room.seats.length,
    resize ? (seats) => configure({ seats }) : null,
  );
  const options = optionControls(game, doc.room.options, (key) => {
    const free = doc.you.host && (!resumed || ROOM_OPTIONS.includes(key));
    return free ? (chosen) => configure({ options: { [key]: chosen } }) : null;
  });
  const note = doc.room.same_deal
    ? _("This table plays an earlier game’s deal again, so it counts in no record.")
    : _("This table plays on from an earlier game, with the same seats and rules.");
  return [resumed && h("p", { class: "lobby-resumed" }, note), size, ...options];
}
