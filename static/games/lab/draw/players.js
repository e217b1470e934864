/** Everyone's board: tracks, token, character, factors and hand size. */

import { h, seatColour } from "../../../shell/dom.js";
import { _, ngettext, pgettext } from "../../../shell/i18n.js";
import { thing } from "../../../shell/things.js";
import { familyOf, nameOf } from "../text/words.js";
import { inHand } from "../things.js";
import { cardArt, characterArt, icon } from "./art.js";
import { breakable, cardFace } from "./cards.js";

/** @import { Child } from "../../../shell/dom.js" */
/** @import { Prompt, Scene } from "../types.js" */

const COMPLICATION_SPACES = 3;

/** @type {(value: number, spaces: number) => HTMLElement} */
function pips(value, spaces) {
  return h(
    "span",
    { class: "lab-pips" },
    Array.from({ length: spaces }, (_unused, i) => h("i", { class: i < value ? "on" : null })),
  );
}

/** @type {(kind: string, value: number, spaces: number) => HTMLElement} */
function track(kind, value, spaces) {
  return h(
    "span",
    { class: `lab-track is-${kind}` },
    icon(kind),
    h("b", null, value, kind === "infection" && h("small", null, `/${spaces}`)),
    kind !== "cure" && pips(value, spaces),
  );
}

/**
 * A board in words, each with its symbol.
 *
 * @param {Scene} scene
 * @param {number} seat
 * @returns {[symbol: string, text: string][]}
 */
export function account({ view }, seat) {
  const player = view.players[seat];
  if (!player.alive) return [["dead", pgettext("player", "Eliminated")]];
  /** @type {ReturnType<typeof account>} */
  const lines = [
    ["cure", _("Cure points: {n} of {most}", { n: player.cure, most: view.cure_to_win })],
    ["infection", _("Infections: {n} of {most}", { n: player.infection, most: view.threshold })],
    [
      "complication",
      _("Complications: {n} of {most}", { n: player.complication, most: COMPLICATION_SPACES }),
    ],
    ["transfusion", player.token ? _("Can still give blood") : _("Has already given blood")],
    ["card", ngettext("{n} treatment in hand", "{n} treatments in hand", player.hand_count)],
  ];
  if (seat === view.patient_zero) lines.push(["patient_zero", _("Patient Zero")]);
  return lines;
}

/**
 * Someone's part in what is going on. It never depends on who has answered a window.
 *
 * @param {Scene} scene
 * @param {number} seat
 */
export function part({ view: { fight, dying, players, active } }, seat) {
  if (!players[seat].alive) return pgettext("player", "Eliminated");
  if (dying.includes(seat)) return pgettext("player", "Dying");
  if (!fight) return seat === active ? pgettext("player", "Playing") : null;
  if (seat === fight.patient) return pgettext("player", "Patient");
  if (seat === fight.helper) return pgettext("player", "Asked");
  const played = fight.cards.filter((laid) => laid.seat === seat);
  if (played.some(({ cancelled }) => !cancelled)) return pgettext("player", "Helping");
  if (fight.refused.includes(seat)) return pgettext("player", "Refused");
  if (played.length > 0) return pgettext("player", "Foiled");
  return fight.victims.includes(seat) ? pgettext("player", "Infected") : null;
}

/**
 * @param {Scene} scene
 * @param {number} seat
 */
export function cardsOf({ view, card, character }, seat) {
  const player = view.players[seat];
  return [...(player.character ? [character(player.character)] : []), ...player.factors.map(card)];
}

/**
 * A hand that lies face up, as all do in a replay.
 *
 * @param {Scene} scene
 * @param {number} seat
 */
function openHand({ view, card }, seat) {
  const open = view.players.every((player) => player.hand);
  return open ? (view.players[seat].hand ?? []).map(card) : null;
}

/** @type {(card: import("../types.js").Card, name: string) => HTMLElement} */
function slip(card, name) {
  return h(
    "span",
    { "data-family": familyOf(card), "data-thing": name, title: nameOf(card) },
    cardArt(card),
    h("span", null, breakable(nameOf(card))),
  );
}

/**
 * A board in full, to be read in a dialog.
 *
 * @param {Scene} scene
 * @param {number} seat
 */
export function sheetOf(scene, seat) {
  return h(
    "div",
    { class: "lab-sheet" },
    h(
      "ul",
      { class: "lab-legend" },
      account(scene, seat).map(([symbol, text]) => h("li", null, icon(symbol), text)),
    ),
    [...cardsOf(scene, seat), ...(openHand(scene, seat) ?? [])].map((card) =>
      cardFace(card, "large"),
    ),
  );
}

/**
 * @param {Scene} scene
 * @param {number} seat
 * @returns {Child}
 */
function board({ shell, view, card, character }, seat) {
  const player = view.players[seat];
  const who = player.character && character(player.character);
  // The viewer's own hand is drawn in full.
  const hand = (seat !== view.me?.seat || view.round === 0) && thing("hand", seat);
  return h(
    "span",
    { class: "lab-board" },
    h(
      "span",
      { class: "lab-who", "data-thing": who && thing("character", who.id) },
      player.alive ? who && characterArt(who) : icon("dead"),
      h("span", null, shell.badge(seat), who && h("small", null, breakable(nameOf(who)))),
    ),
    seat === view.patient_zero && icon("patient_zero"),
    track("cure", player.cure, view.cure_to_win),
    pips(player.cure, view.cure_to_win),
    track("infection", player.infection, view.threshold),
    track("complication", player.complication, COMPLICATION_SPACES),
    h(
      "span",
      { class: "lab-kit" },
      h("span", { "data-thing": hand }, icon("card"), player.hand_count),
      player.token && icon("transfusion"),
    ),
    h(
      "span",
      { class: "lab-factors" },
      player.factors.map((id, place) =>
        h(
          "span",
          { "data-thing": thing("factor", seat, place), title: nameOf(card(id)) },
          icon("virulence"),
          h("span", null, breakable(nameOf(card(id)))),
        ),
      ),
    ),
  );
}

/**
 * @param {Scene} scene
 * @param {Prompt} prompt
 */
export function playersOf(scene, prompt) {
  const { shell, view, doc } = scene;
  return view.players.map((player, seat) => {
    const aim = prompt.seats?.get(seat);
    const name = shell.nameOf(seat);
    const mine = seat === doc.you.seat && doc.you.seats.includes(seat);
    const tag = aim?.label ?? part(scene, seat) ?? (mine && pgettext("player", "You"));
    const hand = openHand(scene, seat);
    const names = inHand(seat, player.hand ?? []);
    const said = [
      ...account(scene, seat).map(([, text]) => text),
      ...[...cardsOf(scene, seat), ...(hand ?? [])].map(nameOf),
    ];
    return h(
      "button",
      {
        type: "button",
        key: seat,
        class: [
          "lab-player",
          aim && "is-lit",
          mine && "is-mine",
          seat === (view.fight?.patient ?? view.active) && "is-active",
          !player.alive && "is-dead",
          player.alive && player.infection >= view.threshold - 1 && "is-critical",
        ],
        style: seatColour(seat),
        "data-thing": thing("player", seat),
        "aria-label": [tag, name, ...said].filter(Boolean).join(", "),
        onclick: () => (aim ? aim.run() : shell.show(name, sheetOf(scene, seat))),
      },
      board(scene, seat),
      hand &&
        h(
          "span",
          { class: "lab-slips" },
          hand.map((card, i) => slip(card, names[i])),
        ),
      tag && h("span", { class: "lab-tag" }, tag),
    );
  });
}
