/** The end of a game: why it ended so, and what can be done afterwards. */

import { show } from "../dialogs.js";
import { h, morph, required, seatColour } from "../dom.js";
import { _, list, ngettext, pgettext } from "../i18n.js";
import { request, roomPath, root } from "../net/api.js";
import { found } from "../net/passphrase.js";
import { seatBots, startGame } from "../net/setting.js";
import { reported } from "../notices.js";
import { backToGroup } from "../people/meeting.js";
import { namesOf } from "../people/seats.js";
import { sound } from "../sound.js";
import { dailyResults } from "./daily.js";
import { fanfare } from "./fanfares.js";

/** @import { Doc } from "../net/api.js" */
/** @import { Room } from "../net/room.js" */
/** @import { Explanation } from "../contract.js" */

/**
 * The title and the sentences of an ending that came from outside the game's rules.
 *
 * @param {Doc} doc
 * @returns {string[] | null}
 */
function cutShort({ outcome, room }) {
  if (outcome?.reason === "stopped")
    return [_("Game ended"), _("The site’s owner ended the game.")];
  if (outcome?.reason === "time_called") {
    return [_("Time is up"), _("The game stops here. Nobody wins, and nobody loses.")];
  }
  if (outcome?.reason !== "agreed") return null;
  const absence = ngettext(
    "{names} was away, and was not asked.",
    "{names} were away, and were not asked.",
    room.not_asked.length,
    { names: list(room.not_asked) },
  );
  return [
    _("Ended by agreement"),
    _("The players chose to stop here. Nobody wins, and nobody loses."),
    ...(room.not_asked.length > 0 ? [absence] : []),
  ];
}

/** @param {Doc} doc */
function ranking({ room: { ranking, seats } }) {
  if (!ranking) return null;
  const rows = namesOf(seats)
    .map((name, seat) => ({ name, seat, place: ranking.places[seat] ?? 0 }))
    .sort((a, b) => a.place - b.place)
    .map(({ name, seat, place }) =>
      h(
        "tr",
        { style: seatColour(seat) },
        h("td", null, h("span", { class: "avatar" }, place)),
        h("th", { scope: "row" }, h("bdi", null, name)),
        h("td", null, ranking.scores[seat]),
      ),
    );
  const caption = h("caption", null, _("The ranking as it stood"));
  return h("table", { class: "ranking" }, caption, h("tbody", null, rows));
}

/**
 * A game explains its own endings, but knows nothing of one that came from outside its rules.
 *
 * @param {Doc} doc
 * @param {() => Explanation} byTheRules
 * @param {() => Node | undefined} asItStood
 * @returns {Explanation}
 */
export function explanation(doc, byTheRules, asItStood) {
  const [title, ...sentences] = cutShort(doc) ?? [];
  if (!title) return byTheRules();
  const why = h("p", null, sentences.join(" "));
  return { title, body: h("div", null, why, asItStood() ?? ranking(doc)) };
}

/**
 * The same bots take the same seats, and the game starts unless it needs other people.
 *
 * @param {Room} room
 * @returns {Promise<{id: string}>}
 */
async function dealAgain({ id, doc }) {
  const seat = doc.you.seat ?? 0;
  const table = await found(`/rooms/${id}/play_on`, { seq: 0, seat, same_deal: true });
  const levels = doc.room.seats.map(
    ({ kind, level, former }, number) =>
      (number !== seat && kind === "bot" && !former && level) || null,
  );
  await seatBots(table.id, levels);
  if (levels.filter((level) => !level).length === 1) await startGame(table.id);
  return table;
}

export class Ending {
  #room;
  #byTheRules;
  #asItStood;
  #footer = h("div", { class: "ending-footer" });
  /** In the prompt line, for those who have closed the dialog. */
  #reminder = h("div", { class: "prompt-actions", "aria-live": "polite" });
  #busy = false;
  #close = () => {};

  /**
   * @param {Room} room
   * @param {() => Explanation} byTheRules
   * @param {() => Node | undefined} asItStood
   */
  constructor(room, byTheRules, asItStood) {
    this.#asItStood = asItStood;
    this.#room = room;
    this.#byTheRules = byTheRules;
    room.on("document", (doc) => doc.outcome && this.#draw());
  }

  /** @param {boolean} [fresh] Whether the game has only just ended. */
  open(fresh = false) {
    const { doc } = this.#room;
    const won = doc.you.seats.some((seat) => doc.outcome?.winners.includes(seat));
    const { title, body, scene, tones } = explanation(doc, this.#byTheRules, this.#asItStood);
    this.#close();
    this.#draw();
    required(".prompt").append(this.#reminder);
    const mark =
      doc.room.same_deal &&
      h("p", { class: "soft" }, _("This deal had been played before, so it counts in no record."));
    const text = h("div", null, body, mark, dailyResults(doc), this.#footer);
    this.#close = show(title, text, won ? "ending won" : "ending");
    const picture = scene && h("div", { class: "ending-scene", "aria-hidden": true }, scene);
    if (picture) text.closest("dialog")?.prepend(picture);
    if (fresh) sound(tones ?? fanfare(doc));
  }

  /** @param {Promise<{id: string}>} opening */
  async #goTo(opening) {
    this.#busy = true;
    this.#draw();
    await reported(opening.then(({ id }) => location.assign(roomPath(id))));
    this.#busy = false;
    this.#draw();
  }

  #playAgain() {
    this.#goTo(request("POST", `/rooms/${this.#room.id}/rematch`));
  }

  #draw() {
    const { id, doc } = this.#room;
    const next = !this.#busy && doc.room.rematch;
    /** Its lobby may have expired, in which case a player gets a new one. @param {Event} click */
    const onclick = (click) => {
      if (!doc.you.member) return;
      click.preventDefault();
      this.#playAgain();
    };
    const { meeting } = doc.room;
    const join = (/** @type {string} */ classes) =>
      meeting
        ? backToGroup(meeting, classes)
        : next && h("a", { class: classes, href: roomPath(next), onclick }, _("Join the rematch"));
    const mayOffer = doc.you.member && !doc.you.blocked;
    const offer =
      mayOffer &&
      h(
        "button",
        { class: "button primary large", disabled: this.#busy, onclick: () => this.#playAgain() },
        _("Play again"),
      );
    const again = () => this.#goTo(dealAgain(this.#room));
    morph(this.#reminder, join("button primary"));
    morph(
      this.#footer,
      h(
        "div",
        { class: "ending-actions" },
        h("a", { class: "button large", href: `${roomPath(id)}/replay` }, _("Watch the replay")),
        join("button primary large") || offer,
      ),
      h(
        "div",
        { class: "ending-actions" },
        h(
          "button",
          { class: "button quiet", onclick: () => this.#close() },
          _("Look at the table"),
        ),
        mayOffer &&
          !meeting &&
          h(
            "button",
            { class: "button quiet", disabled: this.#busy, onclick: again },
            _("Play this deal again"),
          ),
        h(
          "a",
          { class: "button quiet", href: `${root}/api/rooms/${id}/export`, download: true },
          pgettext("export", "Download the game"),
        ),
      ),
    );
  }
}
