/** What the page's bar shows at the table. */

import { TEXT_VIEW_KEYS } from "../access/keys.js";
import { choose } from "../dialogs.js";
import { h, seatColour } from "../dom.js";
import { _, ngettext, pgettext } from "../i18n.js";
import { icon, iconButton } from "../icons.js";
import { mayPause, pauseAction } from "../people/seat-actions.js";
import { namesOf } from "../people/seats.js";
import { undoButton } from "./undo.js";

/** @typedef {import("../net/room.js").Room} Room */

/**
 * @typedef {object} Controls
 * @property {() => void} showEnding
 * @property {() => void} showMenu
 * @property {(() => void) | null} showText
 * @property {() => HTMLElement | null} hintButton
 * @property {() => HTMLElement | null} rulesButton
 * @property {(seat: number) => void} turnTo
 */

/** With more seats than this, a phone's bar has one button for them all. */
const SEATS_ON_A_PHONE = 2;

/**
 * @param {Room} room
 * @param {(seat: number) => void} turnTo
 */
function seatSwitch({ doc }, turnTo) {
  const names = namesOf(doc.room.seats);
  const { seats, seat: viewed } = doc.you;
  /** @param {number} seat */
  const label = (seat) => _("Play as {name}", { name: names[seat] ?? "" });
  /** @param {number} seat */
  const avatar = (seat) => h("span", { class: "avatar", style: seatColour(seat) }, seat + 1);
  /** @param {number} seat */
  const button = (seat) =>
    h(
      "button",
      {
        key: seat,
        class: ["seat-choice", doc.owing.includes(seat) && "awaited"],
        style: seatColour(seat),
        "aria-pressed": seat === viewed,
        "aria-label": label(seat),
        onclick: () => turnTo(seat),
      },
      avatar(seat),
      h("bdi", { class: "wide-only" }, names[seat]),
    );
  const pick = () =>
    choose(
      _("Your seats"),
      seats.map((seat) => ({ label: label(seat), icon: avatar(seat), run: () => turnTo(seat) })),
    );
  const many = seats.length > SEATS_ON_A_PHONE;
  return [
    h(
      "div",
      {
        key: "seats",
        class: ["seat-switch", many && "many"],
        role: "group",
        "aria-label": _("Your seats"),
      },
      seats.map(button),
    ),
    many &&
      h(
        "button",
        {
          key: "picker",
          class: "seat-choice seat-picker",
          "aria-label": _("Your seats"),
          onclick: pick,
        },
        avatar(viewed ?? 0),
        icon("down"),
      ),
  ];
}

/** @param {import("../net/api.js").Doc} doc */
export function audience({ room, you }) {
  if (you.seats.length === 0 && room.status !== "waiting") {
    return h("span", { key: "audience", class: "chip spectating" }, icon("eye"), _("Spectator"));
  }
  return (
    room.watching > 0 &&
    h(
      "span",
      { key: "audience", class: "chip wide-only" },
      icon("eye"),
      ngettext("{n} watching", "{n} watching", room.watching),
    )
  );
}

/** @param {Room} room */
function pauseButton(room) {
  const table = room.doc.room;
  if (!mayPause(room.doc) || table.paused) return null;
  const { label, run } = pauseAction(room);
  const attributes = { key: "pause", class: "button quiet round wide-only", onclick: run };
  return table.options.turn_seconds > 0 && iconButton("pause", label, attributes);
}

/**
 * A button whose name shows beside its icon where there is room.
 *
 * @param {import("../icons.js").IconName} sign
 * @param {string} label
 * @param {Record<string, any>} attributes
 */
function namedButton(sign, label, attributes) {
  const name = h("span", { class: "wide-only" }, label);
  return h("button", { "aria-label": label, ...attributes }, icon(sign), name);
}

/**
 * @param {Room} room
 * @param {Controls} controls
 */
export function tableTools(
  room,
  { showEnding, showMenu, showText, turnTo, hintButton, rulesButton },
) {
  const { doc } = room;
  const { same_deal, daily } = doc.room;
  const deal = same_deal ? _("Same deal again") : daily?.counts && _("Daily deal");
  return [
    deal && h("span", { key: "deal", class: "chip wide-only" }, deal),
    audience(doc),
    doc.you.seats.length > 1 && seatSwitch(room, turnTo),
    hintButton(),
    undoButton(room),
    pauseButton(room),
    rulesButton(),
    showText &&
      iconButton("text", _("Text view"), {
        key: "text",
        class: "button quiet round wide-only",
        "aria-haspopup": "dialog",
        "aria-keyshortcuts": TEXT_VIEW_KEYS,
        onclick: showText,
      }),
    doc.outcome &&
      namedButton("flag", pgettext("game", "Result"), {
        key: "result",
        class: "button primary bar-named",
        onclick: showEnding,
      }),
    namedButton("people", pgettext("menu", "Table"), {
      key: "menu",
      class: "button quiet bar-named",
      "aria-haspopup": "dialog",
      onclick: showMenu,
    }),
  ];
}
