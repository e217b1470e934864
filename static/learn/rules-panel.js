/** The rules beside the table: a column on a wide screen, a drawer on a narrow one. */

import { h } from "../shell/dom.js";
import { _ } from "../shell/i18n.js";
import { iconButton } from "../shell/icons.js";
import { backToQuestion } from "../shell/log/drawer.js";
import { root, send } from "../shell/net/api.js";
import { illustrate } from "./figures.js";
import { loadStyle } from "./style.js";

/**
 * Follow a link of the contents without touching the table's address or history.
 *
 * @param {MouseEvent} event
 */
function jump(event) {
  const link = /** @type {Element} */ (event.target).closest("a");
  const heading = link && document.getElementById(link.hash.slice(1));
  if (!heading) return;
  event.preventDefault();
  heading.focus({ preventScroll: true });
  heading.scrollIntoView({ block: "start" });
}

/**
 * A hidden panel, added to the page. It is not modal: the game goes on beside it.
 *
 * @param {string} game
 * @param {() => void} close
 */
export async function rulesPanel(game, close) {
  const [response] = await Promise.all([send(`${root}/rules/${game}`), loadStyle("rules.css")]);
  const page = new DOMParser().parseFromString(await response.text(), "text/html");
  const rules = /** @type {HTMLElement} */ (page.querySelector(".rules"));
  await illustrate(rules);
  const text = h("div", { class: "rules-scroll", tabindex: 0, onclick: jump }, rules);
  const toContents = () => {
    text.scrollTo(0, 0);
    rules.querySelector("a")?.focus();
  };
  const panel = h(
    "aside",
    {
      class: "rules-panel",
      "aria-label": _("Rules"),
      hidden: true,
      onkeydown: (/** @type {KeyboardEvent} */ { key }) => key === "Escape" && close(),
    },
    h(
      "header",
      null,
      h("h2", null, _("Rules")),
      h("button", { type: "button", class: "button quiet", onclick: toContents }, _("Contents")),
      iconButton("close", _("Close the rules"), { onclick: close }),
    ),
    text,
    backToQuestion(close),
  );
  document.body.append(panel);
  return panel;
}
