/** Finds the names of a table's cities, cards and buildings in what people write. */

import { _, language } from "../i18n.js";
import { root } from "../net/api.js";

/** @typedef {import("../things.js").Term<any>} Term */

const WORD = /[\p{L}\p{N}\p{M}]+/gu;
/** What may stand between the words of one name, as in "St. Petersburg" or "Saint-Pétersbourg". */
const JOINT = /^[\s.'’-]{1,3}$/;
/** "Le Caire" is also named by "au Caire". */
const ARTICLES = ["le", "la", "les", "l", "the"];
const MOST_OTHER_LANGUAGES = 3;

/** @param {string} text */
function wordsOf(text) {
  return [...text.matchAll(WORD)].map(({ 0: word, index = 0 }) => ({
    plain: word.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase().replaceAll("œ", "oe"),
    start: index,
    end: index + word.length,
  }));
}

export class Mentions {
  #terms;
  /** @type {Map<string, Term>} By plain words. The first language to use a name keeps it. */
  #named = new Map();
  #longest = 0;

  /** @param {Term[]} terms */
  constructor(terms) {
    this.#terms = terms;
    this.#learn((title) => _(title));
    this.#learn((title) => title);
  }

  /**
   * A page has only its reader's catalogue, and the friend who writes may use another.
   *
   * @param {string} game
   * @returns {Promise<boolean>} Whether there are now more names.
   */
  async learnOtherLanguages(game) {
    const before = this.#named.size;
    const offered = [...document.querySelectorAll(".languages button[lang]")];
    const codes = offered.map((button) => button.getAttribute("lang"));
    const others = codes.filter((code) => code !== language && code !== "en");
    for (const code of others.slice(0, MOST_OTHER_LANGUAGES)) {
      const catalogue = await fetch(`${root}/i18n/${code}.json?game=${game}`)
        .then((response) => response.json())
        .catch(() => null);
      const messages = new Map(Object.entries(catalogue?.messages ?? {}));
      this.#learn((title) => messages.get(title)?.[0] ?? "");
    }
    return this.#named.size > before;
  }

  /**
   * Whole words only, the longest name first, whatever their case and accents.
   *
   * @param {string} text
   * @returns {{text: string, term?: Term}[]} The whole of the text, in pieces.
   */
  split(text) {
    const words = wordsOf(text);
    const pieces = [];
    let told = 0;
    for (const [first, { start }] of words.entries()) {
      if (start < told) continue;
      let [key, found] = ["", /** @type {{term: Term, end: number} | null} */ (null)];
      for (const [n, word] of words.slice(first, first + this.#longest).entries()) {
        if (n > 0 && !JOINT.test(text.slice(words[first + n - 1].end, word.start))) break;
        key = n > 0 ? `${key} ${word.plain}` : word.plain;
        const term = this.#named.get(key);
        if (term) found = { term, end: word.end };
      }
      if (!found) continue;
      pieces.push({ text: text.slice(told, start) });
      pieces.push({ text: text.slice(start, found.end), term: found.term });
      told = found.end;
    }
    return [...pieces, { text: text.slice(told) }].filter((piece) => piece.text);
  }

  /** @param {(title: string) => string} translate */
  #learn(translate) {
    for (const term of this.#terms) {
      for (const title of term.titles) {
        const words = wordsOf(translate(title)).map(({ plain }) => plain);
        this.#longest = Math.max(this.#longest, words.length);
        for (const name of [words, ARTICLES.includes(words[0]) ? words.slice(1) : []]) {
          const key = name.join(" ");
          if (key && !this.#named.has(key)) this.#named.set(key, term);
        }
      }
    }
  }
}
