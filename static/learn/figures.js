/** Filling a rules page with the table's own pieces and texts, from the game's `figures.js`. */

/** @typedef {Record<string, (...details: any[]) => Node | string>} Pieces */

/** A picture with a frame of its own is set in a diagram as 24 units square, around the origin. */
const FRAME = { x: "-12", y: "-12", width: "24", height: "24", class: "fig-picture" };

/** @param {HTMLElement} rules */
export async function illustrate(rules) {
  const places = rules.querySelectorAll("[data-piece]");
  if (places.length === 0) return;
  /** @type {{PIECES: Pieces}} */
  const { PIECES } = await import(`../games/${rules.dataset.game}/figures.js`);
  for (const place of places) {
    const [name, ...details] = JSON.parse(place.getAttribute("data-piece") ?? "");
    const piece = PIECES[name](...details);
    if (piece instanceof SVGSVGElement && place instanceof SVGElement) {
      for (const [attribute, value] of Object.entries(FRAME)) piece.setAttribute(attribute, value);
    }
    place.append(piece);
  }
}
