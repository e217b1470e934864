/** Who is using this browser. The token itself is in a cookie that scripts cannot read. */

import { Refusal, request } from "./api.js";
import { remember } from "./cookies.js";

const KNOWN = "tablee_known";

/** The guest's name, or "" for someone who has not given one. */
export let guestName = document.documentElement.dataset.guest ?? "";

/** Another tab may have made a guest since this page loaded; a second would cost it its seats. */
function mayHaveGuest() {
  return guestName !== "" || document.cookie.split("; ").includes(`${KNOWN}=1`);
}

/**
 * @param {string} name
 * @returns {Promise<boolean>} Whether there was a guest to rename.
 */
async function rename(name) {
  try {
    await request("PATCH", "/guests/me", { name });
    return true;
  } catch (error) {
    if (error instanceof Refusal && error.code === "no_guest") return false;
    throw error;
  }
}

/**
 * Go by this name from now on.
 *
 * @param {string} name
 * @returns {Promise<boolean>} Whether sockets that are already open speak for someone else.
 */
export async function introduce(name) {
  const wasKnown = guestName !== "";
  const renamed = mayHaveGuest() && (await rename(name));
  if (!renamed) await request("POST", "/guests", { name });
  remember(KNOWN, "1");
  guestName = name;
  return !(wasKnown && renamed);
}
