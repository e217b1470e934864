/** What every page does: the language menu, and the worker that keeps the offline page. */

import { required } from "../shell/dom.js";

const { root } = document.documentElement.dataset;
const menu = required(".languages");

/**
 * Not through `api.js`: Safari fails if two of a page's scripts wait at once for `i18n.js`.
 *
 * @param {string} language
 */
async function choose(language) {
  const body = JSON.stringify({ language });
  // If the server is away, so says the page that comes.
  await fetch(`${root}/api/language`, { method: "POST", body }).catch(() => {});
  location.reload();
}

for (const button of menu.querySelectorAll("button")) {
  button.addEventListener("click", () => choose(button.lang));
}
document.addEventListener("pointerdown", ({ target }) => {
  if (target instanceof Node && !menu.contains(target)) menu.removeAttribute("open");
});
menu.addEventListener("keydown", ({ key }) => {
  if (key !== "Escape") return;
  menu.removeAttribute("open");
  menu.querySelector("summary")?.focus();
});

// Plain HTTP has no workers, and a browser may refuse one. Only the offline page is lost.
addEventListener("load", () => {
  navigator.serviceWorker
    ?.register(`${root}/service-worker.js`)
    // Left alone, a browser looks for a newer one when it sees fit.
    .then((registration) => registration.active && registration.update())
    .catch(() => {});
});
