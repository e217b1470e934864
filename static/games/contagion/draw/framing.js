/** Where a camera may stand, and where it should to show some places. Geometry only. */

/** @typedef {import("../types.js").Point} Point */
/** @typedef {{x: number, y: number, scale: number}} Shot The centre, and pixels per map unit. */
/** @typedef {{width: number, height: number}} Size */
/** @typedef {{left: number, top: number, right: number, bottom: number}} Box */

const CLOSEST = 2.2;
/** A map that would be smaller than this when whole is shown in part, at CLOSE. */
const SMALLEST_WHOLE = 0.58;
const CLOSE = 0.85;
/** Further out than these scales, names and pieces stop shrinking with the map. */
export const FLOORS = { names: 0.7, pieces: 0.42 };
/** What a city's pieces, mark and name take around its spot, in map units. */
const REACH = { side: 66, up: 46, down: 42 };
/** Pixels by which the camera may pass the map's edge, to get a city out from under a button. */
const SLACK = 56;
const STEP_BACK = 0.93;
/** The share of the frame by which a subject may be off centre before the camera moves. */
const COMFORT = 0.2;
const NUDGES = [0, -0.5, 0.5, -1, 1]
  .flatMap((across, _i, all) => all.map((down) => [across, down]))
  .sort((a, b) => Math.hypot(...a) - Math.hypot(...b));

/** @type {(value: number, low: number, high: number) => number} */
export const clamp = (value, low, high) => Math.min(Math.max(value, low), high);

/** @type {(a: Box, b: Box) => boolean} */
export const overlap = (a, b) =>
  a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;

/**
 * An element's place, from the corner of another's.
 *
 * @param {Element} element
 * @param {Box} origin
 * @returns {Box}
 */
export function boxOf(element, { left: x, top: y }) {
  const { left, top, right, bottom } = element.getBoundingClientRect();
  return { left: left - x, top: top - y, right: right - x, bottom: bottom - y };
}

/** A map in a frame of some size. */
export class Framing {
  /**
   * @param {Size} map In its own units.
   * @param {Size} frame In pixels.
   */
  constructor(map, frame) {
    this.map = map;
    this.frame = frame;
    const whole = Math.min(frame.width / map.width, frame.height / map.height);
    /** Whether the whole map can be read at once. */
    this.roomy = whole >= SMALLEST_WHOLE;
    // Names that have stopped shrinking stick out of the map.
    this.furthest = this.roomy ? whole : whole * 0.86;
    this.natural = this.roomy ? whole : CLOSE;
  }

  /**
   * Where a point of the map lies in the frame.
   *
   * @param {Point} point
   * @param {Shot} shot
   * @returns {Point}
   */
  project([x, y], shot) {
    const { width, height } = this.frame;
    return [width / 2 + (x - shot.x) * shot.scale, height / 2 + (y - shot.y) * shot.scale];
  }

  /**
   * @param {Shot} shot
   * @returns {Shot}
   */
  bounded(shot) {
    const scale = clamp(shot.scale, this.furthest, Math.max(CLOSEST, this.furthest * 1.5));
    const slack = this.roomy ? Math.min((scale / this.furthest - 1) * 400, SLACK) : SLACK;
    /** @type {(value: number, side: keyof Size) => number} */
    const within = (value, side) => {
      const middle = this.map[side] / 2;
      const play = Math.max(middle + (slack - this.frame[side] / 2) / scale, 0);
      return clamp(value, middle - play, middle + play);
    };
    return { x: within(shot.x, "width"), y: within(shot.y, "height"), scale };
  }

  /**
   * The closest shot that shows all the points whole and uncovered. Failing that, the one that
   * shows the most of the first ones.
   *
   * @param {Point[]} points
   * @param {Shot} from Where the camera stands, at the closest scale that is wanted.
   * @param {Box[]} overlays What lies over the frame.
   */
  showing(points, from, overlays) {
    let best = { shot: from, shown: -1 };
    for (const shot of this.#shots(points, from)) {
      const hidden = points.findIndex((point) => !this.#shows(point, shot, overlays));
      if (hidden < 0) return shot;
      // Of two that fail, the further shows more of the rest.
      const better = hidden > best.shown || shot.scale < best.shot.scale;
      if (better) best = { shot, shown: hidden };
    }
    return best.shot;
  }

  /**
   * The shots worth trying, the best first.
   *
   * @param {Point[]} points
   * @param {Shot} from
   */
  *#shots(points, from) {
    const [[x, wide], [y, tall]] = [0, 1].map((axis) => {
      const all = points.map((point) => point[axis]);
      const [low, high] = [Math.min(...all), Math.max(...all)];
      return [(low + high) / 2, high - low];
    });
    const { width, height } = this.frame;
    const stay = this.bounded(from);
    const astray = Math.max(Math.abs(x - stay.x) / width, Math.abs(y - stay.y) / height);
    if (astray * stay.scale < COMFORT) yield stay;
    for (let { scale } = stay; ; scale = Math.max(scale * STEP_BACK, this.furthest)) {
      const { side, up, down } = reachAt(scale);
      const spareX = Math.max((width - wide * scale) / 2 - side - 1, 0) / scale;
      const spareY = Math.max((height - tall * scale - up - down) / 2 - 1, 0) / scale;
      const middle = y + (down - up) / 2 / scale;
      for (const [across, below] of NUDGES) {
        yield this.bounded({ x: x + across * spareX, y: middle + below * spareY, scale });
      }
      if (scale === this.furthest) return;
    }
  }

  /**
   * @param {Point} point
   * @param {Shot} shot
   * @param {Box[]} overlays
   */
  #shows(point, shot, overlays) {
    const [x, y] = this.project(point, shot);
    const { side, up, down } = reachAt(shot.scale);
    const box = { left: x - side, top: y - up, right: x + side, bottom: y + down };
    const { width, height } = this.frame;
    const inside = box.left >= 0 && box.top >= 0 && box.right <= width && box.bottom <= height;
    return inside && !overlays.some((overlay) => overlap(overlay, box));
  }
}

/** REACH in pixels. @param {number} scale */
function reachAt(scale) {
  const [names, pieces] = [Math.max(scale, FLOORS.names), Math.max(scale, FLOORS.pieces)];
  return { side: REACH.side * names, up: REACH.up * pieces, down: REACH.down * names };
}
