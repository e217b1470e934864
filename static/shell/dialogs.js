/** Modal dialogs, and the buttons that stand for actions. */

import { h } from "./dom.js";
import { _ } from "./i18n.js";
import { iconButton } from "./icons.js";
import { sameMove } from "./moves.js";

/** @typedef {import("./contract.js").Action} Action */

/**
 * @param {Action} action
 * @param {() => void} [before]
 */
export function actionButton({ key, label, detail, icon, move, primary, disabled, run }, before) {
  const onclick = () => {
    before?.();
    run();
  };
  return h(
    "button",
    {
      type: "button",
      class: ["button action", primary && "primary"],
      key: key ?? label,
      "data-move": move && JSON.stringify(move),
      disabled,
      onclick,
    },
    icon,
    h("span", null, label, detail && [" ", h("small", null, detail)]),
  );
}

/**
 * The buttons of open dialogs that play a move.
 *
 * @param {import("./contract.js").Move} move
 */
export function choicesFor(move) {
  return [...document.querySelectorAll("dialog[open] [data-move]")].filter((button) =>
    sameMove(JSON.parse(button.getAttribute("data-move") ?? "null"), move),
  );
}

/**
 * @param {string} title
 * @param {Node} body
 * @param {string} [kind] A class for the dialog.
 * @param {() => void} [onClose]
 * @returns {() => void} What closes it.
 */
export function show(title, body, kind, onClose) {
  const close = () => dialog.close();
  // Only a press that began on the backdrop closes it: not a text selection dragged out to it.
  let pressedOutside = false;
  const dialog = h(
    "dialog",
    {
      class: ["dialog", kind],
      "aria-label": title,
      onclose: () => {
        dialog.remove();
        onClose?.();
      },
      onpointerdown: (/** @type {Event} */ event) => {
        pressedOutside = event.target === event.currentTarget;
      },
      onclick: (/** @type {MouseEvent} */ event) => {
        const doubleTap = event.detail > 1;
        if (pressedOutside && !doubleTap && event.target === event.currentTarget) close();
      },
    },
    h(
      "header",
      { class: "dialog-head" },
      h("h2", null, title),
      iconButton("close", _("Close"), { onclick: close }),
    ),
    h("div", { class: "dialog-body", tabindex: 0 }, body),
    h("div", { class: "dialog-news visually-hidden", "aria-live": "polite" }),
  );
  // A dialog may open with a button under the finger: the rest of a double tap must not press it.
  dialog.addEventListener(
    "click",
    (click) => {
      const choice = /** @type {Element} */ (click.target).closest(".action");
      if (choice && click.detail > 1) click.stopPropagation();
    },
    true,
  );
  document.body.append(dialog);
  dialog.showModal();
  return close;
}

/**
 * @param {string} title
 * @param {Action[]} actions
 * @param {() => void} [onClose]
 * @returns {() => void} What closes it.
 */
export function choose(title, actions, onClose) {
  const buttons = actions.map((action) => actionButton(action, () => close()));
  const close = show(title, h("div", { class: "choices" }, buttons), undefined, onClose);
  buttons.find((button) => !button.disabled)?.focus();
  return close;
}

/**
 * @template T
 * @param {string} question
 * @param {{value: T, label: string, detail?: string}[]} answers
 * @returns {Promise<T | null>} Null if the dialog is closed with no answer.
 */
export function ask(question, answers) {
  return new Promise((resolve) => {
    const actions = answers.map(({ value, ...words }) => ({ ...words, run: () => resolve(value) }));
    choose(question, actions, () => resolve(null));
  });
}
