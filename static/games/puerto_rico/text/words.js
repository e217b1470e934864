/** What goods, roles and buildings are called and what they do, in the reader's language. */

import { _, N_, ngettext, pgettext } from "../../../shell/i18n.js";

/** @type {Record<string, string>} */
const GOODS = {
  corn: N_("Corn"),
  indigo: N_("Indigo"),
  sugar: N_("Sugar"),
  tobacco: N_("Tobacco"),
  coffee: N_("Coffee"),
  quarry: N_("Quarry"),
};

/** @type {Record<string, {name: string, action: string, privilege: string}>} */
const ROLES = {
  settler: {
    name: N_("Settler"),
    action: N_("Everyone may take a plantation."),
    privilege: N_("You may take a quarry instead."),
  },
  mayor: {
    name: N_("Mayor"),
    action: N_("Colonists land, and everyone places theirs."),
    privilege: N_("You may take one more colonist."),
  },
  builder: {
    name: N_("Builder"),
    action: N_("Everyone may buy a building."),
    privilege: N_("You pay 1 doubloon less."),
  },
  craftsman: {
    name: N_("Craftsman"),
    action: N_("Everyone produces goods."),
    privilege: N_("You may take one more barrel of a good you produced."),
  },
  trader: {
    name: N_("Trader"),
    action: N_("Everyone may sell one barrel."),
    privilege: N_("Your sale earns 1 more doubloon."),
  },
  captain: {
    name: N_("Captain"),
    action: N_("Everyone must ship goods, for 1 VP a barrel."),
    privilege: N_("Your first load earns 1 more VP."),
  },
  prospector: {
    name: N_("Prospector"),
    action: N_("Nobody else acts."),
    privilege: N_("You gain 1 doubloon."),
  },
};

/** @type {Record<string, {name: string, hint: string, text: string}>} */
const BUILDINGS = {
  small_indigo_plant: {
    name: N_("Small indigo plant"),
    hint: N_("Makes 1 indigo"),
    text: N_("Makes 1 indigo from an occupied indigo plantation."),
  },
  small_sugar_mill: {
    name: N_("Small sugar mill"),
    hint: N_("Makes 1 sugar"),
    text: N_("Makes 1 sugar from an occupied sugar plantation."),
  },
  indigo_plant: {
    name: N_("Indigo plant"),
    hint: N_("Up to 3 indigo"),
    text: N_("Each colonist here makes 1 indigo from an occupied indigo plantation."),
  },
  sugar_mill: {
    name: N_("Sugar mill"),
    hint: N_("Up to 3 sugar"),
    text: N_("Each colonist here makes 1 sugar from an occupied sugar plantation."),
  },
  tobacco_storage: {
    name: N_("Tobacco storage"),
    hint: N_("Up to 3 tobacco"),
    text: N_("Each colonist here makes 1 tobacco from an occupied tobacco plantation."),
  },
  coffee_roaster: {
    name: N_("Coffee roaster"),
    hint: N_("Up to 2 coffee"),
    text: N_("Each colonist here makes 1 coffee from an occupied coffee plantation."),
  },
  small_market: {
    name: N_("Small market"),
    hint: N_("+1 on a sale"),
    text: N_("Each sale earns you 1 more doubloon."),
  },
  hacienda: {
    name: N_("Hacienda"),
    hint: N_("An extra plantation"),
    text: N_("Before you choose a plantation, you may also draw one unseen."),
  },
  construction_hut: {
    name: N_("Construction hut"),
    hint: N_("May take quarries"),
    text: N_("You may take a quarry instead of a plantation."),
  },
  small_warehouse: {
    name: N_("Small warehouse"),
    hint: N_("Stores 1 kind"),
    text: N_("After shipping, you also keep all your barrels of one kind."),
  },
  hospice: {
    name: N_("Hospice"),
    hint: N_("Colonist with tile"),
    text: N_("The plantation or quarry you choose may come with a colonist."),
  },
  office: {
    name: N_("Office"),
    hint: N_("Sell duplicates"),
    text: N_("You may sell a good that the trading house already holds."),
  },
  large_market: {
    name: N_("Large market"),
    hint: N_("+2 on a sale"),
    text: N_("Each sale earns you 2 more doubloons."),
  },
  large_warehouse: {
    name: N_("Large warehouse"),
    hint: N_("Stores 2 kinds"),
    text: N_("After shipping, you also keep all your barrels of two kinds."),
  },
  factory: {
    name: N_("Factory"),
    hint: N_("Variety pays"),
    text: N_("Producing 2, 3, 4 or 5 kinds of goods earns you 1, 2, 3 or 5 doubloons."),
  },
  university: {
    name: N_("University"),
    hint: N_("Colonist with building"),
    text: N_("Each building you buy may come with one colonist."),
  },
  harbor: {
    name: N_("Harbour"),
    hint: N_("+1 VP per load"),
    text: N_("Each load you ship earns 1 more VP."),
  },
  wharf: {
    name: N_("Wharf"),
    hint: N_("Your own ship"),
    text: N_("Once per captain phase, you may ship all your barrels of one kind on your own ship."),
  },
  guild_hall: {
    name: N_("Guild hall"),
    hint: N_("VP for production"),
    text: N_("At the end, 1 VP for each small production building and 2 for each large one."),
  },
  residence: {
    name: N_("Residence"),
    hint: N_("VP for island tiles"),
    text: N_("At the end, 4 VP for up to 9 island tiles, or 5, 6 or 7 VP for 10, 11 or 12."),
  },
  fortress: {
    name: N_("Fortress"),
    hint: N_("1 VP per 3 colonists"),
    text: N_("At the end, 1 VP for every 3 colonists you have."),
  },
  customs_house: {
    name: N_("Customs house"),
    hint: N_("1 VP per 4 chips"),
    text: N_("At the end, 1 VP for every 4 VP you earned by shipping."),
  },
  city_hall: {
    name: N_("City hall"),
    hint: N_("1 VP per violet"),
    text: N_("At the end, 1 VP for each of your violet buildings, this one included."),
  },
};

