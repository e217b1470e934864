/** Has a table announce its turns on Discord or Slack. The address is never shown again. */

import { actionButton, show } from "../dialogs.js";
import { h, morph } from "../dom.js";
import { _ } from "../i18n.js";
import { icon } from "../icons.js";
import { Refusal, request } from "../net/api.js";
import { describeWebhook } from "./webhook-words.js";

/** @import { Room } from "../net/room.js" */

/** @type {(() => void) | undefined} A page has one room, and so one such dialog. */
let openDialog;

/** @param {Room} room */
function standing({ doc }) {
  const { webhook } = doc.room;
  return webhook ? describeWebhook(webhook.service, webhook.lost) : "";
}

/**
 * The host's way to the dialog. Anyone else only learns where the table announces, if it does.
 *
 * @param {Room} room
 * @param {() => void} [before]
 */
export function webhookControl(room, before) {
  const detail = standing(room);
  if (!room.doc.you.host) {
    return detail && h("p", { class: "webhook-note", key: "webhook-note" }, icon("chat"), detail);
  }
  const label = _("Announce on Discord or Slack");
  const run = () => {
    openDialog ??= dialogFor(room);
    openDialog();
  };
  return actionButton({ key: "webhook", label, detail, icon: icon("chat"), run }, before);
}

function whereToFindIt() {
  return h(
    "details",
    { class: "small-print" },
    h("summary", null, _("Where do I find the address?")),
    h(
      "p",
      null,
      _("Discord: in the channel’s settings, choose Integrations, Webhooks, then New Webhook."),
    ),
    h("p", null, _("Slack: at api.slack.com/apps, create an app and turn on Incoming Webhooks.")),
  );
}

/** @param {(url: string) => void} connect */
function addressForm(connect) {
  const field = h("input", {
    class: "field",
    name: "url",
    required: true,
    inputmode: "url",
    autocomplete: "off",
    autocapitalize: "off",
    spellcheck: "false",
    placeholder: "https://…",
  });
  const onsubmit = (/** @type {Event} */ event) => {
    event.preventDefault();
    connect(field.value);
  };
  const label = h("label", null, _("The webhook’s address"), field);
  return h("form", { onsubmit }, label, h("button", { class: "button primary" }, _("Connect")));
}

/**
 * @param {Room} room
 * @returns {() => void} What opens it.
 */
function dialogFor(room) {
  const path = `/rooms/${room.id}/webhook`;
  const posted = _("A test message has been posted. Look for it in the channel.");
  const form = addressForm((url) => attempt(() => request("PUT", path, { url }), posted));
  const test = () => attempt(() => request("POST", `${path}/test`), posted);
  const remove = () => attempt(() => request("DELETE", path), _("The webhook has been removed."));
  const [summary, actions] = [h("p"), h("div", { class: "webhook-actions" })];
  const result = h("p", { role: "status", tabindex: -1 });
  const setUp = h("div", { class: "webhook-set-up" }, form, whereToFindIt());
  const advice = _(
    "Messages hold the players’ names and the table’s link. Someone who is at the table is announced only if they keep it waiting.",
  );
  const body = h(
    "div",
    { class: "webhook" },
    summary,
    setUp,
    actions,
    result,
    h("p", { class: "small-print" }, advice),
  );

  /** @type {(call: () => Promise<unknown>, success: string) => Promise<void>} */
  async function attempt(call, success) {
    if (form.hasAttribute("aria-busy")) return;
    form.setAttribute("aria-busy", "true");
    result.className = "soft";
    result.textContent = _("One moment…");
    try {
      await call();
      form.reset();
      result.textContent = success;
      // The control that was pressed may be about to go.
      result.focus();
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      result.className = "caution";
      result.textContent = error.message;
      result.scrollIntoView({ block: "nearest" });
    } finally {
      form.removeAttribute("aria-busy");
    }
  }

  function draw() {
    const { webhook } = room.doc.room;
    const working = webhook !== null && !webhook.lost;
    const pitch = _("Tell a channel whose turn it is, and how the game ends.");
    setUp.hidden = working;
    summary.className = webhook?.lost ? "caution" : "";
    morph(summary, standing(room) || pitch);
    morph(
      actions,
      working && actionButton({ label: _("Send a test message"), run: test }),
      webhook && actionButton({ label: _("Remove the webhook"), run: remove }),
    );
  }

  room.on("document", () => body.isConnected && draw());
  return () => {
    form.reset();
    result.textContent = "";
    draw();
    show(_("Announce on Discord or Slack"), body);
  };
}
