/** Joining a group. */

import { required } from "../shell/dom.js";
import { _ } from "../shell/i18n.js";
import { Refusal, request } from "../shell/net/api.js";
import { guestName, introduce } from "../shell/net/guest.js";
import { onName } from "../shell/people/name-form.js";

const PATIENCE = 150_000;
const RETRY_AFTER = 3000;

/**
 * A hall full of phones shares one address, and may outrun the limit on new guests.
 *
 * @param {string} name
 * @param {() => void} onWait
 */
async function becomeGuest(name, onWait) {
  const until = Date.now() + PATIENCE;
  while (!guestName()) {
    try {
      await introduce(name);
    } catch (error) {
      const crowded = error instanceof Refusal && error.code === "rate_limited";
      if (!crowded || Date.now() > until) throw error;
      onWait();
      await new Promise((resolve) => setTimeout(resolve, RETRY_AFTER * (0.5 + Math.random())));
    }
  }
}

/**
 * @param {string} id
 * @param {string} key
 * @param {(doc: import("./types.js").GroupDocument) => void} enter
 */
export function admit(id, key, enter) {
  const form = document.getElementById("join");
  if (!(form instanceof HTMLFormElement)) return;
  const news = required("#door-news");
  const onWait = () => {
    news.textContent = _(
      "Many people are arriving at once. Stay here: you will be let in shortly.",
    );
  };
  onName(form, async (name) => {
    news.textContent = "";
    try {
      await becomeGuest(name, onWait);
      await request("POST", `/groups/${id}/members`, { name, key });
      enter(await request("GET", `/groups/${id}`));
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      news.textContent = error.message;
    }
  });
  form.querySelector("button")?.removeAttribute("disabled");
}
