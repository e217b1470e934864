/** Pointing at a live table: the viewer's own, and everyone's as the server tells it. */

import { Finger } from "./finger.js";
import { Pointers } from "./pointers.js";
import { teachOnce } from "./tip.js";

/**
 * @param {import("../net/room.js").Room} room
 * @param {HTMLElement} root The game's.
 * @param {import("../table/board.js").Board} board
 */
export function allowPointing(room, root, board) {
  const pointers = new Pointers(root, board, () => room.doc);
  const finger = new Finger(room, root, board);
  room.connection.hearPointing({
    pointed(pointed) {
      pointers.show(pointed);
      teachOnce(room.doc);
    },
    refused: (reason) => finger.refused(reason),
  });
  return { pointers, finger };
}
