/** A room's page: its lobby, then its table. */

import { openLobby } from "../lobby/lobby.js";
import { keepFocus } from "../shell/access/focus.js";
import { morph, required } from "../shell/dom.js";
import { _ } from "../shell/i18n.js";
import { Chat } from "../shell/log/chat.js";
import { Refusal, request } from "../shell/net/api.js";
import { Room } from "../shell/net/room.js";
import { leaveWhenMoved } from "../shell/people/meeting.js";
import { announcement } from "../shell/table/banner.js";
import { openTable } from "../shell/table/table.js";

/** Most drops heal sooner than this, and are not worth a word. */
const MENTION_LOSS_AFTER = 700;
const RETRY_AFTER = 2000;

const page = required("#room");
const { id = "", url = "", game = "", module = "" } = page.dataset;
const room = new Room(id, url, JSON.parse(game));
const chat = new Chat(room);
keepFocus();
leaveWhenMoved(room);

/** @returns {Promise<unknown>} */
async function loadComponents() {
  for (;;) {
    try {
      return await request("GET", `/rooms/${id}/components`);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      await new Promise((resolve) => setTimeout(resolve, RETRY_AFTER));
    }
  }
}

async function sitDown() {
  const [{ mount }, components] = await Promise.all([import(module), loadComponents()]);
  const typing = chat.element.querySelector("input:focus");
  const root = required("#table");
  required("#lobby").remove();
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
  required("#loading").hidden = true;
  root.hidden = false;
  document.body.classList.add("at-table");
  openTable(room, { root, bar: required("#bar-room"), chat, mount, components });
  if (typing instanceof HTMLElement) typing.focus({ preventScroll: true });
}

/** @param {unknown} error */
function showFailure(error) {
  for (const part of page.children) part.toggleAttribute("hidden", part.id !== "failure");
  throw error;
}

/** Nothing that could be pressed is left. */
function showGone() {
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
  for (const part of document.querySelectorAll(".skip-links, .rules-panel")) part.remove();
  morph(required("#connection"));
  required("#bar-room").replaceChildren(required("#bar-room h1"));
  page.replaceChildren(required("#gone"));
  required("#gone").hidden = false;
  document.body.classList.remove("at-table");
}

/** @type {"lobby" | "table" | null} */
let stage = null;
room.on("document", (doc) => {
  const previous = stage;
  stage = doc.room.status === "waiting" ? "lobby" : "table";
  if (stage === previous) return;
  if (stage === "table") {
    sitDown().catch(showFailure);
  } else {
    required("#loading").hidden = true;
    openLobby(room, chat);
  }
});

room.on("document", (doc) => {
  const [banner, text] = [required("#site-banner"), announcement(doc)];
  morph(banner, text);
  banner.hidden = !text;
});

let mention = 0;
room.on("status", (status, reason) => {
  if (status === "lost" && document.body.dataset.connection === "lost" && !reason) return;
  document.body.dataset.connection = status;
  const banner = required("#connection");
  clearTimeout(mention);
  if (status === "live" && !reason) return morph(banner);
  if (status === "gone") return showGone();
  const text = reason ?? _("Connection lost. Reconnecting…");
  mention = setTimeout(() => morph(banner, text), MENTION_LOSS_AFTER);
});
