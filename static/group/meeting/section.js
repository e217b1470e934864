/** The section that shows a meeting that is on, the form for a new one, or what came of one. */

import { h, morph } from "../../shell/dom.js";
import { _, ngettext } from "../../shell/i18n.js";
import { icon } from "../../shell/icons.js";
import { reported } from "../../shell/notices.js";
import { mountReport } from "../report/report.js";
import { mountSetup } from "../setup/form.js";
import { mountOverview } from "./overview.js";
import { placeParts } from "./place.js";
import { usher } from "./usher.js";
import { dateOf, gameOf, statusName } from "./words.js";

/** @import { Group, GroupDocument, Section } from "../types.js" */
/** @import { Meeting } from "./types.js" */

const NEW = "new";
const PAGE = 20;

/** @param {Meeting} meeting */
const isOn = ({ status }) => status !== "finished";

/** One that was closed before its start has nothing to show. @param {Meeting} meeting */
const isPast = (meeting) => !isOn(meeting) && meeting.finished > 0;

/** @param {GroupDocument} doc */
function byDefault({ meetings, table, you }) {
  // An organiser who comes back another day has come to deal.
  const relevant = meetings.filter(({ recent }) => recent || !you.organises);
  const [on, past] = [relevant.filter(isOn), relevant.find(isPast)];
  return (on.find(({ id }) => id === table?.meeting) ?? on[0] ?? past)?.id ?? NEW;
}

/** For the form, so that it does not tick those who are in mid-game. @param {GroupDocument} doc */
function withBusyAway(doc) {
  const tables = doc.meetings.flatMap(({ recent, tables }) => (recent ? tables : []));
  const running = tables.filter(({ status }) => status === "playing" || status === "paused");
  const busy = new Set(running.flatMap(({ guests }) => guests));
  const members = doc.members.map((m) => (busy.has(m.guest) ? { ...m, present: false } : m));
  return { ...doc, members };
}

/** @type {Section["mount"]} */
function mount(element, group) {
  const [tabs, overview, place, setup, heading, report, history] = [
    h("div", { class: "meeting-switch" }),
    h("div", { class: "meeting-overview" }),
    h("div", { class: "meeting-own" }),
    h("div", { class: "meeting-setup" }),
    h("h2", { class: "meeting-heading", tabindex: -1 }),
    h("div", { class: "meeting-report" }),
    h("section", { class: "meeting-history" }),
  ];
  element.append(tabs, overview, place, setup, heading, report, history);
  /** @type {Group} */
  const forSetup = {
    ...group,
    get doc() {
      return withBusyAway(group.doc);
    },
  };
  const drawOverview = mountOverview(overview, group, () => turnTo(NEW));
  /** @type {ReturnType<typeof mountSetup> | undefined} */
  let drawSetup;
  const drawReport = mountReport(report, group);
  let chosen = byDefault(group.doc);
  let latest = group.doc.meetings[0]?.created_at ?? "";
  /** Those that the document no longer lists. @type {Meeting[]} */
  let earlier = [];
  let exhausted = false;

  /** @param {string} id */
  function turnTo(id) {
    chosen = id;
    draw(group.doc);
    scrollTo(0, 0);
    if (!heading.hidden) heading.focus({ preventScroll: true });
  }

  async function fetchEarlier() {
    const skip = PAGE + earlier.length;
    const page = await group.request("GET", `/meetings?skip=${skip}`);
    if (skip !== PAGE + earlier.length) return;
    [earlier, exhausted] = [[...earlier, ...page], page.length < PAGE];
    draw(group.doc);
  }

  /** @type {(id: string, label: import("../../shell/dom.js").Child) => HTMLElement} */
  function choice(id, label) {
    const onclick = () => turnTo(id);
    const attributes = { key: id, class: "button", "aria-current": id === chosen, onclick };
    return h("button", attributes, label);
  }

  /** @type {(doc: GroupDocument, past: Meeting[]) => import("../../shell/dom.js").Child} */
  function historyParts(doc, past) {
    const row = (/** @type {Meeting} */ meeting) =>
      choice(meeting.id, [
        h("strong", null, gameOf(doc, meeting)),
        h("span", null, dateOf(meeting)),
        h("small", null, ngettext("{n} table", "{n} tables", meeting.finished)),
      ]);
    const onclick = () => reported(fetchEarlier());
    return [
      h("h2", null, _("Past meetings")),
      past.map(row),
      doc.meetings.length >= PAGE &&
        !exhausted &&
        h("button", { key: "more", class: "button quiet", onclick }, _("Earlier meetings")),
    ];
  }

  /** @param {GroupDocument} doc */
  function draw(doc) {
    const { organises } = doc.you;
    const listed = new Set(doc.meetings.map(({ id }) => id));
    const all = [...doc.meetings, ...earlier.filter(({ id }) => !listed.has(id))];
    const [on, past] = [doc.meetings.filter(isOn), all.filter(isPast)];
    const [newest] = doc.meetings;
    if (newest && newest.created_at > latest) {
      [chosen, latest] = [organises ? newest.id : byDefault(doc), newest.created_at];
    }
    const known = [...on, ...past];
    if (chosen === NEW ? !organises : !known.some(({ id }) => id === chosen)) {
      chosen = organises && on.length === 0 ? NEW : byDefault(doc);
    }
    const meeting = known.find(({ id }) => id === chosen);
    const live = meeting !== undefined && isOn(meeting);

    morph(
      tabs,
      (on.length > 1 || !live) &&
        on.map((each) => choice(each.id, `${gameOf(doc, each)} · ${statusName(each.status)}`)),
      organises && meeting && !live && choice(NEW, [icon("plus"), _("New meeting")]),
    );
    overview.hidden = !(live && organises);
    place.hidden = !live || organises;
    setup.hidden = meeting !== undefined || !organises;
    heading.hidden = report.hidden = live || !meeting;
    history.hidden = past.every((each) => each === meeting);
    if (!history.hidden) morph(history, historyParts(doc, past));
    if (!meeting) {
      if (!organises) return;
      drawSetup ??= mountSetup(setup, forSetup);
      drawSetup(forSetup.doc);
    } else if (!live) {
      morph(heading, gameOf(doc, meeting), " ", h("small", null, dateOf(meeting)));
      drawReport(meeting);
    } else if (organises) drawOverview(meeting);
    else morph(place, placeParts(doc, meeting));
  }

  return draw;
}

/** @type {Section} */
export const meeting = {
  id: "meeting",
  title: () => _("Meeting"),
  shown: ({ you, meetings }) => you.organises || meetings.some((m) => isOn(m) || isPast(m)),
  opens: ({ meetings }) => meetings.some((m) => m.recent && (isOn(m) || isPast(m))),
  mount,
  follow: usher,
};
