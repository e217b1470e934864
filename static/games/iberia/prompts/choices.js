/** Answering a step by a tap on the thing itself: a city, a line, a region, a cube or a card. */

import { h, seatColour } from "../../../shell/dom.js";
import { _ } from "../../../shell/i18n.js";
import { card, sign } from "../../contagion/draw/cards.js";
import { COLOURS, cubeToken, pawnToken } from "../../contagion/draw/pieces.js";
import { cubeCount } from "../../contagion/text/words.js";
import { regionName } from "../draw/map.js";
import { board } from "../text/words.js";

/** @import { Action, Target } from "../../contagion/types.js" */
/** @import { Prompt, Question } from "../types.js" */

/** @typedef {Omit<Prompt, "text">} Pick */

const MOST_BUTTONS = 6;

/**
 * The ways out of a step: without its optional rest, or without any of it.
 *
 * @param {Question} q
 * @param {string} [done]
 */
export const exits = (q, done = _("That’s all")) => [...q.button("done", done), ...q.cancel()];

/**
 * @param {{city: string}[]} moves
 * @returns {Map<string, Target>}
 */
const marked = (moves) =>
  new Map(moves.map(({ city }) => [city, { cost: "free", hint: _("Can be chosen.") }]));

/**
 * A few cities also get a button each, since a phone may not show them all at once.
 *
 * @param {Question} q
 * @returns {Pick}
 */
export function pickCity(q) {
  const moves = q.offered("choose_city");
  const buttons = moves.map((move) =>
    q.action(move, q.parts.words.name(move.city), { icon: sign(q.parts, move.city) }),
  );
  return {
    actions: moves.length > MOST_BUTTONS ? [] : buttons,
    targets: marked(moves),
    onCity: (city) => q.parts.shell.play({ type: "choose_city", city }),
  };
}

/**
 * A city offers the lines or regions around it: an Event may open dozens, too many to Tab through.
 *
 * @param {Question} q
 * @param {(city: string) => Action[]} choices
 * @param {string} otherwise
 * @returns {(city: string) => void}
 */
function around({ parts: { shell, words } }, choices, otherwise) {
  return (city) => {
    const actions = choices(city);
    if (actions.length > 0) shell.choose(words.name(city), actions);
    else shell.notice(otherwise);
  };
}

/**
 * @param {Question} q
 * @returns {Pick}
 */
export function pickLine(q) {
  const { shell, words } = q.parts;
  const moves = q.offered("choose_line");
  /** @type {(a: string, b: string) => string} */
  const label = (a, b) =>
    _("Lay a rail between {a} and {b}", { a: words.name(a), b: words.name(b) });
  /** @param {string} city */
  const lines = (city) =>
    moves
      .filter(({ a, b }) => a === city || b === city)
      .map((move) => q.action(move, label(move.a, move.b)));
  return {
    actions: exits(q),
    lineLabel: (a, b) => (moves.some((move) => move.a === a && move.b === b) ? label(a, b) : null),
    onLine: (a, b) => shell.play({ type: "choose_line", a, b }),
    onCity: around(q, lines, _("Tap a highlighted line, between two cities.")),
  };
}

/**
 * @param {Question} q
 * @param {string} region
 */
export const regionTitle = (q, region) =>
  _("The region between {cities}", { cities: regionName(q.parts, region) });

/**
 * @param {Question} q
 * @returns {Pick}
 */
export function pickRegion(q) {
  const { shell } = q.parts;
  const regions = q.offered("choose_region").map((move) => move.region);
  /** @param {string} city */
  const beside = (city) =>
    board(q.parts)
      .regions.filter(({ id, cities }) => regions.includes(id) && cities.includes(city))
      .map(({ id }) => q.action({ type: "choose_region", region: id }, regionTitle(q, id)));
  return {
    actions: exits(q),
    regionLabel: (region) => (regions.includes(region) ? regionTitle(q, region) : null),
    onRegion: (region) => shell.play({ type: "choose_region", region }),
    onCity: around(q, beside, _("Tap a highlighted region, between the lines.")),
  };
}

/**
 * A tap on the city will do, with a question if it holds several colours.
 *
 * @param {Question} q
 * @returns {Pick}
 */
export function pickCube(q) {
  const { shell, words } = q.parts;
  const cubes = q.offered("choose_cube");
  /** @param {string} city */
  const onCity = (city) => {
    const here = cubes.filter((move) => move.city === city);
    const colour =
      COLOURS.find((each) => q.view.cubes[city]?.[each]) ?? words.colour(city) ?? "blue";
    const removals = here.map((move) =>
      q.action(move, _("Remove {cubes}", { cubes: cubeCount(move.colour, 1) }), {
        icon: cubeToken(move.colour),
      }),
    );
    if (here.length > 1) shell.choose(words.name(city), removals);
    else shell.play(here[0] ?? { type: "choose_cube", city, colour });
  };
  return { actions: exits(q), targets: marked(cubes), cubes, onCity };
}

/**
 * @param {Question} q
 * @param {string[]} ids
 */
function choosable(q, ids) {
  return q.parts.words.sorted(ids).map((id) =>
    card(q.parts, id, {
      playable: true,
      onclick: () => q.parts.shell.play({ type: "choose_card", card: id }),
    }),
  );
}

/** @param {Question} q */
export const offeredCards = (q) => q.offered("choose_card").map((move) => move.card);

/**
 * The cards that will do, in place of the hand.
 *
 * @param {Question} q
 * @param {string} label
 * @returns {Pick}
 */
export function pickCard(q, label) {
  const tray = { label, cards: choosable(q, offeredCards(q)) };
  return { actions: exits(q), tray, onCity: q.parts.point };
}

/**
 * The cards that will do: one's own in the tray, and each teammate's over the map.
 *
 * @param {Question} q
 * @returns {Pick}
 */
export function pickFromHands(q) {
  const offered = offeredCards(q);
  const offer = q.view.players.flatMap((player, seat) => {
    const held = offered.filter((id) => player.hand?.includes(id));
    if (held.length === 0 || seat === q.seat) return [];
    const label = _("{name}’s hand", { name: q.parts.shell.nameOf(seat) });
    return h(
      "section",
      { key: seat, class: "panel hand", style: seatColour(seat), "aria-label": label },
      h("h3", null, pawnToken(seat), label),
      choosable(q, held),
    );
  });
  const own = offered.filter((id) => q.view.players[q.step.seat]?.hand?.includes(id));
  const tray = own.length > 0 ? { label: _("Your hand"), cards: choosable(q, own) } : undefined;
  return { actions: exits(q), offer, tray };
}
