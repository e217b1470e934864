/** Which things a move concerns. */

import { thing } from "../../shell/things.js";

/** @import { Move, Of, Player, Scene } from "./types.js" */

/**
 * The plots and lots that would hold another number of colonists than they now show.
 *
 * @param {Of<"place">} move
 * @param {number} seat
 * @param {Player | undefined} arranged
 */
export function postsToChange(move, seat, arranged) {
  if (!arranged) return [];
  /** @type {Record<string, number>} */
  const island = {};
  for (const { tile, colonists } of arranged.island) island[tile] = (island[tile] ?? 0) + colonists;
  return [
    ...arranged.island.flatMap(({ tile, colonists }, index) => {
      const lacking = (move.island?.[tile] ?? 0) - island[tile];
      if (colonists ? lacking >= 0 : lacking <= 0) return [];
      island[tile] += Math.sign(lacking);
      return [thing("plot", seat, index)];
    }),
    ...arranged.city
      .filter(({ building, colonists }) => (move.city?.[building] ?? 0) !== colonists)
      .map(({ building }) => thing("lot", seat, building)),
  ];
}

/**
 * The plots and lots that an arrangement gives more colonists than they had.
 *
 * @param {number} seat
 * @param {Player} before
 * @param {Player} [after]
 */
function newlyStaffed(seat, before, after = before) {
  return [
    ...after.island.flatMap(({ colonists }, index) =>
      colonists > before.island[index].colonists ? thing("plot", seat, index) : [],
    ),
    ...after.city.flatMap(({ building, colonists }, index) =>
      colonists > before.city[index].colonists ? thing("lot", seat, building) : [],
    ),
  ];
}

/**
 * @param {Move} move
 * @param {number} seat Who would play it.
 * @param {Scene} scene
 * @returns {string[]}
 */
export function concerns(move, seat, { view, prompt }) {
  const barrel = (/** @type {string} */ good) => thing("barrel", seat, good);
  switch (move.type) {
    case "pick_role":
      return [thing("role", move.card)];
    case "use_hacienda":
      return [thing("lot", seat, "hacienda")];
    case "settle":
      return [thing("plantation", move.tile)];
    case "place": {
      // Once the board shows the move, there is nothing to change: what is new in it is marked.
      const changes = postsToChange(move, seat, prompt.arranged);
      return changes.length > 0 ? changes : newlyStaffed(seat, view.players[seat], prompt.arranged);
    }
    case "build":
      return [thing("building", move.building)];
    case "take_extra":
    case "sell":
      return [barrel(move.good)];
    case "load":
      return [barrel(move.good), thing("ship", move.ship)];
    case "use_wharf":
      return [barrel(move.good), thing("lot", seat, "wharf")];
    case "store":
      return Object.keys(move.keep).map(barrel);
    default:
      return [];
  }
}
