/** The position in words, for the text view: the sentence that each thing on the table has. */

import { _, pgettext } from "../../../shell/i18n.js";
import { partsOf } from "../../../shell/things.js";
import { commons, roles } from "../draw/commons.js";
import { island } from "../draw/island.js";
import { market } from "../draw/market.js";
import { doubloons, goodsInWords } from "../draw/pieces.js";
import { roleName } from "./words.js";

/** @import { Section } from "../../../shell/contract.js" */
/** @import { Scene } from "../types.js" */

/**
 * @param {Element[]} drawn
 * @param {string[]} wanted Kinds of things, or whole names.
 */
function sentences(drawn, ...wanted) {
  return drawn
    .flatMap((part) => [part, ...part.querySelectorAll(".pr-thing")])
    .filter((element) => {
      const name = element.getAttribute("data-thing") ?? "";
      return wanted.includes(name) || wanted.includes(partsOf(name)[0]);
    })
    .map((element) => element.ariaLabel);
}

/** @type {(scene: Scene, seat: number) => Section} */
function board(scene, seat) {
  const { shell, box, view } = scene;
  const player = view.players[seat];
  const picked = view.roles.filter((card) => card.taken_by === seat);
  const { score, vp_chips: chips } = player;
  return {
    title: shell.nameOf(seat),
    lines: [
      view.governor === seat && _("Governor"),
      ...picked.map(({ role }) => roleName(role)),
      doubloons(player.doubloons),
      chips === null
        ? _("Visible VP: {score}. The VP chips are face down.", { score })
        : _("Total VP: {score}, of which {chips} in chips.", { score, chips }),
      _("Barrels: {goods}. Would produce: {production}.", {
        goods: goodsInWords(box, player.goods),
        production: goodsInWords(box, player.production),
      }),
      ...sentences([island({ ...scene, prompt: { text: "" } }, seat)], "plot", "lot", "san_juan"),
    ],
  };
}

/** @type {(scene: Scene) => Section[]} */
export function outline(scene) {
  const { view } = scene;
  const shared = [...roles(scene), ...commons(scene)];
  return [
    { title: _("Players"), parts: view.players.map((_player, seat) => board(scene, seat)) },
    { title: _("Roles"), lines: sentences(shared, "role") },
    { title: _("Cargo ships"), lines: sentences(shared, "ship") },
    { title: _("Trading house"), lines: sentences(shared, "board:trading_house") },
    {
      title: _("Plantations"),
      lines: sentences(shared, "plantation"),
    },
    {
      title: pgettext("barrels", "Supply"),
      lines: sentences(shared, "supply", "board:colonist_ship"),
    },
    { title: _("Buildings"), lines: sentences(market(scene), "building") },
    { title: _("How the game ends"), lines: sentences(shared, "track:endings") },
  ];
}
