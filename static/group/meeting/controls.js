/** What an organiser does to all the tables at once. */

import { choose, show } from "../../shell/dialogs.js";
import { h } from "../../shell/dom.js";
import { _, list } from "../../shell/i18n.js";
import { icon, iconButton } from "../../shell/icons.js";
import { randomId } from "../../shell/net/api.js";
import { notice, reported } from "../../shell/notices.js";
import { onName } from "../../shell/people/name-form.js";
import { confirmThen } from "../asking.js";
import { tableName } from "./words.js";

/** @import { Group } from "../types.js" */
/** @import { Meeting, Table } from "./types.js" */

/** @typedef {(path: string, body?: object, method?: "PATCH" | "DELETE") => Promise<void>} Send */

/** @type {(group: Group, meeting: Meeting) => Send} */
export const sender = (group, meeting) => async (path, body, method) => {
  const answer = await group.request(method ?? "POST", `/meetings/${meeting.id}${path}`, body);
  if (answer?.failed?.length) {
    notice(
      _("No answer from {tables}. Try again.", { tables: list(answer.failed.map(tableName)) }),
    );
  }
};

/** @param {Send} send */
function askForMessage(send) {
  const field = h("input", {
    class: "field large",
    name: "name",
    required: true,
    maxlength: 500,
    autocomplete: "off",
    "aria-label": _("Message"),
  });
  const button = h("button", { class: "button primary large" }, _("Send"));
  const form = h("form", { class: "name-form" }, field, button);
  // The same words sent again reach only the tables that missed them.
  let message = { id: "", text: "" };
  onName(form, async (text) => {
    if (text !== message.text) message = { id: randomId(), text };
    if (await reported(send("/message", message))) close();
  });
  const close = show(_("A message to all the tables"), form);
  field.focus();
}

/** @param {Send} send */
function confirmFinish(send) {
  const detail = _("Each table plays its round to the end.");
  const answer = { label: _("Finish this round, then score"), detail };
  confirmThen(_("Finish all the games?"), answer, () => send("/finish"));
}

/** @param {Send} send */
function confirmStop(send) {
  const detail = _("Each game is ranked as it stands, and nobody wins.");
  confirmThen(_("Stop all the games now?"), { label: _("Stop now"), detail }, () => send("/stop"));
}

/** @type {(send: Send, meeting: Meeting, another: () => void) => void} */
function offerMore(send, meeting, another) {
  const waiting = meeting.tables.every(({ status }) => ["waiting", "gone"].includes(status));
  /** @type {(label: string, by: string) => import("../../shell/contract.js").Action} */
  const again = (label, by) => ({
    label,
    run: () => reported(send("/seating", { type: "deal_again", by })),
  });
  const cancel = { label: _("Cancel the meeting"), detail: _("Its tables are deleted.") };
  const beforeStart = [
    again(_("Deal again at random"), "random"),
    again(_("Deal again by rating"), "rating"),
    {
      label: cancel.label,
      run: () =>
        confirmThen(_("Cancel this meeting?"), cancel, () => send("", undefined, "DELETE")),
    },
  ];
  const fullScreen = {
    label: _("Fill the screen"),
    run: () => document.documentElement.requestFullscreen(),
  };
  choose(_("Meeting"), [
    {
      label: meeting.chat ? _("Turn the chat off") : _("Turn the chat on"),
      run: () => reported(send("", { chat: !meeting.chat }, "PATCH")),
    },
    ...(waiting ? beforeStart : [{ label: _("Stop now"), run: () => confirmStop(send) }]),
    { label: _("Deal another game"), detail: _("This one carries on."), run: another },
    ...(document.fullscreenEnabled && !document.fullscreenElement ? [fullScreen] : []),
  ]);
}

/**
 * @param {Send} send
 * @param {Meeting} meeting
 * @param {Table[]} tables
 * @param {() => void} another Shows the form for another meeting.
 */
export function controls(send, meeting, tables, another) {
  /** @type {(does: string, sign: Node, label: string, run: () => void, main?: boolean) => Node} */
  const button = (does, sign, label, run, main) => {
    // The rest of a double tap must not press the button that takes this one's place.
    const onclick = (/** @type {MouseEvent} */ click) => click.detail < 2 && run();
    const classes = ["button", main && "primary"];
    return h("button", { class: classes, "data-do": does, onclick }, sign, label);
  };
  const post = (/** @type {string} */ path) => () => reported(send(path));
  const has = (/** @type {string} */ wanted) => tables.some(({ status }) => status === wanted);
  const running = tables.filter(({ status }) => ["playing", "paused"].includes(status));
  const closing = running.length > 0 && running.every((table) => table.last_round);
  return h(
    "div",
    { class: "meeting-controls" },
    has("waiting") && button("start", icon("play"), _("Start the games"), post("/start"), true),
    has("playing") && button("pause", icon("pause"), _("Pause"), post("/pause")),
    has("paused") && button("resume", icon("play"), _("Resume"), post("/resume"), true),
    running.length > 0 && [
      button("message", icon("chat"), _("Message"), () => askForMessage(send)),
      closing
        ? button("stop", icon("flag"), _("Stop now"), () => confirmStop(send))
        : button("finish", icon("flag"), _("Finish"), () => confirmFinish(send)),
    ],
    iconButton("more", _("More"), {
      key: "more",
      "data-do": "more",
      "aria-haspopup": "dialog",
      onclick: () => offerMore(send, meeting, another),
    }),
  );
}
