/** The section that shows who is here, and how others can join them. */

import { h, morph, seatColour } from "../shell/dom.js";
import { _, language, ngettext, pgettext } from "../shell/i18n.js";
import { invitationParts } from "./invitation.js";
import { actionsOn, offerActions } from "./member-actions.js";

/**
 * @typedef {import("./types.js").Group} Group
 * @typedef {import("./types.js").Member} Member
 */

const alphabet = new Intl.Collator(language, { numeric: true });

/** @param {Member} member */
function standing({ role, present }) {
  const roles = {
    founder: _("Main organiser"),
    organiser: _("Co-organiser"),
    removed: pgettext("member", "Removed"),
    member: "",
  };
  return [roles[role], present === false && pgettext("member", "Away")].filter(Boolean).join(" · ");
}

/**
 * @param {Group} group
 * @param {Member} member
 */
function tile(group, member) {
  const { id, name, present } = member;
  const colour = seatColour(Number.parseInt(id.slice(0, 4), 16));
  const parts = [
    h("span", { class: "group-initial", "aria-hidden": true }, [...name][0].toUpperCase()),
    h("span", null, h("bdi", null, name), " ", h("small", null, standing(member))),
  ];
  const classes = ["group-member", present && "present", id === group.doc.you.id && "own"];
  const onclick = () => offerActions(group, member);
  return h(
    "li",
    { key: id, style: colour },
    actionsOn(group, member).length > 0
      ? h("button", { class: classes, "aria-haspopup": "dialog", onclick }, parts)
      : h("div", { class: classes }, parts),
  );
}

/**
 * @param {Group} group
 * @param {Member[]} people
 */
function tiles(group, people) {
  const sorted = [...people].sort((a, b) => alphabet.compare(a.name, b.name));
  return h(
    "ul",
    { class: "group-people" },
    sorted.map((member) => tile(group, member)),
  );
}

/** @param {Group} group */
function rosterParts(group) {
  const { members, meetings, removed, you } = group.doc;
  const here = members.filter(({ present }) => present).length;
  const advice =
    members.length === 1
      ? _("Names appear here as people join.")
      : _("Choose a name to rename, help or remove someone.");
  return [
    h(
      "header",
      null,
      h("h2", null, ngettext("{n} member", "{n} members", members.length)),
      h(
        "span",
        { class: "chip good", role: you.organises ? "status" : null },
        ngettext("{n} is here", "{n} are here", here),
      ),
      you.organises &&
        h(
          "a",
          { class: "button primary", href: "#meeting", "data-do": "meeting" },
          meetings.some(({ status, recent }) => recent && status !== "finished")
            ? _("See the tables")
            : _("Set the tables"),
        ),
    ),
    tiles(group, members),
    you.organises && h("p", { class: "soft" }, advice),
    removed.length > 0 &&
      h("details", null, h("summary", null, _("Removed members")), tiles(group, removed)),
  ];
}

/** @type {import("./types.js").Section} */
export const members = {
  id: "members",
  title: () => _("Members"),
  mount(element, group) {
    const invitation = h("section", { class: "group-invitation panel" });
    const welcome = h("section", { class: "group-welcome panel" });
    const roster = h("section", { class: "group-roster panel" });
    element.append(invitation, welcome, roster);
    let drawn = "";
    return (doc) => {
      // Left alone while it is the same, so that a selected link stays selected.
      const wanted = JSON.stringify([doc.invitation, doc.open]);
      if (wanted !== drawn) {
        invitation.replaceChildren(
          ...(doc.invitation ? invitationParts(group, doc.invitation) : []),
        );
      }
      drawn = wanted;
      invitation.hidden = !doc.invitation;
      welcome.hidden = doc.you.organises;
      morph(
        welcome,
        h("h2", null, _("You are in, {name}.", { name: doc.you.name })),
        h("p", { class: "soft" }, _("Keep this page open while the organiser sets the tables.")),
      );
      morph(roster, rosterParts(group));
    };
  },
};
