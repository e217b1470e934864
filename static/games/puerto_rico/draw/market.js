/** The buildings for sale. */

import { h } from "../../../shell/dom.js";
import { _, ngettext } from "../../../shell/i18n.js";
import { thing } from "../../../shell/things.js";
import { showBuilding } from "../text/help.js";
import { buildingHint, buildingName, buildingText } from "../text/words.js";
import { plantation } from "./art.js";
import { coin, facade, tappable, times } from "./pieces.js";

/** @import { Building, Scene } from "../types.js" */

/**
 * @param {Scene} scene
 * @param {Building} building
 */
function forSale(scene, { id, good }) {
  const { view, doc } = scene;
  const [price, stock] = [view.prices[id], view.stock[id]];
  const city = view.players[doc.you.seat ?? -1]?.city;
  const owned = city?.some(({ building }) => building === id);
  const terms = _("Price: {price}. In stock: {stock}.", { price, stock });
  const gone = owned ? _("You own one") : stock === 0 && _("Sold out");
  return tappable(
    scene,
    thing("building", id),
    {
      class: ["pr-building", !good && "violet", gone && "gone"],
      label: `${buildingName(id)}. ${buildingText(id)} ${terms}${gone ? ` ${gone}.` : ""}`,
      explain: () => showBuilding(scene, id),
    },
    facade(
      id,
      gone || buildingHint(id),
      stock > 0 && h("span", { class: "pr-copies" }, `×${stock}`),
      owned ? h("span", { class: "pr-owned" }, "✓") : !gone && coin(price),
    ),
  );
}

/**
 * One tier for each number of quarries that can lower a price.
 *
 * @param {Scene} scene
 */
export function market(scene) {
  const { buildings } = scene.box;
  return [...new Set(buildings.map((building) => building.quarry_column))].sort().map((column) => {
    const tier = buildings.filter((building) => building.quarry_column === column);
    const limit = ngettext("{n} quarry at most", "{n} quarries at most", column);
    const quarries = times(column, () => plantation("quarry"));
    return h(
      "div",
      { class: "pr-tier" },
      h(
        "h2",
        { class: "pr-title" },
        _("{n} VP", { n: tier[0].vp }),
        h("span", { role: "img", "aria-label": limit, title: limit }, quarries),
      ),
      tier.map((building) => forSale(scene, building)),
    );
  });
}
