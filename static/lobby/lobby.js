/** The room before its game starts. `templates/room.html` lays it out. */

import { pushOffer } from "../shell/alerts/push-offer.js";
import { webhookControl } from "../shell/alerts/webhook.js";
import { actionButton } from "../shell/dialogs.js";
import { h, morph, required } from "../shell/dom.js";
import { _, ngettext } from "../shell/i18n.js";
import { icon } from "../shell/icons.js";
import { invitation } from "../shell/people/invite.js";
import { backToGroup } from "../shell/people/meeting.js";
import { nameForm } from "../shell/people/name-form.js";
import { spectators } from "../shell/people/people.js";
import { lockAction } from "../shell/people/seat-actions.js";
import { exclusion, strip } from "../shell/table/banner.js";
import { audience } from "../shell/table/bar.js";
import { keepLastTable } from "./last-table.js";
import { seating } from "./seating.js";
import { settings } from "./settings.js";

/** @typedef {import("../shell/net/room.js").Room} Room */

/**
 * What stands between this table and its game.
 *
 * @param {Room} room
 * @param {number} open How many seats are.
 * @param {number} missing How many more players the game needs.
 */
function nextStep({ doc }, open, missing) {
  if (exclusion(doc)) return exclusion(doc);
  if (doc.room.meeting && !doc.you.host) return _("The organiser will start the game.");
  if (!doc.you.host && doc.you.seats.length === 0 && open > 0 && doc.you.may_sit.length === 0) {
    return _("The table is locked. You can stay and watch.");
  }
  if (doc.you.seats.length === 0 && !doc.you.host && open === 0) {
    return _("The table is full. You can stay and watch.");
  }
  if (missing > 0) {
    return ngettext("Waiting for {n} more player.", "Waiting for {n} more players.", missing);
  }
  if (!doc.you.host) return _("Waiting for {name} to start the game.", { name: doc.room.host });
  if (open === 0) return _("Everyone is seated.");
  return ngettext(
    "Ready. The open seat will be removed.",
    "Ready. The {n} open seats will be removed.",
    open,
  );
}

/** @param {import("../shell/alerts/push-offer.js").Offer} offer */
function offerCard({ sign, text, actions, refusal }) {
  const buttons = [...actions, refusal].map((action) => actionButton(action));
  return [h("p", null, icon(sign), text), h("div", null, buttons)];
}

/**
 * @param {Room} room
 * @param {import("../shell/log/chat.js").Chat} chat
 */
export function openLobby(room, chat) {
  const join = required("#join");
  join.append(
    nameForm(_("Take a seat"), async (name) => {
      if (await room.introduce(name)) await room.send({ type: "sit" });
    }),
  );
  const { meeting } = room.doc.room;
  required("#invite").append(meeting ? backToGroup(meeting, "button") : invitation(room));
  const told = h("div", { class: "lobby-announcement", role: "status" });
  required("#lobby").before(told);
  chat.announcement.showWith(draw);
  required("#lobby-chat").append(chat.element);
  const offer = h("div", { class: "lobby-offer", role: "status" });
  const webhook = h("div", { class: "lobby-webhook" });
  required("#launch").after(offer);
  required("#settings").after(webhook);

  /** @param {object} changes */
  async function configure(changes) {
    // A refused choice brings no new document to put the control back.
    if (!(await room.send({ type: "configure", ...changes }))) draw();
  }

  function start() {
    keepLastTable(room.doc);
    room.send({ type: "start" });
  }

  function draw() {
    const { you, room: table } = room.doc;
    if (table.status !== "waiting") return told.remove();
    morph(
      told,
      chat.announcement.matters().map((matter) => strip(matter, room.connection.now())),
    );
    const open = table.seats.filter((seat) => seat.kind === "open").length;
    const missing = table.resumed ? open : room.game.seats.min - (table.seats.length - open);
    join.hidden = you.seats.length > 0 || you.may_sit.length === 0;
    required("#host-decides").hidden = you.host;
    const inviting = table.locked ? _("Invite someone to watch") : _("Invite your friends");
    morph(required("#invite h2"), meeting ? _("Table {n}", { n: meeting.table }) : inviting);
    morph(required("#audience"), audience(room.doc));
    morph(required("#seating"), seating(room));
    morph(required("#onlookers"), spectators(room), you.host && actionButton(lockAction(room)));
    morph(required("#settings"), settings(room, configure));
    morph(webhook, webhookControl(room));
    morph(offer, pushOffer(room, draw).map(offerCard));
    morph(
      required("#launch"),
      h("p", { role: "status" }, nextStep(room, open, missing)),
      you.host &&
        h(
          "button",
          {
            class: "button primary large",
            "data-do": "start",
            disabled: missing > 0,
            onclick: (/** @type {MouseEvent} */ click) => click.detail < 2 && start(),
          },
          _("Start the game"),
        ),
    );
  }

  room.on("document", draw);
  draw();
  required("#lobby").hidden = false;
}
