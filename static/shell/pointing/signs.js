/**
 * What pointing looks like. It is drawn over the page and not on the things themselves, so a table
 * needs no style for it, and WebKit paints it on a map too.
 */

import { h, seatColour, svg } from "../dom.js";
import { _, list } from "../i18n.js";
import { icon } from "../icons.js";
import { area, common, inSight, middle } from "./places.js";

/** @import { Box, Place } from "./places.js" */

/**
 * @typedef {object} Stop One of the things pointed at.
 * @property {number} number Its place in the route, from 1.
 * @property {string} label
 * @property {Place} place
 *
 * @typedef {object} Drawing
 * @property {number | null} seat
 * @property {string} who Empty when it is the viewer who looks something up.
 * @property {boolean} route
 * @property {Stop[]} stops
 * @property {() => void} visit
 */

const TAG = { height: 21, padding: 16 };
const MARKER = { height: 40, padding: 42 };
/** Roughly, which is enough to keep names apart without laying them out first. */
const LETTER_WIDTH = 9;
const GAP = 4;
const NUMBER_RISE = 10;

/** @type {(value: number, least: number, most: number) => number} */
const between = (value, least, most) => Math.min(Math.max(value, least), most);

/** @param {Box} box */
const covering = ({ left, top, right, bottom }) => ({
  left: `${left}px`,
  top: `${top}px`,
  width: `${right - left}px`,
  height: `${bottom - top}px`,
});

/** @type {(who: string, what: string) => string} */
const caption = (who, what) => [who, what].filter(Boolean).join(" · ");

/**
 * The first of these spots that is free, or else the least taken. It is then taken too.
 *
 * @param {DOMRect[]} spots
 * @param {Box[]} taken
 */
function claim(spots, taken) {
  const costs = spots.map((spot) => taken.reduce((sum, box) => sum + area(common(spot, box)), 0));
  const spot = spots[costs.indexOf(Math.min(...costs))];
  taken.push(spot);
  return spot;
}

/**
 * @param {Stop} stop
 * @param {Drawing} drawing
 */
function ring({ number, label, place }, { route, visit }) {
  const { box, frame, round, shows } = place;
  const style = covering(round ? box : common(box, frame));
  const look = { class: ["point-ring", round && "round"], key: number, style };
  const count = route && h("b", { "aria-hidden": true }, number);
  if (shows !== "tab") return h("div", look, count);
  const name = _("Show {thing}", { thing: label });
  return h("button", { ...look, type: "button", "aria-label": name, onclick: visit }, count);
}

/**
 * The name of who points, since colour is never the only sign.
 *
 * @param {Stop} stop
 * @param {Drawing} drawing
 * @param {Box[]} taken
 */
function tag({ label, place }, { who, route }, taken) {
  // On a map seen from afar, the ring covers the city's own name.
  const unclear = place.round || place.shows === "stand-in" || !who;
  const text = caption(who, unclear ? label : "");
  const box = common(place.box, place.frame);
  const width = Math.min(text.length * LETTER_WIDTH + TAG.padding, innerWidth - 2 * GAP);
  const left = between(middle(box)[0] - width / 2, GAP, innerWidth - GAP - width);
  const step = TAG.height + GAP;
  const above = box.top - step - (route && place.round ? NUMBER_RISE : 0);
  const tops = [above, box.bottom + GAP, box.top, above - step, box.top + step];
  const fits = (/** @type {number} */ top) => top > 0 && top + TAG.height < innerHeight;
  const spots = [...tops.filter(fits), box.top].map((y) => new DOMRect(left, y, width, TAG.height));
  const style = covering(claim(spots, taken));
  return h("div", { class: "point-tag", "aria-hidden": true, style }, h("bdi", null, text));
}

/**
 * On the frame's edge, on the way to what is out of sight.
 *
 * @param {Stop[]} unseen
 * @param {Drawing} drawing
 * @param {Box[]} taken
 */
