/** Iberia's own supplies, and the special rules in force. */

import { h } from "../../../shell/dom.js";
import { _ } from "../../../shell/i18n.js";
import { thing } from "../../../shell/things.js";
import { heading, helpPage } from "../../contagion/draw/cards.js";
import { COLOURS, cubeToken, glyph } from "../../contagion/draw/pieces.js";
import { DRAWINGS } from "../../contagion/draw/tracks.js";
import { board, diseaseTitle, progress, trait } from "../text/words.js";
import { hospitalToken, railToken, waterToken } from "./map.js";

/** @import { Gauge, Parts } from "../../contagion/types.js" */
/** @import { View } from "../types.js" */

const CROWD = "M9 5a3 3 0 1 0 0 6 3 3 0 0 0 0-6zM3 20c0-8 12-8 12 0M18.5 5v7M15 8.5h7";

/**
 * @param {Node} icon
 * @param {string} title
 * @param {string} text
 */
const item = (icon, title, text) =>
  h(
    "span",
    { class: "explained" },
    icon,
    h("strong", null, title),
    h("span", { class: "soft" }, text),
  );

/**
 * @param {Parts} parts
 * @param {View} view
 */
function showHospitals({ shell, words }, view) {
  const items = COLOURS.map((colour) => {
    const city = words.name(view.hospitals[colour]);
    const where = city
      ? _("Its hospital is in {city}.", { city })
      : _("Its hospital is not built.");
    const { label, text } = progress(view, colour);
    return item(hospitalToken(colour), label, `${where} ${text}`);
  });
  shell.show(_("Hospitals"), helpPage(items));
}

/**
 * @param {Parts} parts
 * @param {View} view
 * @returns {Gauge[]}
 */
export function gauges(parts, view) {
  const { rails, tokens } = board(parts);
  const built = Object.keys(view.hospitals).length;
  const water = [
    _("Purification tokens in the supply: {left} of {total}.", {
      left: view.tokens_left,
      total: tokens,
    }),
    view.tokens_reserved > 0 &&
      _("Held back until their hospitals are built: {count}.", { count: view.tokens_reserved }),
  ];
  return [
    {
      name: "supply:hospitals",
      icon: glyph(parts.words.drawing("hospital_founding")),
      label: _("Hospitals"),
      value: [built, h("small", null, `/${COLOURS.length}`)],
      summary: _("Hospitals built: {count} of {total}.", { count: built, total: COLOURS.length }),
      open: () => showHospitals(parts, view),
    },
    {
      name: "supply:rails",
      icon: railToken(),
      label: _("Rails"),
      value: view.rails_left,
      summary: _("Rails left to lay: {left} of {total}.", { left: view.rails_left, total: rails }),
      open: parts.shell.notice,
    },
    {
      name: "supply:tokens",
      icon: waterToken(),
      label: _("Water"),
      value: view.tokens_left,
      summary: water.filter(Boolean).join(" "),
      open: parts.shell.notice,
    },
    ...rulesInForce(parts, view),
  ];
}

/**
 * @param {Parts} parts
 * @param {View} view
 * @returns {Gauge[]}
 */
function rulesInForce(parts, view) {
  const { shell, words } = parts;
  const colours = board(parts)
    .diseases.filter(({ id }) => view.historical_diseases.some((drawn) => drawn === id))
    .map(({ colour }) => colour);
  const influx = () => [
    item(
      glyph(CROWD),
      _("Patients on the move"),
      _(
        "After each player’s actions, the nearest cube of each hospital’s colour takes one step towards it, by a line or by train. Tokens do not stop it.",
      ),
    ),
    item(
      glyph(DRAWINGS.outbreak),
      _("Overrun"),
      _(
        "A fourth cube of one colour in a hospital’s city sends all four to linked cities, and counts as an outbreak.",
      ),
    ),
    item(
      glyph(words.drawing("hospital_founding")),
      _("Opening a hospital"),
      _(
        "It clears its city of its own colour. The first time, it also adds two purification tokens to the supply.",
      ),
    ),
  ];
  const season = "good_season";
  /** @type {Gauge} */
  const goodSeason = {
    name: thing("rule", season),
    icon: glyph(words.drawing(season)),
    label: words.name(season),
    summary: `${words.name(season)}. ${words.text(season)}`,
    tone: "good",
    open: shell.notice,
  };
  /** @type {Gauge} */
  const challenges = {
    name: "track:challenges",
    icon: glyph(CROWD),
    label: _("Challenges"),
    summary: _("Challenges"),
    open: (title) =>
      shell.show(
        title,
        helpPage(
          view.influx && [heading(_("Influx of Patients")), ...influx()],
          colours.length > 0 && heading(_("Historical Diseases")),
          colours.map((colour) => item(cubeToken(colour), diseaseTitle(colour), trait(colour))),
        ),
      ),
  };
  return [
    ...(view.influx || colours.length > 0 ? [challenges] : []),
    ...(view.good_season ? [goodSeason] : []),
  ];
}
