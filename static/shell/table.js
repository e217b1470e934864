/** Seats a game's table in the shell, as `contract.js` describes. */

import { tableTools } from "./bar.js";
import { choose, show } from "./dialogs.js";
import { h, morph, reducedMotion } from "./dom.js";
import { Ending } from "./ending.js";
import { _ } from "./i18n.js";
import { notice } from "./notices.js";
import { isAwaited, PromptLine } from "./prompt.js";
import { isRoomEvent } from "./room-events.js";
import { badge, namesOf, refreshBadges } from "./seats.js";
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
  const prompt = new PromptLine(() => room.connection.now());
  const talk = new Talk(room, chat);
  const tools = h("div", { class: "bar-tools" });
  bar.append(tools, talk.toggle);
  let closeChoice = () => {};

  const table = mount(root, {
    components,
    promptLine: prompt.element,
    talk: talk.element,
    prompt: (text, actions) => prompt.say(text, actions),
    play: (move, seat) => room.play(move, seat),
    choose(question, actions) {
      closeChoice();
      closeChoice = choose(question, actions);
    },
    show: (heading, body) => show(heading, body),
    notice: (text) => notice(text),
    nameOf: (seat) => namesOf(room.doc.room.seats)[seat] ?? "",
    badge: (seat) => badge(room.doc.room.seats, seat),
    viewAs: (seat) => room.connection.viewAs(seat),
  });
  const ending = new Ending(room, () => table.ending(room.doc));

  /** @type {Doc | null} */
  let shown = null;
  /** @type {(doc: Doc, events: GameEvent[]) => void} */
  const update = (doc, events) => {
    const before = shown;
    shown = doc;
    if (doc.decision !== before?.decision || doc.you.seat !== before?.you.seat) closeChoice();
    document.title = isAwaited(doc) ? `● ${_("Your turn")} · ${title}` : title;
    morph(
      tools,
      tableTools(room, () => ending.open()),
    );
    prompt.update(doc);
    table.update(
      doc,
      events.filter((event) => !isRoomEvent(event)),
    );
    if (doc.room.seats !== before?.room.seats) refreshBadges(doc.room.seats);
    followTheTurn(room, before);
    if (doc.outcome && !before?.outcome) {
      setTimeout(() => ending.open(), before && !reducedMotion() ? ENDING_DELAY : 0);
    }
  };
  room.on("document", update);
  update(room.doc, []);
  talk.narrate((event) => table.describe(event));
}
