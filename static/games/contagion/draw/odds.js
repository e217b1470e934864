/** The odds of this turn: a part of the piles' sheets, and a layer that may be laid on the map. */

import { h, morph, svg } from "../../../shell/dom.js";
import { _ } from "../../../shell/i18n.js";
import { keep, recall } from "../../../shell/storage.js";
import { epidemicChance, ifCalm, meaning, percent, readOdds, remainder } from "../text/odds.js";
import { cubeCount } from "../text/words.js";
import { heading, sign } from "./cards.js";
import { brink, standing } from "./city.js";
import { COLOURS, cubeToken } from "./pieces.js";

/** @import { Child } from "../../../shell/dom.js" */
/** @import { Group } from "../text/odds.js" */
/** @import { Parts, View } from "../types.js" */

const WISH = "tablee_odds_on_map";

/** @type {(group: Group, cards: Child) => HTMLElement} */
function row(group, cards) {
  const aside = ifCalm(group);
  return h(
    "li",
    null,
    h("b", { class: "chance", style: { "--chance": group.chance ?? 0 } }, percent(group.chance)),
    h("div", { class: "odds-cards" }, cards, aside && h("small", null, aside)),
  );
}

export class Odds {
  #parts;
  #layer = svg("g", { class: "odds-layer" });
  #onMap = recall(WISH) === "on";

  /** @param {Parts} parts */
  constructor(parts) {
    this.#parts = parts;
    parts.map.sky.prepend(this.#layer);
  }

  /**
   * Label the cities that are back on top or about to break out, if their card may come.
   *
   * @param {View} view
   */
  drawOnMap(view) {
    const reading = this.#onMap ? readOdds(this.#parts, view) : null;
    if (!reading) return morph(this.#layer);
    const cities = new Set([...reading.top.flatMap((layer) => layer.cities), ...reading.dangers]);
    const labels = [...cities].map((city) => {
      const chance = reading.chances.get(city) ?? null;
      if (chance === 0) return null;
      const text = percent(chance);
      const width = 8 + 8 * text.length;
      const { style } = standing(this.#parts.map.spot(city));
      return svg(
        "g",
        { key: city, class: brink(view.cubes[city]) && "danger", style },
        svg("rect", { x: -19 - width, y: -25, width, height: 17, rx: 8.5 }),
        svg("text", { x: -19 - width / 2, y: -12 }, text),
      );
    });
    morph(this.#layer, labels);
  }

  /**
   * @param {View} view
   * @param {{close: () => void, redraw: () => void}} sheet The one that it is part of.
   */
  section(view, { close, redraw }) {
    const reading = readOdds(this.#parts, view);
    if (!reading) return null;
    const { top, dangers, chances } = reading;
    const city = (/** @type {string} */ id) => this.#city(view, id, close);
    /** @type {(key: string, title: string | null, rows: Node[]) => Child} */
    const block = (key, title, rows) =>
      rows.length > 0 &&
      h("div", { key }, title && h("h4", null, title), h("ul", { class: "odds-rows" }, rows));
    const risks = [...new Set(dangers.map((id) => chances.get(id) ?? null))].map((chance) => {
      const cities = dangers.filter((id) => chances.get(id) === chance);
      return row({ cities, chance }, cities.map(city));
    });
    const flip = () => {
      this.#wish(!this.#onMap);
      redraw();
    };
    return h(
      "section",
      { key: "odds", class: "odds" },
      heading(_("Odds this turn")),
      h("p", { class: "odds-epidemic" }, epidemicChance(view)),
      block("dangers", _("One cube from an outbreak"), risks),
      block(
        "top",
        _("Back on top of the deck, top layer first"),
        top.map((layer) => row(layer, layer.cities.map(city))),
      ),
      block(
        "rest",
        null,
        remainder(reading).map(([group, label]) => row(group, h("span", null, label))),
      ),
      h("p", { class: "soft" }, meaning(reading)),
      h(
        "button",
        { class: "alert-switch", role: "switch", "aria-checked": this.#onMap, onclick: flip },
        _("Show these odds on the map"),
      ),
    );
  }

  /** @param {boolean} wanted */
  #wish(wanted) {
    this.#onMap = wanted;
    keep(WISH, wanted ? "on" : "off");
  }

  /**
   * @param {View} view
   * @param {string} city
   * @param {() => void} close
   */
  #city(view, city, close) {
    const parts = this.#parts;
    const name = parts.words.name(city);
    const heaps = COLOURS.flatMap((colour) => {
      const count = view.cubes[city]?.[colour];
      if (!count) return [];
      const cubes = Array.from({ length: count }, () => cubeToken(colour));
      const label = cubeCount(colour, count);
      return h("span", { class: "odds-cubes", role: "img", "aria-label": label }, cubes);
    });
    const onclick = () => {
      close();
      parts.point(city);
    };
    const title = _("Show {city} on the map", { city: name });
    return h(
      "button",
      { key: city, class: ["slip", parts.words.colour(city)], title, onclick },
      sign(parts, city),
      name,
      heaps,
    );
  }
}
