/** The shared screen: a room as a spectator sees it, laid out for a television. */

import { h, morph, reducedMotion, required, seatColour } from "../shell/dom.js";
import { _ } from "../shell/i18n.js";
import { Holders } from "../shell/log/holders.js";
import { roomPath } from "../shell/net/api.js";
import { History } from "../shell/net/history.js";
import { OnlookerConnection } from "../shell/net/onlooker-connection.js";
import { namesOf, presence } from "../shell/people/seats.js";
import { Pointers } from "../shell/pointing/pointers.js";
import { Board } from "../shell/table/board.js";
import { explanation } from "../shell/table/ending.js";
import { Timing } from "../shell/table/timing.js";
import { linesOf, loadGame, logLine, roomId, turnTo } from "./onlooker.js";

/** @import { Doc } from "../shell/net/api.js" */
/** @import { GameEvent } from "../shell/contract.js" */

/** Time to see the last move before the ending, and the ending before the rematch. */
const LINGER = 2500;
const RELOAD_AFTER = 10_000;
const MOST_LINES = 30;

/** @type {Board | null} */
let board = null;
/** @type {Doc | null} */
let shown = null;
const holders = new Holders();
const timing = new Timing(() => connection.now());

/** @param {Doc} doc */
function drawLobby({ room: { seats } }) {
  const names = namesOf(seats);
  turnTo("lobby");
  morph(
    required("#seats"),
    seats.map((seat, number) =>
      h(
        "li",
        { class: seat.kind, style: seatColour(number) },
        h("span", { class: "avatar" }, number + 1),
        h("bdi", null, seat.kind === "open" ? _("Open seat") : names[number]),
        presence(seat),
      ),
    ),
  );
}

/**
 * @param {Awaited<ReturnType<typeof loadGame>>} game
 * @param {Doc} first
 */
function layTable(game, first) {
  const root = turnTo("table");
  const talk = required("#corner");
  talk.hidden = false;
  talk.append(timing.element);
  root.inert = true;
  // A game's stylesheet drops what is meant for a hand or a finger.
  root.classList.add("on-screen");
  const table = new Board(root, { ...game, talk, now: () => connection.now() });
  const pointers = new Pointers(root, table, () => shown ?? first);
  connection.hearPointing({ pointed: (pointed) => pointers.show(pointed) });
  return table;
}

/** @param {GameEvent[]} events */
function narrate(events) {
  const log = required("#log");
  const [table, doc] = [board, shown];
  if (!table || !doc) return;
  holders.learn(events);
  const lines = events
    .flatMap((event) => linesOf(table, holders.at(event.seq, doc.room.seats), [event]))
    .slice(-MOST_LINES);
  log.append(...lines.map(logLine));
  while (log.children.length > MOST_LINES) log.firstChild?.remove();
}

/** @param {import("../shell/contract.js").Explanation} ending */
function showEnding({ title, body }) {
  const veil = required("#ending");
  veil.append(h("div", { class: "panel", inert: true }, h("h2", null, title), body));
  veil.hidden = false;
}

/**
 * @param {Board} table
 * @param {Doc} doc
 * @param {GameEvent[]} events
 */
function drawTable(table, doc, events) {
  table.update(doc, events);
  timing.draw(doc);
  if (doc.outcome && !shown?.outcome) {
    const ending = explanation(
      doc,
      () => table.ending(doc),
      () => table.asItStood(doc),
    );
    setTimeout(showEnding, shown && !reducedMotion() ? LINGER : 0, ending);
  }
  const { rematch } = doc.room;
  if (rematch && !shown?.room.rematch) {
    setTimeout(() => location.replace(`${roomPath(rematch)}/screen`), LINGER);
  }
}

/**
 * @param {import("../shell/net/connection.js").Status} status
 * @param {string} [reason]
 */
function showStatus(status, reason) {
  document.body.dataset.connection = status;
  const lost = status === "lost" && _("Connection lost. Reconnecting…");
  morph(required("#connection"), status === "barred" ? reason : lost);
  if (status === "gone") turnTo("gone");
}

/** A browser drops the lock whenever the page is hidden, and has none on plain HTTP. */
function stayAwake() {
  if (!document.hidden) navigator.wakeLock?.request("screen").catch(() => {});
}

stayAwake();
document.addEventListener("visibilitychange", stayAwake);

const game = await loadGame().catch((error) => {
  turnTo("failure");
  // Nobody is at a television's keyboard.
  setTimeout(() => location.reload(), RELOAD_AFTER);
  throw error;
});
const story = new History(roomId, {
  more: narrate,
  retold(events) {
    morph(required("#log"));
    narrate(events ?? []);
  },
});
const connection = new OnlookerConnection(roomId, {
  status: showStatus,
  document(doc, events, seq) {
    Object.assign(document.body.dataset, { seq, status: doc.room.status });
    for (const caption of document.querySelectorAll("[data-scan]")) {
      morph(caption, doc.room.locked || doc.room.meeting ? _("Scan to watch") : _("Scan to join"));
    }
    if (doc.room.status === "waiting") {
      drawLobby(doc);
    } else {
      board ??= layTable(game, doc);
      drawTable(board, doc, events ?? []);
    }
    shown = doc;
    story.follow(events, null);
  },
});
