/** Who is using this browser. The token itself is in a cookie that scripts cannot read. */

import { ask } from "../dialogs.js";
import { _ } from "../i18n.js";
import { Refusal, request } from "./api.js";

/** A cookie that the server sets beside the token's. */
const KNOWN = "tablee_known";

let current = document.documentElement.dataset.guest ?? "";

/** The guest's name, or "" for someone who has not given one. */
export function guestName() {
  return current;
}

/**
 * Another tab may have made a guest since this page loaded; a second would cost it its seats.
 *
 * @returns {Promise<string | null>}
 */
async function nameOnRecord() {
  if (current === "" && !document.cookie.split("; ").includes(`${KNOWN}=1`)) return null;
  try {
    return (await request("GET", "/guests/me")).name;
  } catch (error) {
    if (error instanceof Refusal && error.code === "no_guest") return null;
    throw error;
  }
}

/**
 * A new name changes every past game, and a device is often lent.
 *
 * @param {string} before
 * @param {string} name
 */
async function isSamePerson(before, name) {
  if ((await request("GET", "/guests/me/rooms")).length === 0) return true;
  const names = { before, name };
  const answer = await ask(_("Is {name} a new name, or a new person?", names), [
    {
      value: true,
      label: _("A new name for {before}", names),
      detail: _("It replaces “{before}” in all your games, past ones too.", names),
    },
    {
      value: false,
      label: _("A new person"),
      detail: _("The games of {before} keep their name, but this device loses its seats.", names),
    },
  ]);
  if (answer === null) throw new Refusal("cancelled", _("You are still {before}.", names));
  return answer;
}

/**
 * Go by this name from now on.
 *
 * @param {string} name
 * @returns {Promise<boolean>} Whether sockets that are already open speak for someone else.
 */
export async function introduce(name) {
  const wasKnown = current !== "";
  const before = await nameOnRecord();
  const same = before !== null && (before === name || (await isSamePerson(before, name)));
  if (!same) await request("POST", "/guests", { name });
  else if (before !== name) await request("PATCH", "/guests/me", { name });
  current = name;
  return !(wasKnown && same);
}
