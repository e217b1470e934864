/** What the players share: roles, endings, harbour, fields and supplies. */

import { h, seatColour } from "../../../shell/dom.js";
import { _, list, ngettext, pgettext } from "../../../shell/i18n.js";
import { numbered, thing } from "../../../shell/things.js";
import { aboutRole, showRole } from "../text/help.js";
import { goodName, roleName, roleText } from "../text/words.js";
import { barrel, buildingArt, colonist, plantation, roleArt, victoryPoint } from "./art.js";
import {
  coin,
  count,
  doubloons,
  goodsInWords,
  heading,
  tappable,
  times,
  vessel,
} from "./pieces.js";

/** @import { Counts, RoleCard, Scene, Ship } from "../types.js" */

/**
 * @param {Scene} scene
 * @param {RoleCard} card
 */
function roleCard(scene, { card, role, doubloons: coins, taken_by: seat }) {
  const { shell, view } = scene;
  const taken = seat !== null;
  const { action, privilege } = roleText(role);
  const label = [
    `${roleName(role)}.`,
    taken && _("Picked by {name}.", { name: shell.nameOf(seat) }),
    coins > 0 && `${doubloons(coins)}.`,
    aboutRole(role),
  ];
  return tappable(
    scene,
    thing("role", card),
    {
      class: ["pr-role", taken && "taken", view.role === role && view.picker === seat && "current"],
      style: taken ? seatColour(seat) : null,
      label: label.filter(Boolean).join(" "),
      explain: () => showRole(scene, role),
    },
    h(
      "span",
      { class: "pr-face" },
      roleArt(role),
      h("b", null, roleName(role)),
      taken
        ? h("bdi", { class: "pr-taker" }, shell.nameOf(seat))
        : h("small", null, role === "prospector" ? privilege : action),
      coins > 0 && coin(coins),
    ),
  );
}

/** @param {Scene} scene */
function endings(scene) {
  const { shell, box, view } = scene;
  const setup = box.setups.find(({ players }) => players === view.players.length);
  const gauges = [
    {
      name: _("Colonists"),
      art: colonist(),
      left: view.colonist_supply,
      whole: setup?.colonist_supply ?? 1,
      text: _(
        "The supply cannot refill the colonist ship. It holds {left}, and the ship would now need {needed}.",
        { left: view.colonist_supply, needed: view.colonists_needed },
      ),
    },
    {
      name: _("VP chips"),
      art: victoryPoint(),
      left: view.vp_left,
      whole: setup?.vp_chips ?? 1,
      text: _("The VP chips run out. Left: {left}.", { left: view.vp_left }),
    },
    {
      name: _("City spaces"),
      art: buildingArt("city_hall"),
      left: view.city_spaces_left,
      whole: box.city_spaces,
      text: _("Someone fills their city. Spaces left in the fullest: {left}.", {
        left: view.city_spaces_left,
      }),
    },
  ];
  const rule = _("The game ends with the round in which one of these happens.");
  const last = view.endings.length > 0;
  const [round, note] = [
    _("Round {n}", { n: view.round }),
    last ? _("Last round!") : _("Left before the end"),
  ];
  const texts = gauges.map(({ text }) => text);
  const items = () =>
    h(
      "ul",
      null,
      texts.map((text) => h("li", null, text)),
    );
  return tappable(
    scene,
    "track:endings",
    {
      class: ["pr-endings", last && "last"],
      label: [`${round}.`, last ? note : rule, ...texts].join(" "),
      explain: () =>
        shell.show(_("How the game ends"), h("div", null, h("p", null, rule), items())),
    },
    h("span", { class: "pr-title" }, round, h("small", null, note)),
    gauges.map(({ name, art, left, whole }) =>
      h(
        "span",
        { class: "pr-gauge", style: { "--left": `${(100 * left) / whole}%` } },
        h("span", null, name),
        count(art, left),
      ),
    ),
  );
}

/** @param {Scene} scene */
export function roles(scene) {
  const cards = scene.view.roles.map((card) => roleCard(scene, card));
  return [h("section", { class: "pr-roles", "aria-label": _("Roles") }, cards), endings(scene)];
}

/**
 * @param {Scene} scene
 * @param {Ship} ship
 */
