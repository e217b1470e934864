/** Each player's place at the table: pawn, role, hand and actions left. */

import { h, seatColour } from "../../shell/dom.js";
import { _, ngettext } from "../../shell/i18n.js";
import { backs, explained, heading, leaflet, slips } from "./cards.js";
import { cardCount } from "./glossary.js";
import { glyph, pawnToken } from "./pieces.js";

/** @import { Kit, Player, View } from "./types.js" */

const ACTIONS_PER_TURN = 4;

/** @param {number} left */
function pips(left) {
  const label = ngettext("{n} action left", "{n} actions left", left);
  const dots = Array.from({ length: Math.max(left, ACTIONS_PER_TURN) }, (_item, i) =>
    h("i", { class: i < left ? "full" : null }),
  );
  return h("span", { class: "pips", role: "img", "aria-label": label, title: label }, dots);
}

/**
 * @param {Kit} kit
 * @param {Player} player
 */
function holdings(kit, player) {
  const aside = kit.variant.aside(player);
  const hidden = h("div", { class: "backs" }, backs(player.hand_size), cardCount(player.hand_size));
  if (player.hand) return slips(kit, [...kit.words.sorted(player.hand), ...aside]);
  return [hidden, aside.length > 0 && slips(kit, aside)];
}

/**
 * @param {Kit} kit
 * @param {View} view
 * @param {number} seat
 */
export function showPlayer(kit, view, seat) {
  const { shell, words } = kit;
  const player = view.players[seat];
  if (!player) return;
  const events = [...(player.hand ?? []), ...kit.variant.aside(player)].filter(
    (id) => !words.colour(id),
  );
  const { city } = player;
  const locate = () => {
    close();
    if (city) kit.point(city);
  };
  const close = shell.show(
    shell.nameOf(seat),
    leaflet(
      player.role && explained(kit, player.role),
      heading(cardCount(player.hand_size)),
      holdings(kit, player),
      events.map((id) => explained(kit, id)),
      city &&
        h(
          "button",
          { class: "button", onclick: locate },
          pawnToken(seat),
          _("Show {city} on the map", { city: words.name(city) }),
        ),
    ),
  );
}

/**
 * A seat's panel is built once, because the shell keeps its badge up to date.
 *
 * @param {Kit} kit
 * @param {number} seat
 * @param {() => void} onclick
 */
export function playerPanel(kit, seat, onclick) {
  const role = h("span", { class: "player-role" });
  const turn = h("span", { class: "player-turn" });
  const hand = h("div", { class: "player-hand" });
  const name = h("span", { class: "player-name" }, kit.shell.badge(seat));
  const element = h(
    "li",
    { class: "player", style: seatColour(seat), "data-player": seat },
    h("button", { class: "player-head", onclick }, pawnToken(seat), name, turn, role),
    hand,
  );

  /**
   * @param {View} view
   * @param {boolean} playing
   */
  function draw(view, playing) {
    const player = view.players[seat];
    if (!player) return;
    const active = playing && view.active === seat && view.phase !== "setup";
    element.classList.toggle("active", active);
    role.title = kit.words.text(player.role ?? "");
    role.replaceChildren(
      ...(player.role ? [glyph(kit.words.drawing(player.role))] : []),
      h("span", { class: "role-name" }, kit.words.name(player.role) || _("No role yet")),
      h("span", { class: "hand-size" }, backs(1), player.hand_size),
    );
    turn.replaceChildren(
      player.holding ? h("span", { class: "chip warn" }, _("Holding")) : "",
      active ? pips(view.phase === "actions" ? view.actions_left : 0) : "",
    );
    hand.replaceChildren(h("div", null, holdings(kit, player)));
  }

  return { element, draw };
}
