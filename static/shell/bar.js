/** What the page's bar shows at the table. */

import { show } from "./dialogs.js";
import { h, seatColour } from "./dom.js";
import { _, ngettext, pgettext } from "./i18n.js";
import { icon, iconButton } from "./icons.js";
import { invitation } from "./invite.js";
import { namesOf } from "./seats.js";

/** @typedef {import("./room.js").Room} Room */

/** @param {Room} room */
function seatSwitch({ doc, connection }) {
  const names = namesOf(doc.room.seats);
  const button = (/** @type {number} */ seat) =>
    h(
      "button",
      {
        key: seat,
        class: ["seat-choice", doc.owing.includes(seat) && "awaited"],
        style: seatColour(seat),
        "aria-pressed": seat === doc.you.seat,
        "aria-label": _("Play as {name}", { name: names[seat] ?? "" }),
        onclick: () => connection.viewAs(seat),
      },
      h("span", { class: "avatar" }, seat + 1),
      h("bdi", { class: "wide-only" }, names[seat]),
    );
  return h(
    "div",
    { key: "seats", class: "seat-switch", role: "group", "aria-label": _("Your seats") },
    doc.you.seats.map(button),
  );
}

/** @param {import("./api.js").Doc} doc */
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

/**
 * @param {Room} room
 * @param {() => void} showEnding
 */
export function tableTools(room, showEnding) {
  const { doc } = room;
  const result = pgettext("game", "Result");
  return [
    audience(doc),
    doc.you.seats.length > 1 && seatSwitch(room),
    doc.outcome
      ? h(
          "button",
          {
            key: "result",
            class: "button primary bar-result",
            "aria-label": result,
            onclick: showEnding,
          },
          icon("flag"),
          h("span", { class: "wide-only" }, result),
        )
      : iconButton("link", _("Invite someone to watch"), {
          key: "invite",
          onclick: () => show(_("Invite someone to watch"), invitation(room), "inviting"),
        }),
  ];
}