function cargoShip(scene, { capacity, good, barrels }) {
  const cargo = goodsInWords(scene.box, good ? { [good]: barrels } : {});
  return tappable(
    scene,
    thing("ship", capacity),
    {
      class: ["pr-ship"],
      label: _("Ship with {capacity} holds. Cargo: {cargo}.", { capacity, cargo }),
    },
    vessel(capacity, good, barrels),
    h("span", { class: "pr-load" }, `${barrels}/${capacity}`),
  );
}

/** @param {string[]} goods */
function tally(goods) {
  /** @type {Counts} */
  const counts = {};
  for (const good of goods) counts[good] = (counts[good] ?? 0) + 1;
  return counts;
}

/** @param {Scene} scene */
function harbour(scene) {
  const { box, view } = scene;
  const house = view.trading_house;
  const stalls = times(box.trading_house_spaces, (stall) =>
    h("span", { class: "pr-slot" }, house[stall] && barrel(house[stall])),
  );
  const trade = _("Trading house: {goods}. Base prices: {prices}.", {
    goods: goodsInWords(box, tally(house)),
    prices: list(box.goods.map(({ id, price }) => `${goodName(id)} ${price}`)),
  });
  return h(
    "section",
    { class: "pr-zone pr-harbour", "data-thing": "area:harbour" },
    heading(_("Cargo ships")),
    h(
      "div",
      { class: "pr-fleet" },
      view.ships.map((ship) => cargoShip(scene, ship)),
    ),
    tappable(
      scene,
      "board:trading_house",
      { class: ["pr-house"], label: trade },
      h("b", null, _("Trading house")),
      h("span", { class: "pr-stalls" }, stalls),
      h(
        "span",
        { class: "pr-tariff" },
        box.goods.map(({ id, price }) => count(barrel(id), String(price))),
      ),
    ),
  );
}

/** @param {Scene} scene */
function colonistShip(scene) {
  const { view } = scene;
  const waiting = ngettext(
    "{n} colonist waits on the ship for the next mayor.",
    "{n} colonists wait on the ship for the next mayor.",
    view.colonist_ship,
  );
  return tappable(
    scene,
    "board:colonist_ship",
    { class: ["pr-landing"], label: waiting },
    h("b", null, _("Colonist ship")),
    count(colonist(), view.colonist_ship),
  );
}

/** @param {Scene["view"]} view */
function piles({ plantation_deck: deck, plantation_discard: discards }) {
  return _("Deck {deck} · Discards {discards}", { deck, discards: discards.length });
}

/** @param {Scene} scene */
function fields(scene) {
  const { view } = scene;
  const names = view.plantations.map((good) => thing("plantation", good));
  const faceUp = numbered(names).map((name, place) => {
    const good = view.plantations[place];
    return tappable(
      scene,
      name,
      {
        like: names[place],
        class: ["pr-tile"],
        label: _("Plantation: {good}.", { good: goodName(good) }),
      },
      plantation(good),
    );
  });
  const label = _("Quarries left: {n}. An occupied quarry takes 1 doubloon off a building.", {
    n: view.quarries,
  });
  const quarries = tappable(
    scene,
    "plantation:quarry",
    { class: ["pr-tile", "quarry"], key: "quarry", label },
    plantation("quarry"),
    h("span", { class: "pr-stock" }, `×${view.quarries}`),
  );
  return h(
    "section",
    { class: "pr-zone pr-fields", "data-thing": "area:fields" },
    heading(_("Plantations"), piles(view)),
    h("div", { class: "pr-row" }, faceUp, quarries),
  );
}

/** @param {Scene} scene */
function supply(scene) {
  const { box, view } = scene;
  const label = _("Barrels in the supply: {goods}. Discarded plantations: {discards}.", {
    goods: goodsInWords(box, view.supply),
    discards: goodsInWords(box, tally(view.plantation_discard)),
  });
  return tappable(
    scene,
    "supply:goods",
    { class: ["pr-supply"], label: `${label} ${piles(view)}.` },
    h("span", { class: "pr-title" }, pgettext("barrels", "Supply")),
    box.goods.map(({ id }) => count(barrel(id), view.supply[id])),
  );
}

/** @param {Scene} scene */
export function commons(scene) {
  return [harbour(scene), fields(scene), supply(scene), colonistShip(scene)];
}
