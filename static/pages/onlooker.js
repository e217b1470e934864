/** What the replay and the shared screen both do with `onlooker.html`. */

import { h, required, seatColour } from "../shell/dom.js";
import { describeTableEvent } from "../shell/log/room-events.js";
import { request } from "../shell/net/api.js";
import { namesOf } from "../shell/people/seats.js";

/** The room's events without which the game's own would not make sense. */
const INTERRUPTIONS = [
  "move_undone",
  "timed_out",
  "bot_planned",
  "bot_replied",
  "hint_taken",
  "turn_proposed",
  "game_abandoned",
  "game_stopped",
  "last_round_called",
  "time_called",
  "game_rewound",
];

const page = required("#room");

export const { id: roomId = "", url: roomUrl = "" } = page.dataset;

/** What a `Board` needs of the room's game. */
export async function loadGame() {
  const [{ mount }, components] = await Promise.all([
    import(page.dataset.module ?? ""),
    request("GET", `/rooms/${roomId}/components`),
  ]);
  return { mount, components };
}

/** @param {string} id The part of the page to show, in place of the others. */
export function turnTo(id) {
  for (const part of page.querySelectorAll(":scope > div")) {
    part.toggleAttribute("hidden", part.id !== id);
  }
  document.body.classList.toggle("at-table", id === "table");
  return required(`#${id}`);
}

/**
 * @param {import("../shell/table/board.js").Board} board
 * @param {import("../shell/contract.js").Seat[]} seats As they were then.
 * @param {import("../shell/contract.js").GameEvent[]} events
 */
export function linesOf(board, seats, events) {
  return events.flatMap(
    (event) =>
      (INTERRUPTIONS.includes(event.type)
        ? describeTableEvent(event, namesOf(seats))
        : board.describe(event, seats)) ?? [],
  );
}

/** @param {import("../shell/contract.js").LogLine} line */
export function logLine({ text, seat, tone }) {
  const style = typeof seat === "number" ? seatColour(seat) : null;
  return h("p", { class: ["log-line", tone], style }, text);
}
