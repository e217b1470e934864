/** Who plays: those who are here, unless the organiser has said otherwise. */

import { show } from "../../shell/dialogs.js";
import { h, morph } from "../../shell/dom.js";
import { _, language, ngettext, pgettext } from "../../shell/i18n.js";
import { memory, remember } from "./memory.js";

/** @import { Group, Member } from "../types.js" */

const SEARCH_FROM = 12;
const alphabet = new Intl.Collator(language, { numeric: true });

/** @param {string} text */
const plain = (text) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase().trim();

export class Players {
  /** @type {Map<string, boolean>} The organiser's own ticks, by member. */
  #ticks = new Map();
  #group;
  #draft;
  #onChange;
  /** @type {(() => void) | null} */
  #drawDialog = null;

  /**
   * @param {Group} group
   * @param {import("./draft.js").Draft} draft
   * @param {() => void} onChange
   */
  constructor(group, draft, onChange) {
    this.#group = group;
    this.#draft = draft;
    this.#onChange = onChange;
  }

  get all() {
    return this.#group.doc.members.filter((member) => this.plays(member));
  }

  /** @param {Member} member */
  plays({ id, role, present = false }) {
    const { lesson } = this.#draft.setup;
    if (id !== this.#group.doc.you.id) {
      return this.#ticks.get(id) ?? (present && (!lesson || role === "member"));
    }
    return lesson ? (memory.playsLessons ?? false) : (memory.playsGames ?? true);
  }

  /**
   * @param {Member} member
   * @param {boolean} plays
   */
  tick({ id }, plays) {
    if (id !== this.#group.doc.you.id) this.#ticks.set(id, plays);
    else remember({ [this.#draft.setup.lesson ? "playsLessons" : "playsGames"]: plays });
    this.#onChange();
  }

  get sentence() {
    const count = this.all.length;
    if (count === 0) return _("Nobody to deal yet");
    const players = ngettext("{n} player", "{n} players", count);
    const tables = ngettext("{n} table", "{n} tables", Math.ceil(count / this.#draft.setup.seats));
    return _("{players} at {tables}", { players, tables });
  }

  draw() {
    this.#drawDialog?.();
  }

  open() {
    const label = _("Find a name");
    const search = h("input", {
      class: "field",
      type: "search",
      placeholder: label,
      "aria-label": label,
      hidden: this.#group.doc.members.length < SEARCH_FROM,
      oninput: () => this.draw(),
    });
    const list = h("ul", { class: "setup-people" });
    const count = h("p", { role: "status" });
    // Those who join meanwhile come last, so that no name moves under a finger.
    const sorted = [...this.#group.doc.members].sort((a, b) => alphabet.compare(a.name, b.name));
    const ranks = new Map(sorted.map(({ id }, rank) => [id, rank]));
    const rank = (/** @type {Member} */ { id }) => ranks.get(id) ?? ranks.size;
    this.#drawDialog = () => {
      if (!list.isConnected) return;
      const wanted = plain(search.value);
      const found = this.#group.doc.members.filter(({ name }) => plain(name).includes(wanted));
      morph(
        list,
        found.sort((a, b) => rank(a) - rank(b)).map((member) => this.#row(member)),
        found.length === 0 && h("li", { class: "soft" }, _("Nobody has that name.")),
      );
      morph(count, this.sentence);
    };
    const done = h("button", { class: "button primary", onclick: () => close() }, _("Done"));
    const body = h(
      "div",
      null,
      h("div", { class: "setup-tools" }, search, this.#shortcuts()),
      list,
      h("footer", null, count, done),
    );
    const close = show(_("Who plays"), body, "setup-dialog setup-who");
    this.draw();
  }

  /** They leave the reader's own switch alone. */
  #shortcuts() {
    /** @type {(label: string, plays: boolean | null) => HTMLElement} */
    const button = (label, plays) => {
      const onclick = () => {
        const ticked = plays === null ? [] : this.#group.doc.members;
        this.#ticks = new Map(ticked.map(({ id }) => [id, Boolean(plays)]));
        this.#onChange();
      };
      return h("button", { class: "button", onclick }, label);
    };
    return [
      button(_("Those here"), null),
      button(pgettext("players", "Everyone"), true),
      button(pgettext("players", "Nobody"), false),
    ];
  }

  /** @param {Member} member */
  #row(member) {
    /** @param {{currentTarget: HTMLInputElement}} event */
    const onchange = ({ currentTarget }) => this.tick(member, currentTarget.checked);
    return h(
      "li",
      { key: member.id },
      h(
        "label",
        null,
        h("input", { type: "checkbox", checked: this.plays(member), onchange }),
        h("bdi", null, member.name),
        " ",
        !member.present && h("small", null, pgettext("member", "Away")),
      ),
    );
  }
}
