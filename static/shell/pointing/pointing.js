/** Pointing at a live table: the viewer's own, and everyone's as the server tells it. */

import { Finger } from "./finger.js";
import { LIFE_MS, Pointers } from "./pointers.js";
import { teachOnce } from "./tip.js";

/**
 * @param {import("../net/room.js").Room} room
 * @param {HTMLElement} root The game's.
 * @param {import("../table/board.js").Board} board
 */
export function allowPointing(room, root, board) {
  const pointers = new Pointers(root, board, () => room.doc);
  const finger = new Finger(room, root, board);
  let teaching = 0;
  room.connection.hearPointing({
    pointed(pointed) {
      pointers.show(pointed);
      // Any sooner, the notice could cover what is being pointed at.
      clearTimeout(teaching);
      teaching = setTimeout(() => teachOnce(room.doc), LIFE_MS);
    },
    refused: (reason) => finger.refused(reason),
  });
  return { pointers, finger };
}
