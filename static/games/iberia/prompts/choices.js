/** Answering a step by a tap on the thing itself: a city, a line, a region, a cube or a card. */

import { _, list, ngettext } from "../../../shell/i18n.js";
import { thing } from "../../../shell/things.js";
import { card, pilePanel } from "../../contagion/draw/cards.js";
import { COLOURS, cubeToken, pawnToken } from "../../contagion/draw/pieces.js";
import { namesOf } from "../../contagion/prompts/question.js";
import { cubeCount } from "../../contagion/text/words.js";
import { routeName } from "../../contagion/things.js";
import { regionName } from "../draw/map.js";
import { board, tokenCount } from "../text/words.js";

/** @import { Action, Colour, Target } from "../../contagion/types.js" */
/** @import { Prompt, Question } from "../types.js" */

/** @typedef {Omit<Prompt, "text">} Pick */

const MOST_BUTTONS = 7;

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
 * A few candidates also get a button each, which says what is at stake there.
 *
 * @param {Action[]} buttons
 */
const ifFew = (buttons) => (buttons.length > MOST_BUTTONS ? [] : buttons);

/**
 * The cubes in some cities, in words: those of the step's disease, if it has one.
 *
 * @param {Question} q
 * @param {string[]} cities
 */
function cubesIn({ view, step }, ...cities) {
  const count = (/** @type {Colour} */ colour) =>
    cities.reduce((sum, city) => sum + (view.cubes[city]?.[colour] ?? 0), 0);
  const colours = step.colour ? [step.colour] : COLOURS;
  const total = colours.reduce((sum, colour) => sum + count(colour), 0);
  return step.colour ? cubeCount(step.colour, total) : ngettext("{n} cube", "{n} cubes", total);
}

/**
 * @param {Question} q
 * @returns {Pick}
 */
export function pickCity(q) {
  const moves = q.offered("choose_city");
  const buttons = moves.map((move) =>
    q.action(move, q.parts.words.name(move.city), { detail: cubesIn(q, move.city) }),
  );
  const cities = q.inView(moves, (move) => move.city).map((move) => move.city);
  return {
    actions: ifFew(buttons),
    targets: marked(moves),
    onCity: (city) => q.parts.shell.play({ type: "choose_city", city }),
    about: q.cities(...cities, q.step.source ?? q.step.city),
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
 * @param {Action[]} [others] The prompt's other buttons.
 * @returns {Pick}
 */
export function pickLine(q, others = exits(q)) {
  const { shell, words } = q.parts;
  const moves = q.offered("choose_line");
  /** @type {(a: string, b: string) => string} */
  const label = (a, b) =>
    _("Lay a rail between {a} and {b}", { a: words.name(a), b: words.name(b) });
  /** @param {string} city */
  const lines = (city) =>
    moves
      .filter(({ a, b }) => a === city || b === city)
      .map((move) => q.action(move, label(move.a, move.b), { detail: cubesIn(q, move.a, move.b) }));
  const onward = moves.flatMap((move) => {
    const to = { [move.a]: move.b, [move.b]: move.a }[q.step.city ?? ""];
    return to ? [q.action(move, words.name(to), { detail: cubesIn(q, to) })] : [];
  });
  return {
    actions: [...ifFew(onward), ...others],
    lineLabel: (a, b) => (moves.some((move) => move.a === a && move.b === b) ? label(a, b) : null),
    onLine: (a, b) => shell.play({ type: "choose_line", a, b }),
    onCity: around(q, lines, _("Tap a highlighted line, between two cities.")),
    about: q.inView(moves, ({ a }) => a).map(({ a, b }) => routeName(a, b)),
  };
}

/**
 * @param {Question} q
 * @param {string} region
 */
export const regionTitle = (q, region) =>
  _("The region between {cities}", { cities: regionName(q.parts, region) });

/** @param {Question} q */
function offeredRegions(q) {
  const ids = q.offered("choose_region").map((move) => move.region);
  return board(q.parts).regions.filter(({ id }) => ids.includes(id));
}

/**
 * A button for each region that can give up a token, named by the other cities that it protects.
 *
 * @param {Question} q
 */
export function tokenButtons(q) {
  return offeredRegions(q).map(({ id, cities }) => {
    const others = cities.filter((city) => city !== q.step.city);
    const label = list(others.map((city) => q.parts.words.name(city)));
    const tokens = ngettext("{n} token", "{n} tokens", q.view.tokens[id] ?? 0);
    const detail = `${tokens} · ${cubesIn(q, ...others)}`;
    return q.action({ type: "choose_region", region: id }, label, { detail });
  });
}

/**
 * @param {Question} q
 * @returns {Pick}
 */
export function pickRegion(q) {
  const { shell } = q.parts;
  const regions = offeredRegions(q);
  /** @param {string} city */
  const beside = (city) =>
    regions
      .filter(({ cities }) => cities.includes(city))
      .map(({ id, cities }) =>
        q.action({ type: "choose_region", region: id }, regionTitle(q, id), {
          detail: `${tokenCount(q.view.tokens[id] ?? 0)} · ${cubesIn(q, ...cities)}`,
        }),
      );
  const near = q.inView(regions, ({ cities }) => cities[0]);
  return {
    actions: exits(q),
    regionLabel: (region) =>
      regions.some(({ id }) => id === region) ? regionTitle(q, region) : null,
    onRegion: (region) => shell.play({ type: "choose_region", region }),
    onCity: around(q, beside, _("Tap a highlighted region, between the lines.")),
    about: [...near.map(({ id }) => thing("region", id)), ...q.cities(q.step.city)],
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
  const buttons = cubes.map((move) =>
    q.action(move, words.name(move.city), {
      detail: cubeCount(move.colour, q.view.cubes[move.city]?.[move.colour] ?? 0),
    }),
  );
  return {
    actions: [...ifFew(buttons), ...exits(q)],
    targets: marked(cubes),
    cubes,
    onCity,
    about: q
      .inView(cubes, ({ city }) => city)
      .map(({ city, colour }) => thing("cubes", city, colour)),
  };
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
 * The cards that will do, and the place that they are for.
 *
 * @param {Question} q
 * @param {string} label
 * @returns {Pick}
 */
export function pickCard(q, label) {
  const choice = q.cardChoice(label, choosable(q, offeredCards(q)), exits(q));
  const place = q.step.region ? [thing("region", q.step.region)] : q.cities(q.step.city);
  const about = choice.offer ? choice.about : [...(choice.about ?? []), ...place];
  return { ...choice, about, onCity: q.parts.point };
}

/**
 * The cards that will do: one's own in the tray, and each teammate's over the map.
 *
 * @param {Question} q
 * @param {Action[]} [actions]
 * @returns {Pick}
 */
export function pickFromHands(q, actions = exits(q)) {
  const offered = offeredCards(q);
  const offer = q.view.players.flatMap((player, seat) => {
    const held = offered.filter((id) => player.hand?.includes(id));
    if (held.length === 0 || seat === q.seat) return [];
    const label = _("{name}’s hand", { name: q.parts.shell.nameOf(seat) });
    return pilePanel(label, choosable(q, held), pawnToken(seat));
  });
  const own = choosable(
    q,
    offered.filter((id) => q.view.players[q.step.seat]?.hand?.includes(id)),
  );
  const tray = own.length > 0 ? { label: _("Your hand"), cards: own } : undefined;
  if (offer.length > 0) return { ...q.overMap(offer, actions), tray };
  return { actions, tray, about: namesOf(own) };
}
