/** Iberia's table: the shared one, and what this game does differently. */

import { _ } from "../../shell/i18n.js";
import { COLOURS } from "../contagion/pieces.js";
import { ContagionTable } from "../contagion/table.js";
import { actions, purify } from "./actions.js";
import { ENTRIES } from "./entries.js";
import { EVENT_ASKS } from "./events.js";
import { INFECTION_ASKS } from "./infections.js";
import { describe } from "./log.js";
import { sections } from "./outline.js";
import { geography, ground, hospital, route } from "./peninsula.js";
import { ROLE_ASKS } from "./roles.js";
import { gauges, notes } from "./tracks.js";
import { passenger, ship } from "./travel.js";
import { hospitalName, isPort, progress, tokenCount } from "./words.js";

/** @import { Mount } from "../../shell/contract.js" */
/** @import { Kit, Variant } from "../contagion/types.js" */
/** @import { Ask, Peninsula, View } from "./types.js" */

function guide() {
  return [
    _(
      "Win together by researching all four diseases. You lose at the eighth outbreak, or when cubes or Player cards run out.",
    ),
    _("On your turn, take up to four actions. Then you draw two cards, and cities are infected."),
    _(
      "Move: tap a city. A carriage goes along one line, and a train as far as the rails run. A ship goes from port to port, for a card of the destination’s colour.",
    ),
    _("Lay a rail: tap a solid line that touches your city. Dashed lines take no rail."),
    _("Treat: tap a cube in your city to remove it."),
    _(
      "Purify: tap a region beside your city, and spend a card of the colour of one of its cities, or of a researched disease. It gets two tokens, and each stops one cube in a city around it.",
    ),
    _(
      "Hospital: spend the card of the city where you stand to put the hospital of its colour there.",
    ),
    _("Share: give or take the card of the city where you and a teammate both stand."),
    _(
      "Research: at a hospital, spend five cards of its colour. That disease’s cubes stay, and keep coming.",
    ),
    _("Events cost no action: tap one in your hand, on anyone’s turn. Keep at most seven cards."),
    _(
      "A red halo warns of three cubes of one colour: the next starts an outbreak. A shield marks a protected city.",
    ),
  ];
}

/**
 * @param {View} view
 * @param {string} city
 */
const hospitalsIn = (view, city) => COLOURS.filter((colour) => view.hospitals[colour] === city);

/**
 * @param {Kit} kit
 * @param {View} view
 * @param {string} city
 */
function features(kit, view, city) {
  const rails = view.rails.filter((ends) => ends.includes(city)).flat();
  const tokens = view.protected[city];
  return [
    ...(isPort(kit, city) ? [_("a port")] : []),
    ...hospitalsIn(view, city).map(hospitalName),
    ...rails
      .filter((end) => end !== city)
      .map((end) => _("a rail to {city}", { city: kit.words.name(end) })),
    ...(tokens ? [_("{tokens} nearby", { tokens: tokenCount(tokens) })] : []),
    ...(view.prevented.includes(city) ? [_("the prevention token nearby")] : []),
  ];
}

/** @type {Variant<View, Ask>} */
const IBERIA = {
  geography,
  entries: ENTRIES,
  guide,
  ground,
  route,
  progress,
  gauges,
  notes,
  sections,
  features,
  describe,
  asks: { actions, purify, ship, passenger, ...ROLE_ASKS, ...EVENT_ASKS, ...INFECTION_ASKS },
  walk: (to) => ({ type: "carriage", to }),
  victory: () => _("All four diseases are researched"),
  aside: () => [],
  building: (view, city) => hospitalsIn(view, city).map(hospital),
  goodNews: (event) => (event.type === "researched" ? _("Research complete!") : null),
};

/** @type {Mount<Peninsula, View>} */
export const mount = (root, shell) => new ContagionTable(root, shell, IBERIA);
