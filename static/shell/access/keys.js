/** Getting about a table by keyboard: skip links, their shortcuts, and arrows among the choices. */

import { h } from "../dom.js";
import { _ } from "../i18n.js";

/** @import { Stops } from "../contract.js" */

const PROMPT = ".prompt-text";
const ANSWERS = ".prompt-actions :is(button:enabled, a)";
/** @type {Record<string, number>} */
const ARROWS = { ArrowLeft: -1, ArrowRight: 1 };

/**
 * Letters find cities on a map, and browsers keep Alt or Control with a digit for their tabs.
 *
 * @param {number} digit
 */
const chord = (digit) => `Alt+Shift+${digit}`;

export const TEXT_VIEW_KEYS = chord(4);

/**
 * @param {Element} root
 * @param {string} selector
 */
function shown(root, selector) {
  const found = /** @type {HTMLElement[]} */ ([...root.querySelectorAll(selector)]);
  return found.filter((element) => element.getClientRects().length > 0);
}

/**
 * From anything on the table, the left and right arrows go round what can be chosen.
 *
 * @param {HTMLElement} root
 * @param {string} choices
 */
function allowArrows(root, choices) {
  root.addEventListener("keydown", (event) => {
    const { key, target, altKey, ctrlKey, metaKey, defaultPrevented } = event;
    const step = ARROWS[key];
    if (!step || altKey || ctrlKey || metaKey || defaultPrevented) return;
    if (!(target instanceof Element) || target.closest(".talk")) return;
    const ring = shown(root, `${choices}, :focus`);
    if (ring.length < 2) return;
    event.preventDefault();
    const here = ring.indexOf(/** @type {HTMLElement} */ (target));
    ring.at((here + step) % ring.length)?.focus();
  });
}

/**
 * @param {HTMLElement} root The game's.
 * @param {Stops | undefined} stops
 * @param {(() => void) | null} read Open the text view, if the game has one.
 * @param {{talk: {write(): void}, pointers: {visitLatest(): void}}} company
 */
export function allowKeys(root, stops, read, { talk, pointers }) {
  /** An empty hand has nothing to stop on. @param {string} selector */
  const goTo = (selector) => () => (shown(root, selector)[0] ?? shown(root, PROMPT)[0])?.focus();
  const links = [
    { digit: 1, label: _("Skip to the question"), run: goTo(PROMPT) },
    { digit: 2, label: _("Skip to what I hold"), run: stops && goTo(stops.hand) },
    { digit: 3, label: _("Skip to the board"), run: stops && goTo(stops.board) },
    { digit: 4, label: _("Text view"), run: read },
    { digit: 5, label: _("Go to what was pointed at"), run: () => pointers.visitLatest() },
    { digit: 6, label: _("Quick message"), run: () => talk.write() },
  ];
  const buttons = links.map(
    ({ digit, label, run }) =>
      run &&
      h(
        "button",
        { type: "button", class: "button", "aria-keyshortcuts": chord(digit), onclick: run },
        label,
        h("kbd", { "aria-hidden": true }, _("Alt+Shift+{digit}", { digit })),
      ),
  );
  document.body.prepend(h("nav", { class: "skip-links", "aria-label": _("Shortcuts") }, buttons));
  document.addEventListener("keydown", (event) => {
    if (!event.altKey || !event.shiftKey || event.ctrlKey || event.metaKey) return;
    // By the key's place, since a French keyboard or a Mac writes something else with it.
    const run = links.find(({ digit }) => event.code === `Digit${digit}`)?.run;
    const typing = event.target instanceof HTMLInputElement;
    if (!run || typing || document.querySelector("dialog:modal")) return;
    event.preventDefault();
    run();
  });
  allowArrows(root, stops ? `${stops.choices}, ${ANSWERS}` : ANSWERS);
}
