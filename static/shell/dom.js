/**
 * Building and updating elements. Strings always become text, never markup.
 *
 *     morph(hand, cards.map((card) => h("button", { key: card.id, onclick: pick }, card.name)));
 *
 * Attributes:
 * - `onclick`, `onkeydown`…: a listener, which `morph` keeps current.
 * - `class`: a string, or an array whose falsy items are dropped.
 * - `style`: an object of CSS properties, such as `{"--seat": "var(--seat-0)"}`.
 * - `key`: what `morph` knows the element by among its siblings.
 * - Anything else is set as it is. `true` sets an empty attribute, and `false`, `null` and
 *   `undefined` set none; but `aria-*` booleans are spelt out.
 */

/** @typedef {Record<string, any> | null} Attributes */
/** @typedef {Node | string | number | boolean | null | undefined} Leaf */
/** @typedef {Leaf | readonly (Leaf | readonly (Leaf | readonly Leaf[])[])[]} Child */
/** @typedef {Record<string, (event: Event) => void>} Listeners */

/** @type {WeakMap<EventTarget, Listeners>} */
const listeners = new WeakMap();

/** @type {WeakMap<Element, Set<string>>} */
const pinned = new WeakMap();

/** @param {Event} event */
function dispatch(event) {
  if (event.currentTarget) listeners.get(event.currentTarget)?.[event.type]?.(event);
}

/**
 * @param {Element} element
 * @param {Listeners | undefined} byType
 */
function listen(element, byType) {
  if (!byType) return void listeners.delete(element);
  const before = listeners.get(element);
  listeners.set(element, byType);
  for (const type in byType) if (!before?.[type]) element.addEventListener(type, dispatch);
}

/**
 * @param {readonly Child[]} children
 * @param {Node[]} nodes Where to add them.
 */
function toNodes(children, nodes = []) {
  for (const child of children) {
    if (child === null || child === undefined || typeof child === "boolean") continue;
    if (Array.isArray(child)) toNodes(child, nodes);
    else if (child instanceof DocumentFragment) nodes.push(...child.childNodes);
    else nodes.push(child instanceof Node ? child : document.createTextNode(String(child)));
  }
  return nodes;
}

/** Several times quicker than going through `childNodes`. @param {Node | null} first */
function siblingsFrom(first) {
  const nodes = [];
  for (let node = first; node; node = node.nextSibling) nodes.push(node);
  return nodes;
}

/**
 * @template {HTMLElement | SVGElement} E
 * @param {E} element
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
function build(element, attributes, children) {
  /** @type {Listeners | undefined} */
  let byType;
  for (const name in attributes) {
    const value = attributes[name];
    if (value === null || value === undefined) continue;
    if (name.startsWith("on")) {
      if (value) byType = { ...byType, [name.slice(2).toLowerCase()]: value };
    } else if (name === "style") {
      for (const [property, setting] of Object.entries(value)) {
        element.style.setProperty(property, setting);
      }
    } else if (name === "class" && Array.isArray(value)) {
      element.setAttribute(name, value.filter(Boolean).join(" "));
    } else if (typeof value === "boolean" && !name.startsWith("aria-")) {
      element.toggleAttribute(name, value);
    } else {
      element.setAttribute(name === "key" ? "data-key" : name, value);
    }
  }
  if (byType) listen(element, byType);
  for (const node of toNodes(children)) element.appendChild(node);
  return element;
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} [attributes]
 * @param {Child[]} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function h(tag, attributes = null, ...children) {
  return build(document.createElement(tag), attributes, children);
}

/**
 * @template {keyof SVGElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} [attributes]
 * @param {Child[]} children
 * @returns {SVGElementTagNameMap[Tag]}
 */
