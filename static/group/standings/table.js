/** The ranking: its leaders and the reader's own row, or everyone. */

import { h } from "../../shell/dom.js";
import { _, pgettext } from "../../shell/i18n.js";
import { stars } from "./levels.js";

/**
 * @typedef {import("./types.js").Board} Board
 * @typedef {import("./types.js").Row} Row
 */

const LEADERS = 8;

/** @param {string} text */
const spoken = (text) => h("span", { class: "visually-hidden" }, text);

/** @param {Row} row */
function rating({ rating, provisional }) {
  if (rating === null) return [h("span", { "aria-hidden": true }, "–"), spoken(_("No rating"))];
  const mark = h("span", { class: "standings-doubt", "aria-hidden": true }, provisional && "?");
  return [rating, mark, provisional && spoken(` ${_("Provisional")}`)];
}

/**
 * @param {Board} board
 * @param {Row} row
 * @param {boolean} own
 * @param {boolean} apart Rows before it are left out.
 */
function line({ cooperative }, row, own, apart) {
  const earned = row.won > 0 || row.rating !== null;
  const note = own ? pgettext("standings", "You") : row.left && _("Left the group");
  return h(
    "tr",
    { key: row.member, class: [own && "own", apart && "apart"] },
    h(
      "td",
      null,
      h("span", { class: "standings-rank", "data-medal": earned && row.rank }, row.rank),
    ),
    h("th", { scope: "row" }, h("bdi", null, row.name), note && [" ", h("small", null, note)]),
    h("td", null, row.played),
    h("td", { class: [cooperative && "standings-merit"] }, row.won),
    cooperative
      ? row.wins.map((count) => h("td", { class: ["standings-level", !count && "soft"] }, count))
      : h("td", { class: "standings-merit" }, rating(row)),
  );
}

/**
 * @param {Board} board
 * @param {string} me
 * @param {boolean} everyone
 * @param {(everyone: boolean) => void} unfold
 */
export function rankingTable(board, me, everyone, unfold) {
  const { rows, levels, cooperative } = board;
  const long = rows.length > LEADERS + 2;
  /** @param {number} index */
  const shown = (index) => everyone || !long || index < LEADERS || rows[index].member === me;
  /** @param {import("../../shell/dom.js").Child[]} parts */
  const heading = (...parts) => h("th", { scope: "col" }, ...parts);
  const byLevel = levels.slice(0, rows[0]?.wins.length ?? 0);
  return [
    h(
      "table",
      {
        class: ["standings-table", byLevel.length > 0 && "by-level"],
        "aria-label": _("Standings"),
      },
      h(
        "thead",
        null,
        h(
          "tr",
          null,
          heading(spoken(_("Rank"))),
          heading(_("Name")),
          heading(pgettext("standings", "Played")),
          heading(pgettext("standings", "Won")),
          cooperative
            ? byLevel.map(({ label }, level) => heading(stars(level), spoken(label)))
            : heading(_("Rating")),
        ),
      ),
      h(
        "tbody",
        null,
        rows.map(
          (row, index) =>
            shown(index) && line(board, row, row.member === me, index > 0 && !shown(index - 1)),
        ),
      ),
    ),
    long &&
      h(
        "button",
        { class: "button quiet", "aria-expanded": everyone, onclick: () => unfold(!everyone) },
        everyone ? _("Show only the leaders") : _("Show all {count}", { count: rows.length }),
      ),
    rows.some(({ provisional }) => provisional) &&
      h("p", { class: "soft" }, _("A rating with “?” is provisional: fewer than 5 rated games.")),
  ];
}

/** @param {Board} board */
export function howItCounts({ cooperative }) {
  const rules = cooperative
    ? [
        _("A team’s win counts for each of its members."),
        _("Most wins come first, then most wins at the hardest difficulty."),
      ]
    : [
        _("Ratings start at 1000. Finishing ahead of stronger players raises yours most."),
        _("Bots are left out of ratings, and so is a seat that a bot mostly played."),
      ];
  rules.push(_("A game that is cut short counts as played, and nobody wins it."));
  return h(
    "details",
    null,
    h("summary", null, _("How it is counted")),
    rules.map((rule) => h("p", { class: "soft" }, rule)),
  );
}
