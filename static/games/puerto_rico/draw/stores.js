/** What a player holds: money, points and barrels. */

import { h, seatColour } from "../../../shell/dom.js";
import { _, pgettext } from "../../../shell/i18n.js";
import { thing } from "../../../shell/things.js";
import { goodName, roleName } from "../text/words.js";
import { barrel, doubloon, governor, roleArt, victoryPoint } from "./art.js";
import { count, goodsInWords, goodsRow, tappable } from "./pieces.js";

/** @import { Scene } from "../types.js" */

/**
 * The governor's token, and the roles that a player has picked in this round.
 *
 * @param {Scene} scene
 * @param {number} seat
 */
export function marks({ view }, seat) {
  /** @type {(name: string, art: SVGElement) => HTMLElement} */
  const mark = (name, art) => h("span", { role: "img", "aria-label": name, title: name }, art);
  return h(
    "span",
    { class: "pr-marks" },
    view.governor === seat && mark(_("Governor"), governor()),
    view.roles
      .filter((card) => card.taken_by === seat)
      .map(({ role }) => mark(roleName(role), roleArt(role))),
  );
}

/**
 * @param {Scene} scene
 * @param {number} seat
 * @param {string} good
 * @param {number} held
 */
function barrels(scene, seat, good, held) {
  const kept = scene.prompt.kept && held ? (scene.prompt.kept[good] ?? 0) : null;
  const terms = { good: goodName(good), held, kept: kept ?? 0 };
  return tappable(
    scene,
    thing("barrel", seat, good),
    {
      class: ["pr-barrel", !(kept ?? held) && "none"],
      label:
        kept === null
          ? _("{good}: {held} in store.", terms)
          : _("{good}: keeping {kept} of {held}.", terms),
      "aria-pressed": kept === null ? null : kept > 0,
    },
    barrel(good),
    kept === null ? held : `${kept}/${held}`,
  );
}

/**
 * @param {Scene} scene
 * @param {number} seat
 */
export function stores(scene, seat) {
  const { shell, box, prompt } = scene;
  const player = scene.view.players[seat];
  /** @type {(art: SVGElement, n: number | string, name: string) => HTMLElement} */
  const figure = (art, n, name) =>
    h("span", { title: name }, count(art, n), " ", h("small", null, name));
  const hidden = player.vp_chips === null;
  const made = goodsRow(box, player.production);
  const production = prompt.arranged
    ? h("small", null, _("Production: confirm first"))
    : [
        h("small", null, _("Would produce")),
        h(
          "span",
          { class: "pr-goods", role: "img", "aria-label": goodsInWords(box, player.production) },
          made.length > 0 ? made : h("small", null, _("nothing")),
        ),
      ];
  return h(
    "section",
    { class: "pr-stores", style: seatColour(seat), "data-thing": thing("player", seat) },
    h("div", { class: "pr-line pr-owner" }, shell.badge(seat), marks(scene, seat)),
    h(
      "div",
      { class: "pr-purse" },
      figure(doubloon(), player.doubloons, _("Doubloons")),
      figure(victoryPoint(), player.vp_chips ?? "?", _("VP chips")),
      figure(
        victoryPoint(),
        hidden ? `${player.score}+` : player.score,
        pgettext("score", "Total"),
      ),
    ),
    h(
      "div",
      { class: "pr-barrels" },
      box.goods.map(({ id }) => barrels(scene, seat, id, player.goods[id])),
    ),
    h("div", { class: "pr-line pr-production" }, production),
  );
}
