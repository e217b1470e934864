/** A table of a group's meeting: the way back to the group, and what its organiser says and does. */

import { choose } from "../dialogs.js";
import { h } from "../dom.js";
import { _ } from "../i18n.js";
import { icon } from "../icons.js";
import { root } from "../net/api.js";

/** @import { Action, Meeting } from "../contract.js" */
/** @import { Room } from "../net/room.js" */

/** @param {Meeting} meeting */
export function groupPath({ group }) {
  return `${root}/g/${group}`;
}

/**
 * @param {Meeting} meeting
 * @param {string} classes
 * @param {Node} [sign]
 */
export function backToGroup(meeting, classes, sign) {
  return h("a", { class: classes, href: groupPath(meeting) }, sign, _("Back to the group"));
}

/**
 * Take a member who loses their place here to the group's page, which knows where they play now.
 *
 * @param {Room} room
 */
export function leaveWhenMoved(room) {
  /** @type {Meeting | null} */
  let playsAt = null;
  const leave = () => playsAt && location.replace(groupPath(playsAt));
  room.on("document", ({ you, room: table }) => {
    if (!you.member && !you.host && !you.removed) leave();
    // Their next game has started. Whoever opens this one afterwards has come to look at it.
    const called = (/** @type {Meeting | null} */ meeting) =>
      meeting?.called?.includes(you.guest ?? "");
    if (called(table.meeting) && !called(playsAt)) leave();
    playsAt = you.member ? table.meeting : null;
  });
  room.on("status", (status) => ["barred", "gone"].includes(status) && leave());
}

/**
 * @param {Room} room
 * @returns {Action[]}
 */
export function organiserActions(room) {
  const { you, room: table } = room.doc;
  if (!table.meeting || !you.host || table.status !== "playing") return [];
  /** @type {(label: string, question: string, type: string) => Action} */
  const confirmed = (label, question, type) => {
    const go = { label, run: () => room.send({ type }) };
    const run = () => choose(question, [{ label: _("Keep playing"), run() {} }, go]);
    return { label, icon: icon("flag"), run };
  };
  const finish = _("Finish this round, then score");
  return [
    ...(table.last_round
      ? []
      : [confirmed(finish, _("Make this round the last?"), "call_last_round")]),
    confirmed(_("End the game now"), _("End the game with no winner?"), "end_now"),
  ];
}

/** The organiser's latest message, until it is waved away. Older ones are in the chat. */
export class Announcement {
  /** @type {import("../contract.js").GameEvent | null} */
  #said = null;
  /** @type {() => void} */
  #redraw = () => {};

  /** @param {Room} room */
  constructor(room) {
    room.on("history", (events, news) => {
      const latest = news && events.findLast(({ type }) => type === "announced");
      if (latest) this.#set(latest);
    });
  }

  /** @param {() => void} redraw The lobby's, and then the table's. */
  showWith(redraw) {
    this.#redraw = redraw;
  }

  /** @returns {import("../table/banner.js").Matter[]} */
  matters() {
    if (!this.#said) return [];
    const text = _("{name}: {text}", { name: this.#said.name, text: this.#said.text });
    return [{ key: "announced", sign: "chat", text, actions: [], dismiss: () => this.#set(null) }];
  }

  /** @param {import("../contract.js").GameEvent | null} said */
  #set(said) {
    this.#said = said;
    this.#redraw();
  }
}
