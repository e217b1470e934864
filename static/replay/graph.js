/** Each player's chance of winning, or the team's, along a replay's slider. */

import { seatColour, svg } from "../shell/dom.js";
import { frameAt } from "./positions.js";

/** @import { Frame } from "./positions.js" */
/** @import { Findings } from "./review.js" */

const HEIGHT = 100;

/**
 * The chances that stood at a move.
 *
 * @param {Findings} findings
 * @param {number} seq
 */
export function chancesAt({ chances }, seq) {
  return chances.filter((each) => each.seq <= seq).at(-1)?.by_seat ?? [];
}

/**
 * @param {Findings} findings
 * @param {Frame[]} frames
 * @param {boolean} team Whether all seats share one line.
 */
export function graph(findings, frames, team) {
  const { chances, turning_points, seats } = findings;
  const width = Math.max(frames.length - 1, 1);
  const height = (chance = 0) => (HEIGHT * (1 - chance)).toFixed(1);
  const places = chances.map(({ seq }) => frameAt(frames, seq));
  /** @param {number} seat */
  const line = (seat) =>
    svg("polyline", {
      class: ["chance-line", (team || seats.includes(seat)) && "followed"],
      style: team ? null : seatColour(seat),
      points: chances.map(({ by_seat }, n) => `${places[n]},${height(by_seat[seat])}`).join(" "),
    });
  // A line with no length and round ends stays a disc, however the graph is stretched.
  const dots = turning_points.map(({ before, seat }) =>
    svg("path", {
      class: "turning-dot",
      d: `M${frameAt(frames, before)} ${height(chancesAt(findings, before)[seat])}h0`,
    }),
  );
  return svg(
    "svg",
    { viewBox: `0 0 ${width} ${HEIGHT}`, preserveAspectRatio: "none", "aria-hidden": true },
    svg("path", { class: "even-chance", d: `M0 ${HEIGHT / 2}H${width}` }),
    (team ? [0] : [...(chances[0]?.by_seat.keys() ?? [])]).map(line),
    dots,
  );
}
