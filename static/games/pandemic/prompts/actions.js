/** The active player's turn: what they can do where they stand. */

import { _, ngettext } from "../../../shell/i18n.js";
import { sign } from "../../contagion/draw/cards.js";
import { glyph } from "../../contagion/draw/pieces.js";
import { DRAWINGS } from "../../contagion/draw/tracks.js";
import { pawnChoice, setChoice, watchingTurn } from "../../contagion/prompts/choices.js";
import { endActions, shares, treatment } from "../../contagion/prompts/shared.js";
import { stationToken } from "../draw/map.js";
import { diseaseName } from "../text/words.js";
import { flights, travel } from "./travel.js";

/** @import { Action, Of, Prompt } from "../../contagion/types.js" */
/** @import { Question } from "../types.js" */

/**
 * @param {Question} q
 * @returns {Action[]}
 */
function builds(q) {
  const player = q.view.players[q.step.seat];
  const detail =
    player?.role === "operations_expert"
      ? _("1 action")
      : _("1 action and your {card} card", { card: q.parts.words.name(player?.city) });
  return q.button("build", _("Build a research station"), { detail, icon: stationToken() });
}

/**
 * One button for each disease, however many sets of cards could cure it.
 *
 * @param {Question} q
 * @returns {Action[]}
 */
function cures(q) {
  const suggestions = new Map(q.offered("cure").map((move) => [move.colour, move]));
  return [...suggestions.values()].map((move) => ({
    label: _("Cure {disease}", { disease: diseaseName(move.colour) }),
    icon: glyph(DRAWINGS.flask),
    primary: true,
    leadsTo: (other) => other.type === "cure" && other.colour === move.colour,
    run: () => q.redraft({ move, cards: move.cards ?? [] }),
  }));
}

/**
 * @param {Question} q
 * @param {Of<"cure" | "research">} move
 * @returns {Prompt}
 */
function chooseCureCards(q, move) {
  const sets = q.offered("cure").filter(({ colour }) => colour === move.colour);
  const terms = { count: move.cards?.length ?? 0, disease: diseaseName(move.colour) };
  return {
    text:
      sets.length > 1
        ? _("Choose the {count} cards to spend on curing {disease}.", terms)
        : _("Spend these {count} cards to cure {disease}?", terms),
    ...setChoice(q, move, sets, _("Discover the cure")),
  };
}

/**
 * @param {Question} q
 * @returns {Action[]}
 */
function rolePowers(q) {
  const { words } = q.parts;
  const { buttons } = pawnChoice(q, q.offered("dispatch"));
  const events = q.offered("store_event").map((move) =>
    q.action(move, words.name(move.card), {
      detail: words.text(move.card),
      icon: sign(q.parts, move.card),
    }),
  );
  return [...q.menu(_("Move a teammate"), buttons), ...q.menu(_("Take back an Event"), events)];
}

/**
 * @param {Question} q
 * @returns {Prompt}
 */
export function actions(q) {
  const { shell, words } = q.parts;
  const left = q.view.actions_left;
  if (!q.mine) return watchingTurn(q);
  if (q.draft?.move) return chooseCureCards(q, q.draft.move);

  const here = q.view.players[q.step.seat]?.city;
  const { targets, onCity, about } = travel(q);
  const treatments = q.offered("treat").map((move) => treatment(q, move.colour));
  const local = [...cures(q), ...treatments, ...builds(q), ...shares(q)];
  return {
    text: ngettext(
      "Your turn: {n} action left. Tap a city to go there.",
      "Your turn: {n} actions left. Tap a city to go there.",
      left,
    ),
    actions: [
      ...cures(q),
      ...treatments,
      ...q.menu(_("Build"), builds(q), { icon: stationToken() }),
      ...q.menu(_("Share"), shares(q)),
      ...rolePowers(q),
      ...endActions(q),
    ],
    targets,
    about,
    onCity: (city) =>
      city === here && local.length > 0 ? shell.choose(words.name(city), local) : onCity(city),
    pawns: pawnChoice(q, q.offered("dispatch")).pawns,
    uses: (id) => [...(id === here ? builds(q) : []), ...flights(q, id), ...shares(q, id)],
  };
}

/**
 * @param {Question} q
 * @returns {Prompt}
 */
export function moveStation(q) {
  if (!q.mine) return { text: _("{name} is choosing a station to move to {city}.", q.terms) };
  return {
    text: _("All the stations are built. Tap the one that moves to {city}.", q.terms),
    actions: q.cancel(),
    ...q.cityChoice(() => _("Move this station to {city}", q.terms)),
  };
}
