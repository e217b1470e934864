/** The form by which an organiser sets a meeting up, and deals it. */

import { h, morph } from "../../shell/dom.js";
import { _, language, pgettext } from "../../shell/i18n.js";
import { Refusal, request } from "../../shell/net/api.js";
import { found } from "../../shell/net/passphrase.js";
import { notice, reported } from "../../shell/notices.js";
import { recoveryAdvice } from "./advice.js";
import { gameOf, offered } from "./choices.js";
import { openDetails } from "./details.js";
import { Draft } from "./draft.js";
import { remember } from "./memory.js";
import { Players } from "./players.js";
import { summary } from "./summary.js";

/** @import { Group } from "../types.js" */
/** @import { Choice, Stock } from "./types.js" */

/** How long a second tap is ignored, while the socket brings the meeting that the first dealt. */
const SETTLE_MS = 3000;
const MOST_NAMES = 30;
const names = new Intl.ListFormat(language, { type: "unit", style: "short" });

/**
 * @param {Draft} draft
 * @param {Choice} choice
 */
function card(draft, choice) {
  const { key, name, setup } = choice;
  const checked = key === draft.choice.key;
  const game = gameOf(draft.stock, checked ? draft.setup.game : setup.game);
  const cover = game && new URL(`../../games/${game.id}/cover.svg`, import.meta.url).href;
  // A click, and not a change: choosing the same card again drops what was changed.
  const onclick = () => draft.choose(choice);
  return h(
    "label",
    { key, class: "setup-choice" },
    h("input", { type: "radio", name: "preset", value: key, checked, onclick }),
    cover ? h("img", { src: cover, alt: "" }) : h("small", null, pgettext("game", "Turned off")),
    h("bdi", null, name),
    checked && draft.isChanged && h("span", { class: "chip warn" }, pgettext("preset", "Changed")),
  );
}

/**
 * @param {HTMLElement} element
 * @param {Group} group
 * @param {Stock} stock
 * @returns {() => void} What draws it.
 */
function openForm(element, group, stock) {
  const { usual } = offered(stock, group.doc);
  if (!usual) return () => morph(element, h("p", null, _("This site offers no game for now.")));
  const draft = new Draft(stock, usual, draw);
  const players = new Players(group, draft, draw);
  let drawDetails = () => {};
  let dealing = false;
  let revealed = "";

  function change() {
    drawDetails = openDetails(group, draft);
  }

  /** @param {boolean} on */
  function setDealing(on) {
    dealing = on;
    draw();
  }

  async function send() {
    const setup = await draft.settled();
    if (!setup) {
      change();
      throw new Refusal("bad_deck", _("Mend or remove the deck’s file first."));
    }
    const { lesson: _lesson, ...settings } = setup;
    const members = players.all.map(({ guest }) => guest);
    remember({ dealt: { group: group.doc.id, setup } });
    await found(`/groups/${group.doc.id}/meetings`, { ...settings, members });
  }

  async function deal() {
    if (dealing) return;
    if (!draft.game) return notice(_("The owner of this site has turned this game off."));
    if (players.all.length === 0) return notice(_("Wait for people to join, or choose who plays."));
    setDealing(true);
    if (await reported(send())) setTimeout(setDealing, SETTLE_MS, false);
    else setDealing(false);
  }

  function whoPlays() {
    const { you } = group.doc;
    const playing = players.all.slice(0, MOST_NAMES).map(({ name }) => name);
    const plays = players.plays(you);
    return h(
      "div",
      { class: "setup-launch" },
      h(
        "div",
        { class: "setup-line" },
        h(
          "div",
          null,
          h("p", { class: "setup-count", role: "status" }, players.sentence),
          h(
            "p",
            { class: "setup-names" },
            names.format(playing) || _("Names appear here as people join."),
          ),
        ),
        h(
          "button",
          { class: "button", "data-do": "choose-players", onclick: () => players.open() },
          _("Who plays"),
        ),
      ),
      h(
        "button",
        {
          class: "alert-switch",
          role: "switch",
          "aria-checked": plays,
          onclick: () => players.tick(you, !plays),
        },
        _("I play too"),
      ),
      h(
        "button",
        {
          class: "button primary large",
          "data-do": "deal",
          "aria-disabled": dealing || !draft.game || playing.length === 0,
          onclick: deal,
        },
        pgettext("meeting", "Deal"),
      ),
    );
  }

  /** Bring the chosen card into its row's view once, and leave the page's own scroll alone. */
  function reveal() {
    const chosen = element.querySelector(".setup-choice:has(:checked)");
    const row = chosen?.parentElement;
    if (revealed === draft.choice.key || !chosen || !row?.clientWidth) return;
    revealed = draft.choice.key;
    const [inner, outer] = [chosen.getBoundingClientRect(), row.getBoundingClientRect()];
    if (inner.left >= outer.left && inner.right <= outer.right) return;
    row.scrollLeft += inner.left - outer.left - (outer.width - inner.width) / 2;
  }

  function draw() {
    draft.follow(group.doc);
    morph(
      element,
      h(
        "section",
        { class: "setup panel", "aria-labelledby": "setup-title" },
        h("h2", { id: "setup-title" }, _("What will you play?")),
        h(
          "div",
          { class: "setup-choices", role: "radiogroup", "aria-labelledby": "setup-title" },
          draft.choices.map((choice) => card(draft, choice)),
        ),
        h(
          "div",
          { class: "setup-line" },
          h("p", { class: "setup-summary" }, summary(draft).join("\u00a0· ")),
          h(
            "button",
            { class: "button", "data-do": "change-setup", onclick: change },
            pgettext("settings", "Change"),
          ),
        ),
        whoPlays(),
      ),
      recoveryAdvice(stock, draw),
    );
    reveal();
    drawDetails();
    players.draw();
  }

  return draw;
}

/** For one who was not an organiser when the page was drawn. @returns {Promise<Stock>} */
async function fetchStock() {
  const paths = ["/games", "/guests/me/decks", "/guests/me/recovery"];
  const [games, decks, code] = await Promise.all(paths.map((path) => request("GET", path)));
  return { games, decks, recoverable: code.created_at !== null };
}

/** @type {import("../types.js").Section["mount"]} */
export function mountSetup(element, group) {
  /** @type {(() => void) | undefined} */
  let draw;

  async function open() {
    draw = () => {};
    element.replaceChildren();
    try {
      const inPage = document.getElementById("group")?.dataset.setup;
      draw = openForm(element, group, inPage ? JSON.parse(inPage) : await fetchStock());
      draw();
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      const again = h("button", { class: "button", onclick: open }, _("Try again"));
      morph(element, h("div", { class: "setup-advice" }, h("p", null, error.message), again));
    }
  }

  return (doc) => {
    if (doc.you.organises) (draw ?? open)();
  };
}
