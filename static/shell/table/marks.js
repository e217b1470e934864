/** A class kept on things of the table: a hint's outline, the coach's, or a prompt's candidates. */

import { pinClass } from "../dom.js";

export class Mark {
  #className;
  /** @type {() => Element[]} */
  #find = () => [];
  /** @type {Element[]} */
  elements = [];

  /** @param {string} className */
  constructor(className) {
    this.#className = className;
  }

  /** @param {() => Element[]} find What to mark. It is asked again whenever the table is drawn. */
  put(find) {
    this.#find = find;
    this.refresh();
  }

  refresh() {
    const before = this.elements;
    this.elements = this.#find();
    for (const element of new Set([...before, ...this.elements])) {
      pinClass(element, this.#className, this.elements.includes(element));
    }
  }
}
