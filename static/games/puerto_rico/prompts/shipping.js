/** The captain's two questions: what to load, and what to keep. */

import { _, ngettext } from "../../../shell/i18n.js";
import { ofType } from "../../../shell/moves.js";
import { thing } from "../../../shell/things.js";
import { barrel, buildingArt, victoryPoint } from "../draw/art.js";
import { goodsInWords, kindsIn } from "../draw/pieces.js";
import { goodName } from "../text/words.js";

/** @import { Action, Counts, LoadOffer, Move, Offer, Prompt, Question } from "../types.js" */

/**
 * @param {Question} question
 * @param {LoadOffer} offer
 * @returns {Action}
 */
function loadAction({ shell }, { good, ship, barrels, vp }) {
  const cargo = goodsInWords(shell.components, { [good]: barrels });
  return {
    label: ship
      ? _("{cargo} on the ship with {ship} holds", { cargo, ship })
      : _("{cargo} by your wharf", { cargo }),
    detail: _("{n} VP", { n: vp }),
    icon: barrel(good),
    run: () => shell.play(ship ? { type: "load", good, ship } : { type: "use_wharf", good }),
  };
}

/** @type {(question: Question) => Prompt} */
export function load(question) {
  const { shell, view, seat, me, legal } = question;
  const loads = view.step?.loads ?? [];
  /** @type {Map<string, Offer>} */
  const offers = new Map();
  /** @type {(name: string, title: string, concerns: (load: LoadOffer) => boolean) => void} */
  const offer = (name, title, concerns) => {
    const ways = loads.filter(concerns);
    if (ways.length === 0) return;
    const actions = ways.map((way) => loadAction(question, way));
    const count = Math.max(...ways.map(({ vp }) => vp));
    // A wharf serves once, so a tap on a barrel never spends it unasked.
    const atOnce = ways.length === 1 && ways[0].ship !== null;
    offers.set(name, {
      run: atOnce ? actions[0].run : () => shell.choose(title, actions),
      gain: { art: victoryPoint, count, label: _("Earns up to {n} VP.", { n: count }) },
    });
  };
  const held = kindsIn(shell.components, me.goods);
  for (const good of held)
    offer(thing("barrel", seat, good), goodName(good), (way) => way.good === good);
  for (const { capacity } of view.ships) {
    offer(thing("ship", capacity), _("Load which barrels?"), (way) => way.ship === capacity);
  }
  offer(thing("lot", seat, "wharf"), _("Load which barrels?"), (way) => way.ship === null);

  /** @type {Action[]} */
  const actions = [];
  const wharf = offers.get(thing("lot", seat, "wharf"));
  if (wharf)
    actions.push({ label: _("Use the wharf"), icon: buildingArt("wharf"), run: wharf.run });
  const mayPass = legal.some((move) => move.type === "pass");
  /** @type {Move} */
  const pass = { type: "pass" };
  if (mayPass) actions.push({ label: _("Pass"), move: pass, run: () => shell.play(pass) });
  /** @type {(good: string) => number} */
  const shipFor = (good) =>
    (view.ships.find((ship) => ship.good === good) ?? view.ships[0]).capacity;
  /** @type {Prompt["attempts"]} */
  const attempts = new Map();
  for (const { id: good } of shell.components.goods) {
    attempts.set(thing("barrel", seat, good), { type: "load", good, ship: shipFor(good) });
  }
  for (const { capacity: ship, good } of view.ships) {
    attempts.set(thing("ship", ship), { type: "load", good: good ?? held[0], ship });
  }
  return {
    text: mayPass
      ? _("No cargo ship can take your barrels, but your wharf can.")
      : _("You must load: tap a ship or your barrels."),
    about: ["area:harbour", ...held.map((good) => thing("barrel", seat, good))],
    actions,
    offers,
    attempts,
  };
}

/** @type {(question: Question) => Prompt} */
export function store({ shell, seat, me, legal, draft, revise }) {
  /** @type {Counts} */
  const kept = draft ?? ofType(legal, "store")[0].keep;
  const kinds = me.warehouse_kinds;
  /** All of a kind, then one barrel, then none. @param {string} good */
  const next = (good) => {
    if (kinds === 0) return { [good]: 1 };
    const now = kept[good] ?? 0;
    return { ...kept, [good]: now === 0 ? me.goods[good] : Number(now > 1) };
  };
  const text =
    kinds === 0
      ? _("You can keep only one barrel: tap it.")
      : ngettext(
          "Keep {n} whole kind and one more barrel. Tap a kind to keep all, one or none.",
          "Keep {n} whole kinds and one more barrel. Tap a kind to keep all, one or none.",
          kinds,
        );
  const label = _("Keep {goods}", { goods: goodsInWords(shell.components, kept) });
  /** @type {Move} */
  const move = { type: "store", keep: kept };
  const keepNothing = ofType(legal, "store")
    .filter(({ keep }) => Object.keys(keep).length === 0 && Object.values(kept).some(Boolean))
    .map((none) => ({ label: _("Keep none"), move: none, run: () => revise(none.keep) }));
  return {
    text,
    about: [thing("player", seat), "area:harbour"],
    kept,
    actions: [{ label, primary: true, move, run: () => shell.play(move) }, ...keepNothing],
    offers: new Map(
      kindsIn(shell.components, me.goods).map((good) => [
        thing("barrel", seat, good),
        { run: () => revise(next(good)) },
      ]),
    ),
  };
}
