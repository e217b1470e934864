/**
 * A turning point of a game, shown for a second or two with its sound. It takes no tap and hides no
 * question. The log says the same thing, so a screen reader is not told twice.
 *
 *     queue.add([moment(queue, map, { title: _("Epidemic"), mood: "bad", art, tones })]);
 */

import { h } from "./dom.js";
import { sound } from "./sound.js";

/**
 * @typedef {object} Moment
 * @property {string} title
 * @property {string} [detail] One short line.
 * @property {"good" | "bad" | "plain"} [mood]
 * @property {Node} [art] A picture, beside the words.
 * @property {string} [kind] A class, for the game's own look.
 * @property {import("./sound.js").Tone[]} tones
 * @property {number} [ms]
 */

const USUAL_MS = 1600;

/**
 * @template Subject
 * @param {import("./queue.js").Queue<Subject>} queue
 * @param {Element} stage The positioned element that it crosses: the board, never the prompt.
 * @param {Moment} what
 * @returns {import("./queue.js").Beat<Subject>}
 */
export function moment(queue, stage, what) {
  const { title, detail, mood = "plain", art, kind, tones, ms = USUAL_MS } = what;
  const play = () => {
    // Nobody watches a hidden tab, where only the turn's chime should be heard.
    if (document.hidden) return;
    // A queue that hurries would pile them up.
    stage.querySelector(":scope > .moment")?.remove();
    const words = h("p", null, h("strong", null, title), detail && h("span", null, detail));
    const look = { class: ["moment", mood, kind], style: { "--lasts": `${ms}ms` } };
    const band = h("div", { class: "moment-band" }, art, words);
    queue.show(stage, h("div", { ...look, "aria-hidden": true }, band), ms);
    sound(tones);
  };
  return { play, ms };
}
