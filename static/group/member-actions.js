/** What an organiser can do to a member. */

import { choose } from "../shell/dialogs.js";
import { _ } from "../shell/i18n.js";
import { reported } from "../shell/notices.js";
import { askForName } from "./asking.js";
import { showWayBack } from "./way-back.js";

/**
 * @typedef {import("./types.js").Group} Group
 * @typedef {import("./types.js").Member} Member
 */

/**
 * @param {Group} group
 * @param {Member} member
 * @returns {import("../shell/contract.js").Action[]}
 */
export function actionsOn(group, { id, name, role }) {
  const { you } = group.doc;
  const own = id === you.id;
  const aboveMe = ["founder", "organiser"].includes(role) && !own && you.role !== "founder";
  if (!you.organises || aboveMe) return [];
  const path = `/members/${id}`;
  /** @param {string} wanted */
  const become = (wanted) => () => reported(group.request("PATCH", path, { role: wanted }));
  const rename = {
    label: _("Rename"),
    run: () => askForName(name, name, (typed) => group.request("PATCH", path, { name: typed })),
  };
  if (own) return [rename];
  if (role === "removed") return [{ label: _("Let back in"), run: become("member") }, rename];
  return [
    rename,
    {
      label: _("Give a way back"),
      detail: _("For a lost device. They get their place and their results here again."),
      run: () =>
        reported(group.request("POST", `${path}/way_back`).then((link) => showWayBack(name, link))),
    },
    role === "member"
      ? {
          label: _("Make a co-organiser"),
          detail: _("They can run meetings and look after members."),
          run: become("organiser"),
        }
      : { label: _("Make an ordinary member"), run: become("member") },
    {
      label: _("Remove from the group"),
      detail: _("Their results stay, and you can let them back in."),
      run: become("removed"),
    },
  ];
}

/**
 * @param {Group} group
 * @param {Member} member
 */
export function offerActions(group, member) {
  choose(member.name, actionsOn(group, member));
}
