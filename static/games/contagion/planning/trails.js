/** Plans on the map, each in its author's colour. Its steps are numbered as in its list. */

import { morph, seatColour, svg } from "../../../shell/dom.js";
import { standing } from "../draw/city.js";
import { steps } from "./words.js";

/** @import { Summary } from "../../../shell/table/plans.js" */
/** @import { GameEvent, Parts, Point } from "../types.js" */

/** How far a trail bows from the straight line, so that it hides neither a link nor another's. */
const BOW = 13;
const BADGE = 17;

/**
 * @param {Parts} parts
 * @param {string} from
 * @param {string} to
 * @param {number} lane
 * @returns {{d: string, spot: Point}}
 */
function leg({ map, variant }, from, to, lane) {
  const [[x0, y0], [x1, y1]] = [map.spot(from), map.spot(to)];
  const link = variant.route(map, from, to);
  if (link !== map.line(from, to)) return { d: link, spot: [x1 - 26, y1 - 20] };
  const length = Math.hypot(x1 - x0, y1 - y0);
  const aside = ((BOW + length / 20) * (lane % 2 ? -1 : 1) * (1 + (lane >> 1))) / length;
  const [dx, dy] = [(y1 - y0) * aside, (x0 - x1) * aside];
  const [x, y] = [(x0 + x1) / 2, (y0 + y1) / 2];
  return { d: `M${x0} ${y0}Q${x + 2 * dx} ${y + 2 * dy} ${x1} ${y1}`, spot: [x + dx, y + dy] };
}

/**
 * Where a step takes place, if it is on the map.
 *
 * @param {Parts} parts
 * @param {GameEvent} event
 * @param {number} lane
 * @returns {{d?: string, spot: Point} | null}
 */
function trace(parts, event, lane) {
  if (event.type === "pawn_moved") return leg(parts, event.origin, event.to, lane);
  if (event.type === "rail_built") return { spot: leg(parts, event.a, event.b, lane).spot };
  if (!("city" in event && event.city) || event.type === "consent_asked") return null;
  const [x, y] = parts.map.spot(event.city);
  return { spot: [x + 22, y + 40 + lane * BADGE] };
}

/**
 * @param {Parts} parts
 * @param {(Summary & {seat: number})[]} plans
 */
export function drawTrails(parts, plans) {
  /** @type {Map<string, number>} Badges on the same spot stand in a row. */
  const taken = new Map();
  const drawn = plans.map((plan, lane) => {
    const traces = steps(parts, plan).map(({ event }) => trace(parts, event, lane));
    const lines = traces.map((each) => each?.d ?? "").join("");
    const badges = traces.map((each, place) => {
      if (!each) return null;
      const before = taken.get(String(each.spot)) ?? 0;
      taken.set(String(each.spot), before + 1);
      const { style } = standing(each.spot);
      const x = before * BADGE;
      return svg("g", { style }, svg("circle", { cx: x, r: 8 }), svg("text", { x }, place + 1));
    });
    const own = { key: plan.seat, class: "trail", style: seatColour(plan.seat) };
    return {
      lines: svg("g", own, svg("path", { d: lines }), svg("path", { d: lines })),
      badges: svg("g", own, badges),
    };
  });
  morph(
    parts.map.trails,
    drawn.map(({ lines }) => lines),
  );
  morph(
    parts.map.signposts,
    drawn.map(({ badges }) => badges),
  );
}
