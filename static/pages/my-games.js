/** The home page's list of the guest's games, those that await them first, and their record. */

import { renewPush } from "../shell/alerts/notifications.js";
import { alertSettings } from "../shell/alerts/settings.js";
import { show } from "../shell/dialogs.js";
import { h, morph, required } from "../shell/dom.js";
import { _, language, list, ngettext, pgettext } from "../shell/i18n.js";
import { Refusal, request, roomPath } from "../shell/net/api.js";
import { reported } from "../shell/notices.js";
import { offerDeviceLink } from "../shell/people/devices.js";
import { offerRecoveryCode } from "../shell/people/recovery.js";

/**
 * One of `GET /api/guests/me/rooms`.
 *
 * @typedef {object} Membership
 * @property {string} id
 * @property {string} game
 * @property {string} title
 * @property {string} status
 * @property {boolean} awaited
 * @property {string[]} others
 * @property {string} updated_at
 * @property {boolean | null} [won]
 * @property {number | null} [score]
 * @property {string[]} [winners]
 * @property {"played_out" | "cut_short" | null} [ending]
 */

/**
 * One of `GET /api/guests/me/record`.
 *
 * @typedef {object} GameRecord
 * @property {string} game
 * @property {string} title
 * @property {number} played
 * @property {number} won
 */

const REFRESH = 30_000;

/** @type {[Intl.RelativeTimeFormatUnit, number][]} */
const UNITS = [
  ["year", 365 * 86_400],
  ["month", 30 * 86_400],
  ["day", 86_400],
  ["hour", 3600],
  ["minute", 60],
];

/** @param {string} moment */
function ago(moment) {
  const seconds = (Date.now() - Date.parse(moment)) / 1000;
  const unit = UNITS.find(([, length]) => seconds >= length);
  if (!unit) return _("just now");
  return new Intl.RelativeTimeFormat(language).format(-Math.floor(seconds / unit[1]), unit[0]);
}

/** @param {Membership} room */
function standing({ awaited, status, won }) {
  if (won) return pgettext("game", "Won");
  if (awaited) return _("Your turn");
  if (status === "waiting") return pgettext("game", "Not started");
  return status === "finished" ? pgettext("game", "Finished") : pgettext("game", "Under way");
}

/** @param {Membership} room */
function verdict({ ending, winners = [], score }) {
  const how =
    winners.length > 0
      ? _("Won by {names}", { names: list(winners) })
      : ending === "cut_short"
        ? _("Ended early")
        : _("Nobody won");
  return typeof score === "number" ? `${how} · ${_("Your score: {score}", { score })}` : how;
}

/** @param {GameRecord} record */
function tally({ game, title, played, won }) {
  const wins = ngettext("{n} win", "{n} wins", won);
  return h(
    "li",
    { key: game },
    h("strong", null, title),
    " ",
    ngettext("{wins} in {n} game", "{wins} in {n} games", played, { wins }),
  );
}

/** @param {Membership} room */
function card(room) {
  const { id, game, title, awaited, others, updated_at } = room;
  const cover = new URL(`../games/${game}/cover.svg`, import.meta.url);
  return h(
    "li",
    { key: id },
    h(
      "a",
      { class: ["my-game panel", awaited && "awaited"], href: roomPath(id) },
      h("img", { src: cover.href, alt: "" }),
      h("strong", null, title),
      h("span", { class: ["chip", room.won && "good"] }, standing(room)),
      h(
        "span",
        { class: "my-game-company" },
        others.length > 0 ? _("With {names}", { names: list(others) }) : _("On your own"),
      ),
      h("time", { datetime: updated_at }, ago(updated_at)),
      room.ending && h("span", { class: "my-game-verdict" }, verdict(room)),
    ),
  );
}

async function refresh() {
  if (document.hidden) return;
  try {
    const [rooms, record] = await Promise.all([
      request("GET", "/guests/me/rooms"),
      request("GET", "/guests/me/record"),
    ]);
    draw({ rooms, record });
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
  }
}

/** @param {{rooms: Membership[], record: GameRecord[]}} mine */
function draw({ rooms, record }) {
  const finished = rooms.filter(({ status }) => status === "finished");
  const current = rooms.filter(({ status }) => status !== "finished");
  morph(required("#current-games"), current.map(card));
  morph(required("#finished-games ul"), finished.map(card));
  morph(required("#my-record"), record.map(tally));
  required("#my-record").hidden = record.length === 0;
  required("#my-games").hidden = rooms.length + record.length === 0;
  required("#finished-games").hidden = finished.length === 0;
}

export function listMyGames() {
  required("#device-link").addEventListener("click", offerDeviceLink);
  required("#turn-alerts").addEventListener("click", () => show(_("Turn alerts"), alertSettings()));
  required("#recovery-code").addEventListener("click", () => reported(offerRecoveryCode()));
  document.addEventListener("visibilitychange", refresh);
  setInterval(refresh, REFRESH);
  draw(JSON.parse(required("#my-games").dataset.mine ?? ""));
  renewPush();
}
