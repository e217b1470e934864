/** Where a private link arrives. Nothing changes until its button is pressed. */

import { h, required } from "../shell/dom.js";
import { _, ngettext } from "../shell/i18n.js";
import { Refusal, request, roomPath, root } from "../shell/net/api.js";

/**
 * @typedef {object} Preview
 * @property {string} name
 * @property {string | null} room
 * @property {boolean} already
 * @property {{name: string, games: number, groups: number} | null} replaces
 */

const main = required("main");
const heading = [...main.children];
const secret = location.hash.slice(1);

/** @param {(Node | false)[]} parts */
function say(...parts) {
  main.replaceChildren(...heading, ...parts.filter((part) => part !== false));
}

/** @param {string} label */
function wayHome(label) {
  return h("a", { class: "button quiet", href: `${root}/` }, label);
}

/** @param {unknown} error */
function explain(error) {
  if (!(error instanceof Refusal)) throw error;
  say(
    h("p", { role: "alert" }, error.message),
    error.code !== "link_spent" &&
      h("button", { class: "button primary large", onclick: preview }, _("Try again")),
    wayHome(_("Back to the games")),
  );
}

/** @param {NonNullable<Preview["replaces"]>} replaced */
function warning({ name, games, groups }) {
  const sentences = [
    games > 0 &&
      ngettext(
        "This device now plays as {name}, who has {n} game. If you continue, it loses access to that seat.",
        "This device now plays as {name}, who has {n} games. If you continue, it loses access to those seats.",
        games,
        { name },
      ),
    groups > 0 &&
      ngettext(
        "On this device, {name} is in {n} group. If you continue, it loses access to that group.",
        "On this device, {name} is in {n} groups. If you continue, it loses access to those groups.",
        groups,
        { name },
      ),
    _("A private window would keep both."),
  ];
  return h("p", { class: "caution", role: "alert" }, sentences.filter(Boolean).join(" "));
}

/** @param {Preview} link */
function offer({ name, room, already, replaces }) {
  /** @param {{currentTarget: HTMLButtonElement}} click */
  async function accept({ currentTarget: button }) {
    button.disabled = true;
    if (!already) await request("POST", "/links/claim", { secret });
    // Replacing the page also takes the secret out of the tab's history.
    location.replace(room ? roomPath(room) : `${root}/`);
  }

  say(
    h(
      "p",
      { class: "soft" },
      already
        ? _("You already play as {name} on this device. The link is for another one.", { name })
        : _("You can play here as {name}. Your other device will keep working.", {
            name,
          }),
    ),
    replaces !== null && replaces.games + replaces.groups > 0 && warning(replaces),
    h(
      "button",
      {
        class: "button primary large",
        onclick: (/** @type {any} */ click) => accept(click).catch(explain),
      },
      _("Continue as {name}", { name }),
    ),
    wayHome(_("Not now")),
  );
}

function preview() {
  request("POST", "/links/preview", { secret }).then(offer, explain);
}

// A second link opened in this tab differs only in its fragment, which loads no page.
addEventListener("hashchange", () => location.reload());
preview();
