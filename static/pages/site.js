/** What every page does: the language menu. */

import { remember } from "../shell/cookies.js";
import { required } from "../shell/dom.js";

const menu = required(".languages");

for (const button of menu.querySelectorAll("button")) {
  button.addEventListener("click", () => {
    remember("tablee_language", button.lang);
    location.reload();
  });
}
document.addEventListener("pointerdown", ({ target }) => {
  if (target instanceof Node && !menu.contains(target)) menu.removeAttribute("open");
});
menu.addEventListener("keydown", ({ key }) => {
  if (key !== "Escape") return;
  menu.removeAttribute("open");
  menu.querySelector("summary")?.focus();
});
