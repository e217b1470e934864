/**
 * Which part of a map is shown. The whole map is painted once, on a stage that the browser slides
 * and stretches without painting it again. Only a new scale is painted afresh, when it is reached.
 */

import { h, reducedMotion, svg } from "../../../shell/dom.js";
import { FLOORS, Framing } from "./framing.js";
import { Gestures } from "./gestures.js";

/** @import { Child } from "../../../shell/dom.js" */
/** @import { Geography, Point } from "../types.js" */
/** @import { Box, Shot } from "./framing.js" */

/**
 * @typedef {object} Owner
 * @property {() => Box[]} overlays What lies over the map, in the frame's pixels.
 * @property {(moving: boolean) => void} onMotion Also told of a jump, which ends at once.
 */

const GLIDE_MS = 420;
/** How long the camera stays where the player put it before it follows the action again. */
const RESPECT_MS = 4000;

export class Camera {
  #stage = h("div", { class: "map-stage" });
  element = h("div", { class: "map-view" }, this.#stage);
  #geography;
  #owner;
  #gestures;
  /** @type {Framing | null} None until the map has a size. */
  #framing = null;
  /** @type {Shot} */
  #shot;
  /** @type {Shot} Where the current glide ends. */
  #goal;
  /** The scale at which the stage is painted. */
  #painted = 0;
  /** @type {number | null} The scale that the player chose, if any. */
  #chosen = null;
  /** @type {Point[]} What is kept in view, until the player looks elsewhere. */
  #subject = [];
  /** Whether the subject was asked for under a finger, and has yet to be shown. */
  #owed = false;
  #steeredAt = Number.NEGATIVE_INFINITY;
  #glide = 0;

  /**
   * @param {Geography} geography
   * @param {Owner} owner
   */
  constructor(geography, owner) {
    this.#geography = geography;
    this.#owner = owner;
    this.#shot = this.#goal = { x: geography.width / 2, y: geography.height / 2, scale: 1 };
    new ResizeObserver(() => this.#resize()).observe(this.element);
    this.#gestures = new Gestures(this.element, {
      press: () => this.#hold(),
      move: (from, to, factor) => this.#steer(from, to, factor),
      release: () => (this.#owed ? this.frame(this.#subject) : this.#jumpTo(this.#shot)),
    });
  }

  /**
   * Add a drawing in map units over the others. A change to one repaints no other.
   *
   * @param {Record<string, unknown>} attributes
   * @param {Child[]} children
   */
  layer(attributes, ...children) {
    const { width, height, bleed } = this.#geography;
    const viewBox = [-bleed, -bleed, width + 2 * bleed, height + 2 * bleed].join(" ");
    return this.#stage.appendChild(svg("svg", { ...attributes, viewBox }, ...children));
  }

  /** Whether the player is looking around, and should not have the map pulled away. */
  get steered() {
    return this.#gestures.pressed || performance.now() - this.#steeredAt < RESPECT_MS;
  }

  /** Whether names are too large for the map, so that some may collide. */
  get far() {
    return this.#shot.scale < FLOORS.names;
  }

  /**
   * Where a point of the map now lies in the frame.
   *
   * @param {Point} point
   */
  project(point) {
    return this.#framing?.project(point, this.#shot) ?? point;
  }

  /**
   * Bring all these into view, from no further than it takes.
   *
   * @param {Point[]} points The most important first.
   */
  frame(points) {
    this.#subject = points;
    // A map that slid on under the finger would take the tap somewhere else.
    this.#owed = this.#gestures.pressed;
    if (this.#framing && !this.#owed) this.#glideTo(this.#aim(this.#framing, this.#goal));
  }

  /** @param {Point} point */
  reveal(point) {
    this.frame([point]);
  }

  /**
   * Go where the player asked, and stay there a while.
   *
   * @param {Point[]} points
   */
  visit(points) {
    this.#steeredAt = performance.now();
    this.frame(points);
  }

  /** @param {number} factor */
  zoom(factor) {
    this.#subject = [];
    this.#glideTo({ ...this.#goal, scale: this.#goal.scale * factor });
    this.#choose(this.#goal.scale);
  }

  /**
   * Swap between the whole map and a close view of `point`.
   *
   * @param {Point} point
   */
  toggleOverview(point) {
    if (!this.#framing) return;
    const { furthest, natural, roomy } = this.#framing;
    const close = roomy ? natural * 1.6 : natural;
    const whole = this.#goal.scale > furthest * 1.01;
    const { width, height } = this.#geography;
    this.#choose(whole ? furthest : close);
    const [x, y] = whole ? [width / 2, height / 2] : point;
    this.#subject = [];
    this.#glideTo({ x, y, scale: this.#chosen ?? natural });
  }

  /** @param {number} scale */
  #choose(scale) {
    const usual = Math.abs(scale / (this.#framing?.natural ?? scale) - 1) < 0.01;
    this.#chosen = usual ? null : scale;
  }

  /**
   * @param {Framing} framing
   * @param {Shot} from
   */
  #aim(framing, from) {
    const wanted = { ...from, scale: this.#chosen ?? framing.natural };
    const allInView = framing.roomy && this.#chosen === null;
    if (allInView || this.#subject.length === 0) return wanted;
    return framing.showing(this.#subject, wanted, this.#owner.overlays());
  }

  #resize() {
    const { width, height } = this.element.getBoundingClientRect();
    if (!width || !height) return;
    const before = this.#framing;
    this.#framing = new Framing(this.#geography, { width, height });
    // The prompt below grows and shrinks. Keep the top edge, and the cities, where they are.
    const grown = height - (before?.frame.height ?? height);
    /** @type {(shot: Shot) => Shot} */
    const kept = (shot) => ({ ...shot, y: shot.y + grown / 2 / shot.scale });
    const goal = this.#aim(this.#framing, kept(this.#goal));
    if (before?.frame.width !== width || this.#framing.roomy) return this.#jumpTo(goal);
    this.#show(kept(this.#shot));
    if (!this.#gestures.pressed) this.#glideTo(goal);
  }

  /** @param {number} scale */
  #paint(scale) {
    if (scale === this.#painted) return;
    this.#painted = scale;
    const { width, height, bleed } = this.#geography;
    const { style } = this.#stage;
    const pieces = Math.max(FLOORS.pieces / scale, 1);
    style.width = `${(width + 2 * bleed) * scale}px`;
    style.height = `${(height + 2 * bleed) * scale}px`;
    style.setProperty("--piece-size", String(pieces));
    style.setProperty("--name-size", String(Math.max(FLOORS.names / scale, 1) / pieces));
  }

  /** @param {Shot} shot */
  #show(shot) {
    this.#shot = shot;
    const { bleed } = this.#geography;
    // Between two pixels, the picture would be blurred, and slower to copy.
    const [x, y] = this.project([-bleed, -bleed]).map(
      (length) => Math.round(length * devicePixelRatio) / devicePixelRatio,
    );
    this.#stage.style.transform = `translate(${x}px, ${y}px) scale(${shot.scale / this.#painted})`;
  }

  /** @param {Shot} shot */
  #jumpTo(shot) {
    if (!this.#framing) return;
    cancelAnimationFrame(this.#glide);
    this.#goal = this.#framing.bounded(shot);
    this.#paint(this.#goal.scale);
    this.#show(this.#goal);
    this.#owner.onMotion(false);
  }

  /** @param {Shot} shot */
  #glideTo(shot) {
    if (!this.#framing) return;
    const from = this.#shot;
    const to = this.#framing.bounded(shot);
    const there = to.scale === from.scale && Math.hypot(to.x - from.x, to.y - from.y) < 1;
    if (there || reducedMotion() || document.hidden) return this.#jumpTo(to);
    cancelAnimationFrame(this.#glide);
    const start = performance.now();
    this.#goal = to;
    this.#owner.onMotion(true);
    // Shrinking a large picture would have all of it painted on the way.
    this.#paint(Math.min(this.#painted, to.scale));
    const step = () => {
      const eased = 1 - (1 - Math.min((performance.now() - start) / GLIDE_MS, 1)) ** 3;
      if (eased === 1) return this.#jumpTo(to);
      /** @param {keyof Shot} key */
      const mix = (key) => from[key] + (to[key] - from[key]) * eased;
      this.#show({ x: mix("x"), y: mix("y"), scale: mix("scale") });
      this.#glide = requestAnimationFrame(step);
    };
    step();
  }

  #hold() {
    cancelAnimationFrame(this.#glide);
    this.#goal = this.#shot;
  }

  /**
   * @param {Point} from
   * @param {Point} to
   * @param {number} factor
   */
  #steer(from, to, factor) {
    if (!this.#framing) return;
    this.#hold();
    const { left, top, width, height } = this.element.getBoundingClientRect();
    const [middleX, middleY] = [left + width / 2, top + height / 2];
    const old = this.#shot;
    const { scale } = this.#framing.bounded({ ...old, scale: old.scale * factor });
    this.#subject = [];
    this.#owed = false;
    this.#steeredAt = performance.now();
    if (factor !== 1) this.#choose(scale);
    this.#goal = this.#framing.bounded({
      x: old.x + (from[0] - middleX) / old.scale - (to[0] - middleX) / scale,
      y: old.y + (from[1] - middleY) / old.scale - (to[1] - middleY) / scale,
      scale,
    });
    this.#show(this.#goal);
    this.#owner.onMotion(true);
  }
}
