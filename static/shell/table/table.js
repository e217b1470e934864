/** A live room's table: its board, and the controls around it. */

import { readBookmark } from "../../learn/bookmark.js";
import { Learning } from "../../learn/learning.js";
import { allowKeys } from "../access/keys.js";
import { TextView } from "../access/text-view.js";
import { watchTurns } from "../alerts/alerts.js";
import { h, morph, reducedMotion, required } from "../dom.js";
import { describeTableEvent } from "../log/room-events.js";
import { Talk } from "../log/talk.js";
import { notice } from "../notices.js";
import { CatchUp } from "../past/catch-up.js";
import { Past } from "../past/past.js";
import { allowPointing } from "../pointing/pointing.js";
import { Banner } from "./banner.js";
import { tableTools } from "./bar.js";
import { Board } from "./board.js";
import { Curtain } from "./curtain.js";
import { Ending } from "./ending.js";
import { Hints } from "./hints.js";
import { Menu } from "./menu.js";
import { ordering } from "./orders.js";
import { Plans } from "./plans.js";
import { Timing } from "./timing.js";
import { undoByKeyboard } from "./undo.js";

/** @import { Doc } from "../net/api.js" */
/** @import { GameEvent } from "../contract.js" */
/** @import { Room } from "../net/room.js" */

/** Time to see the last move before the ending covers it. */
const ENDING_DELAY = 1800;
/** What led to the ending is played out first, for at most so much longer. */
const ENDING_PATIENCE = { looks: 12, ms: 250 };

/** @param {HTMLElement} root */
async function lastMoveSeen(root) {
  const wait = (/** @type {number} */ ms) => new Promise((resolve) => setTimeout(resolve, ms));
  await wait(ENDING_DELAY);
  for (let n = 0; n < ENDING_PATIENCE.looks && root.hasAttribute("data-animating"); n++) {
    await wait(ENDING_PATIENCE.ms);
  }
}

/**
 * Turn to another of the guest's seats when the game does. Between two such moments they may look
 * through whichever they like.
 *
 * @param {Room} room
 * @param {Curtain} curtain
 * @param {Doc | null} before
 */
function followTheTurn(room, curtain, before) {
  const { owing, you } = room.doc;
  if (String(before?.owing) === String(owing)) return;
  const seat = owing.find((own) => own === you.seat) ?? owing[0];
  // A table may answer for another of the guest's seats without showing it.
  if (seat === undefined || (seat !== you.seat && room.answersFor(seat))) return;
  curtain.turnTo(seat);
}

/**
 * @param {Room} room
 * @param {object} parts
 * @param {HTMLElement} parts.root
 * @param {HTMLElement} parts.bar
 * @param {import("../log/chat.js").Chat} parts.chat
 * @param {import("../contract.js").Mount<unknown, unknown>} parts.mount
 * @param {unknown} parts.components
 */
export function openTable(room, { root, bar, chat, mount, components }) {
  const talk = new Talk(room, chat);
  const curtain = new Curtain(room, root);
  const banner = new Banner(room, chat.announcement);
  const timing = new Timing(() => room.connection.now());
  const hints = new Hints(room, () => update(room.doc, []));
  const learning = new Learning(room, () => update(room.doc, []));
  const tools = h("div", { class: "bar-tools" });
  bar.append(tools, talk.toggle);
  const strips = [required("#connection"), banner.element, learning.element, hints.element];
  root.before(h("div", { class: "banners" }, timing.element, strips));

  const board = new Board(root, {
    mount,
    components,
    talk: talk.element,
    now: () => room.connection.now(),
    play: (move, seat) => (past.shown ? past.refuse() : room.play(move, seat)),
    viewAs: (seat) => curtain.turnTo(seat),
    plans: readBookmark(room.id) ? undefined : new Plans(room),
    point: (name) => (past.shown ? past.refuse() : finger.point(name)),
    orders: ordering(room),
  });
  const { finger, pointers } = allowPointing(room, root, board);
  /** @type {Past} */
  const past = new Past(room, { root, board, talk, curtain, redraw: () => update(room.doc, []) });
  const text = new TextView(() => past.read());
  // It would read out the hand that the curtain hides.
  const showText = board.readable ? () => curtain.drawn || text.open() : null;
  const menu = new Menu(room, curtain, showText);
  const ending = new Ending(
    room,
    () => board.ending(room.doc),
    () => board.asItStood(room.doc),
  );
  const controls = {
    showEnding: () => ending.open(),
    hintButton: () => hints.button(),
    rulesButton: () => learning.rulesButton(),
    showText,
    showMenu: () => menu.open(),
    turnTo: (/** @type {number} */ seat) => curtain.turnTo(seat),
  };

  /** @type {Doc | null} */
  let shown = null;
  /** @type {(doc: Doc, events: GameEvent[]) => void} */
  const update = (doc, events) => {
    const before = shown;
    shown = doc;
    curtain.update(doc);
    morph(tools, tableTools(room, controls));
    timing.draw(doc);
    banner.draw();
    hints.draw();
    past.follow(doc);
    if (!past.shown) board.update(doc, events);
    learning.draw();
    board.markSubject(past.shown ? null : learning.step);
    board.markMove(past.shown ? null : (hints.move ?? learning.step?.move ?? null));
    text.update();
    for (const event of events.filter(({ type }) => type === "game_rewound")) {
      notice(describeTableEvent(event, [])?.text ?? "");
    }
    followTheTurn(room, curtain, before);
    if (doc.outcome && !before?.outcome) {
      if (before && !reducedMotion()) lastMoveSeen(root).then(() => ending.open(true));
      else setTimeout(() => ending.open(before !== null));
    }
  };
  room.on("document", update);
  update(room.doc, []);
  talk.narrate((event, seats) => board.describe(event, seats));
  talk.linkTo(board.glossary?.terms ?? [], (names) => pointers.lookUp(names));
  hints.element.after(new CatchUp(room, board, talk.log, past).element, past.element);
  allowKeys(root, board.stops, showText, { talk, pointers });
  undoByKeyboard(room, () => !curtain.drawn && !past.shown);
  watchTurns(room);
  learning.resume(components, () => board.goToMark());
}
