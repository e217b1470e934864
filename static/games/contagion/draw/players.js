/** Each player's place at the table: pawn, role, hand and actions left. */

import { h, morph, seatColour } from "../../../shell/dom.js";
import { _, ngettext } from "../../../shell/i18n.js";
import { thing } from "../../../shell/things.js";
import { cardCount } from "../text/words.js";
import { backs, explained, heading, helpPage, sign, slips } from "./cards.js";
import { pawnToken } from "./pieces.js";
import { portrait } from "./portraits.js";
import { isTold, knownCards, toldMark, unknownCards, unknownCount } from "./telling.js";

/** @import { Doc, Parts, Player } from "../types.js" */

const ACTIONS_PER_TURN = 4;

/** @param {number} left */
function pips(left) {
  const label = ngettext("{n} action left", "{n} actions left", left);
  const dots = Array.from({ length: Math.max(left, ACTIONS_PER_TURN) }, (_item, i) =>
    h("i", { class: i < left ? "full" : null }),
  );
  return h("span", { class: "pips", role: "img", "aria-label": label, title: label }, dots);
}

/** @type {(parts: Parts, player: Player) => string[]} Those that the viewer may see. */
const openCards = ({ words, variant }, player) => [
  ...words.sorted(knownCards(player)),
  ...variant.aside(player),
];

/**
 * @param {Parts} parts
 * @param {Player} player
 */
function holdings(parts, player) {
  const [known, unknown] = [slips(parts, openCards(parts, player)), unknownCards(player)];
  return isTold(player)
    ? h("span", { key: "told", class: "hearsay" }, toldMark(), known, unknown)
    : [unknown, known];
}

/**
 * @param {Parts} parts
 * @param {Player} player
 */
function fan(parts, player) {
  const faces = openCards(parts, player).map((id) =>
    h("span", { key: id, class: parts.words.colour(id) ?? "event" }, sign(parts, id)),
  );
  const hidden = backs(unknownCount(player));
  return h("span", { key: "fan", class: "fan", "aria-hidden": true }, faces, hidden);
}

/** @type {(player: Player, seat: number) => (SVGElement | null | "")[]} */
const face = ({ role }, seat) => [role && portrait(role), pawnToken(seat)];

/**
 * A seat's panel is built once, because the shell keeps its badge up to date.
 *
 * @param {Parts} parts
 * @param {number} seat
 * @param {() => void} onclick
 */
function playerPanel(parts, seat, onclick) {
  const picture = h("span", { class: "face" });
  const role = h("span", { class: "player-role" });
  const turn = h("span", { class: "player-turn" });
  const hand = h("span", { class: "player-hand", "data-thing": thing("hand", seat) });
  const name = h("span", { class: "player-name" }, parts.shell.badge(seat));
  const button = h(
    "button",
    { class: "player", style: seatColour(seat), "data-thing": thing("player", seat), onclick },
    [picture, turn, name, " ", role, " ", hand],
  );

  /** @param {Doc} doc */
  function draw({ state: view, outcome, you }) {
    const player = view.players[seat];
    const active = !outcome && view.active === seat && view.phase !== "setup";
    button.classList.toggle("active", active);
    button.classList.toggle("viewer", seat === you.seat);
    if (player.role) picture.dataset.thing = thing("role", player.role);
    else delete picture.dataset.thing;
    role.title = parts.words.text(player.role ?? "");
    morph(picture, face(player, seat));
    morph(role, parts.words.name(player.role) || _("No role yet"));
    morph(
      turn,
      player.holding && h("span", { class: "chip warn" }, _("Holding")),
      active && pips(view.phase === "actions" ? view.actions_left : 0),
    );
    morph(hand, fan(parts, player), holdings(parts, player));
  }

  return { element: h("li", null, button), draw };
}

export class Team {
  element = h("ul", { class: "team", "aria-label": _("Players") });
  #parts;
  /** @type {ReturnType<typeof playerPanel>[]} */
  #panels = [];
  /** @type {Doc | null} */
  #doc = null;
  /** A tap on anyone shows every hand, and keeps them current while they are read. */
  #sheet = helpPage();
  #tapped = 0;
  #close = () => {};

  /** @param {Parts} parts */
  constructor(parts) {
    this.#parts = parts;
  }

  /** @param {Doc} doc */
  draw(doc) {
    this.#doc = doc;
    if (this.#panels.length === 0) {
      this.#panels = doc.state.players.map((_player, seat) =>
        playerPanel(this.#parts, seat, () => this.#open(seat)),
      );
      this.element.append(...this.#panels.map((panel) => panel.element));
    }
    for (const panel of this.#panels) panel.draw(doc);
    if (this.#sheet.isConnected) this.#drawSheet(doc);
  }

  /** @param {number} seat */
  #open(seat) {
    this.#tapped = seat;
    if (this.#doc) this.#drawSheet(this.#doc);
    this.#close = this.#parts.shell.show(_("Players"), this.#sheet);
  }

  /**
   * Teammates' hands come first, except for someone who taps their own place to read their role.
   *
   * @param {Doc} doc
   */
  #drawSheet({ state: { players }, you }) {
    const parts = this.#parts;
    const seats = [...players.keys()].sort(
      (a, b) => Number(a === you.seat) - Number(b === you.seat),
    );
    const roles = [...new Set([this.#tapped, ...seats])].flatMap(
      (seat) => players[seat].role ?? [],
    );
    const own = this.#tapped === you.seat && players[this.#tapped].role;
    const others = roles.filter((id) => id !== own);
    const events = players
      .flatMap((player) => openCards(parts, player))
      .filter((id) => !parts.words.colour(id));
    const hands = seats.map((seat) => this.#hand(players[seat], seat));
    morph(
      this.#sheet,
      own && explained(parts, own),
      h("ul", { class: "hands" }, hands),
      others.length > 0 && heading(_("Roles")),
      others.map((id) => explained(parts, id)),
      events.length > 0 && heading(_("Event cards")),
      events.map((id) => explained(parts, id)),
    );
  }

  /**
   * @param {Player} player
   * @param {number} seat
   */
  #hand(player, seat) {
    const parts = this.#parts;
    const { city, role } = player;
    const label = _("Show {city} on the map", { city: parts.words.name(city) });
    const onclick = () => {
      this.#close();
      if (city) parts.point(city);
    };
    return h(
      "li",
      null,
      city
        ? h(
            "button",
            { class: "face", "aria-label": label, title: label, onclick },
            face(player, seat),
          )
        : h("span", { class: "face" }, face(player, seat)),
      h(
        "h3",
        null,
        parts.shell.nameOf(seat),
        " ",
        h("span", { class: "soft" }, parts.words.name(role)),
      ),
      h(
        "div",
        { class: "player-hand" },
        player.hand_size === 0 && player.hand && cardCount(0),
        holdings(parts, player),
      ),
    );
  }
}
