/** A strip over the table for what cannot wait in a menu: a pause, a vote, a seat to fill. */

import { actionButton } from "./dialogs.js";
import { h, morph } from "./dom.js";
import { _, list, ngettext } from "./i18n.js";
import { icon, iconButton } from "./icons.js";
import { invite, pauseAction, takeSeat } from "./seat-actions.js";
import { namesOf } from "./seats.js";

/** @import { Action } from "./contract.js" */
/** @import { Room } from "./room.js" */

/**
 * @typedef {object} Matter
 * @property {string} key
 * @property {import("./icons.js").IconName} sign
 * @property {string} text
 * @property {Action[]} actions
 * @property {boolean} [optional] Whether the reader may wave it away.
 */

/** @type {(room: Room) => Matter[]} */
function pause(room) {
  const { you, room: table } = room.doc;
  if (!table.paused) return [];
  const actions = you.seats.length > 0 ? [{ ...pauseAction(room), primary: true }] : [];
  return [{ key: "paused", sign: "pause", text: _("The game is paused."), actions }];
}

/**
 * What the site's owner has to say, if anything.
 *
 * @param {import("./api.js").Doc} doc
 */
export function announcement({ site }) {
  const maintenance = _("Maintenance is under way: games can finish, but no new one can start.");
  return site.banner || (site.maintenance ? maintenance : "");
}

/** @type {(room: Room) => Matter[]} */
function fromOwner({ doc }) {
  const text = announcement(doc);
  return text ? [{ key: `owner ${text}`, sign: "chat", text, actions: [], optional: true }] : [];
}

/** @type {(room: Room) => Matter[]} */
function removal({ doc }) {
  const text = _("The host has removed you from this table. You can only watch.");
  return doc.you.removed ? [{ key: "removed", sign: "eye", text, actions: [] }] : [];
}

/** @type {(room: Room) => Matter[]} */
function vote(room) {
  const { you, room: table } = room.doc;
  if (table.end_votes.length === 0 || you.seats.length === 0) return [];
  /** @type {(label: string, agree: boolean) => Action} */
  const answer = (label, agree) => ({ label, run: () => room.send({ type: "vote_end", agree }) });
  const refuse = answer(_("Keep playing"), false);
  if (you.seats.some((seat) => table.end_votes.includes(seat))) {
    const text = _("You propose to end the game. Waiting for the others.");
    return [{ key: "vote", sign: "flag", text, actions: [refuse] }];
  }
  const voters = new Set(table.end_votes.map((seat) => table.seats[seat]?.name ?? ""));
  const text = ngettext(
    "{names} proposes to end the game.",
    "{names} propose to end the game.",
    voters.size,
    { names: list(voters) },
  );
  return [{ key: "vote", sign: "flag", text, actions: [answer(_("Agree to end"), true), refuse] }];
}

/** @type {(room: Room) => Matter[]} */
function ownSeats(room) {
  const { you, room: table } = room.doc;
  return you.reclaim.map((seat) => {
    const holder = table.seats[seat];
    const waiting = holder?.kind === "open" && !holder.covered;
    const run = () => room.send({ type: "reclaim", seat });
    return {
      key: `reclaim ${seat}`,
      sign: waiting ? "people" : "bot",
      text: waiting ? _("Your seat is open to a newcomer.") : _("A bot is playing for you."),
      actions: [{ label: _("Take my seat back"), primary: true, run }],
      optional: you.seats.length > 0,
    };
  });
}

/** @type {(room: Room) => Matter[]} */
function absentees(room) {
  const { you, room: table, waiting_for } = room.doc;
  if (you.seats.length === 0) return [];
  return waiting_for.flatMap((seat) => {
    const holder = table.seats[seat];
    if (holder?.kind !== "human" || !holder.replaceable || you.seats.includes(seat)) return [];
    const who = { name: namesOf(table.seats)[seat] ?? "" };
    const run = () => room.send({ type: "hand_over", seat, to: "bot" });
    return {
      key: `absent ${seat}`,
      sign: "bot",
      text: holder.online ? _("{name} is not answering.", who) : _("{name} has been away.", who),
      actions: [{ label: _("Let a bot play"), run }],
      optional: true,
    };
  });
}

/** @type {(room: Room) => Matter[]} */
function freeSeat(room) {
  const { you, room: table } = room.doc;
  const seated = you.seats.length > 0;
  const seat = table.seats.findIndex(
    ({ kind }, number) => kind === "open" && (seated || you.may_sit.includes(number)),
  );
  if (seat < 0) return [];
  const action = seated
    ? { label: _("Invite someone"), run: () => invite(room) }
    : { label: _("Join the game"), primary: true, run: () => takeSeat(room, seat) };
  const text = _("A seat is free.");
  return [{ key: `free ${seat}`, sign: "people", text, actions: [action], optional: true }];
}

export class Banner {
  #room;
  /** @type {Set<string>} */
  #dismissed = new Set();

  element = h("div", { role: "status" });

  /** @param {Room} room */
  constructor(room) {
    this.#room = room;
  }

  draw() {
    const room = this.#room;
    const playing = room.doc.room.status === "playing";
    const concerns = playing ? [removal, vote, ownSeats, absentees, freeSeat] : [];
    const [told, matters] = [fromOwner(room), concerns.flatMap((concern) => concern(room))];
    const keys = [...told, ...matters].map(({ key }) => key);
    // What comes up again is worth a word again.
    this.#dismissed = new Set(keys.filter((key) => this.#dismissed.has(key)));
    const pressing = [told, matters].flatMap(
      (some) => some.find(({ key }) => !this.#dismissed.has(key)) ?? [],
    );
    morph(
      this.element,
      [...(playing ? pause(room) : []), ...pressing].map((matter) => this.#strip(matter)),
    );
  }

  /** @param {Matter} matter */
  #strip({ key, sign, text, actions, optional }) {
    const onclick = () => {
      this.#dismissed.add(key);
      this.draw();
    };
    return h(
      "div",
      { key, class: ["banner", key === "paused" && "paused"] },
      icon(sign),
      h("p", null, text),
      actions.map((action) => actionButton(action)),
      optional && iconButton("close", _("Dismiss"), { onclick }),
    );
  }
}
