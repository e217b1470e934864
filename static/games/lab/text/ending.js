/** Why the game ended, who won, everyone's tracks, and a review of the microbes met. */

import { h, seatColour } from "../../../shell/dom.js";
import { _, list, ngettext, pgettext } from "../../../shell/i18n.js";
import { cardArt, characterArt, icon } from "../draw/art.js";
import { finalScene } from "../draw/moments.js";
import { paperOf } from "../draw/quiz.js";
import { TONES } from "../draw/tones.js";
import { deckNotice, entryOf, factOf, familyOf, kindOf, nameOf } from "./words.js";

/** @import { Components, Doc, Shell, View } from "../types.js" */
/** @typedef {Pick<Shell, "nameOf" | "components">} Room */

/** @param {string[]} winners Their names. */
export function verdict(winners) {
  if (winners.length === 0) return _("The microbes win");
  return ngettext("{names} wins", "{names} share the win", winners.length, {
    names: list(winners),
  });
}

/**
 * @param {View} state
 * @param {string[]} winners Their names.
 */
function reason({ ending, round, cure_to_win }, winners) {
  const terms = { names: list(winners), round, points: cure_to_win };
  switch (ending) {
    case "cured":
      return ngettext(
        "{names} reaches {points} cure points in round {round}.",
        "{names} reach {points} cure points in round {round}.",
        winners.length,
        terms,
      );
    case "last_survivor":
      return _("Only {names} is still alive in round {round}.", terms);
    case "no_survivor":
      return _("Nobody survives round {round}.", terms);
    case "last_round":
      return _("Round {round} was the last, and the most cure points win.", terms);
    default:
      return _(
        "The game stops at its limit of {round} rounds, and the most cure points win.",
        terms,
      );
  }
}

/**
 * Why someone with as many cure points as the winners has lost.
 *
 * @param {string} name
 * @param {string} winners
 * @param {number} more Their infections.
 * @param {number} fewer The winners'.
 */
export function tieBreak(name, winners, more, fewer) {
  const terms = { name, winners, more, fewer };
  return more > fewer
    ? _(
        "{name} has as many cure points as {winners}, but more infections: {more} against {fewer}.",
        terms,
      )
    : _(
        "{name} is level with {winners} on cure points and infections, but has spent the transfusion token.",
        terms,
      );
}

/**
 * What set the winners apart from those with as many cure points.
 *
 * @param {Room} shell
 * @param {View} state
 * @param {number[]} winners
 */
function tieBreaks({ nameOf: player, components }, { players, faced, ending: why }, winners) {
  if (winners.length === 0) return [];
  const best = players[winners[0]];
  const beaten = players.flatMap(({ alive, cure, infection }, seat) =>
    alive && cure === best.cure && !winners.includes(seat)
      ? tieBreak(player(seat), list(winners.map(player)), infection, best.infection)
      : [],
  );
  const contagion = faced
    .slice(-1)
    .some((id) => entryOf(components, id).effects?.some(({ kind }) => kind === "contagion"));
  return [
    ...beaten,
    beaten.length > 0 &&
      why === "cured" &&
      contagion &&
      _(
        "A contagion’s fights all count at once, so it does not matter who reached the target first.",
      ),
    winners.length > 1 && _("Neither infections nor transfusion tokens separate the winners."),
  ].filter(Boolean);
}

function headings() {
  const columns = [
    ["cure", pgettext("tracks", "Cure")],
    ["infection", pgettext("tracks", "Infections")],
    ["complication", pgettext("tracks", "Complications")],
    ["transfusion", pgettext("tracks", "Transfusion")],
  ];
  return {
    row: h(
      "tr",
      null,
      h(
        "th",
        { scope: "col" },
        h("span", { class: "visually-hidden" }, pgettext("score", "Player")),
      ),
      columns.map(([symbol, label]) =>
        h("th", { scope: "col" }, icon(symbol), h("span", { class: "visually-hidden" }, label)),
      ),
    ),
    key: h(
      "p",
      { class: "lab-finale-key", "aria-hidden": true },
      columns.map(([symbol, label]) => h("span", null, icon(symbol), " ", label)),
    ),
  };
}

/**
 * @param {Room} shell
 * @param {View} state
 * @param {number[]} winners
 */
