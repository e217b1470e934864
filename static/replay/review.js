/** A replay's review: it waits for the server's findings, draws their graph and lists them. */

import { roomId } from "../pages/onlooker.js";
import { actionButton, show } from "../shell/dialogs.js";
import { h, morph, seatColour } from "../shell/dom.js";
import { _, language, list, ngettext } from "../shell/i18n.js";
import { iconButton } from "../shell/icons.js";
import { Refusal, request } from "../shell/net/api.js";
import { namesOf } from "../shell/people/seats.js";
import { chancesAt, graph } from "./graph.js";
import { frameAt } from "./positions.js";

/** @import { Move } from "../shell/contract.js" */
/** @import { Frame } from "./positions.js" */

/**
 * @typedef {{seq: number, before: number, seat: number, played: Move, better: Move, cost: number,
 *   reason: import("../shell/log/sayings.js").Saying | null, state: unknown, legal: Move[]}} Point
 * @typedef {{chances: {seq: number, by_seat: number[]}[], turning_points: Point[],
 *   seats: number[], hard_deal: boolean}} Findings
 */

const ASK_AGAIN = { soon: 1000, afterFailure: 5000 };

const percent = new Intl.NumberFormat(language, { style: "percent" }).format;

/** @param {number} cost */
export function costInWords(cost) {
  const points = Math.round(100 * cost);
  return ngettext("It gave up {n} chance in 100.", "It gave up {n} chances in 100.", points);
}

export class Review {
  #frames;
  #team;
  #playedIn;
  #study;
  /** @type {Findings | null} */
  #findings = null;
  #asking = 0;

  /** It lies behind the slider. */
  graph = h("div", { class: "chances" });
  button = iconButton("bulb", _("Review"), { disabled: true, onclick: () => this.#list() });

  /**
   * @param {Frame[]} frames
   * @param {boolean} team
   * @param {(point: Point) => string} playedIn What the log says of a turning point's move.
   * @param {(point: Point) => void} study
   */
  constructor(frames, team, playedIn, study) {
    this.#frames = frames;
    this.#team = team;
    this.#playedIn = playedIn;
    this.#study = study;
  }

  /** @param {number | null} seat Whose turning points. With none, the server takes the reader's. */
  async load(seat) {
    const asking = ++this.#asking;
    while (asking === this.#asking) {
      let wait = ASK_AGAIN.soon;
      try {
        const query = seat === null ? "" : `?seat=${seat}`;
        const answer = await request("GET", `/rooms/${roomId}/review${query}`);
        if (asking !== this.#asking) return;
        if (answer.chances) return this.#draw(answer);
        const label = _("The review is being worked out");
        morph(
          this.graph,
          h("progress", { value: answer.progress, "aria-label": label, title: label }),
        );
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        if (error.code === "no_review" || error.code === "no_room") return this.button.remove();
        wait = ASK_AGAIN.afterFailure;
      }
      await new Promise((resolve) => setTimeout(resolve, wait));
    }
  }

  /** The chances at a move, in words. @param {number} index */
  read(index) {
    const { seq, doc } = this.#frames[index];
    const chances = this.#findings ? chancesAt(this.#findings, seq).map(percent) : [];
    if (chances.length === 0) return "";
    const named = namesOf(doc.room.seats).map((name, seat) => `${name} ${chances[seat]}`);
    return _("Chance of winning: {chances}", { chances: this.#team ? chances[0] : list(named) });
  }

  /** @param {Findings} findings */
  #draw(findings) {
    this.#findings = findings;
    morph(this.graph, graph(findings, this.#frames, this.#team));
    this.button.removeAttribute("disabled");
    this.button.classList.toggle("lit", findings.turning_points.length > 0);
  }

  /** @param {Point} point */
  #entry(point) {
    const n = frameAt(this.#frames, point.seq);
    return {
      label: _("Move {n}: {played}", { n, played: this.#playedIn(point) }),
      detail: costInWords(point.cost),
      icon: h("span", { class: "avatar", style: seatColour(point.seat) }, point.seat + 1),
      run: () => this.#study(point),
    };
  }

  #list() {
    if (!this.#findings) return;
    const { turning_points: points, hard_deal } = this.#findings;
    const names = this.#team ? [] : namesOf(this.#frames[0].doc.room.seats);
    const key = names.map((name, seat) =>
      h("li", { style: seatColour(seat) }, h("bdi", null, name)),
    );
    const body = h(
      "div",
      { class: "review" },
      hard_deal && h("p", null, h("b", null, _("This was simply a hard deal."))),
      points.length === 0 && h("p", null, _("The bot finds no move that cost much.")),
      h(
        "div",
        { class: "choices" },
        points.map((point) => actionButton(this.#entry(point), () => close())),
      ),
      h(
        "p",
        { class: "soft" },
        _("Each move is judged on what its player could see, so bad luck is no mistake."),
      ),
      h(
        "p",
        { class: "soft" },
        _("The graph over the slider shows the chance of winning, as the strong bot sees it."),
      ),
      key.length > 0 && h("ul", { class: "chance-key" }, key),
    );
    const close = show(_("Turning points"), body);
  }
}
