/** The dashboard. The server draws its pages; this sends their actions and keeps them fresh. */

import { showWayBack } from "../group/way-back.js";
import { choose, show } from "../shell/dialogs.js";
import { h, morph, required } from "../shell/dom.js";
import { _ } from "../shell/i18n.js";
import { Refusal, root, send } from "../shell/net/api.js";
import { notice, reported } from "../shell/notices.js";
import { shareable } from "../shell/people/devices.js";
import { describeMoves, labelMoves } from "./rewind.js";

const REFRESH_EVERY = 3000;

const main = required("main");
const outage = required("#outage");
/** Actions under way. One that deletes this page's subject knows where to go next. */
let acting = 0;

function reload() {
  if (acting === 0) location.reload();
}

async function refresh() {
  try {
    const response = await send(location.href);
    const page = new DOMParser().parseFromString(await response.text(), "text/html");
    const fresh = page.querySelector("main.admin");
    if (!fresh) return reload();
    labelMoves(fresh);
    morph(main, [...fresh.childNodes]);
    required("#site-banner").replaceWith(page.querySelector("#site-banner") ?? "");
    outage.hidden = true;
    await describeMoves();
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    if (["sign_in", "no_room"].includes(error.code)) return reload();
    outage.textContent = error.message;
    outage.hidden = false;
  }
}

async function keepFresh() {
  // An open list must not change under the pointer.
  if (!document.hidden && !main.querySelector("select:focus")) await refresh();
  setTimeout(keepFresh, REFRESH_EVERY);
}

/** @param {{name: string, link: {url: string, qr: string}}} answer */
function showLink({ name, link }) {
  const warning = _(
    "Whoever opens this link plays as {name}, at all their tables. It works once, within a day.",
    { name },
  );
  const body = h(
    "div",
    { class: "device-link" },
    shareable(link),
    h("p", { class: "caution" }, warning),
  );
  show(_("A link for {name}", { name }), body);
}

/**
 * @param {string} url
 * @param {URLSearchParams} body
 */
async function act(url, body) {
  acting += 1;
  let answer;
  try {
    answer = await (await send(url, { method: "POST", body })).json();
  } finally {
    if (!answer?.go) acting -= 1;
  }
  if (answer.go) return location.assign(root + answer.go);
  if (answer.link) showLink(answer);
  else if (answer.way_back) showWayBack(answer.name, answer.way_back);
  else notice(answer.message);
  await refresh();
}

main.addEventListener("submit", (event) => {
  const form = /** @type {HTMLFormElement} */ (event.target);
  if (!("action" in form.dataset)) return;
  event.preventDefault();
  const fields = [...new FormData(form)].map(([name, value]) => [name, String(value)]);
  const url = form.action;
  const run = () => reported(act(url, new URLSearchParams(fields)));
  if (!form.dataset.confirm) return void run();
  choose(form.dataset.confirm, [
    { label: _("Cancel"), run: () => {} },
    { label: event.submitter?.textContent ?? "", primary: true, run },
  ]);
});

reported(describeMoves());
if ("live" in main.dataset) setTimeout(keepFresh, REFRESH_EVERY);
