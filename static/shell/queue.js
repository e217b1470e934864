/** Animations, played one after another over a table that already shows the new position. */

/**
 * @template Subject
 * @typedef {object} Beat
 * @property {() => void} play
 * @property {number} ms How long until the next beat.
 * @property {Subject} [subject] For a table that holds something back until its beat.
 */

/**
 * How a queue keeps up with a table of quick bots, and whom it tells.
 *
 * @typedef {object} Pace
 * @property {number} [within] It hurries, so as to end within this many milliseconds.
 * @property {number} [most] It drops the oldest beats, so that only this many wait.
 * @property {() => void} [onBeat] Called after beats that had to wait have been played.
 * @property {() => void} [onRest] Called once nothing is left to play or on show.
 */

/** @template [Subject=never] */
export class Queue {
  /** @type {Beat<Subject>[]} */
  #beats = [];
  /** @type {Set<Element>} */
  #passing = new Set();
  #timer = 0;
  #haste = 1;
  #pace;

  /** @param {Pace} pace */
  constructor(pace) {
    this.#pace = pace;
  }

  /** The subjects of the beats yet to be played. */
  get waiting() {
    return this.#beats.flatMap(({ subject }) => subject ?? []);
  }

  get busy() {
    return this.#timer !== 0 || this.#passing.size > 0;
  }

  /** @param {Beat<Subject>[]} beats */
  add(beats) {
    const { within = Number.POSITIVE_INFINITY, most = Number.POSITIVE_INFINITY } = this.#pace;
    this.#beats = [...this.#beats, ...beats].slice(-most);
    this.#haste = Math.min(1, within / this.#beats.reduce((sum, { ms }) => sum + ms, 0));
    if (!this.#timer) this.#advance();
  }

  /**
   * Put an element on the page for a while, or until the queue is cancelled.
   *
   * @param {Element} parent
   * @param {Element} element
   * @param {number} ms
   */
  show(parent, element, ms) {
    parent.append(element);
    this.#passing.add(element);
    setTimeout(() => {
      element.remove();
      if (this.#passing.delete(element)) this.#rest();
    }, ms);
  }

  /** Drop the beats that wait, and let what is on the page run its course. */
  skip() {
    this.#beats = [];
  }

  /** Drop everything. The shell calls this on an undo, and on a jump in a replay. */
  cancel() {
    this.skip();
    clearTimeout(this.#timer);
    this.#timer = 0;
    for (const element of this.#passing) element.remove();
    this.#passing.clear();
    this.#rest();
  }

  #rest() {
    if (!this.busy) this.#pace.onRest?.();
  }

  #advance() {
    this.#timer = 0;
    for (let beat = this.#beats.shift(); beat; beat = this.#beats.shift()) {
      beat.play();
      if (beat.ms === 0) continue;
      this.#timer = setTimeout(() => {
        this.#advance();
        this.#pace.onBeat?.();
        this.#rest();
      }, beat.ms * this.#haste);
      return;
    }
  }
}
