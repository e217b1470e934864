/** The cards within reach: the hand, what is on offer, and the one lifted to be read. */

import { h } from "../../../shell/dom.js";
import { _, N_, pgettext } from "../../../shell/i18n.js";
import { iconButton } from "../../../shell/icons.js";
import { thing } from "../../../shell/things.js";
import { verdictLine, works } from "../text/verdicts.js";
import { familyOf, nameOf, signed } from "../text/words.js";
import { icon } from "./art.js";
import { cardFace } from "./cards.js";

/** @import { HandCard, Prompt, Scene } from "../types.js" */

/**
 * By the code of the refusal: a sentence for the lifted card, and a word to go under one that
 * waiting would not make playable.
 *
 * @type {Record<string, {why: string, word?: string}>}
 */
const REASONS = {
  wrong_microbe: {
    why: N_("That card does not work on this type of microbe."),
    word: N_("No effect"),
  },
  no_vaccine: { why: N_("This microbe has no vaccine symbol."), word: N_("No effect") },
  no_medicine: { why: N_("This microbe has no medicine symbol."), word: N_("No effect") },
  blocked: { why: N_("Cards of that kind are blocked in this fight."), word: N_("Blocked") },
  own_fight: { why: N_("You cannot play that scheme in your own fight."), word: N_("Not on you") },
  nothing_to_cancel: {
    why: N_("There is no card here that this scheme can cancel."),
    word: N_("No target"),
  },
  nobody_to_raid: { why: N_("No other player holds a card."), word: N_("No target") },
  no_fight: { why: N_("That card can only be played during a fight.") },
  already_cured: { why: N_("This fight already stands cured.") },
  not_asked: { why: N_("You can help only while the patient is asking you.") },
  awaiting_helper: { why: N_("Wait for your helper’s answer.") },
  own_window: { why: N_("The patient does not react to their own cure.") },
  already_answered: { why: N_("You have already answered.") },
  already_passing: { why: N_("You are passing for the rest of this turn.") },
};
const NOT_NOW = N_("You cannot play this card at the moment.");

/**
 * What a card would do to the fight, or why it would do nothing.
 *
 * @param {HandCard} held
 * @param {boolean} untested Whether it is for the player to find out.
 */
function hint({ usable, reason, adds, lowers, cures }, untested) {
  const word = REASONS[reason ?? ""]?.word;
  if (word) return _(word);
  if (reason === "already_cured") return null;
  if (cures) return [icon("tick"), pgettext("card hint", "Cures")];
  if (adds) return [icon("strength"), signed(adds), spoken(_("Strength"))];
  if (lowers) return [icon("virulence"), signed(-lowers), spoken(_("Virulence"))];
  return (
    usable && (untested ? pgettext("card hint", "Try it?") : pgettext("card hint", "Playable"))
  );
}

/** @param {string} text */
function spoken(text) {
  return h("span", { class: "visually-hidden" }, ` ${text}`);
}

/** @param {Scene} scene */
export function handOf(scene) {
  const { view, doc, hand, lifted, marked } = scene;
  if (!view.me || view.round === 0 || view.prompt?.type === "quiz") return [];
  if (hand.length === 0) {
    const alive = view.players[view.me.seat].alive;
    const text = alive ? _("You hold no treatment.") : _("You have been eliminated.");
    return h("p", { class: "soft" }, text);
  }
  const asked = view.fight && doc.owing.includes(view.me.seat);
  return hand.map((item) => {
    const { name, card, held } = item;
    const idle = held && !held.usable && (asked || REASONS[held.reason ?? ""]?.word);
    return h(
      "button",
      {
        type: "button",
        key: name,
        class: [
          "lab-card",
          held?.usable && "is-lit",
          idle && "is-idle",
          marked.includes(name) && "is-marked",
        ],
        "data-thing": name,
        "aria-pressed": name === lifted?.name || marked.includes(name),
        onclick: () => scene.lift(item),
      },
      cardFace(card, "hand"),
      h(
        "span",
        { class: "lab-hint" },
        marked.includes(name)
          ? _("To discard")
          : held && hint(held, Boolean(view.learning) && card.category !== "scheme"),
      ),
    );
  });
}

/**
 * Each offer has both faces: the room that it gets decides which is shown.
 *
 * @param {Scene} scene
 */
export function offersOf({ offers, lifted, lift }) {
  return h(
    "div",
    {
      class: "lab-offers lab-column",
      key: "offers",
      "data-count": Math.min(offers.length, 6),
      style: { "--count": offers.length },
    },
    offers.map((item) =>
      h(
        "button",
        {
          type: "button",
          key: item.name,
          class: "lab-offer",
          "data-thing": item.name,
          "aria-pressed": item.name === lifted?.name,
          onclick: () => lift(item),
        },
        cardFace(item.card, "hand"),
        cardFace(item.card, "large"),
      ),
    ),
  );
}

/**
 * @param {Scene} scene
 * @param {Prompt} prompt
 */
export function peekOf({ lifted, lift, view, card: entry }, { aiming }) {
  if (!lifted) return null;
  const { name, card, held } = lifted;
  const refused = held && !held.usable && view.prompt?.type !== "discard";
  const why = REASONS[held?.reason ?? ""]?.why ?? NOT_NOW;
  const failed = view.me?.tries?.find((one) => one.card === card.id && !works(one.verdict));
  const lesson =
    failed && view.fight && verdictLine(failed.verdict, card, entry(view.fight.microbe));
  const note = lesson || (refused ? _(why) : aiming);
  return h(
    "section",
    {
      key: name,
      class: "lab-peek",
      "data-family": familyOf(card),
      "data-thing": thing("lifted", card.id),
      "aria-label": nameOf(card),
    },
    h("div", { class: "lab-column" }, cardFace(card, "large")),
    note && h("p", { class: "lab-why" }, note),
    iconButton("close", _("Put it back"), { onclick: () => lift(null) }),
  );
}
