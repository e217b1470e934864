/** Events played out in order, as pieces that fly across the table, and as moments. */

import { h, reducedMotion } from "../../../shell/dom.js";
import { moment } from "../../../shell/moments.js";
import { thing } from "../../../shell/things.js";
import {
  barrel,
  buildingArt,
  colonist,
  doubloon,
  governor,
  plantation,
  victoryPoint,
} from "./art.js";
import { momentOf } from "./moments.js";
import { times } from "./pieces.js";

/** @import { GameEvent, Shell } from "../types.js" */
/** @import { Pages } from "./pages.js" */
/** @typedef {{from: string, to: string, pieces: SVGElement[]}} Flight */

const FLIGHT_MS = 650;
const BETWEEN_EVENTS_MS = 320;
/** The table is already drawn, so a show that lags further than this would only mislead. */
const LONGEST_WAIT_MS = 2600;

/** @param {Record<string, number>} goods */
function barrelsOf(goods) {
  return Object.entries(goods).flatMap(([good, n]) => times(n, () => barrel(good)));
}

/**
 * @param {GameEvent} event
 * @returns {Flight[]}
 */
function flightsOf(event) {
  const seat = "seat" in event && event.seat !== null ? thing("player", event.seat) : "";
  /** @type {(from: string, pieces: SVGElement[]) => Flight} */
  const gets = (from, pieces) => ({ from, to: seat, pieces });
  /** @type {(to: string, pieces: SVGElement[]) => Flight} */
  const gives = (to, pieces) => ({ from: seat, to, pieces });
  switch (event.type) {
    case "round_started":
      return [
        { from: "track:endings", to: thing("player", event.governor), pieces: [governor()] },
        ...event.sweetened.map((card) => ({
          from: "track:endings",
          to: thing("role", card),
          pieces: [doubloon()],
        })),
      ];
    case "role_picked":
      return [gets(thing("role", event.card), times(event.doubloons, doubloon))];
    case "prospected":
      return [gets("supply:goods", times(event.doubloons, doubloon))];
    case "settled":
      return [gets("plantation:quarry", [plantation(event.tile)])];
    case "colonists_arrived":
      return [gets("board:colonist_ship", times(event.count, colonist))];
    case "built": {
      const stall = thing("building", event.building);
      return [
        gives(stall, times(event.paid, doubloon)),
        gets(stall, [buildingArt(event.building)]),
      ];
    }
    case "produced":
      return [
        gets("supply:goods", [...barrelsOf(event.goods), ...times(event.doubloons, doubloon)]),
      ];
    case "extra_taken":
      return [gets("supply:goods", [barrel(event.good)])];
    case "sold":
      return [
        gives("board:trading_house", [barrel(event.good)]),
        gets("board:trading_house", times(event.doubloons, doubloon)),
      ];
    case "trading_house_emptied":
      return [{ from: "board:trading_house", to: "supply:goods", pieces: event.goods.map(barrel) }];
    case "loaded":
      return [
        gives(
          event.ship ? thing("ship", event.ship) : "supply:goods",
          barrelsOf({ [event.good]: event.barrels }),
        ),
        gets("track:endings", times(event.vp, victoryPoint)),
      ];
    case "stored":
      return [gives("supply:goods", barrelsOf(event.lost))];
    default:
      return [];
  }
}

export class Effects {
  #shell;
  #root;
  #stage;
  #pages;
  #queue;

  /**
   * @param {Shell} shell
   * @param {HTMLElement} root
   * @param {HTMLElement} stage Where moments are shown.
   * @param {Pages} pages
   */
  constructor(shell, root, stage, pages) {
    this.#shell = shell;
    this.#root = root;
    this.#stage = stage;
    this.#pages = pages;
    this.#queue = shell.queue({ within: LONGEST_WAIT_MS });
  }

  /** @param {GameEvent[]} events */
  add(events) {
    if (document.hidden) return;
    const beats = events.flatMap((event) => {
      const flights = reducedMotion() ? [] : flightsOf(event).filter(({ pieces }) => pieces.length);
      const play = () => {
        for (const flight of flights) this.#fly(flight);
      };
      const what = momentOf(this.#shell, event, events);
      return [
        ...(flights.length > 0 ? [{ ms: BETWEEN_EVENTS_MS, play }] : []),
        ...(what ? [moment(this.#queue, this.#stage, what)] : []),
      ];
    });
    this.#queue.add(beats);
  }

  /**
   * The middle of a thing, or of its page's tab, measured from the table's corner.
   *
   * @param {string} name
   */
  #spot(name) {
    const element = this.#shell.find(name);
    if (!element) return null;
    const shown = this.#pages.standIn(element);
    const { x, y, width, height } = shown.getBoundingClientRect();
    const table = this.#root.getBoundingClientRect();
    const transform = `translate(${x + width / 2 - table.x}px, ${y + height / 2 - table.y}px)`;
    return { transform, seen: shown === element };
  }

  /** @param {Flight} flight */
  #fly({ from, to, pieces }) {
    const [start, end] = [this.#spot(from), this.#spot(to)];
    if (!start || !end || !(start.seen || end.seen)) return;
    const element = h("div", { class: "pr-flight" }, pieces);
    this.#queue.show(this.#root, element, FLIGHT_MS);
    const frames = [
      { transform: start.transform, opacity: 0 },
      { transform: start.transform, opacity: 1, offset: 0.12, easing: "ease-in-out" },
      { transform: end.transform, opacity: 1, offset: 0.82 },
      { transform: end.transform, opacity: 0 },
    ];
    element.animate(frames, { duration: FLIGHT_MS, fill: "forwards" });
  }
}
