/** Takes a member to their table when it starts, and asks for a seat if they are late. */

import { Refusal, roomPath } from "../../shell/net/api.js";

/** @import { Group, GroupDocument } from "../types.js" */

const RETRY_AFTER = 5000;

/** An organiser's larger screen may be the projector, and must keep the overview. */
const onPhone = () => matchMedia("(width < 700px), (height < 450px)").matches;

/**
 * Whether this tab has yet to go to a table. Whoever comes back from it has done so on purpose.
 *
 * @param {string} room
 * @param {boolean} news The table started while this page was open.
 */
function firstTime(room, news) {
  try {
    const been = sessionStorage.getItem(`went-to-${room}`);
    sessionStorage.setItem(`went-to-${room}`, "yes");
    return !been && (news || !document.referrer.includes(roomPath(room)));
  } catch {
    return news;
  }
}

/**
 * @param {Group} group
 * @returns {(doc: GroupDocument) => void}
 */
export function usher(group) {
  /** @type {string | null | undefined} */
  let playingAt;
  let asked = "";

  /** @param {GroupDocument} doc */
  function goToTable({ table, meetings, you }) {
    const before = playingAt;
    playingAt = table && table.status !== "waiting" ? table.room : null;
    if (!playingAt || playingAt === before || (you.organises && !onPhone())) return;
    const recent = meetings.some(({ id, recent }) => id === table?.meeting && recent);
    if (recent && firstTime(playingAt, before !== undefined)) location.assign(roomPath(playingAt));
  }

  /** @param {GroupDocument} doc */
  async function askForSeat({ late_for: late, meetings }) {
    // A seat can come free only if the tables change.
    const tables = JSON.stringify(meetings.filter(({ id }) => late.includes(id)));
    if (tables === asked) return;
    asked = tables;
    for (const id of late) {
      try {
        return void (await group.request("POST", `/meetings/${id}/seat`));
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        if (["busy", "unreachable", "not_stored", "rate_limited"].includes(error.code)) {
          asked = "";
          return void setTimeout(() => askForSeat(group.doc), RETRY_AFTER);
        }
      }
    }
  }

  return (doc) => {
    goToTable(doc);
    askForSeat(doc);
  };
}
