/** Choosing a season, and what an organiser can do with seasons and results. */

import { h } from "../../shell/dom.js";
import { _ } from "../../shell/i18n.js";
import { root } from "../../shell/net/api.js";
import { askForName, confirmThen } from "../asking.js";

/** @typedef {import("./types.js").Season} Season */

export const ALL_TIME = "all";

/** @param {Season} season */
const nameOf = ({ name, number }) => name || _("Season {number}", { number });

/**
 * @param {string} label
 * @param {[value: string, text: string][]} choices
 * @param {string} chosen
 * @param {(value: string) => void} pick
 */
export function picker(label, choices, chosen, pick) {
  /** @param {{currentTarget: HTMLSelectElement}} event */
  const onchange = (event) => pick(event.currentTarget.value);
  // An option that was once picked by hand ignores `selected`, so the chosen one is a new element.
  const options = choices.map(([value, text]) =>
    h("option", { key: `${value} ${value === chosen}`, value, selected: value === chosen }, text),
  );
  return h("select", { class: "field", "aria-label": label, onchange }, options);
}

/**
 * @param {Season[]} seasons
 * @param {string} shown
 * @param {(season: string) => void} pick
 */
export function seasonPicker(seasons, shown, pick) {
  if (seasons.length === 1) return h("p", { class: "eyebrow" }, h("bdi", null, nameOf(seasons[0])));
  /** @type {[string, string][]} */
  const choices = seasons.map((season) => [season.id, nameOf(season)]);
  return picker(_("Season"), [...choices.reverse(), [ALL_TIME, _("All time")]], shown, pick);
}

/**
 * @param {import("../types.js").Group} group
 * @param {string} shown
 * @param {() => void} showCurrent
 */
export function organiserTools({ doc, request }, shown, showCurrent) {
  const season = doc.seasons.find(({ id }) => id === shown);
  const [current, previous] = [...doc.seasons].reverse();
  const path = `/seasons/${shown}`;
  /** @type {(key: string, label: string, onclick: () => void) => HTMLElement} */
  const button = (key, label, onclick) => h("button", { key, class: "button", onclick }, label);
  /** @type {(extension: string, label: string) => HTMLElement} */
  const download = (extension, label) => {
    const href = `${root}/api/groups/${doc.id}/results.${extension}`;
    return h("a", { key: extension, class: "button", href, download: true }, label);
  };
  const start = () =>
    confirmThen(
      _("End “{season}”?", { season: nameOf(current) }),
      {
        label: _("Start a new season"),
        detail: _("Everyone starts level. Past seasons can still be seen."),
      },
      () => request("POST", "/seasons", {}).then(showCurrent),
    );
  const takeBack = () =>
    confirmThen(
      _("Go back to “{season}”?", { season: nameOf(previous) }),
      {
        label: _("Take back this season"),
        detail: _("No result is lost: its games join the season before."),
      },
      () => request("DELETE", path),
    );
  return h(
    "footer",
    { key: "tools", class: "standings-tools" },
    current.games > 0 && button("start", _("Start a new season"), start),
    season &&
      button("rename", _("Rename the season"), () =>
        askForName(_("Rename the season"), nameOf(season), (name) =>
          request("PATCH", path, { name }),
        ),
      ),
    season === current && previous && button("back", _("Take back this season"), takeBack),
    download("xlsx", _("Download for Excel")),
    download("csv", _("Download as CSV")),
  );
}
