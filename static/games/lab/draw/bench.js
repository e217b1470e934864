/** The middle of the table: the fight, or whatever else is being decided. */

import { h, seatColour } from "../../../shell/dom.js";
import { _, list, ngettext, pgettext } from "../../../shell/i18n.js";
import { thing } from "../../../shell/things.js";
import { verdict } from "../text/ending.js";
import {
  effectLines,
  factOf,
  familyOf,
  kindOf,
  nameOf,
  signed,
  symbolLine,
} from "../text/words.js";
import { openQuestion } from "../things.js";
import { cardArt, icon } from "./art.js";
import { breakable, cardFace, SYMBOLS, shorthand } from "./cards.js";
import { offersOf } from "./hand.js";
import { questionOf } from "./quiz.js";

/** @import { Child } from "../../../shell/dom.js" */
/** @import { Card, Fight, Laid, Modifier, Prompt, Scene } from "../types.js" */

/** Beyond this, the gauge's cells would be too thin to count. */
const MOST_CELLS = 24;
/** So many letters of notes take three lines on a phone. */
const BRIEF_NOTES = 130;

/**
 * A microbe or a scourge in its dish, and its label.
 *
 * @param {Scene} scene
 * @param {Card} card
 */
function specimen(scene, card) {
  const symbols = SYMBOLS.flatMap((symbol) => {
    const value = card[symbol];
    return value ? [h("li", null, icon(symbol), " ", symbolLine(symbol, value))] : [];
  });
  const parts = [
    h(
      "button",
      {
        type: "button",
        class: "lab-dish",
        "data-thing": thing("specimen", card.id),
        "aria-label": nameOf(card),
        onclick: () => scene.read(card),
      },
      cardArt(card),
    ),
    h(
      "header",
      { class: "lab-label" },
      h("p", { class: "eyebrow" }, kindOf(card), shorthand(card)),
      h("h2", { style: { "--letters": nameOf(card).length } }, breakable(nameOf(card))),
      card.scientific_name && h("i", null, card.scientific_name),
      h(
        "ul",
        { class: "lab-traits" },
        symbols,
        effectLines(card).map((line) => h("li", null, line)),
      ),
    ),
    h("p", { class: "lab-fact" }, factOf(card)),
  ];
  const look = { key: card.id, class: "lab-specimen lab-column", "data-family": familyOf(card) };
  return h("div", look, h("div", null, parts));
}

/**
 * Strength against virulence, and where the lifted card would take them.
 *
 * @param {Scene} scene
 * @param {Fight} fight
 */
function gauge({ lifted }, { strength, virulence, cured, outright }) {
  const held = lifted?.held;
  const moot = !held || (cured && !held.usable) || held.reason === "own_fight";
  const { adds, lowers, cures } = moot ? { adds: 0, lowers: 0, cures: false } : held;
  const cells = Math.min(Math.max(virulence, virulence - lowers), MOST_CELLS);
  const cell = (/** @type {number} */ i) => {
    if (i >= virulence) return "is-extra";
    if (i < strength || outright) return "is-full";
    return i < strength + adds || i >= virulence - lowers || cures ? "is-next" : null;
  };
  /** @type {(kind: string, name: string, value: number, change: number) => Child} */
  const side = (kind, name, value, change) =>
    h(
      "p",
      { class: `lab-score is-${kind}` },
      h("small", null, name),
      " ",
      h("b", { key: value }, icon(kind), value, change !== 0 && h("em", null, signed(change))),
    );
  return h(
    "div",
    { class: ["lab-gauge", cured && "is-cured"], "data-thing": "track:fight" },
    side("strength", _("Strength"), strength, adds),
    h(
      "div",
      { class: "lab-tube" },
      h(
        "span",
        { class: "lab-cells" },
        Array.from({ length: cells }, (_unused, i) => h("i", { class: cell(i) })),
      ),
      cured
        ? h("p", null, icon("tick"), " ", outright ? _("Cured outright") : _("Strong enough"))
        : h("p", null, ngettext("{n} point short", "{n} points short", virulence - strength)),
    ),
    side("virulence", _("Virulence"), virulence, -lowers),
  );
}

/**
 * @param {Scene} scene
 * @param {Laid} laid
 * @param {string} name
 * @param {import("../types.js").Move} [cancel]
 */
function standing(scene, { seat, card: id, cancelled }, name, cancel) {
  const card = scene.card(id);
  return h(
    "button",
    {
      type: "button",
      key: name,
      class: ["lab-laid", cancelled && "is-cancelled", cancel && "is-lit"],
      style: seatColour(seat),
      "data-thing": name,
      onclick: () => (cancel ? scene.play(cancel) : scene.read(card)),
    },
    cardFace(card, "hand"),
    cardFace(card, "chip"),
    h("bdi", null, cancelled ? pgettext("card", "Cancelled") : scene.shell.nameOf(seat)),
  );
}

/**
 * What weighs on the fight, what is at stake, and who is next.
 *
 * @param {Scene} scene
 * @param {Fight} fight
 */
