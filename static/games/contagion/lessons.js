/** The lessons that these games' guides share. */

import { _ } from "../../shell/i18n.js";
import { thing } from "../../shell/things.js";
import { Words } from "./text/words.js";

/** @import { Components, Entry, Move, View } from "./types.js" */
/** @typedef {import("../../learn/coach.js").Moment<View, Components, Move>} Moment */
/** @typedef {import("../../learn/coach.js").Lesson<View, Components, Move>} Lesson */
/** @typedef {Extract<Move, {to: string}>} Journey */

/** Three for the learner, and three for the bot. */
const TURNS = 6;

/** @param {Moment} now */
export const roleOf = ({ view, seat }) => view.players[seat]?.role ?? "";

/**
 * The city or card that a move names, ready for a sentence.
 *
 * @param {Moment} now
 * @param {Move} [move]
 */
export function naming({ box }, move) {
  const { to, city, card } = /** @type {{to?: string, city?: string, card?: string}} */ (
    move ?? {}
  );
  return { name: new Words(box, {}).name(to ?? city ?? card) };
}

/**
 * The learner's City cards of the colour that they hold most of.
 *
 * @param {Moment} now
 */
export function bestCards({ view, box, seat }) {
  const held = box.cities.filter(({ id }) => view.players[seat]?.hand?.includes(id));
  const suits = box.colours.map(({ id }) => held.filter(({ colour }) => colour === id));
  return suits.reduce((best, suit) => (suit.length > best.length ? suit : best), []);
}

/**
 * A lesson's text, followed by the colour to collect if the hand has one.
 *
 * @param {Moment} now
 * @param {string} text
 */
export function withBestColour(now, text) {
  const cards = bestCards(now);
  const colour = new Words(now.box, {}).name(cards[0]?.colour);
  if (cards.length < 2) return text;
  return `${text} ${_("Save {colour}: you hold {count}.", { colour, count: cards.length })}`;
}

/** @type {(view: View, city: string) => number} */
const cubesIn = ({ cubes }, city) => Object.values(cubes[city] ?? {}).reduce((a, b) => a + b, 0);

/**
 * The move that ends nearest to some cubes, and then to the most.
 *
 * @param {Moment} now
 * @param {Journey[]} moves
 */
function nearestCubes({ view, box }, moves) {
  const worstFirst = Object.keys(view.cubes).sort((a, b) => cubesIn(view, b) - cubesIn(view, a));
  // A set also visits what is added to it on the way.
  const outwards = new Set(worstFirst);
  for (const city of outwards) {
    const move = moves.find(({ to }) => to === city);
    if (move) return move;
    for (const { a, b } of box.edges) if (a === city || b === city) outwards.add(a).add(b);
  }
  return moves[0];
}

/** @type {(now: Moment, type: Journey["type"]) => Journey | undefined} */
export const towardsCubes = (now, type) => nearestCubes(now, now.offered(type));

/**
 * The same, among the cities that no move of the `cheaper` types reaches, and if possible not of the
 * colour that the learner should save.
 *
 * @param {Moment} now
 * @param {Journey["type"]} type
 * @param {Journey["type"][]} cheaper
 */
export function farJourney(now, type, cheaper) {
  const near = now.offered(...cheaper).map(({ to }) => to);
  const far = now.offered(type).filter(({ to }) => !near.includes(to));
  const saved = bestCards(now)[0]?.colour;
  const thrifty = far.filter(
    ({ to }) => now.box.cities.find(({ id }) => id === to)?.colour !== saved,
  );
  return nearestCubes(now, thrifty.length > 0 ? thrifty : far);
}

/**
 * A City card of the colour that the learner holds least of.
 *
 * @param {Moment} now
 */
function spareCard({ box, offered }) {
  const moves = offered("discard");
  const colours = moves.map(({ card }) => box.cities.find(({ id }) => id === card)?.colour);
  const held = colours.map((own) => (own ? colours.filter((c) => c === own).length : Infinity));
  return moves[held.indexOf(Math.min(...held))];
}

/** @param {Moment} now */
function treating(now) {
  switch (roleOf(now)) {
    case "medic":
      return _(
        "Treating costs one action. Others remove one cube from their city, but you remove all those of a colour.",
      );
    case "rural_doctor":
      return _(
        "Treating costs one action and removes a cube from your city. Your role may then remove another, there or nearby.",
      );
    default:
      return _(
        "Treating costs one action and removes a cube from your city. Cities with three cubes are the urgent ones.",
      );
  }
}

