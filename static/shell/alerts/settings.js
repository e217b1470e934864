/** The switches for a player's turn alerts. */

import { h, morph } from "../dom.js";
import { _ } from "../i18n.js";
import { Refusal } from "../net/api.js";
import { chime } from "./chime.js";
import {
  isNotifying,
  isPushing,
  obstacle,
  preparePush,
  setNotifying,
  setPushing,
} from "./notifications.js";
import { wants, wish } from "./wishes.js";

/**
 * @typedef {object} Switch
 * @property {import("./wishes.js").Alert} alert
 * @property {string} label
 * @property {string} help
 * @property {boolean} on
 * @property {boolean} [disabled]
 * @property {(on: boolean) => Promise<void>} set
 */

/** @param {boolean} on */
async function setSound(on) {
  wish("sound", on);
  if (on) chime();
}

/**
 * @param {boolean} preparing Whether a tap would come too soon to subscribe.
 * @returns {Switch[]}
 */
function switches(preparing) {
  return [
    {
      alert: "sound",
      label: _("Play sounds"),
      help: _("When your turn comes, and at the game’s big moments."),
      on: wants("sound"),
      set: setSound,
    },
    {
      alert: "notification",
      label: _("Show a notification"),
      help: _("When you are in another tab or another app."),
      on: isNotifying(),
      disabled: obstacle() !== null,
      set: setNotifying,
    },
    {
      alert: "push",
      label: _("Even when the tab is closed"),
      help: _("For slow games, through your browser’s push service."),
      on: isPushing(),
      disabled: !isNotifying() || (preparing && !isPushing()),
      set: setPushing,
    },
  ];
}

/** @returns {HTMLElement} It keeps itself up to date, so it belongs outside what is morphed. */
export function alertSettings() {
  const element = h("div", { class: "alerts", role: "group", "aria-label": _("Turn alerts") });
  /** @type {Switch["alert"] | null} */
  let changing = null;
  let failure = "";
  let preparing = false;

  async function prepare() {
    preparing = true;
    draw();
    await preparePush();
    preparing = false;
    draw();
  }

  /** @param {Switch} which */
  async function flip({ alert, on, set }) {
    if (changing) return;
    changing = alert;
    failure = "";
    draw();
    await set(!on).catch((error) => {
      failure =
        error instanceof Refusal ? error.message : _("This browser does not offer notifications.");
    });
    changing = null;
    if (alert === "notification") await prepare();
    else draw();
  }

  /** @param {Switch} which */
  const button = (which) =>
    h(
      "button",
      {
        type: "button",
        class: "alert-switch",
        role: "switch",
        key: which.alert,
        disabled: which.disabled,
        "aria-checked": which.on,
        "aria-busy": changing === which.alert,
        onclick: () => flip(which),
      },
      h("span", null, which.label, " ", h("small", null, which.help)),
    );

  function draw() {
    const problem = h("p", { class: "caution", role: "status" }, failure || obstacle());
    morph(element, switches(preparing).map(button), problem);
  }

  prepare();
  return element;
}
