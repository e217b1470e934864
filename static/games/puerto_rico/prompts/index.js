/** Each question that the game puts, turned into a prompt and things to tap. */

import { _, list, N_, ngettext } from "../../../shell/i18n.js";
import { ofType } from "../../../shell/moves.js";
import { thing } from "../../../shell/things.js";
import { barrel, buildingArt, doubloon, plantation, roleArt } from "../draw/art.js";
import { buildingOf, doubloons, goodsInWords } from "../draw/pieces.js";
import { aboutRole, buildingFacts } from "../text/help.js";
import { buildingName, buildingText, goodName, roleName } from "../text/words.js";
import { ahead, missed } from "./ahead.js";
import { always, wanted } from "./colonists.js";
import { decline, welcome } from "./declining.js";
import { place } from "./placing.js";
import { load, store } from "./shipping.js";

/** @import { Action, Doc, Move, Offer, Prompt, Question, Shell, Step, Tile } from "../types.js" */

/**
 * @param {Question} question
 * @returns {Action[]}
 */
function pass({ shell }) {
  /** @type {Move} */
  const move = { type: "pass" };
  return [{ label: _("Pass"), move, run: () => shell.play(move) }];
}

/**
 * Moves, by what they concern.
 *
 * @template {Move} M
 * @template Id
 * @param {Question} question
 * @param {M[]} moves
 * @param {(move: M) => Id} idOf
 * @returns {[Id, M[]][]}
 */
function ways(question, moves, idOf) {
  const about = (/** @type {Id} */ id) => moves.filter((move) => idOf(move) === id);
  return [...new Set(moves.map(idOf))].map((id) => [id, wanted(question, about(id))]);
}

/**
 * The move that a tap on each kind of one's barrels stands for.
 *
 * @param {Question} question
 * @param {"take_extra" | "sell"} type
 * @returns {Prompt["attempts"]}
 */
function barrelAttempts({ shell, seat }, type) {
  return new Map(
    shell.components.goods.map(({ id }) => [thing("barrel", seat, id), { type, good: id }]),
  );
}

/** @type {(question: Question) => Prompt} */
function pickRole(question) {
  const { shell, view } = question;
  const choices = new Map(ways(question, ofType(question.legal, "pick_role"), (move) => move.card));
  /** @type {Map<string, Offer>} */
  const offers = new Map();
  for (const { card, role, doubloons: coins } of view.roles) {
    const moves = choices.get(card);
    if (!moves) continue;
    const label = coins
      ? _("Pick this role and take {coins}", { coins: doubloons(coins) })
      : _("Pick this role");
    const actions = moves.map((move) => ({
      ...(move.decline_colonist || move.decline_doubloon
        ? {
            label:
              role === "mayor"
                ? _("Pick it without the extra colonist")
                : _("Pick it without the extra doubloon"),
          }
        : { label, detail: aboutRole(role), icon: roleArt(role), primary: true }),
      run: () => shell.play(move),
    }));
    // Without a pointer to hover with, the dialog is where one reads the card.
    const atOnce = actions.length === 1 && matchMedia("(hover: hover)").matches;
    offers.set(thing("role", card), {
      run: atOnce
        ? actions[0].run
        : () => shell.choose(roleName(role), [...actions, ...always(question, moves)]),
    });
  }
  /** @type {Prompt["attempts"]} */
  const attempts = new Map(
    view.roles.map(({ card }) => [thing("role", card), { type: "pick_role", card }]),
  );
  return { text: _("Your turn: pick a role."), about: [...offers.keys()], offers, attempts };
}

/** @type {(question: Question) => Prompt} */
function settle(question) {
  const { shell, legal } = question;
  /** @type {Map<string, Offer>} */
  const offers = new Map();
  for (const [tile, moves] of ways(question, ofType(legal, "settle"), (move) => move.tile)) {
    const actions = moves.map((move) => ({
      label: move.hospice ? _("Take it with a colonist") : _("Take it empty"),
      detail: move.hospice ? buildingText("hospice") : undefined,
      icon: move.hospice ? buildingArt("hospice") : plantation(tile),
      primary: move.hospice,
      run: () => shell.play(move),
    }));
    offers.set(thing("plantation", tile), {
      run:
        actions.length === 1
          ? actions[0].run
          : () => shell.choose(goodName(tile), [...actions, ...always(question, moves)]),
    });
  }
  const actions = pass(question);
  const hacienda = legal.find((move) => move.type === "use_hacienda");
  let text = offers.has("plantation:quarry")
    ? _("Take a plantation or a quarry.")
    : _("Take a plantation.");
  if (hacienda) {
    const run = () => shell.play(hacienda);
    text = `${text} ${_("Your hacienda can draw an extra one first.")}`;
    offers.set(thing("lot", question.seat, "hacienda"), { run });
    actions.unshift({
      label: _("Draw with the hacienda"),
      icon: buildingArt("hacienda"),
      move: hacienda,
      primary: true,
      run,
    });
  }
  /** @type {Tile[]} */
  const tiles = [...question.view.plantations, "quarry"];
  /** @type {Prompt["attempts"]} */
  const attempts = new Map(
    tiles.map((tile) => [thing("plantation", tile), { type: "settle", tile }]),
  );
  return { text, about: ["area:fields"], actions, offers, attempts };
}

