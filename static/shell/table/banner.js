/** A strip over the table for what cannot wait in a menu: a pause, a vote, a seat to fill. */

import { pushOffer } from "../alerts/push-offer.js";
import { actionButton } from "../dialogs.js";
import { h, morph } from "../dom.js";
import { _ } from "../i18n.js";
import { icon, iconButton } from "../icons.js";
import { invite, mayPause, pauseAction, takeSeat } from "../people/seat-actions.js";
import { badgeClock, namesOf } from "../people/seats.js";
import { reading } from "./clocks.js";
import { proposal } from "./end-vote.js";
import { stopsQuestion } from "./orders.js";

/** @import { Action } from "../contract.js" */
/** @import { Room } from "../net/room.js" */

/**
 * @typedef {object} Matter
 * @property {string} key
 * @property {import("../icons.js").IconName} sign
 * @property {string} text
 * @property {Action[]} actions
 * @property {import("../contract.js").Clock} [clock] Counts down after the text.
 * @property {boolean} [optional] Whether the reader may wave it away.
 * @property {() => void} [dismiss] What waving it away does, if the banner is not to remember that.
 */

const TICK = 500;
const WORDY = 70;

/** @type {(room: Room) => Matter[]} */
function pause(room) {
  const { paused, meeting } = room.doc.room;
  if (!paused) return [];
  const actions = mayPause(room.doc) ? [{ ...pauseAction(room), primary: true }] : [];
  const text = meeting ? _("The organiser has paused the game.") : _("The game is paused.");
  return [{ key: "paused", sign: "pause", text, actions }];
}

/**
 * What the site's owner has to say, if anything.
 *
 * @param {import("../net/api.js").Doc} doc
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

/**
 * Why the reader can only watch, if someone has seen to that.
 *
 * @param {import("../net/api.js").Doc} doc
 */
export function exclusion({ you }) {
  if (you.blocked) return _("The owner of this site has blocked you. You can only watch.");
  return you.removed ? _("The host has removed you from this table. You can only watch.") : "";
}

/** @type {(room: Room) => Matter[]} */
function removal({ doc }) {
  const text = exclusion(doc);
  return text ? [{ key: "removed", sign: "eye", text, actions: [] }] : [];
}

/** @type {(room: Room) => Matter[]} */
function ownSeats(room) {
  const { you, room: table } = room.doc;
  return you.reclaim.map((seat) => {
    const { kind, covered, name } = table.seats[seat] ?? {};
    const byBot = kind === "bot" || covered;
    const run = () => room.send({ type: "reclaim", seat });
    const otherwise =
      kind === "human"
        ? _("{name} is playing in your seat.", { name: name ?? "" })
        : _("Your seat is open to a newcomer.");
    return {
      key: `reclaim ${seat}`,
      sign: byBot ? "bot" : "people",
      text: byBot ? _("A bot is playing for you.") : otherwise,
      actions: [{ label: _("Take my seat back"), primary: true, run }],
      optional: you.seats.length > 0,
    };
  });
}

/** @type {(room: Room) => Matter[]} */
function absentees(room) {
  const { you, room: table, waiting_for } = room.doc;
  if (you.seats.length === 0 && !(table.meeting && you.host)) return [];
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
  if (table.meeting || (seated && table.locked)) return [];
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

/**
 * @param {Matter} matter
 * @param {number} now The server's time.
 */
export function strip({ key, sign, text, clock, actions, dismiss }, now) {
  const kind = ["paused", "announced"].includes(key) && key;
  return h(
    "div",
    { key, class: ["banner", kind, text.length > WORDY && "wordy"] },
    icon(sign),
    h("p", null, text, clock && [" ", badgeClock(reading(clock, now))]),
    actions.map((action) => actionButton(action)),
    dismiss && iconButton("close", _("Dismiss"), { onclick: dismiss }),
  );
}

export class Banner {
  #room;
  #announcement;
  /** @type {Set<string>} */
  #dismissed = new Set();
  #ticker = 0;

  element = h("div", { role: "status" });

  /**
   * @param {Room} room
   * @param {import("../people/meeting.js").Announcement} announcement
   */
  constructor(room, announcement) {
    this.#room = room;
    this.#announcement = announcement;
    announcement.showWith(() => this.draw());
  }

  draw() {
    const room = this.#room;
    const playing = room.doc.room.status === "playing";
    const offer = () => pushOffer(room, () => this.draw());
    /** @type {((room: Room) => Matter[])[]} */
    const concerns = playing
      ? [removal, proposal, ownSeats, absentees, freeSeat, stopsQuestion, offer]
      : [];
    const [told, matters] = [fromOwner(room), concerns.flatMap((concern) => concern(room))];
    const keys = [...told, ...matters].map(({ key }) => key);
    // What comes up again is worth a word again.
    this.#dismissed = new Set(keys.filter((key) => this.#dismissed.has(key)));
    const pressing = [told, matters].flatMap(
      (some) => some.find(({ key }) => !this.#dismissed.has(key)) ?? [],
    );
    clearTimeout(this.#ticker);
    if (pressing.some(({ clock }) => clock)) this.#ticker = setTimeout(() => this.draw(), TICK);
    const shown = [...(playing ? pause(room) : []), ...this.#announcement.matters(), ...pressing];
    morph(
      this.element,
      shown.map((matter) => this.#strip(matter)),
    );
  }

  /** @param {Matter} matter */
  #strip(matter) {
    const dismiss = () => {
      this.#dismissed.add(matter.key);
      this.draw();
    };
    return strip(matter.optional ? { ...matter, dismiss } : matter, this.#room.connection.now());
  }
}
