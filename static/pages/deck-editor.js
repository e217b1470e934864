/** The card editor: a deck's cards by sort, each of which opens its form. */

import { openCard } from "../decks/card-dialog.js";
import { Draft } from "../decks/draft.js";
import { chosen } from "../decks/fields.js";
import { save } from "../decks/saving.js";
import { h, morph, required } from "../shell/dom.js";
import { _, pgettext } from "../shell/i18n.js";
import { Refusal } from "../shell/net/api.js";

/** @import { Drawing, Line, Start } from "../decks/types.js" */

/** @type {Start} */
const start = JSON.parse(required(".deck-editor").dataset.start ?? "");
/** @type {{DRAWING: Drawing}} */
const { DRAWING: drawing } = await import(`../games/${start.game}/deck.js`);
const { field } = start;
const draft = new Draft(start, () => (drawDialog ?? draw)());

/** @type {(() => void) | null} While a card is open, the deck behind it is not redrawn. */
let drawDialog = null;
/** @type {{line?: Line, message: string}[]} Why the server refused the deck. */
let refusals = [];
let search = "";
let saving = false;

/** @param {string} text */
const plain = (text) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();

/** @param {Line} line */
const nameOf = ({ card }) => (card && drawing.name(card)) || _("Card without a name");

/** @param {Line} line */
function open(line) {
  const isNew = !draft.lines.includes(line);
  const onClose = () => {
    drawDialog = null;
    refusals = refusals.filter((each) => each.line !== line);
    draw();
    const button = document.getElementById(`card-${draft.lines.indexOf(line)}`);
    if (button || !isNew) (button ?? required("#undo")).focus();
  };
  drawDialog = openCard(line, { draft, field, drawing, onClose });
}

/** @param {string} [sort] */
function add(sort) {
  open({ row: chosen(field, sort), card: null, aside: false });
}

async function saveDeck() {
  if (saving) return;
  [saving, refusals] = [true, []];
  draw();
  const sent = [...draft.lines];
  try {
    await save(start, draft);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    /** @type {{line?: number | null, message: string}[]} */
    const mistakes = error.mistakes.length > 0 ? error.mistakes : [{ message: error.message }];
    refusals = mistakes.map(({ line, message }) => ({ line: sent[line ?? -1], message }));
  } finally {
    saving = false;
    draw();
    if (refusals.length > 0) required(".deck-refusals").focus();
  }
}

/** @param {Line} line */
function tile(line) {
  const index = draft.lines.indexOf(line);
  const faulty = Boolean(line.mistakes?.length);
  const copies = line.card?.count > 1 && `×${line.card.count}`;
  return h(
    "li",
    { key: index },
    h(
      "button",
      { type: "button", id: `card-${index}`, class: "deck-card", onclick: () => open(line) },
      line.card ? drawing.small(line.card) : h("span", { class: "panel" }, nameOf(line)),
      faulty
        ? h("span", { class: "chip bad" }, _("To mend"))
        : copies && h("span", { class: "chip" }, copies),
    ),
  );
}

/**
 * @param {string} label
 * @param {Line[]} lines
 * @param {string} [sort] What a card that is added here is.
 */
function section(label, lines, sort) {
  const shown = lines.filter(
    ({ card }) => !search || (card && plain(drawing.words(card)).includes(search)),
  );
  if (shown.length === 0 && (search || !sort)) return null;
  const adder = {
    type: "button",
    class: "button deck-add",
    "aria-label": _("Add a card: {sort}", { sort: label }),
    disabled: draft.lines.length >= start.most,
    onclick: () => add(sort),
  };
  return h(
    "section",
    { key: sort ?? "aside", class: !sort && "is-aside" },
    h("h2", null, label),
    h(
      "ul",
      { class: "deck-cards" },
      shown.map(tile),
      sort && !search && h("li", { key: "add" }, h("button", adder, "+")),
    ),
  );
}

/**
 * @param {string} label
 * @param {() => void} onclick
 * @param {Record<string, unknown>} [more]
 */
function button(label, onclick, more) {
  return h("button", { type: "button", class: "button", onclick, ...more }, label);
}

function refused() {
  const items = refusals.map(({ line, message }) => {
    const there = line && draft.lines.includes(line);
    return h("li", null, there && button(nameOf(line), () => open(line)), message);
  });
  return h(
    "div",
    { class: "deck-refusals", role: "alert", tabindex: -1 },
    items.length > 0 && [h("b", null, _("The deck was not saved.")), h("ul", null, items)],
  );
}

function draw() {
  const { changed, lines } = draft;
  const inDeck = lines.filter(({ aside }) => !aside);
  const sections = [
    ...(field.choices ?? []).map(({ value, label }) =>
      section(
        label,
        inDeck.filter(({ row }) => row[field.key] === value),
        value,
      ),
    ),
    section(
      _("Cards set aside"),
      lines.filter(({ aside }) => aside),
    ),
  ].filter(Boolean);
  /** @param {{currentTarget: HTMLInputElement}} event */
  const oninput = ({ currentTarget }) => {
    search = plain(currentTarget.value.trim());
    draw();
  };
  const find = _("Find a card");
  const unnamed = start.deck ? _("Someone else’s deck") : _("Standard deck");
  morph(
    required("#deck"),
    h(
      "p",
      { class: "deck-state" },
      h("b", null, h("bdi", null, start.name ?? unnamed)),
      changed && h("span", { class: "chip warn" }, _("Not saved yet")),
      changed && button(_("Discard the changes"), () => draft.discard(), { class: "button quiet" }),
    ),
    h("input", { class: "field", type: "search", placeholder: find, "aria-label": find, oninput }),
    draft.atRisk &&
      h(
        "p",
        { key: "risk", class: "complaint", role: "alert" },
        _("This browser cannot keep your changes. Save before you leave the page."),
      ),
    refused(),
    sections.length > 0 ? sections : h("p", { key: "none", class: "soft" }, _("No card matches.")),
    h(
      "footer",
      { class: "deck-bar" },
      button(_("Add a card"), () => add(), { disabled: lines.length >= start.most }),
      button(pgettext("editor", "Undo"), () => draft.undo(), {
        id: "undo",
        "aria-disabled": !draft.canUndo,
      }),
      button(_("Save"), saveDeck, { class: "button primary", "aria-busy": saving }),
    ),
  );
}

draw();
