/** The chart of a team game: how the group's tables have fared at each difficulty. */

import { h } from "../../shell/dom.js";
import { _, ngettext } from "../../shell/i18n.js";

/** @param {number} level From 0. */
export function stars(level) {
  return h("span", { class: "standings-stars", "aria-hidden": true }, "★".repeat(level + 1));
}

/** @param {import("./types.js").Level[]} levels */
export function levelsChart(levels) {
  const most = Math.max(1, ...levels.map(({ won, lost, cut_short }) => won + lost + cut_short));
  const items = levels.map(({ label, won, lost, cut_short }, level) => {
    const parts = [
      { kind: "won", count: won, text: ngettext("{n} win", "{n} wins", won) },
      { kind: "lost", count: lost, text: ngettext("{n} defeat", "{n} defeats", lost) },
      {
        kind: "cut",
        count: cut_short,
        text: ngettext("{n} cut short", "{n} cut short", cut_short),
      },
    ].filter(({ count }) => count > 0);
    const bars = parts.map(({ kind, count }) =>
      h("i", { class: kind, style: { width: `${(100 * count) / most}%` } }),
    );
    const words = parts.map(({ kind, text }) =>
      h("span", null, h("i", { class: kind }), text, " "),
    );
    return h(
      "li",
      null,
      h("h3", null, label, " ", stars(level)),
      h("div", { class: "standings-bar" }, bars),
      h("p", { class: "soft" }, words.length > 0 ? words : _("Not tried yet")),
    );
  });
  return h(
    "section",
    { key: "levels", class: "panel" },
    h("h2", null, _("Wins by difficulty")),
    h("ul", { class: "standings-levels" }, items),
  );
}
