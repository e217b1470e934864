/** Where a thing is on the screen, or else which way it lies. */

import { find } from "../things.js";

/** @import { Glossary } from "../things.js" */
/** @import { Doc } from "../net/api.js" */

/**
 * @typedef {{left: number, top: number, right: number, bottom: number}} Box
 *
 * @typedef {object} Place
 * @property {Box} box Of the thing, or of what stands for it. It may be outside the frame.
 * @property {Box} frame The part of the window in which it can be seen.
 * @property {"itself" | "stand-in" | "tab"} shows
 * @property {boolean} round Whether it is a spot on a drawing, and not a panel or a card.
 */

/** A spot on a drawing is ringed at a size that the eye finds, however far away the camera is. */
const RADIUS = { least: 13, most: 30, margin: 4 };

/** @type {(box: Box) => [number, number]} */
export const middle = ({ left, top, right, bottom }) => [(left + right) / 2, (top + bottom) / 2];

/** @type {(a: Box, b: Box) => Box} */
export const common = (a, b) => ({
  left: Math.max(a.left, b.left),
  top: Math.max(a.top, b.top),
  right: Math.min(a.right, b.right),
  bottom: Math.min(a.bottom, b.bottom),
});

/** @type {(box: Box) => number} */
export const area = ({ left, top, right, bottom }) =>
  Math.max(right - left, 0) * Math.max(bottom - top, 0);

/** @param {Place} place */
export function inSight({ box, frame }) {
  const [x, y] = middle(box);
  const within = x > frame.left && x < frame.right && y > frame.top && y < frame.bottom;
  return within || area(common(box, frame)) > area(frame) / 2;
}

/** @param {Element} element */
const isShown = (element) => element.getClientRects().length > 0;

/**
 * What is left of the table by the panels that scroll or clip an element, and by a prompt that
 * floats over their foot.
 *
 * @param {Element} element
 * @param {HTMLElement} root
 */
function frameOf(element, root) {
  const table = root.getBoundingClientRect();
  let frame = common(table, table);
  for (let each = element.parentElement; each && each !== root; each = each.parentElement) {
    const clips = each instanceof HTMLElement && getComputedStyle(each).overflow !== "visible";
    const left = clips && common(frame, each.getBoundingClientRect());
    if (left && area(left) > 0) frame = left;
  }
  const prompt = root.querySelector(".prompt")?.getBoundingClientRect();
  const wide = prompt && prompt.width > (frame.right - frame.left) * 0.8;
  if (wide && prompt.top > middle(frame)[1] && prompt.bottom >= frame.bottom - RADIUS.least) {
    frame.bottom = Math.min(frame.bottom, prompt.top);
  }
  return frame;
}

/**
 * @param {SVGElement} element
 * @returns {Box}
 */
function spotOf(element) {
  const box = element.getBoundingClientRect();
  let [x, y] = middle(box);
  let radius = Math.max(box.width, box.height) / 2 + RADIUS.margin;
  if (element instanceof SVGPathElement) {
    // The middle of its box may be far from a line, such as one that goes round the world.
    const [own, on] = [
      element.getBBox(),
      element.getPointAtLength(element.getTotalLength() * 0.45),
    ];
    if (own.width > 0) x = box.left + ((on.x - own.x) / own.width) * box.width;
    if (own.height > 0) y = box.top + ((on.y - own.y) / own.height) * box.height;
    radius = 0;
  }
  radius = Math.min(Math.max(radius, RADIUS.least), RADIUS.most);
  return { left: x - radius, top: y - radius, right: x + radius, bottom: y + radius };
}

/**
 * @param {HTMLElement} root
 * @param {string} name
 * @param {Glossary<any> | undefined} glossary
 * @param {Doc} doc
 * @returns {Place | null} Null if nothing on this viewer's table can stand for it.
 */
export function placeOf(root, name, glossary, doc) {
  /** @type {(element: Element, shows: Place["shows"]) => Place} */
  const place = (element, shows) => {
    const heart = glossary?.heart?.(element) ?? element;
    const round = heart instanceof SVGElement;
    const box = round ? spotOf(heart) : heart.getBoundingClientRect();
    return { box, frame: frameOf(heart, root), shows, round };
  };
  for (const each of [name, ...(glossary?.standIns(name, doc) ?? [])]) {
    const drawn = find(root, each);
    if (drawn && isShown(drawn)) return place(drawn, each === name ? "itself" : "stand-in");
    const tab = drawn && glossary?.tab?.(drawn);
    if (tab && isShown(tab)) return place(tab, "tab");
  }
  return null;
}
