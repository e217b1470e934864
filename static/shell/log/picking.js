/** Choosing a line of the log. The log is one stop for the Tab key, and arrows go through it. */

import { h } from "../dom.js";
import { _ } from "../i18n.js";

/** @type {Record<string, (here: number, count: number) => number>} */
const KEYS = {
  ArrowUp: (here) => here - 1,
  ArrowDown: (here) => here + 1,
  Home: () => 0,
  End: (_here, count) => count - 1,
};

/** @param {string} text */
export function pickable(text) {
  return h("span", { class: "log-pick" }, text);
}

/**
 * @param {HTMLElement} feed
 * @param {(item: HTMLElement) => void} pick Given the list's item.
 */
export function allowPicking(feed, pick) {
  const hint = h("p", { id: "log-hint", hidden: true });
  hint.append(_("Choose a line to see the table as it was then."));
  feed.append(hint);
  feed.setAttribute("aria-describedby", hint.id);
  const itemOf = (/** @type {Event} */ { target }) => /** @type {Element} */ (target).closest("li");

  feed.addEventListener("click", (event) => {
    const item = itemOf(event);
    // Someone who drags over a line means to copy it.
    const selection = getSelection();
    const copying = selection?.type === "Range" && feed.contains(selection.anchorNode);
    if (item && !copying) pick(item);
  });
  feed.addEventListener("keydown", (event) => {
    if (event.altKey || event.ctrlKey || event.metaKey || event.shiftKey) return;
    const item = itemOf(event);
    const go = KEYS[event.key];
    if (go) walk(feed, go);
    else if (item && (event.key === "Enter" || event.key === " ")) pick(item);
    else return;
    event.preventDefault();
  });
}

/**
 * From the log as a whole, either arrow goes to the last line in view. Only the line that is reached
 * is a button, so that a screen reader still reads the log as a story.
 *
 * @param {HTMLElement} feed
 * @param {(here: number, count: number) => number} go
 */
function walk(feed, go) {
  const lines = /** @type {HTMLElement[]} */ ([...feed.querySelectorAll(".log-pick")]);
  const here = lines.indexOf(/** @type {HTMLElement} */ (document.activeElement));
  const { bottom } = feed.getBoundingClientRect();
  const entering = here < 0 && (go === KEYS.ArrowUp || go === KEYS.ArrowDown);
  const next = entering
    ? lines.findLast((line) => line.getBoundingClientRect().bottom <= bottom)
    : lines[go(here, lines.length)];
  if (!next) return;
  const others = feed.querySelectorAll(".log-pick[role]");
  next.setAttribute("role", "button");
  next.tabIndex = -1;
  next.focus();
  for (const other of others) {
    if (other !== next) for (const name of ["role", "tabindex"]) other.removeAttribute(name);
  }
}
