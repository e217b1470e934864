/**
 * Plays events out in order. The table already shows the new position and takes input: only the
 * cubes wait for their turn to appear.
 */

import { h, reducedMotion, svg } from "../../../shell/dom.js";
import { _ } from "../../../shell/i18n.js";
import { moment } from "../../../shell/moments.js";
import { ofType } from "../../../shell/moves.js";
import { thing } from "../../../shell/things.js";
import { chained } from "../text/log.js";
import { sign } from "./cards.js";
import { at } from "./map.js";
import { epidemic, outbreak } from "./moments.js";

/** @import { Cubes, GameEvent, Parts } from "../types.js" */

/** @type {Partial<Record<GameEvent["type"], number>>} Milliseconds before the next event. */
const BEATS = {
  pawn_moved: 200,
  epidemic_struck: 1600,
  infection_drawn: 450,
  infected: 260,
  outbreak: 900,
  event_played: 500,
  turn_started: 0,
};
/** However much has happened, it is played out within about this long. */
const LONGEST_MS = 5500;
/** Moments that may wait their turn. A long chain that is hurried skips to its last links. */
const MOST_MOMENTS = 3;
const PASS_MS = 1300;
const FLASH_MS = 3200;
const MOST_FLASHES = 3;

export class Effects {
  /** @type {import("../../../shell/queue.js").Queue<GameEvent>} */
  #queue;
  /** Never hurried, so that each can be read. */
  #moments;
  /** The outbreaks so far in the chain being played. */
  #links = 0;
  #news = h("div", { class: "news", "aria-hidden": true });

  /**
   * @param {Parts} parts
   * @param {() => void} redraw
   * @param {(seat: number) => string | undefined} cityOf
   */
  constructor(parts, redraw, cityOf) {
    this.parts = parts;
    this.redraw = redraw;
    this.cityOf = cityOf;
    this.#queue = parts.shell.queue({ within: LONGEST_MS, onBeat: redraw });
    this.#moments = parts.shell.queue({ most: MOST_MOMENTS });
    parts.map.element.append(this.#news);
  }

  /** @param {GameEvent[]} events */
  add(events) {
    if (document.hidden) return this.#queue.skip();
    const still = reducedMotion();
    const beats = events
      .filter((event) => !("cause" in event && event.cause === "setup"))
      .map((event) => ({
        subject: event,
        ms: still ? 0 : (BEATS[event.type] ?? 0),
        play: () => this.#play(event),
      }));
    this.#queue.add(beats);
  }

  /** Catch up at once, for a player who is ahead of the show. */
  skip() {
    if (this.#queue.waiting.length === 0) return;
    this.#queue.skip();
    this.#moments.skip();
    this.redraw();
  }

  /**
   * The cubes on the board, less those whose arrival is still to be played.
   *
   * @param {Record<string, Cubes>} cubes
   */
  shown(cubes) {
    const shown = structuredClone(cubes);
    for (const { city, colour, count } of ofType(this.#queue.waiting, "infected")) {
      const here = shown[city];
      if (here) here[colour] = Math.max((here[colour] ?? 0) - count, 0);
    }
    return shown;
  }

  /**
   * @param {string} city
   * @param {boolean} [wide]
   */
  ripple(city, wide = false) {
    const classes = ["ripple", wide ? "wide" : this.parts.words.colour(city)];
    const ring = svg("circle", { class: classes, r: wide ? 90 : 46 });
    this.#pass(svg("g", { transform: at(this.parts.map.spot(city)) }, ring));
  }

  /** @param {GameEvent} event */
  #play(event) {
    const { words, shell, map, variant } = this.parts;

    switch (event.type) {
      case "turn_started":
        return this.#follow(this.cityOf(event.seat));
      case "pawn_moved":
        return this.#follow(event.to);
      case "treated":
        return this.ripple(event.city);
      case "infection_drawn":
        this.#follow(event.city);
        this.ripple(event.city);
        return this.#flash(sign(this.parts, event.city), _("Infection"), words.name(event.city));
      case "infected":
        if (!event.source) return;
        return this.#pass(
          svg("path", {
            class: "spread",
            pathLength: 1,
            d: variant.route(map, event.source, event.city),
          }),
        );
      case "outbreak":
        this.#follow(event.city);
        this.ripple(event.city, true);
        this.#links = chained(event) ? this.#links + 1 : 1;
        return this.#stage(outbreak(this.parts, event, this.#links), event.city);
      case "epidemic_struck":
        return this.#stage(epidemic(event));
      case "event_played":
        return this.#flash(
          sign(this.parts, event.card),
          shell.nameOf(event.seat),
          words.name(event.card),
        );
      default: {
        const news = variant.goodNews(event);
        if (news) this.#stage(news);
      }
    }
  }

  /** @param {string | undefined} city */
  #follow(city) {
    const { map } = this.parts;
    if (city && !map.camera.steered) map.camera.reveal(map.spot(city));
  }

  /**
   * @param {import("../../../shell/moments.js").Moment} what
   * @param {string} [city] One that it should leave in sight.
   */
  #stage(what, city) {
    const { map, shell } = this.parts;
    const middle = (/** @type {Element} */ element) => {
      const { top, bottom } = element.getBoundingClientRect();
      return (top + bottom) / 2;
    };
    const drawn = city && shell.find(thing("city", city));
    const low = drawn && middle(drawn) < middle(map.element);
    const kind = low ? `${what.kind} low` : what.kind;
    this.#moments.add([moment(this.#moments, map.element, { ...what, kind })]);
  }

  /** @param {SVGElement} shape */
  #pass(shape) {
    this.#queue.show(this.parts.map.sky, shape, PASS_MS);
  }

  /**
   * @param {Node} icon
   * @param {string} kind
   * @param {string} text
   */
  #flash(icon, kind, text) {
    const words = h("span", null, h("small", null, kind), text);
    const flash = h("div", { class: "flash" }, icon, words);
    this.#queue.show(this.#news, flash, FLASH_MS);
    if (this.#news.childElementCount > MOST_FLASHES) this.#news.firstElementChild?.remove();
  }
}
