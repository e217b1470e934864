/** Saving the settings as a preset, and looking after the one that is chosen. */

import { h } from "../../shell/dom.js";
import { _ } from "../../shell/i18n.js";
import { request } from "../../shell/net/api.js";
import { notice, reported } from "../../shell/notices.js";
import { askForName, confirmThen } from "../asking.js";
import { fromPreset, offered } from "./choices.js";

/** @import { Group } from "../types.js" */
/** @import { Draft } from "./draft.js" */

/**
 * @param {Group} group
 * @param {Draft} draft
 * @param {() => void} done
 */
export function presetButtons(group, draft, done) {
  const path = `/groups/${group.doc.id}/presets`;
  const preset = group.doc.presets.find(({ id }) => id === draft.choice.key);

  async function saveAs() {
    const setup = await draft.settled();
    if (!setup) return;
    askForName(_("The preset’s name"), "", async (name) => {
      draft.choose(fromPreset(draft.stock, await request("POST", path, { ...setup, name })));
      done();
    });
  }

  async function update() {
    const setup = await draft.settled();
    if (!setup || !(await reported(request("PUT", `${path}/${preset?.id}`, setup)))) return;
    done();
    notice(_("The preset is saved."));
  }

  function rename() {
    askForName(_("The preset’s name"), preset?.name ?? "", (name) =>
      request("PATCH", `${path}/${preset?.id}`, { name }),
    );
  }

  function remove() {
    const answer = { label: _("Delete the preset"), detail: _("It goes for every organiser.") };
    confirmThen(_("Delete “{name}”?", { name: preset?.name ?? "" }), answer, async () => {
      await request("DELETE", `${path}/${preset?.id}`);
      const presets = group.doc.presets.filter(({ id }) => id !== preset?.id);
      const { usual } = offered(draft.stock, { ...group.doc, presets });
      if (usual) draft.choose(usual);
      done();
    });
  }

  /** @type {(key: string, label: string, onclick: () => unknown, disabled?: boolean) => Node} */
  const button = (key, label, onclick, disabled) =>
    h("button", { key, class: "button", "data-do": key, disabled, onclick }, label);
  return [
    preset && h("h3", null, h("bdi", null, preset.name)),
    preset && [
      button("update-preset", _("Save the changes"), update, !draft.isChanged),
      button("rename-preset", _("Rename"), rename),
      button("delete-preset", _("Delete the preset"), remove),
    ],
    draft.game &&
      button("save-preset", preset ? _("Save as a new preset") : _("Save as a preset"), saveAs),
  ];
}
