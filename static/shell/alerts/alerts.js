/** Tells a player that their turn has come: the tab's title, a chime, a notification. */

import { _ } from "../i18n.js";
import { prepareSound } from "../sound.js";
import { chime } from "./chime.js";
import { dismiss, notify, renewPush } from "./notifications.js";

export { alertSettings } from "./settings.js";

/** @typedef {import("../net/api.js").Doc} Doc */

const ROOM_CLOCKS = ["turn", "cover"];

/**
 * Whether the game only holds its breath for a few seconds, and goes on if nobody speaks.
 *
 * @param {Doc} doc
 */
function inTimedWindow({ clocks }) {
  return clocks.some(({ kind }) => !ROOM_CLOCKS.includes(kind));
}

/** @param {Doc} doc */
function isAwaited({ owing, room }) {
  return owing.length > 0 && !room.paused;
}

/**
 * Call it once the room has a document. It keeps the tab's title from then on.
 *
 * @param {import("../net/room.js").Room} room
 */
export function watchTurns(room) {
  const title = document.title;
  let called = false;

  /** @type {(doc: Doc, quietly: boolean) => void} */
  const update = (doc, quietly) => {
    const awaited = isAwaited(doc);
    document.title = awaited ? `● ${_("Your turn")} · ${title}` : title;
    // A window neither starts a turn nor ends one.
    if (inTimedWindow(doc) || awaited === called) return;
    called = awaited;
    if (!awaited) dismiss(room.id);
    if (!awaited || quietly) return;
    chime();
    if (document.hidden) notify(room.id, _("Your turn"), room.game.title);
  };

  room.on("document", (doc, events) => {
    const tookBack = events.some(
      ({ type, seat }) => type === "move_undone" && doc.you.seats.includes(seat),
    );
    update(doc, tookBack);
  });
  update(room.doc, !document.hidden);

  const dismissIfSeen = () => document.hidden || dismiss(room.id);
  document.addEventListener("visibilitychange", dismissIfSeen);
  dismissIfSeen();
  prepareSound();
  renewPush();
}
