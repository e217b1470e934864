/** A game's past positions: all of a finished one with its hands shown, or a page of any. */

import { request } from "../shell/net/api.js";
import { patched } from "../shell/net/patch.js";

/** @import { Doc } from "../shell/net/api.js" */
/** @import { GameEvent } from "../shell/contract.js" */
/** @typedef {{seq: number, doc: Doc, events: GameEvent[]}} Frame */
/** @typedef {{seq: number, ops: import("../shell/net/patch.js").Operation[], events: GameEvent[]}} Step */

/**
 * @param {Doc} doc
 * @param {number | null} seat
 * @returns {Doc} One that asks nothing of its viewer, even if they played.
 */
function readOnly(doc, seat) {
  const you = { ...doc.you, seats: [], seat };
  return { ...doc, you, owing: [], legal: [], decision: null, clocks: [] };
}

/**
 * Patched documents share what did not change, so keeping them all is cheap, and any jump is instant.
 *
 * @param {string} roomId
 * @param {number | null} seat
 * @returns {Promise<Frame[]>} The start, then the position after each move.
 */
export async function loadPositions(roomId, seat) {
  return framesOf(await request("GET", `/rooms/${roomId}/replay?seat=${seat ?? 0}`), seat);
}

/**
 * @param {{seq: number, document: Doc, events?: GameEvent[], steps: Step[]}} replay Or a page of
 *   history.
 * @param {number | null} seat
 * @returns {Frame[]}
 */
export function framesOf(replay, seat) {
  let doc = replay.document;
  const frames = [{ seq: replay.seq, doc: readOnly(doc, seat), events: replay.events ?? [] }];
  for (const { seq, ops, events } of replay.steps) {
    doc = patched(doc, ops);
    frames.push({ seq, doc: readOnly(doc, seat), events });
  }
  return frames;
}

/**
 * The frame that was on the table at an entry. Chat has none of its own.
 *
 * @param {Frame[]} frames
 * @param {number} seq
 */
export function frameAt(frames, seq) {
  return Math.max(frames.filter((frame) => frame.seq <= seq).length - 1, 0);
}
