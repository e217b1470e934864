/** A player's board: plantations, San Juan and city. */

import { h } from "../../../shell/dom.js";
import { _, ngettext, pgettext } from "../../../shell/i18n.js";
import { thing } from "../../../shell/things.js";
import { showBuilding } from "../text/help.js";
import { buildingHint, buildingName, buildingText, goodName } from "../text/words.js";
import { colonist, plantation } from "./art.js";
import { buildingOf, facade, heading, tappable, times } from "./pieces.js";

/** @import { Player, Scene } from "../types.js" */

/** Beyond this, San Juan shows a number. */
const CROWD = 4;

/**
 * @param {number} filled
 * @param {number} room
 */
function circles(filled, room) {
  return h(
    "span",
    { class: "pr-circles" },
    times(room, (at) =>
      h("span", { class: ["pr-circle", at < filled && "full"] }, at < filled && colonist()),
    ),
  );
}

/**
 * @param {string} name
 * @param {number} filled
 * @param {number} room
 */
function staffing(name, filled, room) {
  return _("{place}. Colonists: {filled} of {room}.", { place: name, filled, room });
}

/** @param {number} n */
function vacant(n) {
  return times(n, () => h("span", { class: "pr-slot" }));
}

/**
 * Like tiles side by side, each with its place in the order taken.
 *
 * @param {Scene} scene
 * @param {Player} player
 */
export function sortedPlots({ box }, player) {
  const order = [...box.goods.map(({ id }) => id), "quarry"];
  return player.island
    .map((plot, index) => ({ ...plot, index }))
    .sort((a, b) => order.indexOf(a.tile) - order.indexOf(b.tile));
}

/**
 * @param {Scene} scene
 * @param {number} seat
 * @param {Player} player
 */
function land(scene, seat, player) {
  const [used, spaces] = [player.island.length, scene.box.island_spaces];
  const tiles = sortedPlots(scene, player).map(({ tile, colonists, index }) =>
    tappable(
      scene,
      thing("plot", seat, index),
      {
        key: index,
        class: ["pr-tile", !colonists && "idle"],
        label: staffing(goodName(tile), colonists, 1),
      },
      plantation(tile),
      circles(colonists, 1),
    ),
  );
  return h(
    "section",
    { class: "pr-zone pr-land" },
    heading(_("Island"), `${used}/${spaces}`),
    h("div", { class: "pr-spaces" }, tiles, vacant(spaces - used)),
    sanJuan(scene, seat, player.san_juan),
  );
}

/**
 * @param {Scene} scene
 * @param {number} seat
 * @param {Player} player
 */
function city(scene, seat, player) {
  const { box } = scene;
  // Large buildings go first, so that the rows fill without a gap.
  const lots = player.city
    .map(({ building, colonists }) => ({ ...buildingOf(box, building), colonists }))
    .sort((a, b) => b.size - a.size || Number(!a.good) - Number(!b.good));
  const buildings = lots.map(({ id, good, size, circles: room, colonists }) =>
    tappable(
      scene,
      thing("lot", seat, id),
      {
        key: id,
        class: ["pr-building", !good && "violet", size > 1 && "large", !colonists && "idle"],
        label: `${staffing(buildingName(id), colonists, room)} ${buildingText(id)}`,
        explain: () => showBuilding(scene, id),
      },
      facade(id, buildingHint(id), circles(colonists, room)),
    ),
  );
  return h(
    "section",
    { class: "pr-zone pr-city" },
    heading(pgettext("buildings", "City"), `${player.city_spaces}/${box.city_spaces}`),
    h("div", { class: "pr-spaces" }, buildings, vacant(box.city_spaces - player.city_spaces)),
  );
}

/**
 * @param {Scene} scene
 * @param {number} seat
 * @param {number} waiting
 */
function sanJuan(scene, seat, waiting) {
  const label = ngettext(
    "{n} colonist waits in San Juan.",
    "{n} colonists wait in San Juan.",
    waiting,
  );
  const shown = times(waiting > CROWD ? CROWD - 1 : waiting, () =>
    h("span", { class: "pr-circle full" }, colonist()),
  );
  return tappable(
    scene,
    thing("san_juan", seat),
    { class: ["pr-san-juan"], label },
    h("b", null, "San Juan"),
    h("span", null, shown, shown.length === waiting && waiting > 0 ? null : h("b", null, waiting)),
  );
}

/**
 * @param {Scene} scene
 * @param {number} seat
 */
export function island(scene, seat) {
  const player = scene.prompt.arranged ?? scene.view.players[seat];
  return h(
    "div",
    { class: ["pr-island", scene.prompt.arranged && "placing"] },
    land(scene, seat, player),
    city(scene, seat, player),
  );
}
