/** The active player's turn: what they can do where they stand. */

import { _, ngettext } from "../../../shell/i18n.js";
import { sign } from "../../contagion/draw/cards.js";
import { COLOURS, glyph } from "../../contagion/draw/pieces.js";
import { DRAWINGS } from "../../contagion/draw/tracks.js";
import { setChoice, watchingTurn } from "../../contagion/prompts/choices.js";
import { endActions, shares, treatment } from "../../contagion/prompts/shared.js";
import { hospitalToken, railToken, regionName, waterToken } from "../draw/map.js";
import { actionCount, board, diseaseName, hospitalName } from "../text/words.js";
import { pickCard, regionTitle } from "./choices.js";
import { travel } from "./travel.js";

/** @import { Action, Of } from "../../contagion/types.js" */
/** @import { Prompt, Question } from "../types.js" */

/**
 * A cube that takes more actions than are left keeps its button, whose refusal says so.
 *
 * @param {Question} q
 * @param {string} here
 * @returns {Action[]}
 */
function treatments(q, here) {
  return COLOURS.filter((colour) => q.view.cubes[here]?.[colour]).map((colour) => {
    const cost = q.view.treat_costs[here]?.[colour];
    return { ...treatment(q, colour), detail: cost ? actionCount(cost) : undefined };
  });
}

/**
 * @param {Question} q
 * @param {string} here
 * @returns {Action[]}
 */
function hospitals(q, here) {
  const { words } = q.parts;
  const colour = words.colour(here) ?? "blue";
  const terms = { hospital: hospitalName(colour), origin: words.name(q.view.hospitals[colour]) };
  const label = terms.origin
    ? _("Move {hospital} here from {origin}", terms)
    : _("Build {hospital} here", terms);
  const detail = _("1 action and your {card} card", { card: words.name(here) });
  return q.button("build_hospital", label, { detail, icon: hospitalToken(colour) });
}

/**
 * One button, however many sets of cards would do.
 *
 * @param {Question} q
 * @returns {Action[]}
 */
function research(q) {
  return q
    .offered("research")
    .slice(0, 1)
    .map((move) => ({
      label: _("Research {disease}", { disease: diseaseName(move.colour) }),
      icon: glyph(DRAWINGS.flask),
      primary: true,
      leadsTo: (other) => other.type === "research",
      run: () => q.redraft({ move, cards: move.cards ?? [] }),
    }));
}

/**
 * @param {Question} q
 * @param {Of<"cure" | "research">} move
 * @returns {Prompt}
 */
function chooseResearchCards(q, move) {
  const sets = q.offered("research");
  const terms = { count: move.cards?.length ?? 0, disease: diseaseName(move.colour) };
  return {
    text:
      sets.length > 1
        ? _("Choose the {count} cards to spend on researching {disease}.", terms)
        : _("Spend these {count} cards to research {disease}?", terms),
    ...setChoice(q, move, sets, _("Complete the research")),
  };
}

/**
 * @param {Question} q
 * @param {string} [card] Only the swap that gives up this one.
 * @returns {Action[]}
 */
function swaps(q, card) {
  return q
    .offered("swap_card")
    .filter((move) => !card || move.card === card)
    .map((move) =>
      q.action(
        move,
        _("Swap {card} for a discarded card", { card: q.parts.words.name(move.card) }),
        {
          icon: sign(q.parts, move.card),
        },
      ),
    );
}

/**
 * Laying a rail by a tap on a line.
 *
 * @param {Question} q
 * @param {string} here
 * @returns {Omit<Prompt, "text">}
 */
function railways(q, here) {
  const { shell, words } = q.parts;
  const ends = q.offered("build_railroad").map((move) => move.to);
  /** @type {(a: string, b: string) => string | undefined} */
  const farEnd = (a, b) => ({ [a]: b, [b]: a })[here];
  return {
    lineLabel(a, b) {
      const to = farEnd(a, b);
      return to && ends.includes(to)
        ? _("Lay a rail to {city}: 1 action", { city: words.name(to) })
        : null;
    },
    onLine(a, b) {
      const to = farEnd(a, b);
      if (to) shell.play({ type: "build_railroad", to });
      else
        shell.notice(
          _("You can only lay a rail on a line that touches {city}.", { city: words.name(here) }),
        );
    },
  };
}

