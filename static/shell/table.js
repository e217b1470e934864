/** A live room's table: its board, and the controls around it. */

import { tableTools } from "./bar.js";
import { Board } from "./board.js";
import { h, morph, reducedMotion } from "./dom.js";
import { Ending } from "./ending.js";
import { _ } from "./i18n.js";
import { isAwaited } from "./prompt.js";
import { Talk } from "./talk.js";

/**
 * @typedef {import("./api.js").Doc} Doc
 * @typedef {import("./contract.js").GameEvent} GameEvent
 * @typedef {import("./room.js").Room} Room
 */

/** Time to see the last move before the ending covers it. */
const ENDING_DELAY = 1800;

/**
 * Turn to another of the guest's seats when the game does. Between two such moments they may look
 * through whichever they like.
 *
 * @param {Room} room
 * @param {Doc | null} before
 */
function followTheTurn({ doc, connection }, before) {
  const [first] = doc.owing;
  if (first === undefined || String(before?.owing) === String(doc.owing)) return;
  connection.viewAs(doc.owing.find((seat) => seat === doc.you.seat) ?? first);
}

/**
 * @param {Room} room
 * @param {object} parts
 * @param {HTMLElement} parts.root
 * @param {HTMLElement} parts.bar
 * @param {import("./chat.js").Chat} parts.chat
 * @param {import("./contract.js").Mount<unknown, unknown>} parts.mount
 * @param {unknown} parts.components
 */
export function openTable(room, { root, bar, chat, mount, components }) {
  const title = document.title;
  const talk = new Talk(room, chat);
  const tools = h("div", { class: "bar-tools" });
  bar.append(tools, talk.toggle);

  const board = new Board(root, {
    mount,
    components,
    talk: talk.element,
    now: () => room.connection.now(),
    play: (move, seat) => room.play(move, seat),
    viewAs: (seat) => room.connection.viewAs(seat),
  });
  const ending = new Ending(room, () => board.ending(room.doc));

  /** @type {Doc | null} */
  let shown = null;
  /** @type {(doc: Doc, events: GameEvent[]) => void} */
  const update = (doc, events) => {
    const before = shown;
    shown = doc;
    document.title = isAwaited(doc) ? `● ${_("Your turn")} · ${title}` : title;
    morph(
      tools,
      tableTools(room, () => ending.open()),
    );
    board.update(doc, events);
    followTheTurn(room, before);
    if (doc.outcome && !before?.outcome) {
      setTimeout(() => ending.open(), before && !reducedMotion() ? ENDING_DELAY : 0);
    }
  };
  room.on("document", update);
  update(room.doc, []);
  talk.narrate((event) => board.describe(event));
}
