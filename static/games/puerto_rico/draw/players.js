/** Another player's board at a glance. */

import { h, seatColour } from "../../../shell/dom.js";
import { _ } from "../../../shell/i18n.js";
import { thing } from "../../../shell/things.js";
import { buildingName, goodName } from "../text/words.js";
import { barrel, buildingArt, colonist, doubloon, plantation, victoryPoint } from "./art.js";
import { sortedPlots } from "./island.js";
import { buildingOf, count, goodsInWords, times } from "./pieces.js";
import { marks } from "./stores.js";

/** @import { Player, Scene } from "../types.js" */

/**
 * @param {number} filled
 * @param {number} room
 */
function pips(filled, room) {
  return h(
    "span",
    { class: "pr-pips" },
    times(room, (at) => h("i", { class: [at < filled && "full"] })),
  );
}

/**
 * @param {Scene} scene
 * @param {number} seat
 * @param {Player} player
 */
function strip(scene, seat, player) {
  const tiles = sortedPlots(scene, player).map(({ tile, colonists, index }) =>
    h(
      "span",
      {
        class: ["pr-tile", !colonists && "idle"],
        title: goodName(tile),
        "data-thing": thing("plot", seat, index),
      },
      plantation(tile),
      pips(colonists, 1),
    ),
  );
  const vacant = times(scene.box.island_spaces - tiles.length, () =>
    h("span", { class: "pr-slot" }),
  );
  return h("span", { class: "pr-strip" }, tiles, vacant);
}

/**
 * A production building is told by its good; the others by their names, or by their pictures where
 * room is short.
 *
 * @param {Scene} scene
 * @param {number} seat
 * @param {Player} player
 */
function street({ box }, seat, player) {
  const lots = player.city
    .map(({ building, colonists }) => ({ ...buildingOf(box, building), colonists }))
    .sort((a, b) => Number(!a.good) - Number(!b.good));
  return h(
    "span",
    { class: "pr-street" },
    lots.map(({ id, good, size, circles, colonists }) =>
      h(
        "span",
        {
          class: [!good && "violet", size > 1 && "large"],
          title: buildingName(id),
          "data-thing": thing("lot", seat, id),
        },
        good ? barrel(good) : [buildingArt(id), h("span", { class: "pr-name" }, buildingName(id))],
        pips(colonists, circles),
      ),
    ),
    times(box.city_spaces - player.city_spaces, () => h("span", { class: "pr-slot" })),
  );
}

/**
 * Each good in its own column: the barrels in store, and those that a craftsman would add.
 *
 * @param {Scene} scene
 * @param {Player} player
 */
function holdings({ box }, { goods, production }) {
  const title = _("Barrels: {goods}. Would produce: {production}.", {
    goods: goodsInWords(box, goods),
    production: goodsInWords(box, production),
  });
  return h(
    "span",
    { class: "pr-holdings", title },
    box.goods.map(({ id }) =>
      h(
        "span",
        null,
        count(barrel(id), goods[id]),
        production[id] > 0 && h("small", null, `+${production[id]}`),
      ),
    ),
  );
}

/**
 * @param {Scene} scene
 * @param {number} seat
 * @param {() => void} open Show the whole board.
 */
export function rival(scene, seat, open) {
  const { shell, box, view, doc } = scene;
  const player = view.players[seat];
  const label = _(
    "{name}’s board. Doubloons: {doubloons}. Visible VP: {score}. Barrels: {goods}. Would produce: {production}.",
    {
      name: shell.nameOf(seat),
      doubloons: player.doubloons,
      score: player.score,
      goods: goodsInWords(box, player.goods),
      production: goodsInWords(box, player.production),
    },
  );
  return h(
    "button",
    {
      type: "button",
      key: seat,
      class: ["pr-thing pr-rival", doc.waiting_for.includes(seat) && "awaited"],
      style: seatColour(seat),
      "data-thing": thing("player", seat),
      "aria-label": label,
      onclick: open,
    },
    h(
      "span",
      { class: "pr-line" },
      shell.badge(seat),
      marks(scene, seat),
      player.san_juan > 0 &&
        h(
          "span",
          { title: "San Juan", "data-thing": thing("san_juan", seat) },
          count(colonist(), player.san_juan),
        ),
      count(doubloon(), player.doubloons),
      count(victoryPoint(), player.vp_chips === null ? `${player.score}+?` : player.score),
    ),
    holdings(scene, player),
    strip(scene, seat, player),
    street(scene, seat, player),
  );
}
