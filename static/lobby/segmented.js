import { h } from "../shell/dom.js";

/**
 * "Short: 6 rounds" reads better as a name over its detail.
 *
 * @param {string} label
 */
function caption(label) {
  const [, name, detail] = /^(.+?)\s?: (.+)$/.exec(label) ?? [];
  return detail ? [name, " ", h("small", null, detail)] : label;
}

/**
 * A row of radio buttons. The room's document says which is on.
 *
 * @template Value
 * @param {object} control
 * @param {string} control.key
 * @param {string} control.label
 * @param {string} [control.help]
 * @param {{value: Value, label: string, row?: string}[]} control.choices Those that name the same
 *   `row` go together under that name.
 * @param {Value} control.value
 * @param {((value: Value) => void) | null} control.change Null for a reader who may only look.
 */
export function segmented({ key, label, help, choices, value, change }) {
  const segment = (/** @type {{value: Value, label: string}} */ choice) =>
    h(
      "label",
      { class: "segment", key: String(choice.value) },
      h("input", {
        type: "radio",
        name: key,
        value: String(choice.value),
        checked: choice.value === value,
        onchange: () => change?.(choice.value),
      }),
      h("span", null, caption(choice.label)),
    );
  const rows = [...new Set(choices.map(({ row }) => row))].map((name) =>
    h(
      "div",
      { class: "segmented", key: name, role: name && "group", "aria-label": name },
      name && h("span", { class: "eyebrow", "aria-hidden": true }, name),
      choices.filter(({ row }) => row === name).map(segment),
    ),
  );
  return h(
    "fieldset",
    { key, class: "setting", disabled: !change, "aria-describedby": help ? `help-${key}` : null },
    h("legend", null, label),
    rows,
    help && h("p", { class: "setting-help", id: `help-${key}` }, help),
  );
}
