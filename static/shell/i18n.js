/**
 * The reader's language, from the catalogue that the server and the templates also use.
 *
 * Messages are whole English sentences with `{named}` placeholders, written as plain literals so
 * that they can be extracted: `_("{name} flies to {city}.", { name, city })`.
 */

/** @typedef {Record<string, string | number>} Values */
/** @typedef {{messages: Record<string, string[]>, plural: number[]}} Catalogue */

const CONTEXT_MARK = "\u0004";

/** The page's language code, such as "fr". */
export const language = document.documentElement.lang || "en";

export const isFrench = language.split("-")[0] === "fr";

/** @returns {Promise<Catalogue>} */
async function loadCatalogue() {
  const url = document.documentElement.dataset.catalogue;
  const response = url ? await fetch(url).catch(() => null) : null;
  // A table in English is better than no table.
  return response?.ok ? response.json() : { messages: {}, plural: [] };
}

const catalogue = await loadCatalogue();
const messages = new Map(Object.entries(catalogue.messages));

const FRENCH_CONTRACTIONS = new Map([
  ["à Le", "au"],
  ["à Les", "aux"],
  ["de Le", "du"],
  ["de Les", "des"],
]);

/**
 * Join a French word to the value after it: "d’Atlanta", "qu’Anne", "au Caire".
 * Names in H or Y are left alone, since their spelling does not tell ("de Hong Kong").
 * `app/i18n/elision.py` does the same on the server.
 *
 * @param {string} word
 * @param {string} value
 */
function joinInFrench(word, value) {
  const lower = word.toLowerCase();
  const [article, ...rest] = value.split(" ");
  const contracted = rest.length > 0 && FRENCH_CONTRACTIONS.get(`${lower} ${article}`);
  if (contracted) {
    const cased = word === lower ? contracted : contracted.replace(/^./, (c) => c.toUpperCase());
    return [cased, ...rest].join(" ");
  }
  const elides = /^(de|(lors|puis)?que)$/.test(lower) && /^[aeiouœæ]/i.test(value.normalize("NFD"));
  return elides ? `${word.slice(0, -1)}’${value}` : `${word} ${value}`;
}

/**
 * One pass, so that braces in a player's name are never read as a placeholder.
 *
 * @param {string} text
 * @param {Values} values
 */
function fill(text, values) {
  if (!text.includes("{")) return text;
  return text.replace(/(?:(\p{L}+) )?\{(\w+)\}/gu, (whole, word, name) => {
    if (!Object.hasOwn(values, name)) return whole;
    const value = String(values[name]);
    if (!word) return value;
    return isFrench ? joinInFrench(word, value) : `${word} ${value}`;
  });
}

/**
 * @param {string} message
 * @param {Values} [values]
 */
export function _(message, values = {}) {
  return fill(messages.get(message)?.[0] ?? message, values);
}

/**
 * For a short message whose translation depends on where it is used.
 *
 * @param {string} context
 * @param {string} message
 * @param {Values} [values]
 */
export function pgettext(context, message, values = {}) {
  return fill(messages.get(context + CONTEXT_MARK + message)?.[0] ?? message, values);
}

/**
 * The form that suits `n`, which also fills `{n}`.
 *
 * @param {string} singular
 * @param {string} plural
 * @param {number} n
 * @param {Values} [values]
 */
export function ngettext(singular, plural, n, values = {}) {
  const count = Math.abs(n);
  const form = catalogue.plural[count < 200 ? count : 100 + (count % 100)] ?? 1;
  const text = messages.get(singular)?.[form] ?? (count === 1 ? singular : plural);
  return fill(text, { n, ...values });
}

/**
 * Mark a message for extraction, to be translated later with `_`.
 *
 * @param {string} message
 */
export function N_(message) {
  return message;
}

/** @type {Record<string, Intl.ListFormat>} They are slow to make. */
const listFormats = {};

/**
 * "Anne, Bob and Chloé", or with "disjunction", "Anne, Bob or Chloé".
 *
 * @param {Iterable<string>} items
 * @param {"conjunction" | "disjunction"} [type]
 */
export function list(items, type = "conjunction") {
  listFormats[type] ??= new Intl.ListFormat(language === "en" ? "en-GB" : language, { type });
  return listFormats[type].format(items);
}
