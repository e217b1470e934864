/** The board's tracks: diseases, outbreaks, the infection rate and the piles. */

import { h, morph, svg } from "../../../shell/dom.js";
import { _ } from "../../../shell/i18n.js";
import { thing } from "../../../shell/things.js";
import { epidemicChance } from "../text/odds.js";
import { cubeCount, EPIDEMIC } from "../text/words.js";
import { explained, heading, helpPage } from "./cards.js";
import { Odds } from "./odds.js";
import { COLOURS, cubeToken, glyph } from "./pieces.js";
import { pile, piles, spent } from "./piles.js";

/** @import { Child } from "../../../shell/dom.js" */
/** @import { Colour, Gauge, Parts, View } from "../types.js" */

/** @typedef {(view: View) => Child} Page What a sheet shows, which follows the game while open. */

export const DRAWINGS = {
  outbreak:
    "M12 3v4m0 10v4M3 12h4m10 0h4M5.6 5.6l2.9 2.9m7 7 2.9 2.9m0-12.8-2.9 2.9m-7 7-2.9 2.9M12 11.5v1",
  rate: "M4 19h16M5 15l4-4 3 2 7-8m-4 0h4v4",
  epidemic: EPIDEMIC.drawing,
  flask: "M9 3h6m-5 0v6l-5.5 10a1.4 1.4 0 0 0 1.2 2h12.6a1.4 1.4 0 0 0 1.2-2L14 9V3M7.5 15h9",
  help: "M9 9a3 3 0 1 1 4.5 2.6c-1 .6-1.5 1.2-1.5 2.4m0 3.5v.2",
};

const FEW_CUBES = 5;

const VIAL = "M-3.5-11h7v2H2.5v4.5L8 7.5Q9 11 5.5 11h-11Q-9 11-8 7.5L-2.5-4.5V-9h-1z";

/** @param {Gauge} gauge */
function gaugeButton({ name, icon, label, value, summary, extra, tone, open }) {
  return h(
    "button",
    {
      key: name,
      class: ["gauge", tone],
      "data-thing": name,
      "aria-label": summary,
      title: summary,
      onclick: () => open(summary),
    },
    h("span", { class: "gauge-value" }, icon, value, extra),
    h("span", { class: "gauge-label" }, label),
  );
}

/**
 * Empty until the disease is beaten; then full, and ticked.
 *
 * @param {Colour} colour
 * @param {boolean} full
 */
function vial(colour, full) {
  return svg(
    "svg",
    { class: ["vial", colour, full && "full"], viewBox: "-10 -12 20 24", "aria-hidden": true },
    svg("path", { d: VIAL }),
    full && svg("path", { class: "vial-tick", d: "M-3.5 4.5l2.5 3 4.5-6" }),
  );
}

/**
 * @param {Parts} parts
 * @param {View} view
 * @param {Colour} colour
 * @returns {Gauge}
 */
function disease(parts, view, colour) {
  const left = view.supply[colour];
  const progress = parts.variant.progress(view, colour);
  const supply = _("In the supply: {cubes}.", { cubes: cubeCount(colour, left) });
  return {
    name: thing("supply", colour),
    icon: cubeToken(colour),
    label: progress.label,
    value: left,
    extra: vial(colour, progress.solved),
    summary: `${progress.text} ${supply}`,
    tone: left <= FEW_CUBES ? "bad" : progress.solved && "good",
    open: parts.shell.notice,
  };
}

/**
 * @param {Parts} parts
 * @param {View} view
 * @returns {Gauge[]}
 */
function threats({ shell }, view) {
  const { outbreak_limit: limit, infection_rates: rates } = shell.components;
  const total = view.epidemics + view.epidemics_left;
  const notches = Array.from({ length: limit }, (_item, i) =>
    h("i", { class: i < view.outbreaks ? "full" : null, style: { "--step": (i + 1) / limit } }),
  );
  return [
    {
      name: "track:outbreaks",
      icon: glyph(DRAWINGS.outbreak),
      label: _("Outbreaks"),
      value: [view.outbreaks, h("small", null, `/${limit}`)],
      extra: h("span", { class: "notches" }, notches),
      summary: _("Outbreaks so far: {count}. The team loses at {limit}.", {
        count: view.outbreaks,
        limit,
      }),
      tone: view.outbreaks >= limit - 2 && "bad",
      open: shell.notice,
    },
    {
      name: "track:infection_rate",
      icon: glyph(DRAWINGS.rate),
      label: _("Infection rate"),
      value: h(
        "span",
        { class: "rates" },
        rates.map((rate, i) => h("span", { class: i === view.epidemics ? "now" : null }, rate)),
      ),
      summary: _("Each turn infects {count} cities. Epidemics push the rate along: {rates}.", {
        count: view.infection_rate,
        rates: rates.join(", "),
      }),
      open: shell.notice,
    },
    {
      name: "track:epidemics",
      icon: glyph(DRAWINGS.epidemic),
      label: _("Epidemics"),
      value: [view.epidemics, h("small", null, `/${total}`)],
      summary: _("Epidemics drawn: {count} of {total}.", { count: view.epidemics, total }),
      open: (summary) => shell.notice(`${summary} ${epidemicChance(view)}`.trim()),
    },
  ];
}

