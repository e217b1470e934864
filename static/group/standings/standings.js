/** The section that shows who leads, in one game and one season. */

import { h, morph } from "../../shell/dom.js";
import { _, ngettext } from "../../shell/i18n.js";
import { Refusal } from "../../shell/net/api.js";
import { levelsChart } from "./levels.js";
import { ratingsChart } from "./ratings.js";
import { ALL_TIME, organiserTools, seasonPicker } from "./seasons.js";
import { howItCounts, rankingTable } from "./table.js";

/** @typedef {import("./types.js").Board} Board */

/** @param {string} path In `static`. */
const picture = (path) => new URL(`../../${path}`, import.meta.url).href;

/**
 * @param {Board} board
 * @param {(game: string) => void} pick
 */
function gameBoxes({ games, game }, pick) {
  const boxes = games.map(({ id, title, played }) =>
    h(
      "button",
      { key: id, class: "standings-game", "aria-pressed": id === game, onclick: () => pick(id) },
      h("img", { src: picture(`games/${id}/cover.svg`), alt: "" }),
      h("span", null, title, " ", h("small", null, ngettext("{n} game", "{n} games", played))),
    ),
  );
  return h("div", { class: "standings-games", role: "group", "aria-label": _("Game") }, boxes);
}

function nothingYet() {
  return h(
    "div",
    { key: "empty", class: "standings-empty panel" },
    h("img", { src: picture("images/empty-table.svg"), alt: "", width: 192, height: 132 }),
    h("h2", null, _("Everyone starts level")),
    h("p", { class: "soft" }, _("No game has ended in this season yet.")),
  );
}

/** @type {import("../types.js").Section["mount"]} */
function mount(element, group) {
  /** No season means the current one, and no game the latest to be played. */
  const wanted = { season: "", game: "", everyone: false, rival: "" };
  /** @type {Board | null} */
  let board = null;
  let [asked, trouble, loading] = ["", "", false];

  /** @param {Partial<typeof wanted>} change */
  function want(change) {
    Object.assign(wanted, change);
    update();
  }

  /** One request at a time: what changes meanwhile is asked for when it has been answered. */
  async function update() {
    const { seasons, standings, members } = group.doc;
    if (![ALL_TIME, ...seasons.map(({ id }) => id)].includes(wanted.season)) wanted.season = "";
    // The game on show stays, or another's result would turn the page under its reader.
    const query = `?season=${wanted.season}&game=${wanted.game || board?.game || ""}`;
    const names = wanted.season && members.map(({ name }) => name);
    const grounds = JSON.stringify([wanted.season, wanted.game, seasons, standings, names]);
    if (loading || grounds === asked) return draw();
    [asked, loading] = [grounds, true];
    try {
      board = /** @type {Board} */ (await group.request("GET", `/standings${query}`));
      trouble = "";
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      trouble = error.message;
    } finally {
      loading = false;
    }
    update();
  }

  function retry() {
    asked = "";
    update();
  }

  /** @param {Board} shown */
  function parts(shown) {
    const me = group.doc.you.id;
    const chart = () =>
      shown.cooperative
        ? levelsChart(shown.levels)
        : ratingsChart(shown, me, wanted.rival, (rival) => want({ rival }));
    return [
      h(
        "header",
        { key: "head" },
        gameBoxes(shown, (game) => want({ game })),
        seasonPicker(group.doc.seasons, shown.season, (season) => want({ season })),
      ),
      shown.game
        ? h(
            "div",
            { key: "board", class: "standings-board" },
            h(
              "section",
              { class: "panel" },
              rankingTable(shown, me, wanted.everyone, (everyone) => want({ everyone })),
              howItCounts(shown),
            ),
            chart(),
          )
        : nothingYet(),
      group.doc.you.organises && organiserTools(group, shown.season, () => want({ season: "" })),
    ];
  }

  function draw() {
    const again = h("button", { class: "button", onclick: retry }, _("Try again"));
    morph(
      element,
      trouble && h("p", { key: "trouble", class: "caution", role: "alert" }, trouble, " ", again),
      board && parts(board),
    );
  }

  return update;
}

/** @type {import("../types.js").Section} */
export const standings = {
  id: "standings",
  title: () => _("Standings"),
  shown: ({ seasons }) => seasons.some(({ games }) => games > 0),
  mount,
};