/** @param {string} id A good, or "quarry". */
export function goodName(id) {
  return _(GOODS[id]);
}

/** @param {string} id */
export function roleName(id) {
  return _(ROLES[id].name);
}

/**
 * What everyone does, and what only the player who picked the role gets.
 *
 * @param {string} id
 */
export function roleText(id) {
  return { action: _(ROLES[id].action), privilege: _(ROLES[id].privilege) };
}

/** @param {string} id */
export function buildingName(id) {
  return _(BUILDINGS[id].name);
}

/** @type {Record<string, () => string>} */
const TILE_NAMES = {
  small_indigo_plant: () => pgettext("on a tile", "Small indigo plant"),
  small_sugar_mill: () => pgettext("on a tile", "Small sugar mill"),
  indigo_plant: () => pgettext("on a tile", "Indigo plant"),
  sugar_mill: () => pgettext("on a tile", "Sugar mill"),
  tobacco_storage: () => pgettext("on a tile", "Tobacco storage"),
  coffee_roaster: () => pgettext("on a tile", "Coffee roaster"),
};

/**
 * A building's name beside its picture, which shows the crop: a language may leave that out.
 *
 * @param {string} id
 */
export function tileName(id) {
  return TILE_NAMES[id]?.() ?? buildingName(id);
}

/**
 * What a building does while it is occupied, in one sentence.
 *
 * @param {string} id
 */
export function buildingText(id) {
  return _(BUILDINGS[id].text);
}

/**
 * The same in a few words, for a small tile.
 *
 * @param {string} id
 */
export function buildingHint(id) {
  return _(BUILDINGS[id].hint);
}

/** @type {Record<string, (n: number) => string>} */
const BARRELS = {
  corn: (n) => ngettext("{n} corn", "{n} corn", n),
  indigo: (n) => ngettext("{n} indigo", "{n} indigo", n),
  sugar: (n) => ngettext("{n} sugar", "{n} sugar", n),
  tobacco: (n) => ngettext("{n} tobacco", "{n} tobacco", n),
  coffee: (n) => ngettext("{n} coffee", "{n} coffee", n),
};

/**
 * "3 sugar", to go inside a sentence.
 *
 * @param {string} good
 * @param {number} n
 */
export function barrelsOf(good, n) {
  return BARRELS[good](n);
}

/** @type {Record<string, string>} */
const PLANTATIONS = {
  corn: N_("a corn plantation"),
  indigo: N_("an indigo plantation"),
  sugar: N_("a sugar plantation"),
  tobacco: N_("a tobacco plantation"),
  coffee: N_("a coffee plantation"),
  quarry: N_("a quarry"),
};

/**
 * "an indigo plantation", to go inside a sentence.
 *
 * @param {string} tile
 */
export function plantationOf(tile) {
  return _(PLANTATIONS[tile]);
}

/** @type {Record<string, string>} */
const BONUSES = {
  builder: N_("the builder’s discount"),
  trader: N_("the trader’s doubloon"),
  captain: N_("the captain’s VP"),
  prospector: N_("the prospector’s doubloon"),
  quarry: N_("the quarries’ discount"),
  small_market: N_("the small market’s doubloon"),
  large_market: N_("the large market’s doubloons"),
  factory: N_("the factory’s doubloons"),
  harbor: N_("the harbour’s VP"),
};

/**
 * Something that can be declined, to go inside a sentence.
 *
 * @param {string} id
 */
export function bonusName(id) {
  return _(BONUSES[id]);
}
