/**
 * A game's table on the page, drawn from whatever documents it is given: those of a live room, or
 * the positions of a replay. It has no controls of its own and knows of no connection.
 *
 *     const board = new Board(root, { mount, components, talk });
 *     board.update(doc, events);
 */

import { choicesFor, choose, show } from "../dialogs.js";
import { Draft } from "../drafts.js";
import { goesBack, isRoomEvent, takesBack } from "../log/room-events.js";
import { sameMove } from "../moves.js";
import { notice } from "../notices.js";
import { badge, namesOf, refreshBadges } from "../people/seats.js";
import { Queue } from "../queue.js";
import { find } from "../things.js";
import { clockOf, reading } from "./clocks.js";
import { Mark } from "./marks.js";
import { PromptLine } from "./prompt.js";
import { Spotlight } from "./spotlight.js";

/** @import { Doc } from "../net/api.js" */
/** @import { GameEvent, Mount, Move, Seat } from "../contract.js" */

/**
 * @typedef {object} Parts
 * @property {Mount<unknown, unknown>} mount The game's, from its `index.js`.
 * @property {unknown} components
 * @property {HTMLElement} talk What the game places as its log.
 * @property {() => number} [now] The server's time, for countdowns.
 * @property {(move: Move, seat?: number) => Promise<boolean>} [play] Without it, taps play nothing.
 * @property {(seat: number) => void} [viewAs]
 * @property {import("./plans.js").Plans} [plans]
 * @property {(name: string) => void} [point]
 * @property {import("../contract.js").Ordering} [orders]
 */

const TICK = 200;

/**
 * The game's own events, less those of a move that was undone before it could be drawn.
 *
 * @param {GameEvent[]} events
 */
function toPlayOut(events) {
  const undos = events.filter(goesBack);
  return events.filter(
    (event) => !isRoomEvent(event) && !undos.some((undo) => takesBack(undo, event.seq)),
  );
}

export class Board {
  #root;
  #now;
  #table;
  #prompt = new PromptLine();
  /** @type {Doc | null} */
  #doc = null;
  /** @type {Seat[]} */
  #seats = [];
  /** @type {(import("./clocks.js").Reading | undefined)[]} Each seat's clock, as badges show it. */
  #clocks = [];
  /** @type {Draft<unknown>[]} */
  #drafts = [];
  /** @type {Queue<unknown>[]} */
  #queues = [];
  #hinted = new Mark("hinted");
  #coached = new Mark("coached");
  #asked = new Mark("asked");
  /** @type {Move | null} */
  #markedMove = null;
  /** @type {string | undefined} */
  #markedThing;
  /** @type {string[]} What the prompt asks about. */
  #candidates = [];
  #spotlight;
  #refreshing = false;
  #ticker = 0;
  #closeChoice = () => {};

  /**
   * @param {HTMLElement} root An empty `.game-root`.
   * @param {Parts} parts
   */
  constructor(
    root,
    { mount, components, talk, now = Date.now, play, viewAs, plans, point, orders },
  ) {
    this.#root = root;
    this.#now = now;
    this.#spotlight = new Spotlight(root, (things) => this.#table.pan?.(things));
    this.#table = mount(root, {
      components,
      promptLine: this.#prompt.element,
      talk,
      prompt: (text, actions, about = []) => {
        // A past position has no orders.
        this.#prompt.say(text, actions, this.#doc?.orders ? orders?.buttons() : []);
        this.#candidates = about;
        // A table also draws between documents, as when a card is lifted.
        this.#refreshSoon();
      },
      play: play ?? (async () => false),
      plans,
      choose: (question, actions) => {
        this.#closeChoice();
        this.#closeChoice = choose(question, actions);
        this.#markChoice();
      },
      show: (heading, body, onClose) => {
        this.#markChoice();
        return show(heading, body, undefined, onClose);
      },
      orders,
      notice: (text) => notice(text),
      nameOf: (seat) => namesOf(this.#seats)[seat] ?? "",
      badge: (seat) => badge(this.#seats, seat, this.#clocks[seat]),
      viewAs: viewAs ?? (() => {}),
      point: point ?? (() => {}),
      find: (name) => find(root, name),
      draft: (options) => this.#newDraft(options),
      queue: (pace) => this.#newQueue(pace),
    });
  }

