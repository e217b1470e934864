/** The game's story, one line of the log for each event. */

import { _, list, ngettext } from "../../../shell/i18n.js";
import { endReason, verdict } from "./ending.js";
import { barrelsOf, bonusName, buildingName, goodName, plantationOf, roleName } from "./words.js";

/** @import { LogLine } from "../../../shell/contract.js" */
/** @import { GameEvent, Shell } from "../types.js" */

/**
 * @template {GameEvent["type"]} Type
 * @typedef {(event: Extract<GameEvent, {type: Type}>, name: string) => string} Teller
 */

/** @param {(string | false | null)[]} sentences */
function join(...sentences) {
  return sentences.filter(Boolean).join(" ");
}

/**
 * "2 corn and 1 sugar", or nothing for no barrels.
 *
 * @param {Record<string, number>} goods
 */
function cargo(goods) {
  return list(Object.entries(goods).flatMap(([good, n]) => (n ? barrelsOf(good, n) : [])));
}

/**
 * "Corn ×2 and Quarry".
 *
 * @param {[string, number][]} counts
 */
function tally(counts) {
  return list(counts.map(([name, n]) => (n > 1 ? `${name}\u00a0×${n}` : name)));
}

/** @type {Teller<"role_picked">} */
function rolePicked({ role, doubloons }, name) {
  const terms = { name, role: roleName(role) };
  if (!doubloons) return _("{name} is the {role}", terms);
  return ngettext(
    "{name} is the {role} (+{n} doubloon)",
    "{name} is the {role} (+{n} doubloons)",
    doubloons,
    terms,
  );
}

/** @type {Teller<"passed">} */
function passed({ step, automatic }, name) {
  const terms = { name };
  switch (step) {
    case "settle":
      return automatic
        ? _("{name} cannot take a plantation.", terms)
        : _("{name} chooses no plantation.", terms);
    case "build":
      return automatic
        ? _("{name} cannot build.", terms)
        : _("{name} chooses not to build.", terms);
    case "produce":
      return automatic
        ? _("{name} cannot produce.", terms)
        : _("{name} chooses not to produce.", terms);
    case "take_extra":
      return automatic
        ? _("No extra barrel is left for {name}.", terms)
        : _("{name} declines the extra barrel.", terms);
    case "sell":
      return automatic ? _("{name} cannot sell.", terms) : _("{name} chooses not to sell.", terms);
    default:
      return automatic
        ? _("{name} cannot load.", terms)
        : _("{name} chooses not to use the wharf.", terms);
  }
}

/** @type {Teller<"settled">} */
function settled({ tile, hacienda, colonist }, name) {
  const terms = { name, plantation: plantationOf(tile) };
  return join(
    hacienda
      ? _("{name} draws {plantation} with the hacienda.", terms)
      : _("{name} takes {plantation}.", terms),
    colonist === "supply" && _("The hospice adds a colonist."),
    colonist === "ship" && _("The hospice adds a colonist from the ship."),
  );
}

/** @type {Teller<"plantations_revealed">} */
function plantationsRevealed({ tiles }) {
  if (tiles.length === 0) return _("No plantation is left to turn up.");
  /** @type {Map<string, number>} */
  const counts = new Map();
  for (const name of tiles.map(goodName)) counts.set(name, (counts.get(name) ?? 0) + 1);
  return _("New plantations: {tiles}.", { tiles: tally([...counts]) });
}

/** @type {Teller<"colonists_arrived">} */
function colonistsArrived({ count, privilege }, name) {
  return privilege
    ? ngettext(
        "{name} welcomes {n} colonist, the mayor’s privilege.",
        "{name} welcomes {n} colonists, one by the mayor’s privilege.",
        count,
        { name },
      )
    : ngettext("{name} welcomes {n} colonist.", "{name} welcomes {n} colonists.", count, { name });
}

/** @type {Teller<"colonists_placed">} */
function colonistsPlaced({ island, city, san_juan, automatic }, name) {
  /** @type {(staff: Record<string, number>, nameOf: (id: string) => string) => [string, number][]} */
  const named = (staff, nameOf) => Object.entries(staff).map(([id, n]) => [nameOf(id), n]);
  const places = tally([...named(island, goodName), ...named(city, buildingName)]);
  if (!places) return _("{name} has no colonist to place.", { name });
  return join(
    automatic
      ? _("{name} places colonists automatically: {places}.", { name, places })
      : _("{name} places colonists: {places}.", { name, places }),
    san_juan > 0 &&
      ngettext("{n} colonist waits in San Juan.", "{n} colonists wait in San Juan.", san_juan),
  );
}

/** @type {Teller<"colonist_ship_filled">} */
function colonistShipFilled({ count, needed }) {
  if (needed === 0) return _("Enough colonists are still on the ship.");
  if (count === 0) return _("No colonist is left to board the ship.");
  return count < needed
    ? ngettext(
        "Only {n} colonist boards the ship, of {needed} needed.",
        "Only {n} colonists board the ship, of {needed} needed.",
        count,
        { needed },
      )
    : ngettext("{n} colonist boards the ship.", "{n} colonists board the ship.", count);
}

