/** What each thing on the table is called, and what the others can see of it. */

import { _, list, pgettext } from "../../../shell/i18n.js";
import { partsOf, thing } from "../../../shell/things.js";
import { explained, helpPage } from "../draw/cards.js";
import { OFFER } from "../things.js";

/** @import { Doc, Parts, View } from "../types.js" */

/** @type {Record<string, () => string>} */
const FIXTURES = {
  "pile:player": () => _("the Player deck"),
  "pile:infection": () => _("the Infection deck"),
  "track:outbreaks": () => _("Outbreaks"),
  "track:infection_rate": () => _("Infection rate"),
  "track:epidemics": () => _("Epidemics"),
  "track:challenges": () => _("Challenges"),
  "supply:stations": () => _("Stations"),
  "supply:hospitals": () => _("Hospitals"),
  "supply:rails": () => _("Rails"),
  "supply:tokens": () => _("Water"),
};

/**
 * @param {Parts} parts
 * @param {string} name
 */
function label({ shell, words }, name) {
  const [kind, id, second] = partsOf(name);
  const [first, owner] = [words.name(id), { name: shell.nameOf(Number(id)) }];
  switch (kind) {
    case "route":
      return _("the line between {a} and {b}", { a: first, b: words.name(second) });
    case "cubes":
      return _("the cubes in {city}", { city: first });
    case "station":
      return _("the research station in {city}", { city: first });
    case "hospital":
      return _("the hospital ({colour})", { colour: first });
    case "region":
      return pgettext("pointing", "the region between {cities}", {
        cities: around(shell, words, id),
      });
    case "pawn":
      return pgettext("pointing", "{name}’s pawn", owner);
    case "hand":
      return pgettext("pointing", "{name}’s hand", owner);
    case "card":
      return _("the {card} card", { card: first });
    case "infection":
      return _("the {city} Infection card", { city: first });
    case "supply":
      return FIXTURES[name]?.() ?? _("the supply of cubes ({colour})", { colour: first });
    case "rule":
      return first || words.name("one_quiet_night");
    default:
      return FIXTURES[name]?.() ?? first;
  }
}

/**
 * @param {Parts["shell"]} shell
 * @param {Parts["words"]} words
 * @param {string} region
 */
function around({ components }, words, region) {
  const { regions = [] } = /** @type {{regions?: {id: string, cities: string[]}[]}} */ (components);
  return list(
    regions.find(({ id }) => id === region)?.cities.map((city) => words.name(city)) ?? [],
  );
}

/** @type {(view: View, card: string) => number} */
const holderOf = ({ players }, card) =>
  players.findIndex(({ hand, told }) => (hand ?? told).includes(card));

/**
 * @param {string} name
 * @param {Doc} doc
 */
function inPublic(name, { state: view }) {
  const [kind, id] = partsOf(name);
  if (name === OFFER) return null;
  if (view.open_hands && view.step?.type !== "look_ahead") return name;
  if (kind === "infection" && view.step?.type === "forecast") {
    return view.step.cards?.includes(id) ? "pile:infection" : name;
  }
  if (kind !== "card") return name;
  if (view.step?.type === "look_ahead" && view.step.cards?.includes(id)) return "pile:player";
  const holder = holderOf(view, id);
  const hidden = holder >= 0 && !view.open_hands && !view.players[holder].told.includes(id);
  return hidden ? thing("hand", holder) : name;
}

/**
 * @param {string} name
 * @param {Doc} doc
 */
function standIns(name, { state: view }) {
  const [kind, id] = partsOf(name);
  if (kind === "infection") return [thing("city", id), "pile:infection"];
  if (kind === "cubes" || kind === "station") return [thing("city", id)];
  if (kind === "hand") return [thing("player", id)];
  if (kind !== "card") return [];
  const holder = holderOf(view, id);
  return [holder >= 0 ? thing("player", holder) : "pile:player"];
}

/**
 * @param {Parts} parts
 * @returns {import("../../../shell/things.js").Glossary<Doc>}
 */
export function glossary(parts) {
  const { shell, words } = parts;
  const { cities, event_cards: events, roles } = shell.components;
  /** @param {string} kind */
  const termOf =
    (kind) =>
    (/** @type {{id: string, name: string}} */ { id, name }) => ({
      titles: [name],
      things: () => [thing(kind, id)],
      read: () => shell.show(words.name(id), helpPage(explained(parts, id))),
    });
  return {
    label: (name) => label(parts, name),
    inPublic,
    standIns,
    heart: (drawn) => drawn.querySelector(":scope.city > .disc") ?? drawn,
    terms: [
      ...cities.map(({ id, name }) => ({ titles: [name], things: () => [thing("city", id)] })),
      ...events.map(termOf("card")),
      ...roles.map(termOf("role")),
    ],
  };
}
