/**
 * The chart of ratings over meetings. However large the group, it has five lines at most: the
 * leaders', the reader's and a chosen rival's, each named at its end. A band holds everyone else.
 */

import { h, seatColour, svg } from "../../shell/dom.js";
import { _, language } from "../../shell/i18n.js";
import { picker } from "./seasons.js";

/**
 * @typedef {import("./types.js").Board} Board
 * @typedef {import("./types.js").Row} Row
 */

const FIRST_RATING = 1000;
const LEADERS = 3;
const DASHES = ["none", "9 6", "1 6", "12 6 1 6", "4 5"];
/** The least distance between two names, in hundredths of the chart's height. */
const NAME_GAP = 9;

const day = new Intl.DateTimeFormat(language, { day: "numeric", month: "short" });
const alphabet = new Intl.Collator(language, { numeric: true });

/** A line starts from the first rating, one step before its member's first game. @param {Row} row */
function course({ history }) {
  const first = history.findIndex((rating) => rating !== null);
  return history.map((rating, step) => (step === first - 1 ? FIRST_RATING : rating));
}

/** Round figures that enclose these, the highest first. @param {number[]} ratings */
function gridFor(ratings) {
  const [least, most] = [Math.min(...ratings) - 1, Math.max(...ratings) + 1];
  const step = [25, 50, 100, 250, 500].find((each) => (most - least) / each <= 6) ?? 1000;
  const [bottom, top] = [Math.floor(least / step), Math.ceil(most / step)];
  return Array.from({ length: top - bottom + 1 }, (_unused, index) => (top - index) * step);
}

/** Move heights, given from the top down, until no two names overlap. @param {number[]} heights */
function spread(heights) {
  let above = -NAME_GAP;
  return heights.map((height, index) => {
    const lowest = 100 - NAME_GAP * (heights.length - 1 - index);
    above = Math.min(Math.max(height, above + NAME_GAP), lowest);
    return above;
  });
}

/**
 * @param {Row[]} rated
 * @param {Row[]} drawn
 * @param {string} me
 */
function plot(rated, drawn, me) {
  const courses = rated.map(course);
  const steps = courses[0].map((_unused, step) => courses.flatMap((each) => each[step] ?? []));
  const grid = gridFor(steps.flat());
  /** @param {number} rating */
  const y = (rating) => (100 * (grid[0] - rating)) / (grid[0] - grid[grid.length - 1]);
  /** @param {(number | null)[]} ratings */
  const points = (ratings) =>
    ratings.flatMap((rating, step) =>
      rating === null ? [] : `${(100 * step) / (steps.length - 1)},${y(rating)}`,
    );
  /** @param {(...values: number[]) => number} extreme */
  const edge = (extreme) => points(steps.map((all) => (all.length > 0 ? extreme(...all) : null)));
  const band = [...edge(Math.max), ...edge(Math.min).reverse()].join(" ");
  const others = drawn.filter(({ member }) => member !== me);
  /** @param {Row} row */
  const look = (row) => ({
    key: row.member,
    class: [row.member === me && "own"],
    style: seatColour(others.indexOf(row) + 1),
  });
  const ends = drawn.map(({ rating }) => y(rating ?? FIRST_RATING));
  const names = spread(ends);
  return h(
    "div",
    { class: "standings-plot" },
    grid.map((rating) => h("small", { style: { top: `${y(rating)}%` } }, rating)),
    svg(
      "svg",
      { viewBox: "0 0 100 100", preserveAspectRatio: "none" },
      rated.length > drawn.length && svg("polygon", { points: band }),
      grid.map((rating) => svg("path", { d: `M0 ${y(rating)}H100` })),
      drawn.map((row, index) =>
        svg(
          "g",
          look(row),
          svg("polyline", {
            points: points(course(row)).join(" "),
            "stroke-dasharray": DASHES[others.indexOf(row) + 1],
          }),
          svg("path", { class: "lead", d: `M100 ${ends[index]}L104 ${names[index]}` }),
          svg("path", { class: "end", d: `M100 ${ends[index]}h0.001` }),
        ),
      ),
    ),
    drawn.map((row, index) => {
      const { style, ...rest } = look(row);
      return h("b", { ...rest, style: { ...style, top: `${names[index]}%` } }, row.name);
    }),
  );
}

/**
 * @param {string[]} days
 * @param {Row[]} drawn
 */
function figures(days, drawn) {
  const headings = [_("Meeting"), ...drawn.map(({ name }) => name)];
  const rows = days.map((date, index) =>
    h(
      "tr",
      null,
      h("th", { scope: "row" }, date),
      drawn.map(({ history }) => h("td", null, history[index + 1] ?? "–")),
    ),
  );
  const head = headings.map((text) => h("th", { scope: "col" }, text));
  return h(
    "details",
    null,
    h("summary", null, _("The chart in figures")),
    h(
      "table",
      { class: "standings-figures" },
      h("thead", null, h("tr", null, head)),
      h("tbody", null, rows),
    ),
  );
}

/**
 * @param {Board} board
 * @param {string} me
 * @param {string} rival
 * @param {(rival: string) => void} compare
 */
export function ratingsChart({ rows, meetings }, me, rival, compare) {
  const rated = rows.filter(({ rating }) => rating !== null);
  if (rated.length === 0) return null;
  const always = rated.filter(({ member }, index) => index < LEADERS || member === me);
  const drawn = rated.filter((row) => always.includes(row) || row.member === rival);
  /** @type {[string, string][]} */
  const rivals = rated.filter((row) => !always.includes(row)).map((row) => [row.member, row.name]);
  rivals.sort(([, a], [, b]) => alphabet.compare(a, b));
  const days = meetings.map(({ at }) => day.format(at * 1000));
  const dated = [...new Set([Math.ceil(days.length / 8), Math.ceil(days.length / 2), days.length])];
  const dates = dated.map((step) =>
    h("small", { style: { left: `${(100 * step) / days.length}%` } }, days[step - 1]),
  );
  const [title, invitation] = [_("Ratings, meeting by meeting"), _("Compare with…")];
  return h(
    "section",
    { key: "ratings", class: "panel" },
    h("h2", null, title),
    h(
      "div",
      { class: "standings-chart", role: "img", "aria-label": title },
      plot(rated, drawn, me),
      h("div", { class: "standings-dates" }, dates),
    ),
    rated.length > drawn.length &&
      h("p", { class: "soft" }, _("The shaded band runs from the lowest rating to the highest.")),
    rivals.length > 0 && picker(invitation, [["", invitation], ...rivals], rival, compare),
    figures(days, drawn),
  );
}