  /**
   * @param {Doc} doc
   * @param {GameEvent[]} [events] What led to it, to be played out. None after a jump.
   */
  update(doc, events = []) {
    const before = this.#doc;
    this.#doc = doc;
    this.#seats = doc.room.seats;
    if (doc.decision !== before?.decision || doc.you.seat !== before?.you.seat) this.#closeChoice();
    this.#prompt.update(doc);
    this.#root.classList.toggle("paused", doc.room.paused && !doc.outcome);
    for (const draft of this.#drafts) draft.follow(doc);
    if (events.some(goesBack)) this.settle();
    this.#table.update(doc, toPlayOut(events));
    this.#refreshSoon();
    this.#tick(doc, doc.room.seats !== before?.room.seats);
    clearInterval(this.#ticker);
    if (doc.clocks.length > 0) this.#ticker = setInterval(() => this.#tick(doc, false), TICK);
  }

  /** Drop whatever is being played out: the next document does not follow from the last. */
  settle() {
    for (const queue of this.#queues) queue.cancel();
    this.#table.settle?.();
  }

  get stops() {
    return this.#table.stops;
  }

  get glossary() {
    return this.#table.glossary;
  }

  /** Bring things into view because the player asked, and give their drawings. @param {string[]} things */
  visit(things) {
    const elements = () => things.flatMap((name) => find(this.#root, name) ?? []);
    this.#spotlight.visit({ things, elements });
    return elements();
  }

  /** Whether the game can put its position into words. */
  get readable() {
    return this.#table.outline !== undefined;
  }

  /** The prompt and the position as now drawn, in words. */
  read() {
    return { question: this.#prompt.text, sections: this.#table.outline?.() ?? [] };
  }

  /**
   * What to tap for a move, as the table is now drawn.
   *
   * @param {Move} move
   */
  locate(move) {
    return [
      ...choicesFor(move),
      ...this.#prompt.buttonsFor(move),
      ...(this.#table.concerns?.(move) ?? []).flatMap((name) => find(this.#root, name) ?? []),
      ...(this.#table.locate?.(move) ?? []),
    ];
  }

  /** @param {Move | null} move The one that a hint or the coach suggests. */
  markMove(move) {
    if (move && !sameMove(move, this.#markedMove)) this.#table.reveal?.(move);
    this.#markedMove = move;
    this.#hinted.put(() => (move ? this.locate(move) : []));
    this.#refreshSoon();
  }

  /** @param {{about?: string, look?: string} | null} subject What a lesson speaks of. */
  markSubject(subject) {
    const { about, look } = subject ?? {};
    this.#markedThing = about;
    // The page's bar has things too.
    const drawn = () => (about ? find(document, about) : look && document.querySelector(look));
    this.#coached.put(() => [drawn()].flatMap((element) => element || []));
    this.#refreshSoon();
  }

  /** Bring the marked move into view, and under the keyboard. */
  goToMark() {
    if (this.#markedMove) this.#table.reveal?.(this.#markedMove);
    this.#spotlight.aim();
    this.#hinted.refresh();
    const [first] = this.#hinted.elements;
    if (first instanceof HTMLElement || first instanceof SVGElement) {
      first.focus({ preventScroll: true });
    }
  }

  /** A marked move may be one of the choices in a dialog that is opening. */
  #markChoice() {
    queueMicrotask(() => {
      this.#hinted.refresh();
      const [choice] = this.#markedMove ? choicesFor(this.#markedMove) : [];
      if (choice instanceof HTMLElement) choice.focus();
    });
  }

  /** Once, when the table, the hint and the coach have all had their say. */
  #refreshSoon() {
    if (this.#refreshing) return;
    this.#refreshing = true;
    queueMicrotask(() => {
      this.#refreshing = false;
      this.#refresh();
    });
  }

  #refresh() {
    this.#coached.refresh();
    this.#hinted.refresh();
    const playing = this.#queues.some(({ busy }) => busy);
    this.#root.toggleAttribute("data-animating", playing);
    const move = this.#markedMove;
    const marked = [...((move && this.#table.concerns?.(move)) ?? []), this.#markedThing ?? []];
    // Advice that points at the table narrows the question down.
    const candidates = marked.flat().length > 0 ? [] : this.#candidates;
    const things = [...marked.flat(), ...candidates];
    const drawn = () => candidates.flatMap((name) => find(this.#root, name) ?? []);
    this.#asked.put(drawn);
    const decision = this.#doc?.owing.length ? this.#doc.decision : null;
    this.#spotlight.follow({
      question: JSON.stringify([decision, move, this.#coached.elements.length]),
      things,
      elements: () => [...(move ? this.locate(move) : []), ...this.#coached.elements, ...drawn()],
    });
  }

  /**
   * @template T
   * @param {{lasting?: boolean}} [options]
   */
  #newDraft(options) {
    /** @type {Draft<T>} */
    const draft = new Draft(options);
    if (this.#doc) draft.follow(this.#doc);
    this.#drafts.push(draft);
    return draft;
  }

  /**
   * @template Subject
   * @param {import("../queue.js").Pace} pace
   */
  #newQueue(pace) {
    const onBeat = () => {
      pace.onBeat?.();
      this.#refreshSoon();
    };
    const onRest = () => {
      pace.onRest?.();
      this.#refreshSoon();
      queueMicrotask(() => this.#spotlight.steady());
    };
    /** @type {Queue<Subject>} */
    const queue = new Queue({ ...pace, onBeat, onRest });
    this.#queues.push(queue);
    return queue;
  }

  /**
   * @param {Doc} doc
   * @param {boolean} reseated
   */
  #tick({ clocks, room }, reseated) {
    const now = this.#now();
    const faces = () => String(this.#clocks.map((clock) => clock && [clock.text, clock.urgent]));
    const before = faces();
    this.#prompt.tick(now);
    this.#clocks = room.seats.map((_seat, number) => {
      const clock = clockOf(clocks, number);
      return clock && reading(clock, now);
    });
    if (reseated || faces() !== before) refreshBadges(room.seats, this.#clocks);
  }

  /**
   * A game event's line in the log. Call `update` once first.
   *
   * @param {GameEvent} event
   * @param {Seat[]} [seats] Who held the seats then, if not those who do now.
   */
  describe(event, seats = this.#seats) {
    const current = this.#seats;
    this.#seats = seats;
    try {
      return isRoomEvent(event) ? null : this.#table.describe(event);
    } finally {
      this.#seats = current;
    }
  }

  /**
   * What matters in some events, if the game can say.
   *
   * @param {GameEvent[]} events
   * @param {number | null} seat The reader's.
   */
  summarise(events, seat) {
    return this.#table.summarise?.(toPlayOut(events), seat) ?? [];
  }

  /** @param {Doc} doc */
  passesAlone(doc) {
    return this.#table.passesAlone?.(doc) ?? false;
  }

  /**
   * Why the game ended so, by its own rules.
   *
   * @param {Doc} doc
   */
  ending(doc) {
    return this.#table.ending(doc);
  }

  /** @param {Doc} doc */
  asItStood(doc) {
    return this.#table.asItStood?.(doc);
  }
}
