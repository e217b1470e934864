/** What the row offers: the last meeting's settings, the group's presets and the ready-made ones. */

import { turnedOff } from "../../lobby/settings.js";
import { _ } from "../../shell/i18n.js";
import { memory } from "./memory.js";

/** @import { GroupDocument } from "../types.js" */
/** @import { Choice, Game, Preset, Setup, Stock } from "./types.js" */

const USUAL_SEATS = 4;

/**
 * A whole setup in one spelling, so that two can be compared.
 *
 * @param {Game | undefined} game Undefined if the site has turned it off.
 * @param {Partial<Setup> & {game: string, seats: number}} given
 * @returns {Setup}
 */
export function completed(game, given) {
  const values = given.options ?? {};
  const off = game ? turnedOff(game, values) : [];
  const options = game?.options.map(({ key, default: usual }) => [
    key,
    !off.includes(key) && (values[key] ?? usual),
  ]);
  const level = game?.bots.includes("basic") ? "basic" : game?.bots[0];
  return {
    game: given.game,
    seats: given.seats,
    options: options ? Object.fromEntries(options) : values,
    deck: given.deck ?? null,
    same_deal: given.same_deal ?? false,
    by: (!game?.cooperative && given.by) || "random",
    bots: given.bots ?? false,
    bot_level: given.bot_level ?? level ?? null,
    chat: given.chat ?? !given.lesson,
    lesson: given.lesson ?? false,
  };
}

/** @type {(a: Setup, b: Setup) => boolean} */
export const alike = (a, b) => JSON.stringify(a) === JSON.stringify(b);

/** @type {(stock: Stock, id: string) => Game | undefined} */
export const gameOf = ({ games }, id) => games.find((game) => game.id === id);

/**
 * A game as it comes, with the deck that the reader's own tables get.
 *
 * @param {Stock} stock
 * @param {Game} game
 */
export function asItComes({ decks }, { id, seats }) {
  return {
    game: id,
    seats: Math.max(seats.min, Math.min(seats.max, USUAL_SEATS)),
    deck: decks.find((kept) => kept.game === id && kept.chosen)?.deck ?? null,
  };
}

/** @type {(stock: Stock, preset: Preset) => Choice} */
export function fromPreset(stock, preset) {
  const setup = completed(gameOf(stock, preset.game), preset);
  return { key: preset.id, name: preset.name, setup, preset };
}

/** @type {(stock: Stock) => Choice[]} */
function readyMade(stock) {
  const declared = stock.games.flatMap((game) =>
    game.ready_made.map(({ id, name, ...setup }) => ({
      key: `${game.id}/${id}`,
      name,
      setup: completed(game, { ...asItComes(stock, game), ...setup }),
    })),
  );
  const plain = stock.games.map((game) => ({
    key: game.id,
    name: game.title,
    setup: completed(game, asItComes(stock, game)),
  }));
  return [...declared, ...plain];
}

/**
 * The last meeting's settings. It does not record them all: the rest are those that this browser
 * dealt it with, or else those of a choice that would have dealt the same tables.
 *
 * @param {Stock} stock
 * @param {GroupDocument} doc
 * @param {Choice[]} others
 */
function lastSetup(stock, doc, others) {
  const meeting = doc.meetings.at(0);
  const game = meeting && gameOf(stock, meeting.game);
  if (!meeting || !game) return null;
  const { seats, options, deck, same_deal, chat } = meeting;
  const recorded = { game: game.id, seats, options, deck, same_deal, chat };
  const known = others.map(({ setup }) => setup);
  if (memory.dealt?.group === doc.id) known.unshift(memory.dealt.setup);
  const same = known.find((setup) => alike(setup, completed(game, { ...setup, ...recorded })));
  // A lesson that was adjusted on another device still has its mode on.
  const lesson = game.ready_made.some(
    (ready) =>
      ready.lesson && Object.keys(ready.options).some((key) => meeting.options[key] === true),
  );
  return same ?? completed(game, { ...recorded, lesson });
}

/**
 * @param {Stock} stock
 * @param {GroupDocument} doc
 * @returns {{all: Choice[], usual: Choice | undefined}} `usual` is chosen until the reader chooses.
 */
export function offered(stock, doc) {
  const presets = doc.presets.map((preset) => fromPreset(stock, preset));
  const all = [...presets, ...readyMade(stock)];
  const last = lastSetup(stock, doc, all);
  if (!last) {
    const playable = presets.find(({ setup }) => gameOf(stock, setup.game));
    return { all, usual: playable ?? all.find(({ key }) => gameOf(stock, key)) ?? all[0] };
  }
  const same = all.find(({ setup }) => alike(setup, last));
  const usual = same ?? { key: "last", name: _("Like last time"), setup: last };
  return { all: same ? all : [usual, ...all], usual };
}
