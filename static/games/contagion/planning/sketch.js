/** A turn that is being sketched. The server says where its moves lead, and what may follow. */

import { _ } from "../../../shell/i18n.js";
import { Refusal } from "../../../shell/net/api.js";
import { reported } from "../../../shell/notices.js";

/** @import { Move } from "../../../shell/contract.js" */
/** @import { Plans, Sketched } from "../../../shell/table/plans.js" */

/** Refusals that say nothing against the moves themselves. */
const PASSING = ["plan_interrupted", "rate_limited", "unreachable", "busy"];

export class Sketch {
  /** @type {Sketched | null} Null while nothing is being sketched. */
  position = null;
  /** @type {Move[][]} What each tap added, so that a route is taken back whole. */
  #taps = [];
  #plans;
  #onChange;
  #notice;
  /** @type {object | null} Stands for the question that the server has yet to answer. */
  #asking = null;
  /** The game has moved since that question was asked. */
  #outdated = false;
  #tapping = false;

  /**
   * @param {Plans} plans
   * @param {() => void} onChange
   * @param {(text: string) => void} notice
   */
  constructor(plans, onChange, notice) {
    this.#plans = plans;
    this.#onChange = onChange;
    this.#notice = notice;
  }

  get moves() {
    return this.#taps.flat();
  }

  /** @param {Move[]} moves */
  open(moves) {
    return this.#tap(moves.map((move) => [move]));
  }

  /** @param {Move[]} moves */
  add(moves) {
    return moves[0]?.type === "cancel" && this.#taps.length > 0
      ? this.back()
      : this.#tap([...this.#taps, moves]);
  }

  back() {
    return this.#tap(this.#taps.slice(0, -1));
  }

  close() {
    this.#asking = this.position = null;
    this.#taps = [];
    this.#outdated = false;
  }

  /** Try the same moves on the game as it now stands. */
  async refresh() {
    this.#outdated = this.#asking !== null;
    if (this.#asking || !this.position) return;
    try {
      await this.#try(this.#taps);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      if (PASSING.includes(error.code) || this.#taps.length === 0) return;
      this.#notice(_("The game has moved on, so the sketch starts again."));
      this.#taps = [];
      await this.refresh();
    }
  }

  /**
   * Taps do not pile up on a slow line: each was made on the position then shown.
   *
   * @param {Move[][]} taps
   */
  async #tap(taps) {
    if (this.#tapping) return false;
    this.#tapping = true;
    return reported(this.#try(taps)).finally(() => {
      this.#tapping = false;
    });
  }

  /** @param {Move[][]} taps */
  async #try(taps) {
    const asking = {};
    this.#asking = asking;
    try {
      const position = await this.#plans.sketch(taps.flat());
      if (this.#asking !== asking) return;
      [this.#taps, this.position] = [taps, position];
      this.#onChange();
    } catch (error) {
      if (this.#asking === asking) throw error;
    } finally {
      if (this.#asking === asking) this.#asking = null;
      if (this.#outdated) this.refresh();
    }
  }
}
