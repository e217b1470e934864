/** A deck that is being changed. Every change is kept on this device, and can be undone. */

import { Refusal, request } from "../shell/net/api.js";
import { keep, recallJson } from "../shell/storage.js";

/** @import { Line, Start, Values } from "./types.js" */

const MOST_UNDOS = 50;

export class Draft {
  #start;
  #key;
  #onChange;
  /** @type {Line[][]} */
  #past = [];
  /** @type {Set<Line>} Those that the server is being asked about. */
  #judging = new Set();
  /** Whether the browser refuses to keep it, so that closing the page would lose work. */
  atRisk = false;
  #original;

  /**
   * @param {Start} start
   * @param {() => void} onChange
   */
  constructor(start, onChange) {
    this.#start = start;
    this.#key = `tablee_deck_draft_${start.game}_${start.deck ?? "standard"}`;
    this.#onChange = onChange;
    this.#original = JSON.stringify(this.#asSent(start.lines));
    /** @type {Line[]} */
    /** @type {Line[]} */
    this.lines = recallJson(this.#key) ?? structuredClone(start.lines);
    // The same deck in two tabs is one draft, or the second tab would write over the first.
    addEventListener("storage", ({ key }) => {
      const lines = key === this.#key && recallJson(this.#key);
      if (!lines) return;
      document.querySelector("dialog")?.close();
      this.lines = lines;
      onChange();
    });
  }

  get changed() {
    return JSON.stringify(this.toSend) !== this.#original;
  }

  get canUndo() {
    return this.#past.length > 0;
  }

  get toSend() {
    return this.#asSent(this.lines);
  }

  /** Mark the point that `undo` comes back to. */
  checkpoint() {
    this.#past = [...this.#past.slice(1 - MOST_UNDOS), structuredClone(this.lines)];
  }

  undo() {
    this.lines = this.#past.pop() ?? this.lines;
    this.commit();
  }

  discard() {
    this.checkpoint();
    this.lines = structuredClone(this.#start.lines);
    this.commit();
  }

  /** Call it after changing `lines`. */
  commit() {
    const safe = keep(this.#key, this.changed ? JSON.stringify(this.lines) : null);
    this.atRisk = this.changed && !safe;
    this.#onChange();
  }

  /** The server now has it. */
  saved() {
    this.#original = JSON.stringify(this.toSend);
    this.commit();
  }

  /**
   * Have the server read a line, and again for as long as it changes meanwhile.
   *
   * @param {Line} line
   */
  async judge(line) {
    if (this.#judging.has(line)) return;
    this.#judging.add(line);
    /** @type {Values | null} */
    let row = null;
    while (row !== line.row) {
      row = line.row;
      try {
        const answer = await request("POST", `/games/${this.#start.game}/decks/preview`, { row });
        line.card = answer.card ?? line.card;
        if (row === line.row) line.mistakes = answer.mistakes;
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        line.mistakes = [{ field: this.#start.field.key, message: error.message }];
      }
      this.commit();
    }
    this.#judging.delete(line);
  }

  /** @param {Line[]} lines */
  #asSent(lines) {
    return lines.map(({ row, aside }) => ({ row, aside }));
  }
}
