/** The board: land, links, cities and what stands in them, to tap or to walk by keyboard. */

import { h, morph, svg } from "../../../shell/dom.js";
import { _ } from "../../../shell/i18n.js";
import { find, partsOf, thing } from "../../../shell/things.js";
import { Camera } from "./camera.js";
import { brink, cityParts, fare, standing, standingPawn } from "./city.js";
import { drawSign, outOfView, placeSigns } from "./edges.js";
import { boxOf } from "./framing.js";
import { COLOURS, glyph } from "./pieces.js";
import { scenery, thinNames } from "./world.js";

export { at } from "./city.js";

/** @import { City, Colour, Geography, Point, Scene, Target } from "../types.js" */

/**
 * @typedef {object} Taps
 * @property {(city: string) => void} city
 * @property {(city: string, colour: Colour) => void} cube
 * @property {(seat: number) => void} pawn
 */

/** @type {Record<string, Point>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const CHEAPEST_FIRST = ["free", "open", "action", "card", "anywhere"];
const IN_PLAY = ".hinted, .coached, .asked, .reach-action, .reach-card, .reach-free, .mark, .stand";

export class GameMap {
  /** Drawn under the cities, for a game's links, rails and regions. */
  ground = svg("g", { class: "ground" });
  /** Drawn over everything, for what passes. */
  sky = svg("g", { class: "sky" });
  /** Plans' lines, under the cities, and their numbers, over them. */
  trails = svg("g", { "aria-hidden": true });
  signposts = svg("g");
  #towns = svg("g");
  #pawns = svg("g", { "aria-hidden": true });
  #legend = h("div", { class: "legend" });
  #signs = h("div", { class: "edge-signs" });
  #buttons = this.#zoomButtons();
  #tools = h("div", { class: "map-tools" }, this.#legend, this.#buttons);
  #sheet;
  /** @type {Scene | null} */
  #scene = null;
  /** @type {string | null} The one city that Tab stops at; the arrows reach the others. */
  #cursor = null;
  /** @type {Map<string, string>} What each city was last drawn from. Most moves change few. */
  #drawn = new Map();
  #tidying = 0;

  /**
   * @param {Geography} geography
   * @param {City[]} cities
   * @param {Taps} taps
   */
  constructor(geography, cities, taps) {
    this.geography = geography;
    this.cities = cities;
    this.taps = taps;
    const label = _(
      "Map. Arrows or a first letter go from city to city, Page Down to the next that you can choose, and Home to your pawn.",
    );
    /** @type {Camera} */
    this.camera = new Camera(geography, {
      overlays: () => this.#covered(),
      onMotion: (moving) => {
        this.element.toggleAttribute("data-gliding", moving);
        if (!moving) this.#tidySoon();
      },
    });
    this.camera.layer({ class: "world", "aria-hidden": true }, scenery(geography, cities));
    this.#sheet = this.camera.layer(
      { class: "sheet", role: "group", "aria-label": label },
      this.ground,
      this.trails,
      this.#towns,
      this.#pawns,
    );
    this.camera.layer({ class: "passing", "aria-hidden": true }, this.signposts, this.sky);
    /** @type {HTMLElement} */
    this.element = h("div", { class: "map" }, this.camera.element, this.#signs, this.#tools);
    this.element.addEventListener("focusin", () => {
      const name = this.#sheet.querySelector(":focus-visible")?.getAttribute("data-thing");
      if (name) this.pan([name]);
    });
    this.#pawns.addEventListener("transitionend", () => this.#tidySoon());
  }

  /**
   * @param {string} city
   * @returns {Point}
   */
  spot(city) {
    const { spots, width, height } = this.geography;
    // A player who has yet to choose where to start looks at the middle of the map.
    return spots[city] ?? [width / 2, height / 2];
  }

  /**
   * Path data for the straight line between two cities.
   *
   * @param {string} from
   * @param {string} to
   */
  line(from, to) {
    return `M${this.spot(from)}L${this.spot(to)}`;
  }

  /**
   * Bring into view those of these things that are on the map.
   *
   * @param {string[]} things The most important first.
   */
  pan(things) {
    const points = things.flatMap((name) => this.#pointsOf(name));
    if (points.length > 0) this.camera.frame(points);
  }

  /** Lay something beside the zoom buttons. The camera keeps clear of it. @param {Element} tool */
  addTool(tool) {
    this.#buttons.prepend(tool);
  }

  /** @param {Scene} scene */
  draw(scene) {
    if (!this.#scene) this.camera.reveal(this.spot(scene.home));
    this.#scene = scene;
    const towns = this.cities.map((city) => this.#town(city, scene));
    const pawns = scene.pawns.map((_city, seat) => standingPawn(this, seat, scene));
    morph(this.#towns, towns);
    morph(this.#pawns, pawns);
    const costs = new Set([...scene.targets.values()].map((target) => target.cost));
    morph(
      this.#legend,
      costs.has("action") && key("action", _("1 action")),
      (costs.has("card") || costs.has("anywhere")) && key("card", _("1 action and a card")),
    );
    this.#tidySoon();
  }

  /**
   * A piece's spot, or the corners of a line or a region.
   *
   * @param {string} name
   * @returns {Point[]}
   */
  #pointsOf(name) {
    const [kind, city] = partsOf(name);
    // These may be waiting for their turn to appear.
    if (kind === "cubes") return [this.spot(city)];
    const drawn = find(this.#sheet, name);
    if (!(drawn instanceof SVGGraphicsElement)) return [];
    const spot = drawn.closest("[data-spot]")?.getAttribute("data-spot")?.split(" ");
    if (spot) return [[Number(spot[0]), Number(spot[1])]];
    const { x, y, width, height } = drawn.getBBox();
    return [
      [x, y],
      [x + width, y + height],
    ];
  }

  #covered() {
    const frame = this.camera.element.getBoundingClientRect();
    return [...this.#tools.children]
      .map((tool) => boxOf(tool, frame))
      .filter(({ left, right }) => right > left);
  }

  /** What depends on where things have ended up on the screen, and on the shell's marks. */
  #tidySoon() {
    cancelAnimationFrame(this.#tidying);
    this.#tidying = requestAnimationFrame(() => {
      if (this.element.hasAttribute("data-gliding")) return;
      thinNames([...this.#towns.children], this.camera.far);
      this.#drawSigns();
    });
  }

  #drawSigns() {
    const frame = this.camera.element.getBoundingClientRect();
    const dangers = this.cities.flatMap(({ id, name }) => {
      const colour = brink(this.#scene?.cubes[id]);
      const place = this.camera.project(this.spot(id));
      return colour && outOfView(place, frame) ? [{ id, name: _(name), colour, place }] : [];
    });
    if (dangers.length === 0 || !frame.width) return morph(this.#signs);
    /** @param {string} selector */
    const boxes = (selector) =>
      [...this.#sheet.querySelectorAll(selector)].map((element) => boxOf(element, frame));
    const spare = {
      never: [...this.#covered(), ...boxes(IN_PLAY)],
      rather: boxes(".disc, .caption, .heap"),
    };
    /** @param {string[]} cities */
    const visit = (cities) => this.camera.visit(cities.map((city) => this.spot(city)));
    const signs = placeSigns(dangers, frame, spare).map((sign) => drawSign(sign, visit));
    morph(this.#signs, signs);
  }

  #zoomButtons() {
    /** @type {(label: string, drawing: string, onclick: () => void) => HTMLElement} */
    const button = (label, drawing, onclick) =>
      h(
        "button",
        { class: "button round", "aria-label": label, title: label, onclick },
        glyph(drawing),
      );
    return h(
      "div",
      { class: "zoom" },
      button(_("Zoom in"), "M12 5v14M5 12h14", () => this.camera.zoom(1.4)),
      button(_("Zoom out"), "M5 12h14", () => this.camera.zoom(1 / 1.4)),
      button(_("Whole map, or back to the pawn"), "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5", () =>
        this.camera.toggleOverview(this.spot(this.#scene?.home ?? "")),
      ),
    );
  }

  /**
   * @param {City} city
   * @param {Scene} scene
   */
  #town(city, scene) {
    const { id } = city;
    const target = scene.targets.get(id);
    const cubes = scene.cubes[id] ?? {};
    const description = [scene.describe(id), target?.hint].filter(Boolean).join(" ");
    const tabStop = id === (this.#cursor || scene.home || this.cities[0]?.id);
    const treatable = COLOURS.filter((each) => cubes[each] && scene.treatable(id, each));
    // The description names all that stands in the city, buildings included.
    const looks = JSON.stringify([description, cubes, target?.cost, tabStop, treatable]);
    if (this.#drawn.get(id) === looks) return this.#towns.children[this.cities.indexOf(city)];
    this.#drawn.set(id, looks);
    return svg(
      "g",
      {
        key: id,
        class: ["city", target && `reach-${target.cost}`],
        "data-thing": thing("city", id),
        ...standing(this.spot(id)),
        role: "button",
        tabindex: tabStop ? 0 : -1,
        onclick: () => this.taps.city(id),
        onkeydown: (/** @type {KeyboardEvent} */ event) => this.#press(event, id),
      },
      svg("title", null, description),
      cityParts(this, city, scene),
    );
  }

  /**
   * @param {KeyboardEvent} event
   * @param {string} city
   */
  #press(event, city) {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (event.key === "Enter" || event.key === " ") {
      event.preventDefault();
      this.taps.city(city);
      return;
    }
    const next = this.#next(city, event.key);
    if (next || event.key in ARROWS) event.preventDefault();
    if (!next || !this.#scene) return;
    this.#cursor = next;
    this.draw(this.#scene);
    const town = find(this.#towns, thing("city", next));
    if (town instanceof SVGElement) town.focus({ preventScroll: true });
  }

  /**
   * @param {string} from
   * @param {string} key
   */
  #next(from, key) {
    const direction = ARROWS[key];
    if (direction) return this.#toward(from, direction);
    if (key === "Home") return this.#scene?.home;
    if (key !== "PageDown" && key !== "PageUp") return this.#nextNamed(from, key);
    const ring = [...(this.#scene?.targets ?? [])]
      .sort(([, a], [, b]) => CHEAPEST_FIRST.indexOf(a.cost) - CHEAPEST_FIRST.indexOf(b.cost))
      .map(([city]) => city);
    if (key === "PageUp") ring.reverse();
    return ring[(ring.indexOf(from) + 1) % ring.length];
  }

  /**
   * The nearest city in a direction, straying from it as little as may be.
   *
   * @param {string} from
   * @param {Point} direction
   */
  #toward(from, [dx, dy]) {
    const [x0, y0] = this.spot(from);
    const ahead = this.cities.flatMap(({ id }) => {
      const [x, y] = this.spot(id);
      const along = (x - x0) * dx + (y - y0) * dy;
      const aside = Math.abs((x - x0) * dy + (y - y0) * dx);
      return along > aside / 2 ? [{ id, effort: along + 2 * aside }] : [];
    });
    return ahead.sort((a, b) => a.effort - b.effort)[0]?.id;
  }

  /**
   * @param {string} from
   * @param {string} letter
   */
  #nextNamed(from, letter) {
    const named = this.cities
      .filter(({ name }) => _(name).normalize("NFD")[0]?.toLowerCase() === letter.toLowerCase())
      .map(({ id }) => id);
    return named[(named.indexOf(from) + 1) % named.length];
  }
}

/**
 * @param {Target["cost"]} cost
 * @param {string} text
 */
function key(cost, text) {
  const sample = svg(
    "svg",
    { class: `token reach-${cost}`, viewBox: "-18 -18 36 36", "aria-hidden": true },
    svg("circle", { class: "ring", r: 13 }),
    cost === "card" && fare(),
  );
  return h("span", { key: cost }, sample, text);
}
