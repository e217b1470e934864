/** Proposing to end a game, and answering such a proposal. */

import { choose } from "../dialogs.js";
import { _, list, ngettext } from "../i18n.js";
import { icon } from "../icons.js";

/** @import { Action, Voter } from "../contract.js" */
/** @import { Room } from "../net/room.js" */

/** @param {Voter[]} voters */
const named = (voters) => ({ names: list(voters.map(({ name }) => name)) });

/** @param {Room} room */
function ballot({ doc: { room, you } }) {
  return {
    mine: room.voters.find(({ guest }) => guest === you.guest),
    agreed: room.voters.filter((voter) => voter.agreed),
    awaited: room.voters.filter((voter) => !voter.agreed && voter.guest !== you.guest),
  };
}

/** @type {(room: Room, label: string, agree: boolean, after_round?: boolean) => Action} */
function answer(room, label, agree, after_round = room.doc.room.after_round) {
  return { label, run: () => room.send({ type: "vote_end", agree, after_round }) };
}

/** @param {Room} room */
function agreeLabel({ doc }) {
  return doc.room.after_round ? _("Agree") : _("Agree to end");
}

/** @param {Room} room */
function whoProposes(room) {
  const { mine, agreed, awaited } = ballot(room);
  const { after_round } = room.doc.room;
  if (mine?.agreed) {
    return after_round
      ? _("You propose to make this round the last. Waiting for {names}.", named(awaited))
      : _("You propose to end the game. Waiting for {names}.", named(awaited));
  }
  return after_round
    ? ngettext(
        "{names} proposes to make this round the last.",
        "{names} propose to make this round the last.",
        agreed.length,
        named(agreed),
      )
    : ngettext(
        "{names} proposes to end the game.",
        "{names} propose to end the game.",
        agreed.length,
        named(agreed),
      );
}

/** @type {(room: Room) => import("./banner.js").Matter[]} */
export function proposal(room) {
  const { mine, agreed, awaited } = ballot(room);
  if (!mine || agreed.length === 0) return [];
  const clock = room.doc.clocks.find(({ kind }) => kind === "end_vote");
  const away = awaited.filter(({ online }) => !online);
  const state = whoProposes(room);
  const absence = room.doc.room.paused
    ? away.length > 0 && _("During a pause, nobody is passed over.")
    : clock &&
      ngettext(
        "{names} is offline, and will be passed over in:",
        "{names} are offline, and will be passed over in:",
        away.length,
        named(away),
      );
  const refuse = answer(room, _("Keep playing"), false);
  const actions = mine.agreed ? [refuse] : [answer(room, agreeLabel(room), true), refuse];
  return [
    { key: "vote", sign: "flag", text: absence ? `${state} ${absence}` : state, clock, actions },
  ];
}

/**
 * For the menu; null for someone who has no say.
 *
 * @param {Room} room
 * @returns {Action | null}
 */
export function endAction(room) {
  const { mine, agreed, awaited } = ballot(room);
  if (!mine) return null;
  if (mine.agreed) return { ...answer(room, _("Keep playing"), false), icon: icon("flag") };
  if (room.doc.room.after_round) {
    const detail = _("Finish this round, then score");
    return { ...answer(room, agreeLabel(room), true), detail, icon: icon("flag") };
  }
  const label = agreed.length > 0 ? _("Agree to end") : _("Propose to end the game");
  const vote = answer(room, _("End the game"), true);
  // With nobody else to ask, the one vote would end it on the spot.
  const confirm = () =>
    choose(_("End the game with no winner?"), [{ label: _("Keep playing"), run() {} }, vote]);
  const detail = _("If everyone agrees, it stops with no winner.");
  return { label, detail, icon: icon("flag"), run: awaited.length > 0 ? vote.run : confirm };
}

/**
 * For the menu, while no vote is under way.
 *
 * @param {Room} room
 * @returns {Action | null}
 */
export function lastRoundAction(room) {
  const { mine, agreed, awaited } = ballot(room);
  if (!mine || agreed.length > 0 || room.doc.room.last_round) return null;
  const vote = answer(room, _("Finish this round, then score"), true, true);
  const confirm = () =>
    choose(_("Make this round the last?"), [{ label: _("Keep playing"), run() {} }, vote]);
  return awaited.length > 0
    ? { ...vote, detail: _("If everyone agrees."), icon: icon("flag") }
    : { ...vote, run: confirm, icon: icon("flag") };
}