function notes({ shell, view, card, character }, fight) {
  /** @type {(symbol: string, text: string, tone?: string) => Child} */
  const note = (symbol, text, tone) => h("li", { class: ["chip", tone] }, icon(symbol), text);
  const named = (/** @type {Modifier} */ { source, id, amount }) =>
    `${signed(amount)} ${nameOf(source === "character" ? character(id) : card(id))}`;
  const name = shell.nameOf(fight.patient);
  const { me } = view;
  const couldHelp = me && !fight.cured && [fight.helper, ...fight.askable].includes(me.seat);
  const helpers = fight.cards.filter((laid) => !laid.cancelled && laid.seat !== fight.patient);
  const row = h(
    "ul",
    { class: "lab-notes lab-row" },
    fight.no_help && note("barred", _("No help allowed"), "bad"),
    note("cure", _("If cured: {name} +{n}", { name, n: fight.patient_earns }), "good"),
    helpers.length > 0 && note("cure", _("Each helper: +{n}", { n: fight.helper_earns }), "good"),
    helpers.length === 0 &&
      couldHelp &&
      note("cure", _("If you help: +{n}", { n: me.earns }), "good"),
    fight.bonuses.map((bonus) => note("strength", named(bonus))),
    fight.modifiers.map((one) => note("virulence", named(one), one.amount > 0 ? "bad" : "good")),
    fight.victims.length > 0 &&
      note(
        "contagion",
        _("Next to fight it: {names}", { names: list(fight.victims.map(shell.nameOf)) }),
        "warn",
      ),
  );
  row.classList.toggle("is-brief", (row.textContent ?? "").length <= BRIEF_NOTES);
  return row;
}

/** @type {(scene: Scene, prompt: Prompt, fight: Fight) => Child} */
function fightOf(scene, prompt, fight) {
  const laid = [
    ...fight.cards.map((one, i) =>
      standing(scene, one, thing("played", i), prompt.cancels?.get(i)),
    ),
    ...fight.schemes.map((one, i) => standing(scene, one, thing("scheme", i))),
  ];
  return h(
    "div",
    {
      key: "fight",
      class: [
        "lab-fight lab-column",
        fight.cured && "is-cured",
        scene.view.learning && "is-learning",
      ],
    },
    specimen(scene, scene.card(fight.microbe)),
    notes(scene, fight),
    h(
      "div",
      {
        class: "lab-standing lab-row",
        "data-thing": "pile:fight",
        style: { "--count": laid.length },
      },
      laid.length > 0 ? laid : h("p", null, _("No card played yet")),
    ),
    gauge(scene, fight),
  );
}

/** @type {(key: string, picture: Child, title: string, ...text: Child[]) => Child} */
function interlude(key, picture, title, ...text) {
  return h(
    "div",
    { key, class: `lab-interlude is-${key}`, "data-thing": key === "draft" && "pile:round_hand" },
    h("div", { class: "lab-picture" }, picture),
    h("h2", null, title),
    text.map((line) => h("p", null, line)),
  );
}

/** @param {number} count */
function backs(count) {
  return Array.from({ length: count }, (_unused, i) =>
    h("span", { class: "lab-back", style: { "--tilt": i - (count - 1) / 2 } }, icon("infection")),
  );
}

/**
 * @param {Scene} scene
 * @param {Prompt} prompt
 * @returns {Child}
 */
export function benchOf(scene, prompt) {
  const { shell, view, doc } = scene;
  const { prompt: step, fight } = view;
  if (!step || doc.outcome) return interlude("over", icon("cure"), _("The lab is closed"));
  if (scene.offers.length > 0) return offersOf(scene);
  if (fight) return fightOf(scene, prompt, fight);
  const question = openQuestion(scene);
  if (question) return questionOf(scene, question);
  switch (step.type) {
    case "quiz":
      return interlude(
        "quiz",
        icon("cure"),
        verdict((view.quiz?.winners ?? []).map(shell.nameOf)),
        _("The results follow once everyone has finished the quiz."),
      );
    case "target":
      return h(
        "div",
        { key: "target", class: "lab-fight is-alone" },
        specimen(scene, scene.card(step.card ?? "")),
      );
    case "choose_donor":
    case "donate":
      return interlude(
        "blood",
        icon("transfusion"),
        _("{name} needs a transfusion", { name: shell.nameOf(step.patient ?? 0) }),
        _("A donor spends their token, gains 2 cure points and takes 1 complication."),
        _("The patient loses 1 infection. With no donor, they are eliminated."),
      );
    case "discard":
      return interlude(
        "rest",
        icon("medicine"),
        _("Round {n} is over", { n: view.round }),
        view.last_round
          ? _("It was the last. The game is scored once everyone has answered.")
          : _("Everyone discards the treatments they do not want, then draws a full hand."),
      );
    case "character":
      return interlude("cast", icon("strength"), _("The team is gathering"));
    default:
      return interlude(
        "draft",
        backs(view.piles.round_hand),
        _("The round hand"),
        _("Each player in turn picks one of these infections to face, and passes on the rest."),
      );
  }
}
