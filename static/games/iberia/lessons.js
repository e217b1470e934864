/** The guided first game. */

import { _ } from "../../shell/i18n.js";
import {
  contagionGuide,
  farJourney,
  naming,
  roleOf,
  towardsCubes,
  withBestColour,
} from "../contagion/lessons.js";
import { ENTRIES } from "./text/entries.js";

/** @param {import("../contagion/lessons.js").Moment} now */
function purifying(now) {
  switch (roleOf(now)) {
    case "royal_academy_scientist":
      return _(
        "Your role may spend any City card to put two water tokens in a region. Each stops one new cube in the cities around it.",
      );
    case "agronomist":
      return _(
        "Water tokens each stop one new cube around their region. You place one with no card, or three for a card of one of its colours.",
      );
    default:
      return _(
        "Spend a card of one of a region’s colours to put two water tokens there. Each stops one new cube in the cities around it.",
      );
  }
}

export const GUIDE = contagionGuide({
  goal: _(
    "Welcome to 1848! You and the bot are one team. You win together by researching four diseases before they overrun the peninsula.",
  ),
  walk: "carriage",
  entries: ENTRIES,
  lessons: [
    {
      id: "start",
      text: _("You start in one of the cities in your hand, and keep its card."),
      task: (now, move) => _("Choose {name}, for example.", naming(now, move)),
      when: ({ view }) => view.step?.type === "start_city",
      move: ({ view, offered }) =>
        offered("choose_city").find(({ city }) => city in view.cubes) ?? offered("choose_city")[0],
    },
    {
      id: "prevention",
      text: _("As the Nurse, you shield every city around one region next to you."),
      task: _("Tap a region."),
      when: ({ view }) => view.step?.type === "prevention",
      move: ({ offered }) => offered("choose_region")[0],
    },
    {
      id: "rail",
      text: (now) =>
        roleOf(now) === "railwayman"
          ? _(
              "Once a turn, you lay two rails for one action. A train runs any distance along the rails, for one action.",
            )
          : _(
              "A rail costs one action. A train then runs any distance along the rails, for one action.",
            ),
      task: (now, move) => _("Tap the line to {name}.", naming(now, move)),
      move: (now) => towardsCubes(now, "build_railroad"),
      essential: true,
    },
    {
      id: "purify",
      text: purifying,
      task: _("Tap the marked region."),
      when: ({ view }) => view.turn > 2,
      move: ({ offered }) => offered("purify", "place_token")[0],
      alike: ["purify", "place_token"],
      essential: true,
    },
    {
      id: "research",
      text: (now) =>
        withBestColour(
          now,
          _(
            "Spend your city’s card to build the hospital of its colour. Bring five cards of that colour there to research the disease.",
          ),
        ),
      when: ({ view }) => view.turn > 3,
      about: "hand:0",
      essential: true,
    },
    {
      id: "ship",
      text: (now) =>
        roleOf(now) === "sailor"
          ? _(
              "Ports show an anchor. You sail from one to any other with no card, where other roles must spend one.",
            )
          : _(
              "Ports show an anchor. Sail from one to any other by spending a card of the destination’s colour.",
            ),
      task: (now, move) => _("Tap {name}.", naming(now, move)),
      when: ({ view }) => view.turn > 4,
      move: (now) => farJourney(now, "ship", ["carriage", "train"]),
      essential: true,
    },
  ],
});
