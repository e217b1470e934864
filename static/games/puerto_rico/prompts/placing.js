/** Arranging colonists: a draft that stays in the browser until it is confirmed. */

import { _, ngettext } from "../../../shell/i18n.js";
import { ofType } from "../../../shell/moves.js";
import { partsOf, thing } from "../../../shell/things.js";
import { buildingOf } from "../draw/pieces.js";
import { postsToChange } from "../things.js";

/** @import { Counts, Move, Of, Offer, Player, Prompt, Question } from "../types.js" */

/**
 * How many colonists stand on each thing of a board.
 *
 * @param {number} seat
 * @param {Player} player
 * @returns {Counts}
 */
function postsOf(seat, { island, city }) {
  return Object.fromEntries([
    ...island.map(({ colonists }, index) => [thing("plot", seat, index), colonists]),
    ...city.map(({ building, colonists }) => [thing("lot", seat, building), colonists]),
  ]);
}

/**
 * @param {number} seat
 * @param {Player} player
 * @param {Of<"place">} move
 */
function suggested(seat, player, move) {
  /** @type {Counts} */
  const left = { ...move.island };
  return postsOf(seat, {
    ...player,
    island: player.island.map(({ tile }) => ({ tile, colonists: Number(left[tile]-- > 0) })),
    city: player.city.map(({ building }) => ({ building, colonists: move.city?.[building] ?? 0 })),
  });
}

/**
 * @param {number} seat
 * @param {Player} player
 * @param {Counts} posts
 * @returns {Player}
 */
function arrange(seat, player, posts) {
  return {
    ...player,
    island: player.island.map(({ tile }, index) => ({
      tile,
      colonists: posts[thing("plot", seat, index)],
    })),
    city: player.city.map(({ building }) => ({
      building,
      colonists: posts[thing("lot", seat, building)],
    })),
    san_juan: Object.values(posts).reduce((left, n) => left - n, player.colonists),
  };
}

/** @type {(player: Player) => Move} */
function moveOf(player) {
  /** @type {Counts} */
  const island = {};
  for (const { tile, colonists } of player.island) island[tile] = (island[tile] ?? 0) + colonists;
  const city = Object.fromEntries(player.city.map((lot) => [lot.building, lot.colonists]));
  return { type: "place", island, city };
}

/** @type {(question: Question) => Prompt} */
export function place({ shell, seat, me, legal, draft, revise }) {
  const sanJuan = thing("san_juan", seat);
  const ideas = ofType(legal, "place").map((move) => suggested(seat, me, move));
  /** @type {Counts} */
  const posts = draft ?? ideas[0];
  const arranged = arrange(seat, me, posts);
  const waiting = arranged.san_juan;
  /** @param {string} post */
  const hasRoom = (post) => {
    const [kind, , id] = partsOf(post);
    return posts[post] < (kind === "lot" ? buildingOf(shell.components, id).circles : 1);
  };
  /** @type {(from: string, to: string) => void} */
  const drop = (from, to) => {
    if (from === to || !(to === sanJuan || hasRoom(to))) return;
    revise({
      ...posts,
      ...(from in posts && { [from]: posts[from] - 1 }),
      ...(to in posts && { [to]: posts[to] + 1 }),
    });
  };
  /** @type {(post: string, event?: Event) => void} */
  const tap = (post, event) => {
    const onColonist = event?.target instanceof Element && event.target.closest(".pr-circle.full");
    if (onColonist) drop(post, sanJuan);
    else if (waiting > 0 && hasRoom(post)) drop(sanJuan, post);
    // Emptying it lets one key reach every number: 0, 1, 2, 3, 0.
    else if (posts[post] > 0) revise({ ...posts, [post]: 0 });
    else shell.notice(_("Nobody is free. First tap a colonist to lift them, or drag one here."));
  };
  /** @type {Map<string, Offer>} */
  const offers = new Map(
    Object.keys(posts).map((post) => [
      post,
      { run: (event) => tap(post, event), quiet: waiting === 0 || !hasRoom(post) },
    ]),
  );
  const unfinished = waiting > 0 && Object.keys(posts).some(hasRoom);

  const shown = ideas.findIndex((idea) =>
    Object.keys(idea).every((post) => idea[post] === posts[post]),
  );
  return {
    text: unfinished
      ? ngettext(
          "{n} colonist to place: tap a free circle.",
          "{n} colonists to place: tap a free circle.",
          waiting,
        )
      : _("Tap or drag your colonists to move them, then confirm."),
    about: [thing("island", seat)],
    arranged,
    drop,
    offers,
    actions: [
      { label: _("As before"), run: () => revise(postsOf(seat, me)) },
      {
        label: _("Suggest"),
        disabled: shown === 0 && ideas.length === 1,
        run: () => revise(ideas[(shown + 1) % ideas.length]),
      },
      {
        label: _("Confirm"),
        primary: !unfinished,
        leadsTo: (move) =>
          move.type === "place" && postsToChange(move, seat, arranged).length === 0,
        run: () => shell.play(moveOf(arranged)),
      },
    ],
  };
}