/** @type {Teller<"built">} */
function built({ building, paid, colonist }, name) {
  const terms = { name, building: buildingName(building) };
  return join(
    paid
      ? ngettext(
          "{name} builds the {building} for {n} doubloon.",
          "{name} builds the {building} for {n} doubloons.",
          paid,
          terms,
        )
      : _("{name} builds the {building} for free.", terms),
    colonist === "supply" && _("The university adds a colonist."),
    colonist === "ship" && _("The university adds a colonist from the ship."),
  );
}

/** @type {Teller<"produced">} */
function produced({ goods, short, doubloons }, name) {
  return join(
    cargo(goods)
      ? _("{name} produces {goods}.", { name, goods: cargo(goods) })
      : _("{name} cannot produce.", { name }),
    cargo(short) && _("The supply is short of {goods}.", { goods: cargo(short) }),
    doubloons > 0 &&
      ngettext("The factory pays {n} doubloon.", "The factory pays {n} doubloons.", doubloons),
  );
}

/** @type {Teller<"sold">} */
function sold({ good, doubloons }, name) {
  return ngettext(
    "{name} sells {goods} for {n} doubloon.",
    "{name} sells {goods} for {n} doubloons.",
    doubloons,
    { name, goods: barrelsOf(good, 1) },
  );
}

/** @type {Teller<"loaded">} */
function loaded({ good, barrels, ship, vp, privilege, harbor, automatic }, name) {
  const terms = { name, goods: barrelsOf(good, barrels), ship: ship ?? 0, vp };
  const onShip = automatic
    ? _("{name} has to load {goods} on the ship of {ship}, for {vp} VP.", terms)
    : _("{name} loads {goods} on the ship of {ship}, for {vp} VP.", terms);
  return join(
    ship === null ? _("{name} ships {goods} from the wharf, for {vp} VP.", terms) : onShip,
    privilege && harbor && _("That includes 1 as captain and 1 for the harbour."),
    privilege && !harbor && _("That includes 1 as captain."),
    harbor && !privilege && _("That includes 1 for the harbour."),
  );
}

/** @type {Teller<"stored">} */
function stored({ kept, lost, automatic }, name) {
  const terms = { name, kept: cargo(kept), lost: cargo(lost) };
  if (!terms.lost) return _("{name} keeps {kept}.", terms);
  if (!terms.kept) return _("{name} keeps nothing and loses {lost}.", terms);
  return automatic
    ? _("{name} can only keep {kept}, and loses {lost}.", terms)
    : _("{name} keeps {kept} and loses {lost}.", terms);
}

/** @type {{[Type in GameEvent["type"]]?: Teller<Type>}} */
const TELLERS = {
  role_picked: rolePicked,
  passed,
  declined: ({ bonus }, name) =>
    _("{name} goes without {bonus}.", { name, bonus: bonusName(bonus) }),
  settled,
  plantations_shuffled: ({ count }) =>
    ngettext(
      "{n} discarded plantation goes back into the pile.",
      "{n} discarded plantations are shuffled into a new pile.",
      count,
    ),
  plantations_revealed: plantationsRevealed,
  colonists_arrived: colonistsArrived,
  colonists_declined: ({ count }, name) =>
    ngettext("{name} declines {n} colonist.", "{name} declines {n} colonists.", count, { name }),
  colonists_placed: colonistsPlaced,
  colonist_ship_filled: colonistShipFilled,
  built,
  produced,
  extra_taken: ({ good }, name) =>
    _("{name} takes {goods} more as craftsman.", { name, goods: barrelsOf(good, 1) }),
  sold,
  trading_house_emptied: () => _("The trading house is full, and is emptied."),
  loaded,
  stored,
  ship_sailed: ({ ship, good }) =>
    _("The ship of {ship} sails with {goods}.", { ship, goods: barrelsOf(good, ship) }),
  prospected: ({ doubloons }, name) =>
    ngettext(
      "{name} finds gold worth {n} doubloon.",
      "{name} finds gold worth {n} doubloons.",
      doubloons,
      { name },
    ),
};

/**
 * @param {Pick<Shell, "nameOf">} shell
 * @param {GameEvent} event
 * @returns {LogLine | null}
 */
export function describe(shell, event) {
  const seat = ("seat" in event ? event.seat : null) ?? undefined;
  switch (event.type) {
    case "round_started": {
      const terms = { round: event.round, name: shell.nameOf(event.governor) };
      return { text: _("Round {round}: {name} governs", terms), tone: "heading" };
    }
    case "end_triggered":
      return {
        text: join(endReason(event.reason), _("This round is the last.")),
        seat,
        tone: "bad",
      };
    case "game_ended": {
      const best = event.scores[event.winners[0]];
      return {
        text: verdict(
          event.winners.map((winner) => shell.nameOf(winner)),
          best,
        ),
        tone: "good",
      };
    }
    default: {
      const tell = /** @type {Teller<GameEvent["type"]> | undefined} */ (TELLERS[event.type]);
      const text = tell?.(event, seat === undefined ? "" : shell.nameOf(seat));
      if (!text) return null;
      return event.type === "role_picked" ? { text, seat, tone: "heading" } : { text, seat };
    }
  }
}
