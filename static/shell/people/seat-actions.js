/** What may be done about a seat or a guest, as actions for a menu or a banner. */

import { choose, show } from "../dialogs.js";
import { h } from "../dom.js";
import { _ } from "../i18n.js";
import { icon } from "../icons.js";
import { guestName } from "../net/guest.js";
import { invitation } from "./invite.js";
import { nameForm } from "./name-form.js";
import { describeBot } from "./seats.js";

/** @import { Action } from "../contract.js" */
/** @import { Room } from "../net/room.js" */

/**
 * Ask which bot.
 *
 * @param {Room} room
 * @param {(level: string) => void} then
 */
export function chooseBot(room, then) {
  const actions = [...room.game.bots].reverse().map((level) => {
    const { name, manner } = describeBot(level);
    const picture = h("span", { "data-level": level }, icon("bot"));
    return { label: name, detail: manner, icon: picture, run: () => then(level) };
  });
  choose(_("Which bot?"), actions);
}

/** @param {Room} room */
export function invite(room) {
  const { locked, seats } = room.doc.room;
  const free = !locked && seats.some(({ kind }) => kind === "open");
  const title = free ? _("Invite someone to play") : _("Invite someone to watch");
  show(title, invitation(room), "inviting");
}

/**
 * Sit in a game under way, which takes a name.
 *
 * @param {Room} room
 * @param {number} seat
 */
export function takeSeat(room, seat) {
  const sit = () => room.send({ type: "sit", seat });
  if (guestName()) return void sit();
  const form = nameForm(_("Take a seat"), async (name) => {
    if (!(await room.introduce(name))) return;
    close();
    await sit();
  });
  const close = show(_("Join the game"), form);
  form.querySelector("input")?.focus();
}

/**
 * @param {Room} room
 * @param {number} seat
 * @returns {Action[]}
 */
export function handOverActions(room, seat) {
  const { you, room: table } = room.doc;
  const holder = table.seats[seat];
  const own = you.seats.includes(seat);
  const allowed = own || (holder?.replaceable && (you.seats.length > 0 || you.host));
  if (!holder || !allowed || table.status !== "playing" || table.daily?.counts) return [];
  const toBot = {
    label: _("Let a bot play"),
    detail: own ? _("You can take the seat back at any time.") : undefined,
    icon: icon("bot"),
    run: () => chooseBot(room, (level) => room.send({ type: "hand_over", seat, to: "bot", level })),
  };
  const toNewcomer = {
    label: _("Open the seat to a newcomer"),
    detail: _("Whoever has the link can take it."),
    icon: icon("link"),
    run: async () => (await room.send({ type: "hand_over", seat, to: "open" })) && invite(room),
  };
  return [
    ...(holder.kind === "bot" ? [] : [toBot]),
    ...(holder.kind === "open" || table.locked || table.meeting ? [] : [toNewcomer]),
  ];
}

/**
 * @param {Room} room
 * @param {{guest?: string | null, name: string | null, muted?: boolean}} person
 * @returns {Action[]}
 */
export function hostActions(room, { guest, name, muted }) {
  const { you } = room.doc;
  if (!you.host || !guest || guest === you.guest) return [];
  const who = { name: name ?? "" };
  const remove = {
    label: _("Remove {name}", who),
    detail: _("They lose their seat, and can neither play nor chat until you let them back in."),
    icon: icon("close"),
    run: () => room.send({ type: "remove", guest }),
  };
  // What a bot plays for them meanwhile cannot be taken back.
  const confirm = () =>
    choose(_("Remove {name}?", who), [{ label: _("Cancel"), run() {} }, remove]);
  return [
    {
      label: muted ? _("Let {name} chat again", who) : _("Mute {name}", who),
      icon: icon(muted ? "chat" : "mute"),
      run: () => room.send({ type: "mute", guest, muted: !muted }),
    },
    { ...remove, run: confirm },
  ];
}

/**
 * What the host may do about whoever holds a seat, or else has left it to a bot.
 *
 * @param {Room} room
 * @param {import("../contract.js").Seat} seat
 */
export function hostActionsAt(room, seat) {
  const { spectators, away } = room.doc.room;
  const former = [...spectators, ...away].find(({ guest }) => guest === seat.former_guest);
  return hostActions(room, seat.guest ? seat : (former ?? seat));
}

/**
 * @param {Room} room
 * @returns {Action}
 */
export function lockAction(room) {
  const { locked } = room.doc.room;
  return {
    key: "lock",
    label: locked ? _("Unlock the table") : _("Lock the table"),
    detail: _("While it is locked, newcomers can only watch."),
    icon: icon("lock"),
    run: () => room.send({ type: "lock", locked: !locked }),
  };
}

/** @param {import("../net/api.js").Doc} doc */
export function mayPause({ you, room }) {
  return room.status === "playing" && (room.meeting ? you.host : you.seats.length > 0);
}

/**
 * @param {Room} room
 * @returns {Action}
 */
export function pauseAction(room) {
  const { paused } = room.doc.room;
  return {
    key: "pause",
    label: paused ? _("Resume the game") : _("Pause the game"),
    icon: icon(paused ? "play" : "pause"),
    run: () => room.send({ type: paused ? "resume" : "pause" }),
  };
}
