/** One card's form, beside the card as the table will draw it. */

import { show } from "../shell/dialogs.js";
import { h, morph } from "../shell/dom.js";
import { _ } from "../shell/i18n.js";
import { drawFields, showValues } from "./fields.js";

/** @import { Draft } from "./draft.js" */
/** @import { Drawing, Field, Line, Values } from "./types.js" */

/**
 * A line that is not in the draft yet joins it at its first change.
 *
 * @param {Line} line
 * @param {{draft: Draft, field: Field, drawing: Drawing, onClose: () => void}} editor
 * @returns {() => void} What redraws it.
 */
export function openCard(line, { draft, field, drawing, onClose }) {
  const body = h("div", { class: "card-form" });
  const isNew = !draft.lines.includes(line);
  let touched = false;

  /** All that is done in one opening is undone at once. @param {() => void} change */
  function alter(change) {
    if (!touched) draft.checkpoint();
    if (!touched && isNew) draft.lines.push(line);
    touched = true;
    change();
    draft.commit();
  }

  /** @param {Values} row */
  function edit(row) {
    alter(() => {
      // The code has no field, and decides the picture.
      line.row = "id" in line.row ? { id: line.row.id, ...row } : row;
    });
    draft.judge(line);
  }

  /** @type {(label: string, change: () => void) => HTMLElement} */
  const ending = (label, change) => {
    const onclick = () => {
      // Undoing a removal must bring the card back as it last was.
      if (touched) draft.checkpoint();
      alter(change);
      close();
    };
    return h("button", { type: "button", class: "button", onclick }, label);
  };

  function draw() {
    const mistakes = isNew && !touched ? [] : line.mistakes;
    morph(
      body,
      h("div", { class: "card-preview" }, line.card && drawing.large(line.card)),
      h("div", { class: "card-fields" }, drawFields(field, line.row, edit, mistakes)),
      h(
        "footer",
        null,
        ending(_("Remove"), () => {
          draft.lines = draft.lines.filter((other) => other !== line);
        }),
        ending(line.aside ? _("Put back") : _("Set aside"), () => {
          line.aside = !line.aside;
        }),
        h("button", { type: "button", class: "button primary", onclick: () => close() }, _("Done")),
      ),
    );
    showValues(body);
  }

  draw();
  const close = show(isNew ? _("New card") : _("Change the card"), body, "card-dialog", onClose);
  draft.judge(line);
  return draw;
}
