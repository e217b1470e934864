/** Iberia's table: the shared one, and what this game does differently. */

import { svg } from "../../shell/dom.js";
import { _ } from "../../shell/i18n.js";
import { thing } from "../../shell/things.js";
import { COLOURS } from "../contagion/draw/pieces.js";
import { ContagionTable } from "../contagion/index.js";
import { geography, ground, hospital, route } from "./draw/map.js";
import { goodNews } from "./draw/moments.js";
import { skyline } from "./draw/skyline.js";
import { gauges } from "./draw/tracks.js";
import { actions, purify } from "./prompts/actions.js";
import { EVENT_PROMPTS } from "./prompts/events.js";
import { INFECTION_PROMPTS } from "./prompts/infections.js";
import { ROLE_PROMPTS } from "./prompts/roles.js";
import { passenger, ship } from "./prompts/travel.js";
import { ENTRIES } from "./text/entries.js";
import { describe } from "./text/log.js";
import { sections } from "./text/outline.js";
import { gains } from "./text/summary.js";
import { hospitalName, isPort, progress, tokenCount } from "./text/words.js";

/** @import { Mount } from "../../shell/contract.js" */
/** @import { GameEvent, Move, Parts, Variant } from "../contagion/types.js" */
/** @import { Components, Prompt, View } from "./types.js" */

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
 * @param {Parts} parts
 * @param {View} view
 * @param {string} city
 */
function features(parts, view, city) {
  const rails = view.rails.filter((ends) => ends.includes(city)).flat();
  const tokens = view.protected[city];
  return [
    ...(isPort(parts, city) ? [_("a port")] : []),
    ...hospitalsIn(view, city).map(hospitalName),
    ...rails
      .filter((end) => end !== city)
      .map((end) => _("a rail to {city}", { city: parts.words.name(end) })),
    ...(tokens ? [_("{tokens} nearby", { tokens: tokenCount(tokens) })] : []),
    ...(view.prevented.includes(city) ? [_("the prevention token nearby")] : []),
  ];
}

/** @type {Variant<View, Prompt>} */
const IBERIA = {
  geography,
  entries: ENTRIES,
  guide,
  ground,
  route,
  progress,
  gauges,
  sections,
  features,
  describe,
  gains,
  prompts: {
    actions,
    purify,
    ship,
    passenger,
    ...ROLE_PROMPTS,
    ...EVENT_PROMPTS,
    ...INFECTION_PROMPTS,
  },
  walk: (to) => ({ type: "carriage", to }),
  victory: () => _("All four diseases are researched"),
  aside: () => [],
  building: (view, city) =>
    hospitalsIn(view, city).map((colour) =>
      svg("g", { "data-thing": thing("hospital", colour) }, hospital(colour)),
    ),
  goodNews,
  skyline,
};

/** @type {Mount<Components, View, Move, GameEvent>} */
export const mount = (root, shell) => new ContagionTable(root, shell, IBERIA);