/** @param {Parts} parts */
function showGuide(parts) {
  const { roles, event_cards: events } = parts.shell.components;
  const items = parts.variant.guide().map((line) => h("li", null, line));
  parts.shell.show(
    _("Player aid"),
    helpPage(
      h("ul", null, items),
      heading(_("Roles")),
      roles.map(({ id }) => explained(parts, id)),
      heading(_("Event cards")),
      events.map(({ id }) => explained(parts, id)),
    ),
  );
}

export class Tracks {
  #parts;
  /** Every reading, where there is room. */
  element = h("section", { class: "tracks", "aria-label": _("Supplies and tracks") });
  /** In its place on a narrow table: the readings that decide the game, and a way to the rest. */
  glance = h("button", { class: "glance", onclick: () => this.#showAll() });
  #odds;
  /** @type {{body: HTMLElement, page: Page, close: () => void}[]} One may lie over another. */
  #sheets = [];
  /** @type {View | null} */
  #view = null;

  /** @param {Parts} parts */
  constructor(parts) {
    this.#parts = parts;
    this.#odds = new Odds(parts);
  }

  /** @param {View} view */
  draw(view) {
    this.#view = view;
    const gauges = this.#gauges(view);
    const brief = [
      [...gauges.diseases, ...gauges.own.filter(({ name }) => name.startsWith("rule:"))],
      gauges.threats.filter(({ name }) => name !== "pile:infection"),
    ];
    /** @param {Gauge} gauge */
    const reading = ({ name, icon, value, extra, tone }) =>
      h(
        "span",
        { key: name, class: ["gauge-value", tone], "data-thing": name },
        icon,
        value,
        extra,
      );
    // Drawn afresh, since an icon can only be in one place.
    morph(this.element, this.#rows(this.#gauges(view)));
    this.glance.ariaLabel = _("Supplies and tracks");
    morph(
      this.glance,
      brief.map((row) => h("span", { class: "glance-row" }, row.map(reading))),
    );
    this.#drawSheets();
  }

  /** @param {View} view */
  #gauges(view) {
    const parts = this.#parts;
    return {
      diseases: COLOURS.map((colour) => disease(parts, view, colour)),
      own: parts.variant.gauges(parts, view),
      threats: [...threats(parts, view), ...piles(view, (...which) => this.#browse(...which))],
    };
  }

  /** @param {Record<"diseases" | "own" | "threats", Gauge[]>} gauges */
  #rows({ diseases, own, threats }) {
    const label = _("Player aid");
    const onclick = () => showGuide(this.#parts);
    const aid = h(
      "button",
      { key: "aid", class: "aid", "aria-label": label, title: label, onclick },
      glyph(DRAWINGS.help),
    );
    return [
      h("div", { class: "gauges" }, diseases.map(gaugeButton)),
      h("div", { class: "gauges" }, own.map(gaugeButton), aid),
      h("div", { class: "gauges threats" }, threats.map(gaugeButton)),
    ];
  }

  #showAll() {
    this.#show(_("Supplies and tracks"), (view) => [
      h("div", { class: "tracks" }, this.#rows(this.#gauges(view))),
      this.#oddsIn(view),
      pile(this.#parts, _("Infection discards"), view.infection_discard, "infection"),
      pile(this.#parts, _("Player discards"), view.player_discard, "card"),
    ]);
  }

  /**
   * @param {string} title
   * @param {"card" | "infection"} kind
   */
  #browse(title, kind) {
    this.#show(title, (view) => {
      const [player, infection] = piles(view, () => {});
      return [
        kind === "card"
          ? h("p", null, player.summary, " ", epidemicChance(view))
          : [h("p", null, infection.summary), this.#oddsIn(view)],
        spent(this.#parts, view, kind),
      ];
    });
  }

  /** @param {View} view */
  #oddsIn(view) {
    const close = () => {
      for (const sheet of this.#sheets) sheet.close();
    };
    return this.#odds.section(view, { close, redraw: () => this.#drawSheets() });
  }

  /**
   * @param {string} title
   * @param {Page} page
   */
  #show(title, page) {
    if (!this.#view) return;
    const body = helpPage(page(this.#view));
    this.#sheets.push({ body, page, close: this.#parts.shell.show(title, body) });
  }

  #drawSheets() {
    const view = this.#view;
    if (!view) return;
    this.#sheets = this.#sheets.filter(({ body }) => body.isConnected);
    for (const { body, page } of this.#sheets) morph(body, page(view));
    this.#odds.drawOnMap(view);
  }
}