export function svg(tag, attributes = null, ...children) {
  return build(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

/** @param {Node} node */
function identity(node) {
  return `${node.nodeName} ${node instanceof Element ? (node.getAttribute("data-key") ?? "") : ""}`;
}

/**
 * @param {Node} node
 * @param {Node} model
 */
function update(node, model) {
  if (!(node instanceof HTMLElement || node instanceof SVGElement)) {
    if (node.nodeValue !== model.nodeValue) node.nodeValue = model.nodeValue;
    return;
  }
  const wanted = /** @type {HTMLElement | SVGElement} */ (model);
  for (const name of pinned.get(node) ?? []) wanted.classList.add(name);
  for (const name of node.getAttributeNames()) {
    // Whether a <details> is open is the reader's choice.
    if (!wanted.hasAttribute(name) && name !== "open") node.removeAttribute(name);
  }
  for (const name of wanted.getAttributeNames()) {
    const value = wanted.getAttribute(name) ?? "";
    if (node.getAttribute(name) === value) continue;
    // The content security policy refuses the attribute, but not the property.
    if (name === "style") node.style.cssText = value;
    else node.setAttribute(name, value);
  }
  if (node instanceof HTMLInputElement) node.checked = wanted.hasAttribute("checked");
  listen(node, listeners.get(wanted));
  updateChildren(node, siblingsFrom(wanted.firstChild));
}

/**
 * @param {Element} parent
 * @param {Node[]} models
 */
function updateChildren(parent, models) {
  // Most redraws leave most children where they are.
  let [next, kept] = [parent.firstChild, 0];
  for (; next && kept < models.length && identity(next) === identity(models[kept]); kept++) {
    if (next !== models[kept]) update(next, models[kept]);
    next = next.nextSibling;
  }
  if (next || kept < models.length) rearrange(parent, siblingsFrom(next), models.slice(kept));
}

/**
 * @param {Element} parent
 * @param {Node[]} present Its last children.
 * @param {Node[]} models What takes their place.
 */
function rearrange(parent, present, models) {
  /** @type {Map<string, Node[]>} */
  const spare = new Map();
  for (const node of present) {
    const alike = spare.get(identity(node));
    if (alike) alike.push(node);
    else spare.set(identity(node), [node]);
  }
  const nodes = models.map((model) => {
    const node = spare.get(identity(model))?.shift() ?? model;
    if (node !== model) update(node, model);
    return node;
  });
  for (const node of [...spare.values()].flat()) parent.removeChild(node);
  /** @type {Node | null} */
  let next = present.find((node) => node.parentNode === parent) ?? null;
  for (const node of nodes) {
    if (node === next) next = next.nextSibling;
    else parent.insertBefore(node, next);
  }
}

/**
 * Make `parent`'s children look like `children`, keeping the elements that are already there, and
 * with them focus, scroll positions, typed text and running transitions. Elements are matched by
 * tag and `key`, then in order.
 *
 * `children` are freshly built models, which may or may not end up in the page: a listener finds
 * its element through `event.currentTarget`. Long-lived elements belong outside what is morphed.
 *
 * @param {Element} parent
 * @param {Child[]} children
 */
export function morph(parent, ...children) {
  const focused = document.activeElement;
  updateChildren(parent, toNodes(children));
  // Moving an element blurs it.
  if (focused !== document.activeElement && focused?.isConnected) {
    /** @type {HTMLElement} */ (focused).focus({ preventScroll: true });
  }
}

/**
 * Give an element a class that `morph` leaves on it, or take that class back.
 *
 * @param {Element} element
 * @param {string} name
 * @param {boolean} on
 */
export function pinClass(element, name, on) {
  const names = pinned.get(element) ?? new Set();
  pinned.set(element, names);
  if (element.classList.toggle(name, on)) names.add(name);
  else names.delete(name);
}

/** Whether the reader asked for as little animation as possible. */
export function reducedMotion() {
  return matchMedia("(prefers-reduced-motion: reduce)").matches;
}

/**
 * The `style` that gives an element a seat's colour, as `var(--seat)`.
 *
 * @param {number} seat
 */
export function seatColour(seat) {
  return { "--seat": `var(--seat-${seat % 6})` };
}

/**
 * An element that the page's template is known to have.
 *
 * @param {string} selector
 */
export function required(selector) {
  const element = document.querySelector(selector);
  if (!(element instanceof HTMLElement)) throw new Error(`The page has no ${selector}`);
  return element;
}
