/** Puerto Rico's table: it lays out the parts, and keeps them in step with the view. */

import { h, morph } from "../../shell/dom.js";
import { _ } from "../../shell/i18n.js";
import { thing } from "../../shell/things.js";
import { commons, roles } from "./draw/commons.js";
import { Effects } from "./draw/effects.js";
import { island } from "./draw/island.js";
import { market } from "./draw/market.js";
import { Pages } from "./draw/pages.js";
import { times } from "./draw/pieces.js";
import { rival } from "./draw/players.js";
import { stores } from "./draw/stores.js";
import { allowDragging } from "./prompts/gestures.js";
import { promptOf } from "./prompts/index.js";
import { ending } from "./text/ending.js";
import { glossary } from "./text/glossary.js";
import { describe } from "./text/log.js";
import { outline } from "./text/outline.js";
import { summarise } from "./text/summary.js";
import { concerns } from "./things.js";

/** @import { Mount } from "../../shell/contract.js" */
/** @import { Components, Counts, Doc, GameEvent, Move, Scene, Shell, View } from "./types.js" */

/**
 * Whose board is shown large: the viewer's, or for a spectator whoever leads the play.
 *
 * @param {Doc} doc
 */
function featured({ you, state }) {
  return you.seat ?? state.picker ?? state.step?.seats[0] ?? state.governor;
}

class PuertoRicoTable {
  #shell;
  #effects;
  /** @type {Scene | null} */
  #scene = null;
  /** @type {import("../../shell/drafts.js").Draft<Counts>} */
  #draft;
  /** The board being looked at in a dialog. @type {{seat: number, element: HTMLElement} | null} */
  #visit = null;
  #roles = h("div", { class: "pr-top", "data-thing": "area:roles" });
  #commons = h("div", { class: "pr-commons" });
  #market = h("section", {
    class: "pr-zone pr-market",
    "data-thing": "area:market",
    "aria-label": _("Buildings"),
  });
  #home = h("div", { class: "pr-home" });
  #rivals = h("section", {
    class: "pr-rivals",
    "data-thing": "area:rivals",
    "aria-label": _("Players"),
  });
  #stores = h("div", { class: "pr-held" });
  #pages = new Pages({
    roles: this.#roles,
    commons: this.#commons,
    market: this.#market,
    home: this.#home,
    rivals: this.#rivals,
  });

  stops = {
    hand: ".pr-home .pr-thing, .pr-held .pr-thing",
    board: ".pr-page .pr-thing",
    choices: ".pr-thing.open, .placing .pr-spaces .pr-thing",
  };

  /**
   * @param {HTMLElement} root
   * @param {Shell} shell
   */
  constructor(root, shell) {
    this.#shell = shell;
    const stage = h("div", { class: "pr-stage" });
    root.append(
      h(
        "div",
        { class: "pr" },
        this.#roles,
        this.#commons,
        this.#market,
        h("div", { class: "pr-ask" }, shell.promptLine),
        this.#home,
        this.#stores,
        this.#pages.tabs,
        h("div", { class: "pr-side" }, this.#rivals, shell.talk),
        stage,
      ),
    );
    this.#effects = new Effects(shell, root, stage, this.#pages);
    this.glossary = glossary(shell, this.#pages);
    this.#draft = shell.draft();
    allowDragging(this.#home, (from, to) => this.#scene?.prompt.drop?.(from, to));
  }

  /**
   * @param {Doc} doc
   * @param {GameEvent[]} events
   */
  update(doc, events) {
    const answered = this.#scene?.doc.legal.length && doc.legal.length === 0;
    if (answered) this.#pages.chosen = false;
    this.#draw(doc);
    this.#effects.add(events);
  }

  /** @param {string[]} names */
  pan(names) {
    // A mark on what is always in view, as a barrel is, leaves the page to the question.
    const wanted = [...names, ...this.#about()];
    this.#pages.turnTo(wanted.flatMap((name) => this.#shell.find(name) ?? []));
  }

  /** @param {Move} move */
  concerns(move) {
    const scene = this.#scene;
    return scene ? concerns(move, featured(scene.doc), scene) : [];
  }

  outline() {
    return this.#scene ? outline(this.#scene) : [];
  }

  /** @param {GameEvent} event */
  describe(event) {
    return describe(this.#shell, event);
  }

  /**
   * @param {GameEvent[]} events
   * @param {number | null} seat
   */
  summarise(events, seat) {
    return summarise(this.#shell, events, seat);
  }

  /** @param {Doc} doc */
  ending(doc) {
    return ending(this.#shell, doc);
  }

  /** The things in question, unless the viewer only watches and has picked a page to look at. */
  #about() {
    const { legal, orders } = this.#scene?.doc ?? {};
    const answering = orders?.ahead?.legal && !orders.ahead.move;
    const browsing = this.#pages.chosen && legal?.length === 0 && !answering;
    return (!browsing && this.#scene?.prompt.about) || [];
  }

  /** @param {Doc} doc */
  #draw(doc) {
    const shell = this.#shell;
    const { you, state: view } = doc;
    const prompt = promptOf(shell, doc, featured(doc), {
      draft: this.#draft.value,
      revise: (draft) => {
        this.#draft.value = draft;
        this.#draw(this.#scene?.doc ?? doc);
      },
    });
    const scene = { shell, box: shell.components, doc, view, prompt };
    this.#scene = scene;
    const seats = view.players.length;
    const others = times(seats, (step) => ((you.seat ?? -1) + 1 + step) % seats).filter(
      (seat) => seat !== you.seat,
    );
    shell.prompt(prompt.text, prompt.actions, this.#about());
    morph(this.#roles, roles(scene));
    morph(this.#commons, commons(scene));
    morph(this.#market, market(scene));
    this.#home.dataset.thing = thing("island", featured(doc));
    morph(this.#home, island(scene, featured(doc)));
    morph(this.#stores, stores(scene, featured(doc)));
    morph(
      this.#rivals,
      others.map((seat) => rival(scene, seat, () => this.#open(seat))),
    );
    this.#pages.draw(scene, featured(doc));
    if (this.#visit?.element.isConnected) this.#drawVisit();
  }

  /** @param {number} seat */
  #open(seat) {
    this.#visit = { seat, element: h("div", { class: "pr-visit" }) };
    this.#drawVisit();
    this.#shell.show(_("{name}’s board", { name: this.#shell.nameOf(seat) }), this.#visit.element);
  }

  #drawVisit() {
    if (!this.#scene || !this.#visit) return;
    const { element, seat } = this.#visit;
    const scene = { ...this.#scene, prompt: { text: "" } };
    morph(element, stores(scene, seat), island(scene, seat));
  }
}

/** @type {Mount<Components, View, Move, GameEvent>} */
export const mount = (root, shell) => new PuertoRicoTable(root, shell);
