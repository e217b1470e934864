/**
 * Keeps in view what the player is asked about: a hint's move, a lesson's subject, a prompt's
 * candidates. Animations and a change of size move the view, so it aims again after each, until the
 * player has looked elsewhere by themselves.
 */

const LOOKING_AROUND = ["pointerdown", "wheel", "keydown"];

/**
 * @typedef {object} Subject
 * @property {string} question What makes the same things worth showing afresh.
 * @property {string[]} things Their names, the most important first.
 * @property {() => Element[]} elements Where they are drawn, in the same order.
 */

export class Spotlight {
  #pan;
  /** @type {Subject | null} */
  #subject = null;
  #key = "";
  #released = false;

  /**
   * @param {HTMLElement} root
   * @param {(things: string[]) => void} pan The table's way to what scrolling cannot reach.
   */
  constructor(root, pan) {
    this.#pan = pan;
    for (const type of LOOKING_AROUND) {
      root.addEventListener(type, () => this.#release(), { capture: true, passive: true });
    }
    // A frame later, since a table that makes room for a thing would resize inside the observer.
    new ResizeObserver(() => requestAnimationFrame(() => this.steady())).observe(root);
  }

  /** @param {Subject} subject */
  follow(subject) {
    const key = [subject.question, ...subject.things].join(" ");
    this.#subject = subject;
    if (key === this.#key) return;
    this.#key = key;
    this.aim();
  }

  /** Come back to the subject, unless the player has turned away from it. */
  steady() {
    if (!this.#released) this.aim();
  }

  aim() {
    this.#released = false;
    if (this.#subject) this.#show(this.#subject);
  }

  /** Go elsewhere at the player's wish, and stay. @param {Omit<Subject, "question">} subject */
  visit(subject) {
    this.#release();
    this.#show(subject);
  }

  /** @param {Omit<Subject, "question">} subject */
  #show({ things, elements }) {
    if (things.length > 0) this.#pan(things);
    // Backwards, so that the first wins where not all fit.
    for (const element of elements().toReversed()) {
      if (element instanceof HTMLElement) {
        element.scrollIntoView({ block: "nearest", inline: "nearest" });
      }
    }
  }

  #release() {
    this.#released = true;
  }
}
