/** The section for what is seldom done: renaming, closing, renewing, leaving and deleting. */

import { actionButton } from "../shell/dialogs.js";
import { h, morph } from "../shell/dom.js";
import { _ } from "../shell/i18n.js";
import { root } from "../shell/net/api.js";
import { notice, reported } from "../shell/notices.js";
import { offerDeviceLink } from "../shell/people/devices.js";
import { offerRecoveryCode } from "../shell/people/recovery.js";
import { askForName, confirmThen } from "./asking.js";

/** @typedef {import("./types.js").Group} Group */

const goHome = () => location.assign(`${root}/`);

/**
 * A button that asks first.
 *
 * @param {string} question
 * @param {{key: string, label: string, detail: string}} words
 * @param {() => Promise<unknown>} act
 */
function weighty(question, words, act) {
  return actionButton({ ...words, run: () => confirmThen(question, words, act) });
}

/** @param {Group} group */
function forOrganisers({ doc, request }) {
  return [
    h(
      "button",
      {
        class: "alert-switch",
        role: "switch",
        "aria-checked": doc.open,
        onclick: () => reported(request("PATCH", "", { open: !doc.open })),
      },
      h(
        "span",
        null,
        _("Let new members join"),
        h("small", null, _("Those who have joined can always come back.")),
      ),
    ),
    actionButton({
      key: "rename",
      label: _("Rename the group"),
      run: () =>
        askForName(_("Rename the group"), doc.name, (name) => request("PATCH", "", { name })),
    }),
    weighty(
      _("Replace the link and the code?"),
      {
        key: "renew",
        label: _("Renew the link and the code"),
        detail: _("The old ones will let nobody new in. Members stay."),
      },
      () => request("POST", "/renew").then(() => notice(_("The link and the code are new."))),
    ),
  ];
}

/** @param {Group} group */
function waysOut({ doc, request }) {
  const founder = doc.you.role === "founder";
  const heir = doc.members.find(({ role }) => role === "organiser");
  const detail =
    founder && heir
      ? _("{name} becomes the main organiser.", { name: heir.name })
      : _("Your results stay in the group.");
  return [
    (!founder || heir) &&
      weighty(_("Leave this group?"), { key: "leave", label: _("Leave the group"), detail }, () =>
        request("DELETE", "/members/me").then(goHome),
      ),
    founder &&
      weighty(
        _("Delete this group, with its tables and their results? This cannot be undone."),
        {
          key: "delete",
          label: _("Delete the group"),
          detail: _("Its members, tables and results are erased for everyone."),
        },
        () => request("DELETE").then(goHome),
      ),
  ];
}

/** @type {import("./types.js").Section} */
export const settings = {
  id: "settings",
  title: () => _("Settings"),
  mount: (element, group) => (doc) =>
    morph(
      element,
      h(
        "div",
        { class: "choices panel" },
        doc.you.organises && forOrganisers(group),
        actionButton({ key: "device", label: _("Play on another device"), run: offerDeviceLink }),
        actionButton({
          key: "recovery",
          label: _("Recovery code"),
          detail: _("It brings back your place here if this browser forgets you."),
          run: () => reported(offerRecoveryCode()),
        }),
        waysOut(group),
      ),
    ),
};