/** @param {Moment} now */
function sharing({ view }) {
  const roles = view.players.map(({ role }) => role);
  if (roles.includes("researcher")) {
    return _(
      "Two players in one city can pass each other that city’s card, for an action. The Researcher can give any City card.",
    );
  }
  if (roles.includes("politician")) {
    return _(
      "Two players in one city can pass each other that city’s card, for an action. The Politician can give it from afar.",
    );
  }
  return _(
    "Two players in one city can pass each other that city’s card, for an action. It is how a team gathers cards of one colour.",
  );
}

/**
 * @param {Journey["type"]} walk The type of the move along a line.
 * @param {Record<string, Entry>} entries
 * @returns {Lesson[]}
 */
function firstSteps(walk, entries) {
  return [
    {
      id: "outbreaks",
      text: _(
        "The cubes are the diseases. A fourth cube of one colour in a city is an outbreak, which spills into its neighbours. Eight outbreaks lose the game.",
      ),
      about: "track:outbreaks",
    },
    {
      id: "role",
      text: (now) => {
        const [words, role] = [new Words(now.box, entries), roleOf(now)];
        return `${_("You are pawn {number}: {role}.", { number: now.seat + 1, role: words.name(role) })} ${words.text(role)}`;
      },
      about: ({ seat }) => thing("player", seat),
    },
    {
      id: "treat",
      text: treating,
      task: _("Treat a cube here."),
      move: ({ offered }) => offered("treat")[0],
      essential: true,
    },
    {
      id: "walk",
      text: _("You have four actions each turn. Following a line to the next city takes one."),
      task: (now, move) => _("Tap {name}, on the way to some cubes.", naming(now, move)),
      move: (now) => towardsCubes(now, walk),
    },
  ];
}

/** @type {Lesson[]} */
const BETWEEN_TURNS = [
  {
    id: "cards",
    text: _(
      "After your actions you draw two cards, and then Infection cards add cubes to the map. If the Player cards run out, you lose.",
    ),
    when: ({ view, seat }) =>
      view.turn > 2 ||
      (view.active === seat ? ["draw", "infection"].includes(view.phase) : view.turn === 2),
    about: "pile:player",
  },
  {
    id: "pause",
    text: _(
      "Event cards cost no action, and can be played on anyone’s turn. The table waits before each card in case someone wants to.",
    ),
    task: _("Tap Continue."),
    move: ({ offered }) => offered("continue")[0],
  },
  {
    id: "epidemic",
    text: _(
      "An Epidemic card puts three cubes in a new city, then returns the cities already infected to the top of the deck. They will be hit again soon.",
    ),
    when: ({ view }) => view.epidemics > 0,
    about: "track:epidemics",
    essential: true,
  },
  {
    id: "discard",
    text: _("A hand holds seven cards at most. Keep those of the colour that you are collecting."),
    task: (now, move) => _("Tap {name} to discard it.", naming(now, move)),
    move: spareCard,
  },
  {
    id: "share",
    text: sharing,
    when: ({ offered }) => offered("give_card", "take_card").length > 0,
    essential: true,
  },
];

/**
 * @param {object} own What one game says for itself.
 * @param {string} own.goal
 * @param {Journey["type"]} own.walk
 * @param {Record<string, Entry>} own.entries
 * @param {Lesson[]} own.lessons
 * @returns {import("../../learn/coach.js").Guide<View, Components, Move>}
 */
export function contagionGuide({ goal, walk, entries, lessons }) {
  return {
    bots: ["basic"],
    options: { epidemics: 4, pause_seconds: 0 },
    lessons: [
      { id: "goal", text: goal },
      ...firstSteps(walk, entries),
      ...BETWEEN_TURNS,
      ...lessons,
    ],
    suggest: (now) =>
      now.offered("accept", "continue", "release", "cure", "research", "treat")[0] ??
      towardsCubes(now, walk) ??
      spareCard(now) ??
      now.offered("choose_region", "choose_card", "choose_city", "done", "cancel")[0],
    progress: ({ turn }) => (turn - 1) / TURNS,
  };
}
