/** In the ending of a daily deal: how the bot and one's groups did, and one's streak. */

import { h, morph } from "../dom.js";
import { _, ngettext, pgettext } from "../i18n.js";
import { request, roomPath } from "../net/api.js";
import { reported } from "../notices.js";

/**
 * @typedef {{room: string | null, finished: boolean, won: boolean | null, score: number | null}} Try
 * @typedef {{name: string, tries: (Try & {name: string, yours: boolean})[]}} GroupsTries
 * @typedef {{streak: number, you: Try | null, bot: Try | null, groups: GroupsTries[]}} Comparison
 */

/** @param {Try} tried */
function verdict({ finished, won }) {
  if (!finished) return _("Still playing");
  if (won === null) return _("Ended early");
  return won ? pgettext("game", "Won") : pgettext("game", "Lost");
}

/**
 * @param {string} name
 * @param {Try} tried
 * @param {boolean} [linked]
 */
function row(name, tried, linked = true) {
  const { room, finished, score } = tried;
  const href = linked && room && roomPath(room) + (finished ? "/replay" : "");
  const who = h("bdi", null, name);
  return h(
    "tr",
    null,
    h("th", { scope: "row" }, href ? h("a", { href }, who) : who),
    h("td", null, verdict(tried)),
    h("td", null, score),
  );
}

/** @type {(title: string, rows: import("../dom.js").Child) => HTMLElement} */
const table = (title, rows) =>
  h("table", { class: "ranking daily" }, h("caption", null, title), h("tbody", null, rows));

/** @param {Comparison} comparison */
function compared({ streak, you, bot, groups }) {
  const inYourSeat = [
    you && row(pgettext("player", "You"), you, false),
    bot && row(_("Strong bot"), bot),
  ];
  const withOthers = groups.filter(({ tries }) => tries.some(({ yours }) => !yours));
  return [
    table(_("Daily deal"), inYourSeat),
    streak > 0 && h("p", null, ngettext("Streak: {n} day.", "Streak: {n} days.", streak)),
    withOthers.map(({ name, tries }) =>
      table(
        name,
        tries.map((tried) => row(tried.name, tried, !tried.yours)),
      ),
    ),
  ];
}

/**
 * It fills itself in when the server has answered.
 *
 * @param {import("../net/api.js").Doc} doc
 */
export function dailyResults({ room: { game, daily }, you }) {
  if (!daily?.counts || you.seats.length === 0) return null;
  const section = h("section", { class: "daily-results", "aria-live": "polite" });
  const asking = request("GET", `/games/${game}/daily?day=${daily.day}`);
  reported(asking.then((comparison) => morph(section, compared(comparison))));
  return section;
}
