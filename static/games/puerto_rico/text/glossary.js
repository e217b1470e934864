/** What each thing on the table is called. All of them are public. */

import { _, pgettext } from "../../../shell/i18n.js";
import { partsOf, thing } from "../../../shell/things.js";
import { buildingName, goodName, plantationOf, roleName } from "./words.js";

/** @import { Doc, Shell } from "../types.js" */

/** @type {Record<string, () => string>} */
const FIXTURES = {
  "board:trading_house": () => _("Trading house"),
  "board:colonist_ship": () => _("the colonist ship"),
  "supply:goods": () => _("the supply of goods"),
  "track:endings": () => _("How the game ends"),
  "area:roles": () => _("Roles"),
  "area:market": () => _("Buildings"),
  "area:fields": () => _("Plantations"),
  "area:harbour": () => pgettext("area", "Harbour"),
  "area:rivals": () => _("Players"),
};
/** Their names start with their owner's seat. */
const OWNED = ["island", "plot", "lot", "barrel", "san_juan"];

/**
 * @param {Shell} shell
 * @param {string} name
 * @param {Doc["state"]} view
 */
function label(shell, name, view) {
  const [kind, id, part] = partsOf(name);
  const owner = shell.nameOf(Number(id));
  /** @param {string} what */
  const owned = (what) => _("{thing} on {name}’s board", { thing: what, name: owner });
  const role = view.roles.find(({ card }) => card === id)?.role;
  const tile = view.players[Number(id)]?.island[Number(part)]?.tile;
  switch (kind) {
    case "role":
      return role ? roleName(role) : "";
    case "building":
      return buildingName(id);
    case "plantation":
      return plantationOf(id);
    case "ship":
      return _("the ship with {n} holds", { n: id });
    case "island":
      return pgettext("pointing", "{name}’s island", { name: owner });
    case "plot":
      return tile ? owned(plantationOf(tile)) : "";
    case "lot":
      return owned(buildingName(part));
    case "barrel":
      return owned(goodName(part));
    case "san_juan":
      return owned("San Juan");
    default:
      return FIXTURES[name]?.() ?? "";
  }
}

/**
 * @param {Shell} shell
 * @param {import("../draw/pages.js").Pages} pages
 * @returns {import("../../../shell/things.js").Glossary<Doc>}
 */
export function glossary(shell, pages) {
  const { buildings, roles } = shell.components;
  return {
    label: (name, { state }) => label(shell, name, state),
    inPublic: (name) => name,
    standIns(name) {
      const [kind, seat] = partsOf(name);
      return OWNED.includes(kind) ? [thing("player", seat)] : [];
    },
    tab: (drawn) => pages.standIn(drawn),
    terms: [
      ...buildings.map(({ id, name }) => ({
        titles: [buildingName(id), name],
        things: () => [thing("building", id)],
      })),
      ...roles.map(({ id, name }) => ({
        titles: [roleName(id), name],
        things: (/** @type {Doc} */ { state }) =>
          state.roles.filter(({ role }) => role === id).map(({ card }) => thing("role", card)),
      })),
    ],
  };
}
