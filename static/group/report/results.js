/** Each table's result, and the comparison of tables that had the same cards. */

import { h } from "../../shell/dom.js";
import { _, language, list, ngettext, pgettext } from "../../shell/i18n.js";
import { icon } from "../../shell/icons.js";
import { roomPath } from "../../shell/net/api.js";

/** @import { Child } from "../../shell/dom.js" */
/** @import { Player, Report, SeatComparison, TableResult } from "./types.js" */

const figure = new Intl.NumberFormat(language, { maximumFractionDigits: 1 });
const fraction = new Intl.NumberFormat(language, { style: "percent" });
const signed = new Intl.NumberFormat(language, {
  maximumFractionDigits: 1,
  signDisplay: "exceptZero",
});

/** @param {{bot_percent: number | null}} person */
export function botNote({ bot_percent: percent }) {
  if (percent === null) return null;
  return _("A bot made {share} of this player’s moves.", { share: fraction.format(percent / 100) });
}

/** @param {Player} player */
function nameOf(player) {
  const note = botNote(player);
  return [
    h("bdi", { class: player.bot ? "soft" : null }, player.name),
    note && h("small", { class: "report-note" }, icon("bot"), note),
  ];
}

/** @type {(headings: string[], rows: Child) => HTMLElement} */
function scoreboard(headings, rows) {
  const cells = headings.map((heading) => h("th", { scope: "col" }, heading));
  return h("table", null, h("thead", null, h("tr", null, cells)), h("tbody", null, rows));
}

/** @type {(own: boolean, name: Child, ...cells: Child[]) => HTMLElement} */
function row(own, name, ...cells) {
  const data = cells.map((cell) => h("td", null, cell));
  return h("tr", { class: own ? "own" : null }, h("th", { scope: "row" }, name), data);
}

/** @type {(key: string, title: string, ...children: Child[]) => HTMLElement} */
function section(key, title, ...children) {
  return h("section", { key, class: `report-${key}` }, h("h2", null, title), ...children);
}

/** @type {(table: TableResult, cooperative: boolean) => Child} */
function verdict({ status, players }, cooperative) {
  if (status === "cut_short") return h("span", { class: "chip warn" }, _("Ended early"));
  if (status !== "played_out" || !cooperative) return null;
  return players[0].won
    ? h("span", { class: "chip good" }, pgettext("team", "Victory"))
    : h("span", { class: "chip bad" }, pgettext("team", "Defeat"));
}

/** @type {(players: Player[], you: string) => HTMLElement} */
function ranking(players, you) {
  const ranked = [...players].sort((a, b) => (a.place ?? 0) - (b.place ?? 0));
  const winner = () => h("span", { class: "chip good" }, pgettext("report", "Wins"));
  return scoreboard(
    [pgettext("score", "Player"), pgettext("report", "Score"), pgettext("report", "Place")],
    ranked.map((player) => {
      const [name, note] = nameOf(player);
      const named = [name, " ", player.won && winner(), note];
      return row(player.member === you, named, player.score, player.place);
    }),
  );
}

/** @type {(table: TableResult, report: Report, you: string) => HTMLElement} */
function tableCard(table, { cooperative }, you) {
  const { number, room, status, players, why } = table;
  const title = _("Table {n}", { n: number });
  const missing = {
    unfinished: _("This table has not finished."),
    no_result: _("This table left no result."),
  };
  const over = status === "played_out" || status === "cut_short";
  const team = () => players.map((player) => h("li", null, nameOf(player)));
  return h(
    "li",
    { key: number, class: "report-card panel" },
    h("header", null, h("h3", null, title), verdict(table, cooperative)),
    over && (cooperative ? h("ul", { class: "report-team" }, team()) : ranking(players, you)),
    h("p", { class: "soft" }, over ? why : missing[status]),
    over &&
      room &&
      h(
        "a",
        { class: "button", href: `${roomPath(room)}/replay` },
        icon("play"),
        _("Watch the replay"),
        h("span", { class: "visually-hidden" }, ` (${title})`),
      ),
  );
}

/** @type {(report: Report, you: string) => HTMLElement | null} */
export function tableResults(report, you) {
  if (report.tables.length === 0) return null;
  const cards = report.tables.map((table) => tableCard(table, report, you));
  return section("tables", _("Results by table"), h("ul", { class: "report-cards" }, cards));
}

/** @type {(compared: SeatComparison, sizesDiffer: boolean, you: string) => HTMLElement} */
function seatCard({ seat, of, mean, players }, sizesDiffer, you) {
  const n = seat + 1;
  const title = sizesDiffer ? _("Seat {n} of {size}", { n, size: of }) : _("Seat {n}", { n });
  const rows = players.map(({ table, player, difference }) => {
    const [name, note] = nameOf(player);
    const where = h("small", { class: "report-aside" }, _("Table {n}", { n: table }));
    const tone = difference && (difference > 0 ? "report-good" : "report-bad");
    const gap = difference !== null && h("b", { class: [tone] }, signed.format(difference));
    return row(player.member === you, [name, " ", where, note], player.score, player.place, gap);
  });
  const average = h("span", { class: "chip" }, _("Mean: {mean}", { mean: figure.format(mean) }));
  const figures = [pgettext("report", "Score"), pgettext("report", "Place"), _("Difference")];
  return h(
    "li",
    { class: "report-card panel" },
    h("header", null, h("h3", null, title), average),
    scoreboard([pgettext("score", "Player"), ...figures], rows),
  );
}

/** @type {(tables: TableResult[], you: string) => HTMLElement} */
function teams(tables, you) {
  const rows = tables.map((table) => {
    const { number, players, why, moves } = table;
    const names = h("small", { class: "report-note" }, list(players.map(({ name }) => name)));
    return row(
      players.some(({ member }) => member === you),
      [_("Table {n}", { n: number }), names],
      [verdict(table, true), why && h("small", { class: "report-note" }, why)],
      ngettext("{n} move", "{n} moves", moves),
    );
  });
  const headings = [
    pgettext("report", "Team"),
    pgettext("game", "Result"),
    pgettext("game", "Length"),
  ];
  return h("div", { class: "report-card report-teams panel" }, scoreboard(headings, rows));
}

/** @type {(report: Report, you: string) => HTMLElement | null} */
export function comparison({ same_deal, cooperative, tables, seats }, you) {
  const title = _("The same cards, compared");
  const finished = tables.filter(({ players }) => players.length > 0);
  if (same_deal && cooperative && finished.length > 1) {
    return section("comparison", title, teams(finished, you));
  }
  if (seats.length === 0) return null;
  const sizesDiffer = seats.some(({ of }) => of !== seats[0].of);
  const cards = seats.map((seat) => seatCard(seat, sizesDiffer, you));
  return section(
    "comparison",
    title,
    h("p", { class: "soft" }, _("Each score is set against the mean of those who had that seat.")),
    h("ul", { class: "report-cards" }, cards),
  );
}
