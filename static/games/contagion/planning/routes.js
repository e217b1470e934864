/** The dialog that a tap on a distant city opens. */

import { actionButton } from "../../../shell/dialogs.js";
import { h } from "../../../shell/dom.js";
import { _, list, ngettext } from "../../../shell/i18n.js";
import { reported } from "../../../shell/notices.js";
import { sign } from "../draw/cards.js";
import { glyph } from "../draw/pieces.js";
import { cost } from "./words.js";

/** @import { Action, Move } from "../../../shell/contract.js" */
/** @import { Route } from "../../../shell/table/plans.js" */
/** @import { Parts } from "../types.js" */

const WINDING =
  "M5 21a2 2 0 1 0 0-4 2 2 0 0 0 0 4zm2-2h9a3.5 3.5 0 0 0 0-7H8a3.5 3.5 0 0 1 0-7h12m-3-3 3 3-3 3";

export class RouteDialog {
  #parts;
  #find;
  #follow;
  /** @type {{close?: () => void} | null} The tap whose routes are still wanted. */
  #wanted = null;

  /**
   * @param {Parts} parts
   * @param {(city: string) => Promise<Route[]>} find
   * @param {(moves: Move[]) => void} follow
   */
  constructor(parts, find, follow) {
    this.#parts = parts;
    this.#find = find;
    this.#follow = follow;
  }

  close() {
    this.#wanted?.close?.();
    this.#wanted = null;
  }

  /**
   * @param {string} city
   * @param {Action<any>[]} direct The ways that take one action. They are shown without waiting.
   */
  open(city, direct) {
    const { shell, words } = this.#parts;
    this.close();
    /** @type {{close?: () => void}} */
    const tap = {};
    this.#wanted = tap;
    const name = words.name(city);
    const body = h("div", { class: "choices" });
    /** @param {Action[]} actions */
    const offer = (actions) => {
      const buttons = actions.map((action) => actionButton(action, () => this.close()));
      body.append(...buttons);
      for (const button of tap.close ? buttons : []) button.classList.add("arriving");
      if (tap.close) return;
      tap.close = shell.show(_("Go to {city}", { city: name }), body);
      body.querySelector("button")?.focus();
    };
    const found = this.#find(city);
    if (direct.length > 0) offer(direct);
    /** @param {Route[]} routes */
    const more = (routes) => {
      if (this.#wanted !== tap) return;
      if (routes.some((route) => route.further > 0)) body.append(h("p", null, far(name, routes)));
      const longer = routes.filter((route) => route.actions + route.further > 1);
      offer(longer.map((route) => this.#action(route)));
    };
    reported(found.then(more));
  }

  /**
   * @param {Route} route
   * @returns {Action}
   */
  #action(route) {
    const parts = this.#parts;
    const stops = route.via.map((city) => parts.words.name(city));
    const [card] = route.cards;
    const spent = cost(parts, route);
    const left = ngettext("{cost}; then {n} to go", "{cost}; then {n} more to go", route.further, {
      cost: spent,
    });
    return {
      label: route.further
        ? _("Go as far as {city}", { city: stops.at(-1) ?? "" })
        : _("By way of {cities}", { cities: list(stops.slice(0, -1)) }),
      detail: route.further ? left : spent,
      icon: card ? sign(parts, card) : glyph(WINDING),
      run: () => this.#follow(route.moves),
    };
  }
}

/**
 * @param {string} city
 * @param {Route[]} routes
 */
function far(city, routes) {
  const distance = Math.min(...routes.map((route) => route.actions + route.further));
  return ngettext("{city} is {n} action away.", "{city} is {n} actions away.", distance, { city });
}
