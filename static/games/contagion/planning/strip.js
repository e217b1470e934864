/** The controls of a sketch, and of the turns that have been proposed. */

import { h, seatColour } from "../../../shell/dom.js";
import { _, ngettext, pgettext } from "../../../shell/i18n.js";
import { icon } from "../../../shell/icons.js";
import { glyph, pawnToken } from "../draw/pieces.js";
import { cost, steps, whyStopped } from "./words.js";

/** @import { Child } from "../../../shell/dom.js" */
/** @import { ProposedTurn, Summary } from "../../../shell/table/plans.js" */
/** @import { Parts } from "../types.js" */

/** @typedef {(() => void) | false} Offered What a button does, if there is to be one. */

const PENCIL = "M4 20l1-4.5L16.5 4a2.1 2.1 0 0 1 3 0l.5.5a2.1 2.1 0 0 1 0 3L8.5 19zM14.5 6l3.5 3.5";

/**
 * These buttons take each other's places, so the rest of a double tap must not press one.
 *
 * @param {Offered} run
 * @param {Record<string, any>} attributes
 * @param {Child[]} content
 */
function button(run, attributes, ...content) {
  if (!run) return null;
  const onclick = (/** @type {MouseEvent} */ click) => click.detail > 1 || run();
  return h("button", { type: "button", onclick, ...attributes }, content);
}

/** @param {string} label */
const round = (label) => ({ class: "button round", "aria-label": label, title: label });

/** @param {Offered} play */
const playButton = (play) =>
  button(play, { key: "play", class: "button primary" }, pgettext("plan", "Play"));

/**
 * @param {boolean} sketching
 * @param {Offered} run
 */
export function sketchButton(sketching, run) {
  const attributes = { ...round(_("Sketch a turn")), "aria-pressed": String(sketching) };
  return button(run, attributes, glyph(PENCIL));
}

/**
 * @param {Parts} parts
 * @param {Summary & {seat: number}} sketch
 * @param {{cancel: Offered, back: Offered, propose: Offered, play: Offered}} offers
 */
export function sketchStrip(parts, sketch, { cancel, back, propose, play }) {
  const caption = [h("b", null, _("Sketch")), " ", h("small", null, cost(parts, sketch))];
  const sending = { key: "propose", class: ["button", !play && "primary"] };
  return h(
    "div",
    { key: "sketch", class: "plan-strip", style: seatColour(sketch.seat) },
    button(cancel, { key: "cancel", ...round(_("Cancel the sketch")) }, icon("close")),
    h("p", { class: "plan-caption", role: "status" }, caption),
    back && h("button", { key: "back", onclick: back, ...round(_("Step back")) }, icon("undo")),
    button(propose, sending, _("Propose")),
    playButton(play),
  );
}

/**
 * @param {Parts} parts
 * @param {ProposedTurn} proposed
 */
export const titleOf = ({ shell }, { seat }) => _("{name}’s plan", { name: shell.nameOf(seat) });

/**
 * @param {Parts} parts
 * @param {ProposedTurn} latest
 * @param {number} others How many more there are.
 * @param {{read: Offered, play: Offered}} offers
 */
export function proposedStrip(parts, latest, others, { read, play }) {
  const more = others > 0 && ngettext("and {n} other", "and {n} others", others);
  const caption = h(
    "span",
    { class: "plan-caption" },
    h("b", null, titleOf(parts, latest), more && ` ${more}`),
    " ",
    h("small", null, cost(parts, latest)),
  );
  const reading = { key: "read", class: "button quiet plan-read", "aria-haspopup": "dialog" };
  return h(
    "div",
    { key: "proposed", class: "plan-strip", style: seatColour(latest.seat) },
    button(read, reading, pawnToken(latest.seat), caption, icon("up")),
    playButton(play),
  );
}

/**
 * @param {Parts} parts
 * @param {Summary} proposed
 */
export function inWords(parts, proposed) {
  const stop = proposed.stop === "reveal" ? [whyStopped(proposed.stop)] : [];
  return [...steps(parts, proposed).map(({ text }) => text), ...stop];
}

/**
 * One proposed turn, in the dialog that lists them.
 *
 * @param {Parts} parts
 * @param {ProposedTurn} proposed
 * @param {{play: Offered, preview: Offered, withdraw: Offered}} offers
 */
export function proposedPanel(parts, proposed, { play, preview, withdraw }) {
  const lines = inWords(parts, proposed).map((line) => h("li", null, line));
  return h(
    "section",
    { key: proposed.seat, class: "plan-panel", style: seatColour(proposed.seat) },
    h("h3", null, pawnToken(proposed.seat), titleOf(parts, proposed)),
    h("p", null, cost(parts, proposed)),
    h("ol", null, lines),
    h(
      "div",
      null,
      playButton(play),
      button(preview, { key: "preview", class: "button" }, _("Preview")),
      button(withdraw, { key: "withdraw", class: "button" }, _("Withdraw it")),
    ),
  );
}