function marker(unseen, { who, visit }, taken) {
  const { box, frame } = unseen[0].place;
  const labels = unseen.map(({ label }) => label);
  const what = labels.length > 1 ? `${labels[0]} +${labels.length - 1}` : labels[0];
  const letters = Math.max(who.length, what.length);
  const width = Math.min(letters * LETTER_WIDTH + MARKER.padding, (frame.right - frame.left) * 0.6);
  const [[x, y], [x0, y0]] = [middle(box), middle(frame)];
  const [across, down] = [
    (frame.right - x0) / Math.abs(x - x0),
    (frame.bottom - y0) / Math.abs(y - y0),
  ];
  const share = Math.min(across, down);
  // It slides along its edge to spare what is there.
  const [dx, dy] = across < down ? [0, MARKER.height / 2 + GAP] : [width / 2 + GAP, 0];
  const spots = [0, -1, 1, -2, 2, -3, 3, -4, 4].map((steps) => {
    const left = x0 + (x - x0) * share + steps * dx - width / 2;
    const top = y0 + (y - y0) * share + steps * dy - MARKER.height / 2;
    return new DOMRect(
      between(left, frame.left + GAP, frame.right - GAP - width),
      between(top, frame.top + GAP, frame.bottom - GAP - MARKER.height),
      width,
      MARKER.height,
    );
  });
  const spot = claim(spots, taken);
  const [fromX, fromY] = middle(spot);
  return h(
    "button",
    {
      type: "button",
      key: "marker",
      class: ["point-marker", x > x0 && "rightwards"],
      style: { ...covering(spot), "--towards": `${Math.atan2(x - fromX, fromY - y)}rad` },
      "aria-label": caption(who, _("Show {thing}", { thing: list(labels) })),
      onclick: visit,
    },
    icon("send"),
    h("span", null, who && h("bdi", { class: "point-who" }, who), " ", h("bdi", null, what)),
  );
}

/**
 * On a map, a line from one ring to the next. Between panels it would only cross their words out.
 *
 * @param {Place} from
 * @param {Place} to
 */
function leg(from, to) {
  const { frame } = from;
  if (!from.round || !to.round || JSON.stringify(frame) !== JSON.stringify(to.frame)) return null;
  const [[x1, y1], [x2, y2]] = [middle(from.box), middle(to.box)];
  /** The share of the way that lies inside a ring. @param {Place} place */
  const inside = ({ box }) => (box.right - box.left) / 2 / Math.hypot(x2 - x1, y2 - y1);
  const [start, end] = [inside(from), 1 - inside(to)];
  if (start >= end) return null;
  /** @param {number} share */
  const at = (share) => [x1 + (x2 - x1) * share - frame.left, y1 + (y2 - y1) * share - frame.top];
  const d = `M${at(start)}L${at(end)}`;
  return svg(
    "svg",
    { class: "point-leg", style: covering(frame), "aria-hidden": true },
    svg("path", { d }),
    svg("path", { d }),
  );
}

/**
 * @param {Drawing[]} drawings
 * @param {Box | undefined} prompt Where the question is, which names keep clear of.
 */
export function signsOf(drawings, prompt) {
  const places = drawings.flatMap(({ stops }) => stops.map(({ place }) => place));
  const spots = places.filter((place) => place.round && inSight(place)).map(({ box }) => box);
  const taken = prompt ? [prompt, ...spots] : spots;
  return drawings.map((drawing) => {
    const { seat, stops } = drawing;
    const seen = stops.filter(({ place }) => inSight(place));
    const unseen = stops.filter(({ place }) => !inSight(place));
    const last = seen.at(-1);
    return h(
      "div",
      { key: String(seat), class: "pointing", style: seat === null ? null : seatColour(seat) },
      stops.slice(1).map(({ place }, before) => leg(stops[before].place, place)),
      seen.map((stop) => ring(stop, drawing)),
      last && tag(last, drawing, taken),
      unseen.length > 0 && marker(unseen, drawing, taken),
    );
  });
}
