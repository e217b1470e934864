/** Pandemic's table: the shared one, and what this game does differently. */

import { svg } from "../../shell/dom.js";
import { _ } from "../../shell/i18n.js";
import { thing } from "../../shell/things.js";
import { glyph } from "../contagion/draw/pieces.js";
import { ContagionTable } from "../contagion/index.js";
import { geography, ground, route, station, stationToken } from "./draw/map.js";
import { goodNews } from "./draw/moments.js";
import { skyline } from "./draw/skyline.js";
import { actions, moveStation } from "./prompts/actions.js";
import { airlift, forecast, governmentGrant, resilientPopulation } from "./prompts/events.js";
import { dispatch, operationsFlight } from "./prompts/travel.js";
import { ENTRIES } from "./text/entries.js";
import { describe } from "./text/log.js";
import { gains } from "./text/summary.js";
import { progress } from "./text/words.js";

/** @import { Mount } from "../../shell/contract.js" */
/** @import { GameEvent, Gauge, Move, Parts, Variant } from "../contagion/types.js" */
/** @import { Components, View } from "./types.js" */

function guide() {
  return [
    _(
      "Win together by curing all four diseases. You lose at the eighth outbreak, or when cubes or Player cards run out.",
    ),
    _("On your turn, take up to four actions. Then you draw two cards, and cities are infected."),
    _(
      "Move: tap a city. A linked city, or a station from another station, takes no card. Spend a city’s card to fly to it, or from it to anywhere.",
    ),
    _(
      "Treat: tap a cube in your city to remove it. Once its disease is cured, all of that colour go.",
    ),
    _("Build: spend the card of the city where you stand to put a research station there."),
    _("Share: give or take the card of the city where you and a teammate both stand."),
    _("Cure: at a research station, spend five cards of one colour."),
    _("Events cost no action: tap one in your hand, on anyone’s turn. Keep at most seven cards."),
    _(
      "A red halo warns of three cubes of one colour: the next starts an outbreak. A shield marks a protected city.",
    ),
  ];
}

/**
 * @param {Parts} parts
 * @param {View} view
 * @returns {Gauge[]}
 */
function gauges({ shell, words }, view) {
  const total = /** @type {Components} */ (shell.components).stations;
  const left = total - view.stations.length;
  const night = "one_quiet_night";
  const stations = {
    name: "supply:stations",
    icon: stationToken(),
    label: _("Stations"),
    value: left,
    summary: _("Research stations left to build: {left} of {total}.", { left, total }),
    open: shell.notice,
  };
  /** @type {Gauge} */
  const quiet = {
    name: "rule:quiet_night",
    icon: glyph(words.drawing(night)),
    label: words.name(night),
    summary: `${words.name(night)}. ${words.text(night)}`,
    tone: "good",
    open: shell.notice,
  };
  return view.quiet_night ? [stations, quiet] : [stations];
}

/** @type {Variant<View>} */
const PANDEMIC = {
  geography,
  entries: ENTRIES,
  guide,
  ground,
  route,
  progress,
  gauges,
  describe,
  gains,
  prompts: {
    actions,
    dispatch,
    airlift,
    forecast,
    operations_flight: operationsFlight,
    move_station: moveStation,
    government_grant: governmentGrant,
    resilient_population: resilientPopulation,
  },
  walk: (to) => ({ type: "drive", to }),
  victory: () => _("All four diseases are beaten"),
  aside: (player) => (player.stored_event ? [player.stored_event] : []),
  building: (view, city) =>
    view.stations.includes(city) && svg("g", { "data-thing": thing("station", city) }, station()),
  features: (_kit, view, city) => [
    ...(view.stations.includes(city) ? [_("a research station")] : []),
    ...(city in view.protected ? [_("protection")] : []),
  ],
  goodNews,
  skyline,
};

/** @type {Mount<Components, View, Move, GameEvent>} */
export const mount = (root, shell) => new ContagionTable(root, shell, PANDEMIC);
