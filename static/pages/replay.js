/** A finished game's replay, opened on the move and the point of view that the address names. */

import { Projector } from "../replay/projector.js";
import { loadReel } from "../replay/reel.js";
import { Refusal } from "../shell/api.js";
import { required } from "../shell/dom.js";
import { loadGame, roomId, turnTo } from "./onlooker.js";

/** @param {string} name */
function numberInAddress(name) {
  const text = new URLSearchParams(location.search).get(name) ?? "";
  return /^\d+$/.test(text) ? Number(text) : null;
}

async function open() {
  const seat = numberInAddress("seat");
  // A link that names a seat which the table lacks still opens.
  const reel = loadReel(roomId, seat).catch((error) =>
    seat === null ? Promise.reject(error) : loadReel(roomId, null),
  );
  const [game, frames] = await Promise.all([loadGame(), reel]);
  new Projector(turnTo("table"), required("#bar-room"), game, frames, numberInAddress("move") ?? 0);
}

open().catch((error) => {
  turnTo(error instanceof Refusal && error.code === "not_finished" ? "unfinished" : "failure");
  if (!(error instanceof Refusal)) throw error;
});
