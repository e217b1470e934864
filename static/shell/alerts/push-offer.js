/** Offers Web Push to someone who sits at a slow table: once for each table, until they say no. */

import { actionButton, show } from "../dialogs.js";
import { h } from "../dom.js";
import { _ } from "../i18n.js";
import { notice, reported } from "../notices.js";
import { offerDeviceLink } from "../people/devices.js";
import { isPushing, needsInstalling, readyToPush, setPushing } from "./notifications.js";
import { firstOfferAt, hasRefused, wish } from "./wishes.js";

/** @import { Action } from "../contract.js" */
/** @import { Room } from "../net/room.js" */

/** @typedef {import("../table/banner.js").Matter & {refusal: Action}} Offer */

/** From this long for a decision, nobody waits at the table. */
export const SLOW_FROM = 3600;

/** @type {"unconsidered" | "preparing" | "open" | "subscribing" | "closed"} A page has one room. */
let stage = "unconsidered";
/** The lobby's, and then the table's: an offer that is still open follows the player there. */
let redraw = () => {};

/** @param {typeof stage} next */
function moveTo(next) {
  stage = next;
  redraw();
}

/** @param {Room} room */
function applies({ doc: { you, room } }) {
  const atSlowTable = you.seats.length > 0 && room.options.turn_seconds >= SLOW_FROM;
  return atSlowTable && !hasRefused("push") && !isPushing();
}

/** @param {Room} room */
async function consider(room) {
  stage = "preparing";
  const possible = await (needsInstalling() || readyToPush());
  // The host may have been trying each timer in turn.
  if (!applies(room)) moveTo("unconsidered");
  else moveTo(possible && firstOfferAt(room.id) ? "open" : "closed");
}

async function accept() {
  const subscribing = setPushing(true);
  moveTo("subscribing");
  if (await reported(subscribing)) notice(_("You will be notified when it is your turn."));
  moveTo("closed");
}

function refuse() {
  wish("push", false);
  moveTo("closed");
}

/** The app has cookies of its own, so it does not know the player yet. */
function explainInstalling() {
  const steps = [
    _("In the browser’s Share menu, choose “Add to Home Screen”."),
    _("Open Tablée from there, choose “Code or link”, and type the code that you get below."),
    _("Open this table in the app, and accept its notifications."),
  ].map((step) => h("li", null, step));
  const getCode = { label: _("Get my code"), primary: true, run: offerDeviceLink };
  const button = actionButton(getCode, () => close());
  const body = h("div", { class: "installing" }, h("ol", null, steps), button);
  const close = show(_("Notifications on an iPhone or iPad"), body);
}

/**
 * The offer, if it is to be shown now.
 *
 * @param {Room} room
 * @param {() => void} onChange Called when it is time to ask again.
 * @returns {Offer[]}
 */
export function pushOffer(room, onChange) {
  redraw = onChange;
  if (stage === "closed" || !applies(room)) return [];
  if (stage === "unconsidered") consider(room);
  if (stage !== "open" && stage !== "subscribing") return [];
  const [text, action] = needsInstalling()
    ? [
        _("To be notified of your turns, add this site to the Home Screen."),
        { label: _("Show me how"), run: explainInstalling },
      ]
    : [
        _("Get a notification when it is your turn?"),
        { label: _("Notify me"), disabled: stage === "subscribing", run: accept },
      ];
  const refusal = { label: _("No, thanks"), run: refuse };
  return [{ key: "push", sign: "bell", text, actions: [action], refusal, optional: true }];
}
