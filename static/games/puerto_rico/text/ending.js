/** Why the game ended, who won, and the score sheet. */

import { h, seatColour } from "../../../shell/dom.js";
import { _, list, N_, ngettext, pgettext } from "../../../shell/i18n.js";
import { buildingArt, doubloon, roleArt, shipArt, victoryPoint } from "../draw/art.js";
import { FIESTA, SUNSET } from "../draw/sounds.js";
import { buildingName } from "./words.js";

/** @import { Doc, Player, ScoreLine, Shell } from "../types.js" */

const WATERFRONT = 7;

/** @type {Record<string, string>} */
const REASONS = {
  colonists: N_("Too few colonists are left to fill the ship."),
  city: N_("A city is fully built."),
  vp_chips: N_("The VP chips have run out."),
  round_limit: N_("The limit on rounds is reached."),
  last_round: N_("Time was called."),
};

/** @param {string} reason */
export function endReason(reason) {
  return _(REASONS[reason]);
}

/**
 * @param {string[]} winners Their names.
 * @param {number} vp
 */
export function verdict(winners, vp) {
  return ngettext(
    "{names} wins with {vp} VP",
    "{names} share the win with {vp} VP",
    winners.length,
    { names: list(winners), vp },
  );
}

/** @param {[string, number]} bonus */
function bonusChip([building, vp]) {
  return h(
    "li",
    { class: ["chip", vp === 0 && "nil"] },
    buildingArt(building),
    buildingName(building),
    h("b", null, `+${vp}`),
  );
}

/**
 * @param {ScoreLine} line
 * @param {string} name
 * @param {boolean} level Whether another player has the same total.
 */
function rows(line, name, level) {
  const bonuses = Object.entries(line.bonuses);
  const notes = bonuses.map(bonusChip);
  if (level) {
    const text = _("Doubloons and barrels: {n}", { n: line.tie_break });
    notes.push(h("li", { class: "chip warn" }, doubloon(), text));
  }
  return h(
    "tbody",
    { class: [line.rank === 1 && "winner"], style: seatColour(line.seat) },
    h(
      "tr",
      null,
      h("th", { scope: "row" }, h("div", null, h("span", { class: "rank" }, line.rank), " ", name)),
      h("td", null, line.vp_chips),
      h("td", null, line.building_vp),
      h(
        "td",
        null,
        bonuses.reduce((sum, [, vp]) => sum + vp, 0),
      ),
      h("td", { class: "total" }, line.total),
    ),
    notes.length > 0 &&
      h("tr", null, h("td", { colspan: 5, class: "notes" }, h("ul", { class: "parts" }, notes))),
  );
}

function headings() {
  /** @type {[SVGElement, string][]} */
  const columns = [
    [roleArt("captain"), pgettext("score", "Shipping")],
    [roleArt("builder"), pgettext("score", "Buildings")],
    [buildingArt("city_hall"), pgettext("score", "Bonuses")],
    [victoryPoint(), pgettext("score", "Total")],
  ];
  return h(
    "tr",
    null,
    h("th", { scope: "col" }, h("span", { class: "visually-hidden" }, pgettext("score", "Player"))),
    columns.map((column) => h("th", { scope: "col" }, column)),
  );
}

/** The winner's city at sunset, its latest buildings along the shore. @param {Player} winner */
function waterfront({ city }) {
  const buildings = city.slice(-WATERFRONT).map(({ building }) => buildingArt(building));
  return h(
    "div",
    { class: "pr-waterfront" },
    h("div", null, buildings.length > 0 ? buildings : buildingArt("hacienda")),
    shipArt(3),
  );
}

/**
 * @param {Pick<Shell, "nameOf">} shell
 * @param {Doc} doc
 */
export function ending(shell, { state, you }) {
  const sheet = [...(state.score_sheet ?? [])].sort((a, b) => a.rank - b.rank);
  const winners = sheet.filter(({ rank }) => rank === 1).map(({ seat }) => shell.nameOf(seat));
  const level = sheet.filter((a) => sheet.some((b) => a !== b && a.total === b.total));
  const why = [
    _("The game ends after round {round}.", { round: state.round }),
    ...state.endings.map(endReason),
  ];
  const body = h(
    "div",
    { class: "pr-finale" },
    h("p", { class: "soft" }, why.join(" ")),
    h(
      "table",
      { "aria-label": _("Score sheet") },
      h("thead", null, headings()),
      sheet.map((line) => rows(line, shell.nameOf(line.seat), level.includes(line))),
    ),
    level.length > 0 &&
      h(
        "p",
        { class: "soft footnote" },
        _("A tie goes to whoever has the most doubloons and barrels together."),
      ),
    sheet.some(({ bonuses }) => Object.values(bonuses).includes(0)) &&
      h("p", { class: "soft footnote" }, _("A large building gives its bonus only when occupied.")),
  );
  const lost =
    you.seats.length > 0 && !sheet.some((line) => line.rank === 1 && you.seats.includes(line.seat));
  return {
    title: verdict(winners, sheet[0].total),
    body,
    scene: waterfront(state.players[sheet[0].seat]),
    tones: lost ? SUNSET : FIESTA,
  };
}
