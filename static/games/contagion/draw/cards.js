/** Cards at three sizes: in hand, as a slip in a list, and spelt out. */

import { h, svg } from "../../../shell/dom.js";
import { _ } from "../../../shell/i18n.js";
import { thing } from "../../../shell/things.js";
import { EPIDEMIC } from "../text/words.js";
import { disc, glyph, token } from "./pieces.js";
import { portrait } from "./portraits.js";

/** @import { Parts } from "../types.js" */

/**
 * @param {Parts} parts
 * @param {string} id
 */
export function sign({ words }, id) {
  const colour = words.colour(id);
  return colour ? token(disc(colour)) : glyph(words.drawing(id));
}

/**
 * A City card shows its own corner of the map, to help find it there.
 *
 * @param {Parts} parts
 * @param {string} city
 */
function vignette({ map }, city) {
  const [x, y] = map.spot(city);
  return svg(
    "svg",
    {
      class: "vignette",
      viewBox: `${x - 130} ${y - 90} 260 180`,
      preserveAspectRatio: "xMidYMid slice",
      "aria-hidden": true,
    },
    svg("use", { href: "#land" }),
  );
}

/** Consonants that start a syllable together, as in "Lon-dres" and "Kara-chi". */
const CLUSTER = "[cpst]h|[bcdfgpt][lr]";
const SYLLABLE = new RegExp(
  `(?<=\\p{L}{3})(?<!(?=${CLUSTER}).)(?=(?:${CLUSTER}|[bcdfghj-np-tvxz])[aeiouyéè]\\p{L})`,
  "gu",
);
/** A name of several words asks for two lines, as long as each has at most so many letters. */
const LONGEST_LINE = 11;

/**
 * A name, word by word, with soft hyphens for when a word is wider than its card. Browsers do not
 * hyphenate proper names by themselves.
 *
 * @param {string} title
 */
function lettering(title) {
  const words = title.split(/(?<=[ -])/);
  const line = Math.min(Math.ceil(title.length / 2), LONGEST_LINE);
  return {
    letters: Math.max(line, ...words.map((word) => word.trim().length)),
    words: words.map((word) => h("span", null, word.replace(SYLLABLE, "\u00ad"))),
  };
}

/**
 * @param {Parts} parts
 * @param {string} id
 * @param {{onclick: () => void, playable?: boolean, chosen?: boolean, rank?: number,
 *   name?: string}} options Its name is by default that of a Player card.
 */
export function card(parts, id, { onclick, playable, chosen, rank, name = thing("card", id) }) {
  const { words } = parts;
  const colour = words.colour(id);
  const title = words.name(id);
  const epidemic = id === EPIDEMIC.id;
  const { letters, words: caption } = lettering(title);
  return h(
    "button",
    {
      key: name,
      class: ["card", colour ?? (epidemic ? "epidemic" : "event"), playable && "playable"],
      style: { "--letters": letters },
      "data-thing": name,
      "aria-label": epidemic ? title : `${title}, ${colour ? words.name(colour) : _("Event card")}`,
      "aria-pressed": chosen,
      title: words.text(id) || null,
      onclick,
    },
    h("span", { class: "card-art" }, colour && vignette(parts, id), sign(parts, id)),
    h("span", { class: "card-name" }, caption),
    rank !== undefined && h("span", { class: "card-rank" }, rank),
  );
}

/**
 * Cards laid out over the map, under a title.
 *
 * @param {string} label
 * @param {Node[]} cards
 * @param {Node} [icon]
 */
export function pilePanel(label, cards, icon) {
  const attributes = { key: label, class: "panel pile", "aria-label": label };
  return h("section", attributes, h("h3", null, icon, label), cards);
}

/** @param {number} count */
export function backs(count) {
  return Array.from({ length: count }, () => h("span", { class: "card-back" }));
}

/**
 * @param {Parts} parts
 * @param {readonly string[]} cards
 * @param {"card" | "infection"} [kind]
 */
export function slips(parts, cards, kind = "card") {
  const { words } = parts;
  const slip = (/** @type {string} */ id) =>
    h(
      "span",
      {
        key: id,
        role: "listitem",
        class: ["slip", words.colour(id) ?? "event"],
        title: words.text(id) || null,
        "data-thing": thing(kind, id),
      },
      sign(parts, id),
      words.name(id),
    );
  // Not a <ul>, which a player's button could not hold.
  return cards.length > 0 && h("span", { class: "slips", role: "list" }, cards.map(slip));
}

/**
 * A role or an Event, with what it does.
 *
 * @param {Parts} parts
 * @param {string} id
 */
export function explained({ shell, words }, id) {
  const isRole = shell.components.roles.some((role) => role.id === id);
  return h(
    "span",
    { class: "explained" },
    isRole ? portrait(id) : glyph(words.drawing(id)),
    h("strong", null, words.name(id)),
    h("span", { class: "soft" }, words.text(id)),
  );
}

/**
 * Something to read in a dialog, in titled parts.
 *
 * @param {import("../../../shell/dom.js").Child[]} parts
 */
export function helpPage(...parts) {
  return h("div", { class: "help-page" }, ...parts);
}

/** @param {string} text */
export const heading = (text) => h("h3", { class: "eyebrow" }, text);
