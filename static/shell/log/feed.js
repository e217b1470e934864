import { h } from "../dom.js";

const NEAR_THE_END = 24;

/** A list that grows downwards. It follows its end, unless the reader has scrolled away. */
export class Feed {
  #list = h("ol", { class: "feed-lines" });
  #following = true;
  #top = 0;
  #frame = 0;
  /** @type {HTMLElement | null} A line to scroll to, once the feed can be seen. */
  #wanted = null;

  /**
   * @param {string} label
   * @param {string} whenEmpty
   */
  constructor(label, whenEmpty) {
    this.element = h(
      "div",
      { class: "feed", role: "group", "aria-label": label, tabindex: 0 },
      this.#list,
      h("p", { class: "feed-empty" }, whenEmpty),
    );
    this.element.addEventListener("scroll", () => this.#noteScroll());
    // A hidden element has no scroll position, so it is put back on showing.
    new ResizeObserver(() => this.#restoreScroll()).observe(this.element);
  }

  /** @param {HTMLElement[]} lines */
  append(lines) {
    if (lines.length === 0) return;
    this.#list.append(...lines);
    // Measuring lays the whole page out, so it waits for the frame that would do so anyway.
    this.#frame ||= requestAnimationFrame(() => {
      this.#frame = 0;
      this.#noteScroll();
      if (this.#following) this.#restoreScroll();
    });
  }

  /** @param {HTMLElement[]} lines In place of all that are there. */
  replace(lines) {
    this.#list.replaceChildren();
    this.append(lines);
  }

  /** @param {HTMLElement} line To be put near the top, unless it is in view. */
  reveal(line) {
    this.#wanted = line;
    this.#restoreScroll();
  }

  follow() {
    this.#wanted = null;
    this.#following = true;
    this.#restoreScroll();
  }

  #noteScroll() {
    const { scrollTop, scrollHeight, clientHeight } = this.element;
    if (clientHeight === 0 || scrollTop === this.#top) return;
    this.#top = scrollTop;
    this.#following = scrollHeight - scrollTop - clientHeight < NEAR_THE_END;
  }

  #aimAtWanted() {
    const line = this.#wanted;
    this.#wanted = null;
    if (!line?.isConnected) return;
    const { scrollTop, scrollHeight, clientHeight } = this.element;
    const top = line.getBoundingClientRect().top - this.element.getBoundingClientRect().top;
    const inView = top >= 0 && top + line.offsetHeight <= clientHeight;
    this.#top = inView ? scrollTop : scrollTop + top - clientHeight / 5;
    this.#following = scrollHeight - this.#top - clientHeight < NEAR_THE_END;
  }

  #restoreScroll() {
    if (this.element.clientHeight === 0) return;
    this.#aimAtWanted();
    this.element.scrollTop = this.#following ? this.element.scrollHeight : this.#top;
    this.#top = this.element.scrollTop;
  }
}
