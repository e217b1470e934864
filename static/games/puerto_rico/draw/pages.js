/**
 * Where the whole table does not fit, it shows one page at a time, with a tab for each. The
 * stylesheet decides when: on a large screen every page is in view, and the tabs are not.
 */

import { h, morph } from "../../../shell/dom.js";
import { _, pgettext } from "../../../shell/i18n.js";
import { buildingArt, colonist, plantation, roleArt } from "./art.js";

/** @import { Scene } from "../types.js" */
/** @typedef {"roles" | "commons" | "market" | "home" | "rivals"} PageId */

/** Say whether a page goes on below what it shows. @param {Element} page */
function markOverflow(page) {
  page.classList.toggle("more", page.scrollHeight - page.scrollTop - page.clientHeight > 6);
}

export class Pages {
  tabs = h("nav", { class: "pr-tabs", "aria-label": _("Parts of the table") });
  /** Whether the viewer has turned to a page themselves, which others' moves must then leave. */
  chosen = false;
  #pages;
  #shown = "roles";

  /** @param {Record<PageId, HTMLElement>} pages */
  constructor(pages) {
    this.#pages = Object.entries(pages);
    const sizes = new ResizeObserver((all) => {
      for (const { target } of all) markOverflow(target);
    });
    for (const page of Object.values(pages)) {
      page.classList.add("pr-page");
      page.addEventListener("scroll", () => markOverflow(page), { passive: true });
      sizes.observe(page);
    }
  }

  /**
   * @param {Scene} scene
   * @param {number} seat Whose island has a page.
   */
  draw({ shell, view, doc }, seat) {
    /** @type {Record<string, [string, SVGElement]>} */
    const faces = {
      roles: [_("Roles"), roleArt(view.role ?? "mayor")],
      commons: [pgettext("area", "Harbour"), buildingArt("wharf")],
      market: [_("Buildings"), buildingArt("city_hall")],
      home: [
        doc.you.seats.includes(seat) ? _("My island") : shell.nameOf(seat),
        plantation("corn"),
      ],
      rivals: [_("Players"), colonist()],
    };
    const tabs = this.#pages.map(([id, page]) => {
      const onclick = () => {
        this.chosen = true;
        this.#show(id);
      };
      const [name, art] = faces[id];
      const look = [`to-${id}`, page.querySelector(".open") && "asking"];
      return h("button", { type: "button", class: look, onclick }, art, h("bdi", null, name));
    });
    morph(this.tabs, tabs);
    this.#show(this.#shown);
    requestAnimationFrame(() => {
      for (const [, page] of this.#pages) markOverflow(page);
    });
  }

  /** Turn to the first of these that is on a page. @param {Element[]} elements */
  turnTo(elements) {
    const place = elements.map((element) => this.#placeOf(element)).find((at) => at >= 0);
    if (place !== undefined) this.#show(this.#pages[place][0]);
  }

  /** An element, or the tab of its page while that is turned away. @param {Element} element */
  standIn(element) {
    if (element.getClientRects().length > 0) return element;
    return this.tabs.children[this.#placeOf(element)] ?? element;
  }

  /** @param {Element} element */
  #placeOf(element) {
    return this.#pages.findIndex(([, page]) => page.contains(element));
  }

  /** @param {string} shown */
  #show(shown) {
    this.#shown = shown;
    for (const [place, [id, page]] of this.#pages.entries()) {
      page.classList.toggle("shown", id === shown);
      this.tabs.children[place]?.setAttribute("aria-pressed", String(id === shown));
    }
  }
}
