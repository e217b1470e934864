/** The keyboard's focus is never left on nothing when the control that had it goes away. */

/** @type {{control: Element, section: Element | null} | null} */
let held = null;

/** @param {Element} element */
function isGone(element) {
  const shut = "[hidden], [inert], dialog:not([open])";
  return !element.isConnected || element.matches(":disabled") || element.closest(shut) !== null;
}

/**
 * Always something to read, never a button: a key pressed twice must not play a second move.
 *
 * @param {Element | null} section Where the lost control was.
 */
function refuge(section) {
  const candidates = [
    [...document.querySelectorAll("dialog[open] .dialog-body")].at(-1),
    document.querySelector(".prompt-text"),
    section?.querySelector("h2"),
    document.querySelector("main"),
  ];
  return candidates.find((candidate) => candidate && !isGone(candidate));
}

function rescue() {
  if (!held || !isGone(held.control)) return;
  const { control, section } = held;
  held = null;
  if (document.activeElement !== document.body && document.activeElement !== control) return;
  const target = refuge(section);
  if (!(target instanceof HTMLElement)) return;
  if (!target.hasAttribute("tabindex")) target.tabIndex = -1;
  target.focus({ preventScroll: true });
}

export function keepFocus() {
  document.addEventListener("focusin", ({ target }) => {
    if (target instanceof Element) held = { control: target, section: target.closest("section") };
  });
  new MutationObserver(rescue).observe(document.body, {
    subtree: true,
    childList: true,
    attributeFilter: ["disabled", "hidden", "inert", "open"],
  });
}