/** @type {(question: Question) => Prompt} */
function build(question) {
  const { shell, view, me } = question;
  /** @type {Map<string, Offer>} */
  const offers = new Map();
  for (const [id, moves] of ways(
    question,
    ofType(question.legal, "build"),
    (move) => move.building,
  )) {
    const terms = { price: doubloons(view.prices[id]) };
    const about = `${buildingText(id)} ${buildingFacts(buildingOf(shell.components, id))}`;
    const actions = moves.map((move, index) => ({
      label: move.university
        ? _("Buy for {price}, with a colonist", terms)
        : _("Buy for {price}", terms),
      ...(index === 0 && { detail: about, icon: buildingArt(id), primary: true }),
      run: () => shell.play(move),
    }));
    offers.set(thing("building", id), {
      run: () => shell.choose(buildingName(id), [...actions, ...always(question, moves)]),
    });
  }
  return {
    text: _("Buy a building. You have {coins}.", { coins: doubloons(me.doubloons) }),
    about: [...offers.keys()],
    actions: pass(question),
    offers,
    attempts: new Map(
      shell.components.buildings.map(({ id }) => [
        thing("building", id),
        { type: "build", building: id },
      ]),
    ),
  };
}

/** @type {(question: Question) => Prompt} */
function produce(question) {
  const { shell, me } = question;
  /** @type {Move} */
  const move = { type: "produce" };
  const run = () => shell.play(move);
  return {
    text: _("You can produce {goods}.", { goods: goodsInWords(shell.components, me.production) }),
    about: [thing("island", question.seat)],
    actions: [{ label: _("Produce"), primary: true, move, run }, ...pass(question)],
    offers: new Map(
      Object.entries(me.production).map(([good, count]) => {
        const label = ngettext("Gives {n} barrel.", "Gives {n} barrels.", count);
        return [
          thing("barrel", question.seat, good),
          { run, gain: { art: () => barrel(good), count, label } },
        ];
      }),
    ),
  };
}

/** @type {(question: Question) => Prompt} */
function takeExtra(question) {
  const { shell, seat } = question;
  const label = ngettext("Gives {n} barrel.", "Gives {n} barrels.", 1);
  const offers = new Map(
    ofType(question.legal, "take_extra").map((move) => [
      thing("barrel", seat, move.good),
      { run: () => shell.play(move), gain: { art: () => barrel(move.good), count: 1, label } },
    ]),
  );
  return {
    text: _("Your privilege: tap a barrel to take one more."),
    about: [...offers.keys(), "supply:goods"],
    actions: pass(question),
    offers,
    attempts: barrelAttempts(question, "take_extra"),
  };
}

/** @type {(question: Question) => Prompt} */
function sell(question) {
  const { shell, me } = question;
  /** @type {Map<string, Offer>} */
  const offers = new Map();
  const sales = ofType(question.legal, "sell").map((move) => {
    const { good } = move;
    const count = me.sale_prices[good];
    const run = () => shell.play(move);
    const label = _("Sells for {coins}.", { coins: doubloons(count) });
    offers.set(thing("barrel", question.seat, good), {
      run,
      gain: { art: doubloon, count, label },
    });
    return { label: goodName(good), detail: doubloons(count), icon: barrel(good), run };
  });
  offers.set("board:trading_house", { run: () => shell.choose(_("Sell which barrel?"), sales) });
  return {
    text: _("Tap a barrel to sell it to the trading house."),
    about: [...offers.keys()],
    actions: pass(question),
    offers,
    attempts: barrelAttempts(question, "sell"),
  };
}

/** @type {Record<Step["type"], {mine: (question: Question) => Prompt, theirs: string}>} */
const STEPS = {
  pick_role: { mine: pickRole, theirs: N_("{names} is picking a role.") },
  settle: { mine: settle, theirs: N_("{names} is choosing a plantation.") },
  welcome: { mine: welcome, theirs: N_("{names} is welcoming colonists.") },
  place: { mine: place, theirs: N_("Still placing colonists: {names}.") },
  build: { mine: build, theirs: N_("{names} is choosing a building.") },
  produce: { mine: produce, theirs: N_("{names} is producing.") },
  take_extra: { mine: takeExtra, theirs: N_("{names} is choosing an extra barrel.") },
  sell: { mine: sell, theirs: N_("{names} is choosing a barrel to sell.") },
  load: { mine: load, theirs: N_("{names} is loading a ship.") },
  store: { mine: store, theirs: N_("Still choosing barrels to keep: {names}.") },
};

/** Where others are watched from, at the steps that are not played on one's own island. */
const WATCHED = new Map([
  ["pick_role", "area:roles"],
  ["settle", "area:fields"],
  ["build", "area:market"],
  ["sell", "area:harbour"],
  ["load", "area:harbour"],
  ["store", "area:harbour"],
]);

/**
 * @param {Shell} shell
 * @param {Doc} doc
 * @param {number} seat Whose island is shown.
 * @param {Pick<Question, "draft" | "revise">} answer
 * @returns {Prompt}
 */
export function promptOf(shell, doc, seat, answer) {
  const { state: view, legal } = doc;
  if (!view.step) return { text: _("The game is over.") };
  const { mine, theirs } = STEPS[view.step.type];
  const given = doc.orders?.given ?? [];
  const question = { shell, view, seat, me: view.players[seat], legal, given, ...answer };
  /** @type {(prompt: Prompt) => Prompt} */
  const withNews = (prompt) => ({ ...prompt, text: `${missed(doc)} ${prompt.text}`.trim() });
  if (legal.length === 0) {
    const waiting = {
      text: _(theirs, { names: list(view.step.seats.map(shell.nameOf)) }),
      about: [WATCHED.get(view.step.type) ?? thing("island", seat)],
    };
    return ahead(withNews(waiting), doc, question, mine);
  }
  const prompt = withNews(mine(question));
  return { ...prompt, actions: [...(prompt.actions ?? []), ...decline(question)] };
}
