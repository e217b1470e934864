/** Where a way back into a group arrives. Nothing changes until its button is pressed. */

import { h, required } from "../shell/dom.js";
import { _ } from "../shell/i18n.js";
import { Refusal, request, root } from "../shell/net/api.js";
import { guestName, introduce } from "../shell/net/guest.js";
import { reported } from "../shell/notices.js";

const main = required("main");
const code = location.hash.slice(1);

/** @param {string} name */
async function claim(name) {
  if (!guestName()) await introduce(name);
  const { id } = await request("POST", "/ways_back/claim", { code });
  location.replace(`${root}/g/${id}`);
}

/** @param {{group: string, name: string, replaces: string | null}} preview */
function offer({ group, name, replaces }) {
  async function onclick() {
    button.disabled = true;
    button.disabled = await reported(claim(name));
  }

  const label = _("Continue as {name}", { name });
  const button = h("button", { class: "button primary large", onclick }, label);
  const merging = _("You also joined as {name}. The two will become one member.", {
    name: replaces ?? "",
  });
  main.append(
    h(
      "p",
      { class: "soft" },
      _("This device takes the place of {name} in “{group}”.", { name, group }),
    ),
    h("p", { class: "caution" }, replaces !== null && merging),
    button,
  );
}

/** @param {unknown} error */
function explain(error) {
  if (!(error instanceof Refusal)) throw error;
  main.append(
    h("p", { role: "alert" }, error.message),
    h("a", { class: "button", href: `${root}/` }, _("Back to the games")),
  );
}

addEventListener("hashchange", () => location.reload());
request("POST", "/ways_back/preview", { code }).then(offer, explain);
