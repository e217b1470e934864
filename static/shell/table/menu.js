/** The Table menu: who is here, and everything that may be done beside playing. */

import { alertSettings } from "../alerts/alerts.js";
import { webhookControl } from "../alerts/webhook.js";
import { actionButton, choose, show } from "../dialogs.js";
import { h, morph, required } from "../dom.js";
import { _, pgettext } from "../i18n.js";
import { icon } from "../icons.js";
import { roomPath } from "../net/api.js";
import { offerDeviceLink } from "../people/devices.js";
import { backToGroup, organiserActions } from "../people/meeting.js";
import { players, spectators } from "../people/people.js";
import { invite, lockAction, mayPause, pauseAction } from "../people/seat-actions.js";
import { howToPoint } from "../pointing/tip.js";
import { endAction, lastRoundAction } from "./end-vote.js";
import { orderSwitches } from "./orders.js";

/** @import { Action } from "../contract.js" */

/** A phone's bar has no room for the page's own list of languages. */
function chooseLanguage() {
  const buttons = [...required(".languages").querySelectorAll("button")];
  choose(
    _("Language"),
    buttons.map((button) => ({ label: button.textContent ?? "", run: () => button.click() })),
  );
}

export class Menu {
  #room;
  #curtain;
  #showText;
  #body = h("div");
  #orders = h("div");
  #close = () => {};

  /**
   * @param {import("../net/room.js").Room} room
   * @param {import("./curtain.js").Curtain} curtain
   * @param {(() => void) | null} showText
   */
  constructor(room, curtain, showText) {
    this.#showText = showText;
    this.#room = room;
    this.#curtain = curtain;
    let held = String(room.doc.you.seats);
    room.on("document", ({ you }) => {
      // Whoever gains or gives up a seat wants to see the table next.
      if (String(you.seats) !== held) this.#close();
      held = String(you.seats);
      if (this.#body.isConnected) this.#draw();
    });
  }

  open() {
    this.#draw();
    const body = h("div", { class: "menu" }, this.#body, alertSettings(), this.#orders);
    this.#close = show(pgettext("menu", "Table"), body, "table-menu");
  }

  #draw() {
    const room = this.#room;
    const { you, room: table } = room.doc;
    const close = () => this.#close();
    const endings = [lastRoundAction(room), endAction(room), ...organiserActions(room)];
    const tip = howToPoint(room.doc);
    const label = table.locked ? _("Invite someone to watch") : _("Invite someone");
    const inviting = { label, icon: icon("link"), run: () => invite(room) };
    const moving = {
      label: _("Continue on another device"),
      icon: icon("phone"),
      run: offerDeviceLink,
    };
    morph(this.#orders, orderSwitches(room));
    morph(
      this.#body,
      players(room, close),
      spectators(room),
      tip && h("p", { class: "point-tip" }, tip),
      h(
        "div",
        { class: "menu-actions" },
        mayPause(room.doc) && actionButton(pauseAction(room), close),
        this.#showText &&
          actionButton({ label: _("Text view"), icon: icon("text"), run: this.#showText }, close),
        table.meeting
          ? backToGroup(table.meeting, "button action", icon("people"))
          : actionButton(inviting, close),
        you.guest && actionButton(moving, close),
        h(
          "a",
          { class: "button action", href: `${roomPath(room.id)}/screen`, target: "_blank" },
          icon("screen"),
          _("Show on a shared screen"),
        ),
        this.#curtain.applies && actionButton(this.#curtainAction()),
        actionButton({ label: _("Language"), icon: icon("globe"), run: chooseLanguage }, close),
        you.host && actionButton(lockAction(room)),
        endings.map((ending) => ending && actionButton(ending, close)),
        webhookControl(room, close),
      ),
    );
  }

  /** @returns {Action} */
  #curtainAction() {
    const { alone } = this.#curtain;
    return {
      key: "curtain",
      label: alone ? _("Hide hands between my seats") : _("I am playing alone: stop hiding hands"),
      icon: icon("eye"),
      run: () => {
        this.#curtain.alone = !alone;
        this.#draw();
      },
    };
  }
}
