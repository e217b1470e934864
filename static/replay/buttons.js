/** The round buttons that move through a game's positions. */

import { h, svg } from "../shell/dom.js";

const GLYPHS = {
  back: "M6 6v12M18 6v12l-9-6Z",
  play: "M8 5v14l11-7Z",
  pause: "M7 6h3v12H7ZM14 6h3v12h-3Z",
  forward: "M18 6v12M6 6v12l9-6Z",
};

/**
 * @param {keyof typeof GLYPHS} glyph
 * @param {string} label
 * @param {() => void} onclick
 * @param {boolean} [main]
 */
export function transportButton(glyph, label, onclick, main = false) {
  const look = ["button round", main ? "primary" : "quiet"];
  return h(
    "button",
    { class: look, "aria-label": label, title: label, onclick },
    svg(
      "svg",
      { class: "icon", viewBox: "0 0 24 24", "aria-hidden": true },
      svg("path", { d: GLYPHS[glyph] }),
    ),
  );
}
