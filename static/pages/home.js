/** The home page: a name and one button open a table. */

import { offerGuides } from "../learn/begin.js";
import { required } from "../shell/dom.js";
import { roomPath } from "../shell/net/api.js";
import { introduce } from "../shell/net/guest.js";
import { found } from "../shell/net/passphrase.js";
import { reported } from "../shell/notices.js";
import { onName } from "../shell/people/name-form.js";
import { offerBots } from "./against-bots.js";
import { DeckPicker } from "./deck-picker.js";
import { offerImport } from "./importer.js";
import { listMyGames } from "./my-games.js";
import { offerGroups } from "./start-group.js";
import { askForCodeOrLink } from "./way-in.js";

/**
 * @param {string} name
 * @param {DOMStringMap} box
 * @param {DeckPicker | null} picker
 */
async function createRoom(name, { game, seats }, picker) {
  await introduce(name);
  const deck = await picker?.digest();
  if (deck === false) return;
  const { id } = await found("/rooms", { game, seats: Number(seats), deck });
  location.assign(roomPath(id));
}

const fields = [...document.querySelectorAll("input")].filter(({ name }) => name === "name");

const typedName = () => fields[0]?.value.trim();

async function identify() {
  const name = typedName();
  if (name) await introduce(name);
  return Boolean(name);
}

for (const field of fields) {
  field.addEventListener("input", () => {
    for (const other of fields) if (other !== field) other.value = field.value;
  });
}
/** @type {Map<string | undefined, DeckPicker | null>} */
const pickers = new Map();
for (const form of document.forms) {
  const details = form.closest(".box")?.querySelector("details");
  const picker = details ? DeckPicker.inPage(details, identify) : null;
  pickers.set(form.dataset.game, picker);
  onName(form, (name) => reported(createRoom(name, form.dataset, picker)));
  // Until now, submitting would only have reloaded the page.
  form.querySelector("button")?.removeAttribute("disabled");
}
offerBots(typedName, pickers);
offerGuides(typedName, pickers);
offerImport(identify);
offerGroups(typedName);
required("#way-in").addEventListener("click", askForCodeOrLink);
if (document.getElementById("my-games")) listMyGames();
