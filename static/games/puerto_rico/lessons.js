/** The guided first game. */

import { _ } from "../../shell/i18n.js";
import { thing } from "../../shell/things.js";
import { goodsInWords } from "./draw/pieces.js";
import { buildingName, plantationOf, roleName } from "./text/words.js";

/** @import { Components, Move, View } from "./types.js" */
/** @typedef {import("../../learn/coach.js").Moment<View, Components, Move>} Moment */

const ROUNDS = 4;

/** @param {Record<string, number>} goods */
const some = (goods) => Object.values(goods).some((count) => count > 0);

/**
 * The role that takes the learner's goods one step further, from field to ship.
 *
 * @param {Moment} now
 */
function nextRole({ view, seat, offered }) {
  const { goods, production, island, city } = view.players[seat];
  const wishes = [
    some(goods) && "captain",
    some(production) && "craftsman",
    island.length < 2 && "settler",
    [...island, ...city].some(({ colonists }) => colonists === 0) && "mayor",
    "builder",
    "settler",
  ];
  const picks = offered("pick_role").filter((move) => !move.decline_colonist);
  return wishes.flatMap((role) => picks.filter(({ card }) => card === role))[0] ?? picks[0];
}

/** @param {Moment} now */
function nextTile({ offered }) {
  const moves = offered("settle");
  return moves.find(({ tile }) => tile === "corn") ?? moves[0];
}

/**
 * A building for a crop that has none, or else the first that is not for a crop.
 *
 * @param {Moment} now
 */
function nextBuilding({ view, box, seat, offered }) {
  const { island, city } = view.players[seat];
  /** @param {{building: string}} lot */
  const cropOf = ({ building }) => box.buildings.find(({ id }) => id === building)?.good;
  const raw = island.filter(({ tile }) => !city.some((lot) => cropOf(lot) === tile));
  const moves = offered("build");
  return (
    moves.find((move) => raw.some(({ tile }) => tile === cropOf(move))) ??
    moves.find((move) => !cropOf(move))
  );
}

/** @type {(type: Move["type"]) => (now: Moment) => Move | undefined} */
const first = (type) => (now) => now.offered(type)[0];

/** @type {import("../../learn/coach.js").Guide<View, Components, Move>} */
export const GUIDE = {
  bots: ["basic", "basic"],
  options: {},
  progress: ({ round }) => (round - 1) / ROUNDS,
  suggest: (now) =>
    nextRole(now) ??
    nextTile(now) ??
    nextBuilding(now) ??
    now.offered("place", "produce", "take_extra", "sell", "load", "store", "pass")[0],
  lessons: [
    {
      id: "goal",
      text: _(
        "Welcome! The most victory points (VP) wins. You earn them by shipping the goods that your island grows, and by putting up buildings.",
      ),
      about: ({ seat }) => thing("island", seat),
    },
    {
      id: "roles",
      text: _(
        "In each round, every player picks a role. Everyone then takes that role’s action, but only its picker gets the privilege.",
      ),
      about: "area:roles",
    },
    {
      id: "pick",
      text: _(
        "Pick what helps you more than the others. A role that nobody picks gains a doubloon for later.",
      ),
      task: (now) => {
        const { card } = nextRole(now);
        const role = now.view.roles.find((each) => each.card === card)?.role ?? card;
        return _("Pick the marked role: {role}.", { role: roleName(role) });
      },
      move: nextRole,
    },
    {
      id: "settle",
      text: _(
        "The settler gives everyone a plantation. Only corn needs no building, but it sells for least.",
      ),
      task: (now) => _("Take {plantation}.", { plantation: plantationOf(nextTile(now).tile) }),
      move: nextTile,
      essential: true,
    },
    {
      id: "build",
      text: _(
        "The builder lets everyone buy a building: it is worth VP, and processes a crop or gives a power.",
      ),
      task: (_now, move) =>
        move?.type === "build"
          ? _("Buy this one: {building}.", { building: buildingName(move.building) })
          : "",
      move: nextBuilding,
      essential: true,
    },
    {
      id: "place",
      text: _(
        "The mayor brings colonists. A plantation or a building works only with a colonist on it.",
      ),
      task: _("We have placed yours: move them if you like, then confirm."),
      move: first("place"),
      essential: true,
    },
    {
      id: "produce",
      text: _(
        "The craftsman has each staffed plantation make a barrel. All but corn need a staffed building too.",
      ),
      task: ({ view, box, seat }) =>
        _("Produce {goods}.", { goods: goodsInWords(box, view.players[seat].production) }),
      move: first("produce"),
      essential: true,
    },
    {
      id: "sell",
      text: _(
        "The trader lets everyone sell one barrel that the trading house lacks: from 0 doubloons for corn to 4 for coffee.",
      ),
      task: ({ view, seat }, move) =>
        move?.type === "sell" && view.players[seat].sale_prices[move.good] === 0
          ? _("Yours would earn nothing: you may pass.")
          : _("Sell the marked one, or pass."),
      move: first("sell"),
      alike: ["pass"],
      essential: true,
    },
    {
      id: "load",
      text: _(
        "With the captain, everyone must ship, for 1 VP a barrel. A ship takes one kind. Of what is left you keep only one barrel.",
      ),
      task: _("Load your barrels."),
      move: first("load"),
      essential: true,
    },
    {
      id: "end",
      text: _(
        "The game ends with the round in which the colonists or the VP chips run out, or someone fills their city. Seek money early, and points later.",
      ),
      when: ({ view }) => view.round >= ROUNDS,
      essential: true,
    },
  ],
};
