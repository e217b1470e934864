/** The table for Matches. It draws the view and offers the legal moves. */

import { h, morph } from "../../shell/dom.js";
import { _ } from "../../shell/i18n.js";

/** @type {import("../../shell/contract.js").Mount<unknown, {left: number, active: number}>} */
export function mount(root, shell) {
  const row = h("div", { class: "matches", role: "img" });
  root.append(h("div", { class: "matches-table" }, row, shell.promptLine, shell.talk));
  return {
    update({ state, legal }) {
      row.setAttribute("aria-label", _("Matches left: {count}", { count: state.left }));
      const matches = Array.from({ length: state.left }, () => h("i"));
      morph(row, matches);
      const actions = legal.map((move) => ({
        move,
        label: _("Take {count}", { count: move.count }),
        run: () => shell.play(move),
      }));
      shell.prompt(_("{name} is to play.", { name: shell.nameOf(state.active) }), actions);
    },
    describe: ({ seat, count }) => ({
      seat,
      text: _("{name} takes {count}.", { name: shell.nameOf(seat), count }),
    }),
    ending: ({ state }) => ({
      title: _("The last match"),
      body: h("p", null, _("{name} took it, and wins.", { name: shell.nameOf(state.active) })),
    }),
  };
}
