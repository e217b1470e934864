/** The chat's latest lines, shown for a while over the table, and a field in which to answer. */

import { h, required } from "../dom.js";
import { _ } from "../i18n.js";
import { iconButton } from "../icons.js";
import { area, common } from "../pointing/places.js";

const MOST_LINES = 3;
const MARGIN = 6;
const STEP = 12;
/** What the lines had better not cover, and how much that matters. */
const SPARED = /** @type {const} */ ([
  [".prompt", 10_000],
  [".hinted, .coached", 100],
  [".asked, .point-ring, .point-marker", 8],
  ['button, [role="button"], .talk', 1],
]);
/** They move only for a place that is this much better, so as not to jump about. */
const WORTH_MOVING = 3;

/** Time to read a line, and to reach for a name in it. @param {string} text */
const lifeOf = (text) => Math.min(5000 + 50 * text.length, 12_000);

export class Bubbles {
  #root = required("#table");
  #chat;
  #onWrite;
  #lines = h("ol", { class: "bubble-lines" });
  #answer = iconButton("chat", _("Answer"), {
    class: "button quiet round bubble-answer",
    onclick: () => this.write(),
  });
  #element = h(
    "section",
    { class: "bubbles", hidden: true, "aria-label": _("Latest messages") },
    this.#lines,
    h("div", { class: "bubble-tools" }, this.#answer),
  );
  /** @type {HTMLFormElement | null} Made when it is first asked for, and kept with its draft. */
  #form = null;
  /** @type {Element | null} */
  #cameFrom = null;
  #timer = 0;
  #placed = false;

  /**
   * @param {import("./chat.js").Chat} chat
   * @param {(shown: number) => void} onWrite With how many of the last lines are then shown.
   */
  constructor(chat, onWrite) {
    this.#chat = chat;
    this.#onWrite = onWrite;
    this.#answer.after(iconButton("close", _("Dismiss"), { onclick: () => this.close() }));
    this.#element.addEventListener("keydown", ({ key }) => key === "Escape" && this.close());
    this.#root.after(this.#element);
    const sizes = new ResizeObserver(() => requestAnimationFrame(() => this.place()));
    for (const each of [this.#root, this.#element]) sizes.observe(each);
  }

  get writing() {
    return Boolean(this.#form?.isConnected);
  }

  /** @param {import("../contract.js").GameEvent} said */
  show(said) {
    this.#lines.append(this.#chat.line(said));
    this.#open(lifeOf(said.text));
  }

  /** Open the field, under the last few lines. */
  write() {
    if (!this.#element.contains(document.activeElement)) this.#cameFrom = document.activeElement;
    this.#form ??= this.#chat.form(_("Quick message"));
    this.#lines.replaceChildren(...this.#chat.lastLines(MOST_LINES));
    this.#element.append(this.#form);
    this.#answer.hidden = true;
    this.#placed = false;
    this.#open(lifeOf(""));
    this.#form.querySelector("input")?.focus({ preventScroll: true });
    this.#onWrite(this.#lines.children.length);
  }

  close() {
    const back = this.#element.contains(document.activeElement) && this.#cameFrom;
    clearTimeout(this.#timer);
    this.#element.hidden = true;
    this.#answer.hidden = false;
    this.#placed = false;
    this.#cameFrom = null;
    this.#lines.replaceChildren();
    this.#form?.remove();
    if (back instanceof HTMLElement || back instanceof SVGElement) {
      back.focus({ preventScroll: true });
    }
  }

  /** The viewer has gone to look at something, which the lines might cover. */
  stepAside() {
    if (!this.writing) this.close();
  }

  /** Go where the least is covered. Call it when the table has been drawn anew. */
  place() {
    if (this.#element.hidden) return;
    const table = this.#root.getBoundingClientRect();
    const now = this.#element.getBoundingClientRect();
    const spared = SPARED.flatMap(([selector, weight]) =>
      [...document.querySelectorAll(`:is(#table, .pointers) :is(${selector})`)].map((element) => ({
        box: element.getBoundingClientRect(),
        weight: Number(weight),
      })),
    );
    /** @param {DOMRect} spot */
    const cost = (spot) =>
      spared.reduce((sum, { box, weight }) => sum + weight * area(common(spot, box)), 0);
    const free = table.width - now.width - 2 * MARGIN;
    // A phone's keyboard will take the foot of the window.
    const typing = this.writing && matchMedia("(pointer: coarse)").matches;
    const lowest = (typing ? table.top + table.height * 0.6 : table.bottom) - now.height - MARGIN;
    let best = { spot: now, cost: this.#placed ? cost(now) / WORTH_MOVING : Infinity };
    if (area(common(now, table)) < area(now) - 1) best.cost = Infinity;
    for (let y = table.top + MARGIN; y <= table.bottom - now.height; y += STEP) {
      for (const share of [0, 0.5, 1]) {
        const spot = new DOMRect(table.left + MARGIN + free * share, y, now.width, now.height);
        const total = cost(spot) + (y > lowest ? 50 * area(spot) : 0);
        if (total < best.cost) best = { spot, cost: total };
      }
    }
    this.#placed = true;
    Object.assign(this.#element.style, { left: `${best.spot.x}px`, top: `${best.spot.y}px` });
  }

  /** @param {number} ms */
  #open(ms) {
    this.#element.hidden = false;
    const lines = this.#lines;
    // An older line goes whole, and is never left half cut off.
    const most = () => (lines.scrollHeight > lines.clientHeight + 1 ? 1 : MOST_LINES);
    while (lines.children.length > most()) lines.firstChild?.remove();
    this.place();
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => (this.#inUse() ? this.#open(lifeOf("")) : this.close()), ms);
  }

  #inUse() {
    const hovered = matchMedia("(hover: hover)").matches && this.#element.matches(":hover");
    const draft = this.writing && this.#form?.querySelector("input")?.value;
    return hovered || Boolean(draft) || this.#element.contains(document.activeElement);
  }
}
