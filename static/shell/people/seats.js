/** How a seat is named and shown. */

import { h, morph, seatColour } from "../dom.js";
import { _, N_, pgettext } from "../i18n.js";
import { icon } from "../icons.js";

/** @typedef {import("../contract.js").Seat} Seat */
/** @typedef {import("../table/clocks.js").Reading} Reading */

/** @type {Record<string, {name: string, manner: string}>} */
const BOTS = {
  random: { name: N_("Random bot"), manner: N_("Plays any legal move. Expect surprises.") },
  basic: { name: N_("Basic bot"), manner: N_("Knows the game and plays sensibly.") },
  strong: { name: N_("Strong bot"), manner: N_("Thinks ahead.") },
};

/** @param {string} [level] */
export function describeBot(level = "") {
  const bot = BOTS[level];
  return bot ? { name: _(bot.name), manner: _(bot.manner) } : { name: _("Bot"), manner: "" };
}

/** @param {Seat} seat */
function plainName({ kind, name, level, former, covered }) {
  if (kind === "human") return name ?? "";
  if (kind === "open" && !covered) return _("Open seat");
  return former ? _("Bot for {name}", { name: former }) : describeBot(level).name;
}

/**
 * Each seat's name at the table, where several bots go by their numbers: a level is too long for
 * a badge, and tells nothing apart once it is cut short.
 *
 * @param {Seat[]} seats
 */
export function namesOf(seats) {
  const isBot = (/** @type {Seat} */ { kind, former }) => kind === "bot" && !former;
  const several = seats.filter(isBot).length > 1;
  return distinct(seats.map((seat) => (several && isBot(seat) ? _("Bot") : plainName(seat))));
}

/**
 * Each seat's name in a list of people, where a bot's says its level.
 *
 * @param {Seat[]} seats
 */
export function fullNamesOf(seats) {
  return distinct(seats.map(plainName));
}

/**
 * Add its seat's number to each name that several share.
 *
 * @param {string[]} plain
 */
function distinct(plain) {
  const taken = new Set(plain);
  return plain.map((name, seat) => {
    if (plain.indexOf(name) === plain.lastIndexOf(name)) return name;
    let number = seat + 1;
    while (taken.has(`${name} ${number}`)) number++;
    taken.add(`${name} ${number}`);
    return `${name} ${number}`;
  });
}

/**
 * Whether a person is here: a full dot or a hollow one, so that colour is not the only sign.
 *
 * @param {Seat} seat
 */
export function presence({ kind, online, covered }) {
  if (kind !== "human") return kind === "bot" || covered ? icon("bot") : null;
  const label = online ? pgettext("presence", "Online") : pgettext("presence", "Offline");
  return h("span", {
    class: ["presence", online && "online"],
    role: "img",
    "aria-label": label,
    title: label,
  });
}

/** @param {Reading} reading */
export function badgeClock({ text, label, urgent }) {
  return h(
    "span",
    {
      key: "clock",
      class: ["badge-clock", urgent && "urgent"],
      role: "timer",
      "aria-live": "off",
      "aria-label": label,
    },
    text,
  );
}

/**
 * @param {Seat[]} seats
 * @param {number} number
 * @param {Reading} [clock]
 */
function badgeContent(seats, number, clock) {
  const seat = seats[number];
  if (!seat) return [];
  // A name may be cut short, but not the number that tells it from its twin.
  const [, name, twin] = /^(.*?)( \d+)?$/s.exec(namesOf(seats)[number] ?? "") ?? [];
  const label = h("span", { class: "badge-name" }, h("bdi", null, name), twin);
  return [label, presence(seat), clock && badgeClock(clock)];
}

/**
 * @param {Seat[]} seats
 * @param {number} number
 * @param {Reading} [clock]
 */
export function badge(seats, number, clock) {
  return h(
    "span",
    { class: "seat-badge", "data-badge": number, style: seatColour(number) },
    badgeContent(seats, number, clock),
  );
}

/**
 * @param {Seat[]} seats
 * @param {(Reading | undefined)[]} [clocks] By seat.
 */
export function refreshBadges(seats, clocks = []) {
  for (const element of document.querySelectorAll("[data-badge]")) {
    const number = Number(element.getAttribute("data-badge"));
    morph(element, badgeContent(seats, number, clocks[number]));
  }
}
