/** The home page: a name and one button open a table. */

import { request, roomPath } from "../shell/api.js";
import { introduce } from "../shell/guest.js";
import { onName } from "../shell/name-form.js";
import { reported } from "../shell/notices.js";

/**
 * @param {string} name
 * @param {DOMStringMap} box
 */
async function createRoom(name, { game, seats }) {
  await introduce(name);
  const { id } = await request("POST", "/rooms", { game, seats: Number(seats) });
  location.assign(roomPath(id));
}

const fields = document.querySelectorAll("input");
for (const field of fields) {
  field.addEventListener("input", () => {
    for (const other of fields) if (other !== field) other.value = field.value;
  });
}
for (const form of document.forms) {
  onName(form, (name) => reported(createRoom(name, form.dataset)));
  // Until now, submitting would only have reloaded the page.
  form.querySelector("button")?.removeAttribute("disabled");
}
