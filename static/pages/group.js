/** A group's page: a stranger is asked for a name, and a member gets the group. */

import { admit } from "../group/door.js";
import { openGroup } from "../group/shell.js";
import { required } from "../shell/dom.js";
import { root } from "../shell/net/api.js";

const main = required("#group");
const { id = "", linkKey = "", site = "", first } = main.dataset;

// A code can be renewed, so a reload or a bookmark must not depend on it.
if (!location.pathname.endsWith(`/g/${id}`)) {
  history.replaceState(null, "", `${root}/g/${id}${linkKey && `?key=${linkKey}`}`);
}

if (first) openGroup(main, JSON.parse(first), site);
else {
  admit(id, linkKey, (doc) => {
    required("#door").remove();
    openGroup(main, doc, site).focus();
  });
}
