/** How a seat is named and shown. */

import { h, morph, seatColour } from "./dom.js";
import { _, N_, pgettext } from "./i18n.js";
import { icon } from "./icons.js";

/** @typedef {import("./contract.js").Seat} Seat */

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

/**
 * Each seat's name, with its number where several would read the same.
 *
 * @param {Seat[]} seats
 */
export function namesOf(seats) {
  const plain = seats.map(({ kind, name, level }) =>
    kind === "bot" ? describeBot(level).name : (name ?? _("Open seat")),
  );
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
export function presence({ kind, online }) {
  if (kind !== "human") return kind === "bot" ? icon("bot") : null;
  const label = online ? pgettext("presence", "Online") : pgettext("presence", "Offline");
  return h("span", {
    class: ["presence", online && "online"],
    role: "img",
    "aria-label": label,
    title: label,
  });
}

/**
 * @param {Seat[]} seats
 * @param {number} number
 */
function badgeContent(seats, number) {
  const seat = seats[number];
  return seat ? [h("bdi", null, namesOf(seats)[number]), presence(seat)] : [];
}

/**
 * @param {Seat[]} seats
 * @param {number} number
 */
export function badge(seats, number) {
  return h(
    "span",
    { class: "seat-badge", "data-badge": number, style: seatColour(number) },
    badgeContent(seats, number),
  );
}

/** @param {Seat[]} seats */
export function refreshBadges(seats) {
  for (const element of document.querySelectorAll("[data-badge]")) {
    morph(element, badgeContent(seats, Number(element.getAttribute("data-badge"))));
  }
}