function scoreSheet(shell, { players, cure_to_win }, winners) {
  const ranked = players
    .map((player, seat) => ({ ...player, seat, won: winners.includes(seat) }))
    .sort(
      (a, b) =>
        +b.won - +a.won ||
        +b.alive - +a.alive ||
        b.cure - a.cure ||
        a.infection - b.infection ||
        +b.token - +a.token,
    );
  const rows = ranked.map(({ seat, won, alive, character, cure, infection, complication, token }) =>
    h(
      "tr",
      {
        class: [won && "is-winner"],
        style: { ...seatColour(seat), "--share": cure / cure_to_win },
      },
      h(
        "th",
        { scope: "row" },
        h(
          "div",
          { class: "lab-finale-who" },
          character && characterArt(entryOf(shell.components, character, true)),
          h(
            "div",
            null,
            shell.nameOf(seat),
            !alive && [" ", h("small", null, icon("dead"), " ", pgettext("tracks", "Out"))],
            h("div", { class: "lab-finale-bar" }),
          ),
        ),
      ),
      h("td", { class: "lab-finale-cure" }, cure),
      h("td", null, infection),
      h("td", null, complication),
      h(
        "td",
        null,
        h(
          "small",
          null,
          token ? pgettext("transfusion token", "kept") : pgettext("transfusion token", "given"),
        ),
      ),
    ),
  );
  const { row, key } = headings();
  return [
    h("table", { "aria-label": _("Score sheet") }, h("thead", null, row), h("tbody", null, rows)),
    key,
  ];
}

/**
 * @param {Components} deck
 * @param {View["met"][number]} met
 */
function specimen(deck, { card: id, cured, lost }) {
  const card = entryOf(deck, id);
  return h(
    "li",
    { "data-family": familyOf(card) },
    cardArt(card),
    h(
      "div",
      null,
      h("h4", null, nameOf(card)),
      h(
        "p",
        { class: "lab-finale-kin" },
        kindOf(card),
        card.scientific_name && [" · ", h("i", null, card.scientific_name)],
      ),
      factOf(card) && h("p", null, factOf(card)),
      cured > 0 &&
        h("span", { class: "chip good" }, ngettext("{n} fight won", "{n} fights won", cured)),
      " ",
      lost > 0 &&
        h("span", { class: "chip bad" }, ngettext("{n} fight lost", "{n} fights lost", lost)),
    ),
  );
}

/**
 * The review is folded, so that what follows the ending's body stays within reach.
 *
 * @param {Components} deck
 * @param {View["met"]} met
 */
function review(deck, met) {
  return h(
    "details",
    null,
    h(
      "summary",
      null,
      h(
        "span",
        { class: "lab-finale-rack" },
        met.slice(0, 7).map(({ card }) => cardArt(entryOf(deck, card))),
      ),
      h(
        "h3",
        null,
        ngettext("Review the microbe you met", "Review the {n} microbes you met", met.length),
      ),
    ),
    h(
      "ul",
      { class: "lab-finale-specimens" },
      met.map((one) => specimen(deck, one)),
    ),
  );
}

/**
 * @param {Room} shell
 * @param {Doc} doc
 * @param {number[]} winners
 * @param {string} why
 */
function finale(shell, { state, you }, winners, why) {
  const card = (/** @type {string} */ id) => entryOf(shell.components, id);
  const corrected = state.quiz?.questions.filter(({ expected }) => expected !== null) ?? [];
  return h(
    "div",
    { class: "lab-finale" },
    h("p", { class: "soft" }, why),
    scoreSheet(shell, state, winners),
    you.seat !== null && corrected.length > 0 && paperOf(corrected, card),
    state.met.length > 0 && review(shell.components, state.met),
    h("p", { class: "lab-finale-notice" }, deckNotice()),
  );
}

/**
 * The ranking and the review of a game that was ended from outside its rules.
 *
 * @param {Room} shell
 * @param {Doc} doc
 */
export function asItStood(shell, doc) {
  const round = Math.max(doc.state.round, 1);
  const why = _("This is the ranking as it stood in round {round}.", { round });
  return finale(shell, doc, doc.outcome?.winners ?? [], why);
}

/**
 * @param {Room} shell
 * @param {Doc} doc
 */
export function ending(shell, doc) {
  const { state, outcome, you } = doc;
  if (!state.ending) return { title: _("Game ended"), body: asItStood(shell, doc) };
  const winners = outcome?.winners ?? [];
  const names = winners.map((seat) => shell.nameOf(seat));
  const why = [reason(state, names), ...tieBreaks(shell, state, winners)].join(" ");
  const body = finale(shell, doc, winners, why);
  const mine = you.seats.some((seat) => winners.includes(seat)) ? TONES.won : TONES.over;
  return {
    title: verdict(names),
    body,
    scene: finalScene(shell.components, state, winners),
    tones: winners.length === 0 ? TONES.overrun : mine,
  };
}
