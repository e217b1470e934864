/** The guided first game. */

import { _ } from "../../shell/i18n.js";
import {
  contagionGuide,
  farJourney,
  naming,
  roleOf,
  withBestColour,
} from "../contagion/lessons.js";
import { ENTRIES } from "./text/entries.js";

export const GUIDE = contagionGuide({
  goal: _(
    "Welcome! You and the bot are one team. You win together by discovering the cures for four diseases before they overrun the world.",
  ),
  walk: "drive",
  entries: ENTRIES,
  lessons: [
    {
      id: "fly",
      text: _(
        "Cards are also plane tickets: spend a city’s card to fly to it, or to fly from it to anywhere.",
      ),
      task: (now, move) => _("Tap {name}, and fly there.", naming(now, move)),
      when: ({ view }) => view.turn > 2,
      move: (now) => farJourney(now, "direct_flight", ["drive", "shuttle_flight", "join_pawn"]),
      alike: ["charter_flight", "operations_flight"],
      essential: true,
    },
    {
      id: "cure",
      text: (now) =>
        withBestColour(
          now,
          roleOf(now) === "scientist"
            ? _(
                "To discover a cure, bring four cards of one colour to a research station. Other roles need one more.",
              )
            : _("To discover a cure, bring five cards of one colour to a research station."),
        ),
      when: ({ view }) => view.turn > 3,
      about: "hand:0",
      essential: true,
    },
    {
      id: "build",
      text: (now) =>
        roleOf(now) === "operations_expert"
          ? _(
              "Your role builds a station where you stand, with no card. From one station to another is a single action.",
            )
          : _(
              "Spend the card of the city where you stand to build a station there. From one station to another is a single action.",
            ),
      task: _("Build one here."),
      when: ({ view }) => view.turn > 2,
      move: ({ offered }) => offered("build")[0],
      essential: true,
    },
  ],
});
