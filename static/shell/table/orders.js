/** Standing orders: offering one beside its question, and the dialog that lists them all. */

import { readBookmark } from "../../learn/bookmark.js";
import { actionButton, choose, show } from "../dialogs.js";
import { h, morph } from "../dom.js";
import { _ } from "../i18n.js";
import { icon } from "../icons.js";

/** @import { Command, Order } from "../net/api.js" */
/** @import { Room } from "../net/room.js" */

/** @param {Room} room */
function offered({ doc, game }) {
  return game.orders.filter(({ id }) => doc.orders?.offered.includes(id));
}

/** @type {(room: Room, command: Command) => Promise<boolean>} */
const send = (room, command) => room.send({ ...command, seat: room.doc.you.seat });

/** @type {(room: Room, order: Order) => boolean} */
const isGiven = ({ doc }, { id }) => Boolean(doc.orders?.given.includes(id));

/** @type {(room: Room, order: Order) => HTMLElement} */
function orderSwitch(room, order) {
  const on = isGiven(room, order);
  const onclick = () => send(room, { type: "set_orders", [on ? "revoke" : "give"]: [order.id] });
  return h(
    "button",
    {
      type: "button",
      class: "alert-switch",
      role: "switch",
      key: order.id,
      "aria-checked": on,
      onclick,
    },
    h("span", null, order.label, " ", h("small", null, order.help)),
  );
}

/**
 * A switch for each order, or only for the stops.
 *
 * @param {Room} room
 * @param {boolean} [onlyStops]
 */
export function orderSwitches(room, onlyStops = false) {
  const stops = offered(room).filter(({ kind }) => kind === "stop");
  const others = onlyStops ? [] : offered(room).filter(({ kind }) => kind !== "stop");
  /** @type {(title: string, note: string, orders: Order[]) => HTMLElement | false} */
  const group = (title, note, orders) =>
    orders.length > 0 &&
    h(
      "div",
      { class: "alerts orders", role: "group", key: title, "aria-label": title },
      !onlyStops && h("h3", null, title),
      h("p", null, note),
      orders.map((order) => orderSwitch(room, order)),
    );
  return [
    group(_("Standing orders"), _("Only you see them, and they hold while you are away."), others),
    group(
      _("Stop for me at…"),
      _("If you might have a card to play, the table waits for you, at most for one turn’s time."),
      stops,
    ),
  ];
}

/** @param {Room} room */
function chooseStops(room) {
  const body = h("div", { class: "choices" });
  const done = { label: _("Done"), primary: true, run: () => close() };
  const draw = () => morph(body, orderSwitches(room, true), actionButton(done));
  draw();
  room.on("document", () => body.isConnected && draw());
  const close = show(_("Stop for me at…"), body, undefined, () => declineStops(room));
}

/** @param {Room} room */
function declineStops(room) {
  if (room.doc.orders?.ask_stops) send(room, { type: "set_orders" });
}

/**
 * The question that a slow table puts once to each player.
 *
 * @param {Room} room
 * @returns {import("./banner.js").Matter[]}
 */
export function stopsQuestion(room) {
  if (!room.doc.orders?.ask_stops) return [];
  const actions = [
    { label: _("Choose when"), run: () => chooseStops(room) },
    { label: _("Never"), run: () => declineStops(room) },
  ];
  return [{ key: "stops", sign: "pause", text: _("Should the table stop for you?"), actions }];
}

/**
 * What a table and its prompt may do about orders.
 *
 * @param {Room} room
 * @returns {import("../contract.js").Ordering}
 */
export function ordering(room) {
  const guided = Boolean(readBookmark(room.id));

  /** @type {import("../contract.js").Ordering["offer"]} */
  const offer = (id, then) =>
    offered(room)
      .filter((order) => order.id === id && !guided && !isGiven(room, order))
      .map(({ label, help }) => ({
        label,
        detail: help,
        icon: icon("repeat"),
        run: async () => (await send(room, { type: "set_orders", give: [id] })) && then?.(),
      }));

  function buttons() {
    const { clock, held, suggested } = room.doc.orders ?? {};
    if (clock && !held) {
      return [
        actionButton({ label: _("More time"), run: () => send(room, { type: "more_time" }) }),
      ];
    }
    return offer(suggested ?? "").map((action) => {
      const onclick = () => choose(_("Give a standing order?"), [{ ...action, primary: true }]);
      return h(
        "button",
        {
          type: "button",
          class: "button quiet order-offer",
          key: "order",
          title: action.label,
          onclick,
        },
        icon("repeat"),
        h("span", null, `${action.label}…`),
      );
    });
  }

  return { guided, offer, buttons, send: (command) => send(room, command) };
}