/**
 * Where only one card can pay, no further question comes, so it is named here.
 *
 * @param {Question} q
 * @param {string} region
 */
function waterCost({ parts, view, step }, region) {
  const { words } = parts;
  const player = view.players[step.seat];
  const cities = board(parts).regions.find(({ id }) => id === region)?.cities ?? [];
  const colours =
    player?.role === "royal_academy_scientist"
      ? COLOURS
      : [...view.researched, ...cities.map((city) => words.colour(city))];
  const cards = player?.hand?.filter((id) => colours.some((colour) => colour === words.colour(id)));
  return cards?.length === 1
    ? _("1 action and your {card} card", { card: words.name(cards[0]) })
    : _("1 action and a City card");
}

/**
 * Purifying by a tap on a region. It asks first, since it may cost a card.
 *
 * @param {Question} q
 * @returns {Omit<Prompt, "text">}
 */
function waters(q) {
  const { shell } = q.parts;
  /** @param {string} region */
  const ways = (region) =>
    q
      .offered("purify", "place_token")
      .filter((move) => move.region === region)
      .map((move) => {
        const [label, detail] =
          move.type === "purify"
            ? [_("Purify the water"), waterCost(q, region)]
            : [_("Put down one token"), _("1 action")];
        return q.action(move, label, { detail, icon: waterToken() });
      });
  return {
    regionLabel: (region) => (ways(region).length > 0 ? regionTitle(q, region) : null),
    onRegion(region) {
      if (ways(region).length > 0) shell.choose(regionTitle(q, region), ways(region));
      else shell.play({ type: "purify", region });
    },
  };
}

/**
 * @param {Question} q
 * @returns {Prompt}
 */
export function actions(q) {
  if (!q.mine) return watchingTurn(q);
  if (q.draft?.move) return chooseResearchCards(q, q.draft.move);

  const { shell, words } = q.parts;
  const here = q.view.players[q.step.seat]?.city ?? "";
  const { targets, onCity, about } = travel(q);
  const rails = q.offered("build_railroad").map((move) =>
    q.action(move, _("Lay a rail to {city}", { city: words.name(move.to) }), {
      detail: _("1 action"),
      icon: railToken(),
    }),
  );
  const urgent = () => [...research(q), ...treatments(q, here)];
  const local = [...urgent(), ...hospitals(q, here), ...shares(q), ...rails];
  const look = q.button("look_ahead", _("See the next Player cards, and put them in order"), {
    detail: _("1 action"),
  });
  return {
    text: ngettext(
      "Your turn: {n} action left. Tap a city to go there, a line to lay a rail, a region to purify.",
      "Your turn: {n} actions left. Tap a city to go there, a line to lay a rail, a region to purify.",
      q.view.actions_left,
    ),
    actions: [
      ...urgent(),
      ...q.menu(_("Hospital"), hospitals(q, here), {
        icon: hospitalToken(words.colour(here) ?? "blue"),
      }),
      ...q.menu(_("Share"), shares(q)),
      ...q.menu(_("Swap a card"), swaps(q)),
      ...q.menu(_("Look ahead"), look),
      ...endActions(q),
    ],
    targets,
    about,
    onCity: (city) =>
      city === here && local.length > 0 ? shell.choose(words.name(city), local) : onCity(city),
    uses: (id) => [...(id === here ? hospitals(q, here) : []), ...shares(q, id), ...swaps(q, id)],
    ...railways(q, here),
    ...waters(q),
  };
}

/**
 * @param {Question} q
 * @returns {Prompt}
 */
export function purify(q) {
  if (!q.mine) return { text: _("{name} is purifying water.", q.terms) };
  const text = _("Tap the card that pays for purifying the region between {cities}.", {
    cities: regionName(q.parts, q.step.region ?? ""),
  });
  return {
    text,
    ...pickCard(q, _("Cards that can pay")),
    regionLabel: (region) => (region === q.step.region ? regionTitle(q, region) : null),
    onRegion: () => q.parts.shell.notice(text),
  };
}
