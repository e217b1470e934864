/**
 * The names of the things on a table. A name is `kind:id`, such as `city:paris`, and is the same
 * for every viewer. An id may have several parts, as in `cubes:paris/blue`.
 *
 *     h("button", { "data-thing": thing("city", id) }, name)
 */

/**
 * What a table tells the shell, so that its things can be pointed at, and named in the chat.
 *
 * @template Doc
 * @typedef {object} Glossary
 * @property {(name: string, doc: Doc) => string} label What to call a thing: "Ada points at …".
 * @property {(name: string, doc: Doc) => string | null} inPublic The name itself; for a hidden
 *   card, that of its hand or pile; null for what cannot be pointed at.
 * @property {(name: string, doc: Doc) => string[]} standIns What to mark where it is not drawn.
 * @property {(drawn: Element) => Element} [heart] The part of a drawing to ring.
 * @property {(drawn: Element) => Element} [tab] The tab that turns to a drawing.
 * @property {Term<Doc>[]} terms
 */

/**
 * A city, card or building, whose name can be tapped in the chat.
 *
 * @template Doc
 * @typedef {object} Term
 * @property {string[]} titles Its names. Those in the catalogues are found in other languages too.
 * @property {(doc: Doc) => string[]} things Where it may be drawn, the best first.
 * @property {() => void} [read] Show what is printed on it, for when it is not on the table.
 */

/**
 * @param {string} kind
 * @param {(string | number)[]} id
 */
export function thing(kind, ...id) {
  return `${kind}:${id.join("/")}`;
}

/**
 * @param {string} name
 * @returns {string[]} Its kind, then each part of its id.
 */
export function partsOf(name) {
  return name.split(/[:/]/);
}

/**
 * Tell copies apart: the second `plantation:corn` becomes `plantation:corn/2`.
 *
 * @param {string[]} names
 */
export function numbered(names) {
  return names.map((name, place) => {
    const earlier = names.slice(0, place).filter((other) => other === name).length;
    return earlier > 0 ? `${name}/${earlier + 1}` : name;
  });
}

/**
 * A thing may be drawn more than once, as a card is in the hand and in its holder's panel. This is
 * the drawing that is shown and can be tapped, or the nearest to that.
 *
 * @param {ParentNode} root
 * @param {string} name
 * @returns {Element | undefined}
 */
export function find(root, name) {
  const all = [...root.querySelectorAll(`[data-thing="${CSS.escape(name)}"]:not(dialog *)`)];
  if (all.length < 2) return all[0];
  const shown = all.filter((element) => element.getClientRects().length > 0);
  return shown.find((element) => element.matches('button, [role="button"]')) ?? shown[0] ?? all[0];
}
