/** The small parts from which the table is drawn. */

import { h } from "../../../shell/dom.js";
import { _, list, ngettext } from "../../../shell/i18n.js";
import { barrelsOf, tileName } from "../text/words.js";
import { barrel, buildingArt, doubloon, shipArt } from "./art.js";

/** @import { Child } from "../../../shell/dom.js" */
/** @import { Building, Components, Counts, Scene } from "../types.js" */

/**
 * Something to tap. It does what the question offers; otherwise it explains itself, and the server
 * says why it cannot be had.
 *
 * @param {Scene} scene
 * @param {string} name
 * @param {{label: string, like?: string, explain?: () => void, class?: unknown[], [more: string]: unknown}} traits
 *   `like` names the thing of which this one is a copy.
 * @param {Child[]} children
 */
export function tappable(
  { shell, prompt },
  name,
  { label, like = name, explain, ...attributes },
  ...children
) {
  const offer = prompt.offers?.get(like);

  const onclick = (/** @type {Event} */ event) => {
    if (offer) return offer.run(event);
    const move = prompt.attempts?.get(like);
    explain?.();
    if (move) shell.play(move);
    else if (!explain) shell.notice(label);
  };
  const open = offer && !offer.quiet;
  const spoken = [label, offer?.gain?.label, open && !prompt.arranged && _("You can choose this.")];
  const gain = offer?.gain;
  return h(
    "button",
    {
      type: "button",
      title: label,
      ...attributes,
      class: ["pr-thing", open && "open", ...(attributes.class ?? [])],
      "data-thing": name,
      "aria-label": spoken.filter(Boolean).join(" "),
      onclick,
    },
    ...children,
    gain && h("span", { class: "pr-gain pr-count" }, `+${gain.count}`, gain.art()),
  );
}

/**
 * @template T
 * @param {number} n
 * @param {(index: number) => T} make
 */
export function times(n, make) {
  return Array.from({ length: n }, (_none, index) => make(index));
}

/**
 * @param {string} title
 * @param {string} [aside]
 */
export function heading(title, aside) {
  return h("h2", { class: "pr-title" }, title, aside && [" ", h("small", null, aside)]);
}

/**
 * @param {SVGElement} art
 * @param {number | string} n
 */
export function count(art, n) {
  return h("span", { class: ["pr-count", n === 0 && "none"] }, art, n);
}

/**
 * What is printed on a building's tile. The hint shows only where the tile is large enough.
 *
 * @param {string} id
 * @param {string} hint
 * @param {Child[]} corner
 */
export function facade(id, hint, ...corner) {
  return h(
    "span",
    { class: "pr-facade" },
    h("b", null, tileName(id)),
    h("small", null, hint),
    buildingArt(id),
    h("span", { class: "pr-corner" }, corner),
  );
}

/**
 * A cargo ship with what it carries.
 *
 * @param {number} capacity
 * @param {string | null} good
 * @param {number} barrels
 */
export function vessel(capacity, good, barrels) {
  const holds = times(capacity, (hold) =>
    h("span", { class: "pr-slot" }, good && hold < barrels && barrel(good)),
  );
  return h(
    "span",
    { class: "pr-vessel" },
    shipArt(capacity),
    h("span", { class: "pr-hold" }, holds),
  );
}

/** @param {number} n */
export function coin(n) {
  return h("span", { class: "pr-coin" }, doubloon(), h("span", null, n));
}

/** @param {number} n */
export function doubloons(n) {
  return ngettext("{n} doubloon", "{n} doubloons", n);
}

/**
 * The kinds that are there, cheapest first.
 *
 * @param {Components} box
 * @param {Counts} goods
 */
export function kindsIn(box, goods) {
  return box.goods.map(({ id }) => id).filter((id) => goods[id]);
}

/**
 * @param {Components} box
 * @param {Counts} goods
 */
export function goodsRow(box, goods) {
  return kindsIn(box, goods).map((good) => count(barrel(good), goods[good]));
}

/**
 * @param {Components} box
 * @param {Counts} goods
 */
export function goodsInWords(box, goods) {
  const parts = kindsIn(box, goods).map((good) => barrelsOf(good, goods[good]));
  return parts.length > 0 ? list(parts) : _("nothing");
}

/**
 * @param {Components} box
 * @param {string} id
 */
export function buildingOf(box, id) {
  return /** @type {Building} */ (box.buildings.find((building) => building.id === id));
}
