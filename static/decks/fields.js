/** Draws the fields that the server describes. It knows no game, and judges nothing. */

import { h } from "../shell/dom.js";
import { _ } from "../shell/i18n.js";
import { iconButton } from "../shell/icons.js";

/** @import { Field, Line, Values } from "./types.js" */
/** @typedef {(values: Values) => void} Change Takes the new values; old ones are never altered. */

/**
 * The fields that follow from what is chosen in `field`.
 *
 * @param {Field} field
 * @param {Values} values
 */
function following(field, values) {
  return field.choices?.find(({ value }) => value === values[field.key])?.fields ?? [];
}

/**
 * The values once `value` is chosen in `field`. Typed text is carried over, and so is whatever the
 * new choice asks for in the same way.
 *
 * @param {Field} field
 * @param {string} [value]
 * @param {Values} [before]
 * @returns {Values}
 */
export function chosen(field, value = field.default, before = {}) {
  const asked = following(field, before).map((each) => JSON.stringify(each));
  const entries = following(field, { [field.key]: value }).map((each) => [
    each.key,
    asked.includes(JSON.stringify(each)) ? (before[each.key] ?? each.default) : each.default,
  ]);
  return { [field.key]: value, ...Object.fromEntries(entries) };
}

/**
 * A choice, and all that follows from it.
 *
 * @param {Field} field
 * @param {Values} values
 * @param {Change} change
 * @param {Line["mistakes"]} [mistakes]
 * @returns {HTMLElement[]}
 */
export function drawFields(field, values, change, mistakes = []) {
  /** @param {Field} each */
  const about = (each) => mistakes.filter((mistake) => mistake.field === each.key);
  /** @type {(each: Field, set?: (value: any) => void) => HTMLElement} */
  const draw = (each, set = (value) => change({ ...values, [each.key]: value })) => {
    const wrong = about(each);
    return h(
      "div",
      { key: each.key, class: ["card-field", `is-${each.kind}`] },
      control(each, values[each.key] ?? each.default, set, wrong.length > 0),
      h(
        "div",
        { class: "complaint", "aria-live": "polite" },
        wrong.map(({ message }) => h("p", null, message)),
      ),
    );
  };
  const rest = following(field, values);
  const folded = rest.filter((each) => each.folded);
  // Or a renamed card would keep its old name in the other language, unseen.
  const open = folded.some((each) => values[each.key] || about(each).length > 0);
  const more = [h("summary", null, _("More")), ...folded.map((each) => draw(each))];
  return [
    draw(field, (value) => change(chosen(field, value, values))),
    ...rest.filter((each) => !each.folded).map((each) => draw(each)),
    ...(folded.length > 0 ? [h("details", { open }, more)] : []),
  ];
}

/**
 * `morph` leaves alone what was typed or picked, even in a control that now stands for another.
 *
 * @param {Element} form
 */
export function showValues(form) {
  for (const element of form.querySelectorAll("[data-value]")) {
    const input = /** @type {HTMLInputElement} */ (element);
    if (input.value !== input.dataset.value) input.value = input.dataset.value ?? "";
  }
}

/**
 * @param {Field} field
 * @param {any} value
 * @param {(value: any) => void} set
 * @param {boolean} wrong
 */
function control(field, value, set, wrong) {
  const { kind, label, least, most, choices = [] } = field;
  if (kind === "several") return group(label, several(field, value, set));
  if (kind === "list") return group(label, list(field, value, set));
  const common = {
    class: "field",
    "data-value": value,
    "aria-invalid": wrong,
    [kind === "choice" ? "onchange" : "oninput"]: (/** @type {Event} */ event) =>
      set(/** @type {HTMLInputElement} */ (event.currentTarget).value),
  };
  const options = choices.map((choice) => h("option", { value: choice.value }, choice.label));
  const inputs = {
    line: () => h("input", { ...common, maxlength: most, autocomplete: "off" }),
    text: () => h("textarea", { ...common, maxlength: most, rows: 3 }),
    number: () => h("input", { ...common, type: "number", min: least, max: most }),
    choice: () => h("select", common, options),
  };
  return h("label", null, h("span", null, label), inputs[kind]());
}

/**
 * @param {string} label
 * @param {import("../shell/dom.js").Child} content
 */
function group(label, content) {
  return h("fieldset", null, h("legend", null, label), content);
}

/**
 * @param {Field} field
 * @param {string[]} ticked
 * @param {(value: string[]) => void} set
 */
function several({ choices = [] }, ticked, set) {
  return choices.map(({ value, label }) => {
    const checked = ticked.includes(value);
    const onchange = () => set(checked ? ticked.filter((v) => v !== value) : [...ticked, value]);
    return h("label", null, h("input", { type: "checkbox", checked, onchange }), label);
  });
}

/**
 * @param {Field} field
 * @param {Values[]} items
 * @param {(value: Values[]) => void} set
 */
function list({ item, most = Infinity }, items, set) {
  if (!item) return [];
  const drawn = items.map((values, index) =>
    h(
      "div",
      { class: "card-effect" },
      drawFields(item, values, (changed) => set(items.map((v, i) => (i === index ? changed : v)))),
      iconButton("close", _("Remove this effect"), {
        onclick: (/** @type {Event} */ event) => {
          const adder = /** @type {Element} */ (event.currentTarget).closest("fieldset")?.lastChild;
          set(items.filter((_values, i) => i !== index));
          if (adder instanceof HTMLElement) adder.focus();
        },
      }),
    ),
  );
  const unused = item.choices?.find(({ value }) => !items.some((v) => v[item.key] === value));
  const onclick = () => set([...items, chosen(item, unused?.value)]);
  const attributes = { type: "button", class: "button", disabled: items.length >= most, onclick };
  return [...drawn, h("button", attributes, _("Add an effect"))];
}
