/** The dialog behind "Change": every setting of a meeting. */

import { segmented } from "../../lobby/segmented.js";
import { optionControls, seatsControl, yesOrNo } from "../../lobby/settings.js";
import { show } from "../../shell/dialogs.js";
import { h, morph } from "../../shell/dom.js";
import { _ } from "../../shell/i18n.js";
import { describeBot } from "../../shell/people/seats.js";
import { presetButtons } from "./presets.js";

/** @import { Draft } from "./draft.js" */
/** @import { Game } from "./types.js" */

/** @param {Draft} draft */
function gameControls(draft) {
  const { game, setup, stock } = draft;
  return [
    segmented({
      key: "game",
      label: _("Game"),
      choices: stock.games.map(({ id, title }) => ({ value: id, label: title })),
      value: setup.game,
      change: (id) => draft.changeGame(stock.games.filter((each) => each.id === id)[0]),
    }),
    game && seatsControl(game, setup.seats, (seats) => draft.change({ seats })),
  ];
}

/**
 * @param {Draft} draft
 * @param {Game} game
 */
function meetingControls(draft, game) {
  const { setup } = draft;
  return [
    segmented({
      key: "same-deal",
      label: _("Same deal"),
      help: _("All tables get the same cards, and their results are compared."),
      choices: yesOrNo(),
      value: setup.same_deal,
      change: (same_deal) => draft.change({ same_deal }),
    }),
    !game.cooperative &&
      segmented({
        key: "by",
        label: _("Who sits together"),
        choices: [
          { value: "random", label: _("At random") },
          { value: "rating", label: _("By rating") },
        ],
        value: setup.by,
        change: (by) => draft.change({ by: by === "rating" ? by : "random" }),
      }),
    segmented({
      key: "chat",
      label: _("Chat"),
      choices: yesOrNo(),
      value: setup.chat,
      change: (chat) => draft.change({ chat }),
    }),
    segmented({
      key: "bots",
      label: _("Fill every table with bots"),
      help: _("A table that has too few players for the game gets bots anyway."),
      choices: yesOrNo(),
      value: setup.bots,
      change: (bots) => draft.change({ bots }),
    }),
    segmented({
      key: "bot-level",
      label: _("The bots’ level"),
      choices: game.bots.map((value) => ({ value, label: describeBot(value).name })),
      value: setup.bot_level,
      change: (bot_level) => draft.change({ bot_level }),
    }),
  ];
}

/**
 * @param {import("../types.js").Group} group
 * @param {Draft} draft
 * @returns {() => void} What draws it again, if it is still open.
 */
export function openDetails(group, draft) {
  const [first, options, meeting] = [0, 1, 2].map(() => h("div", { class: "lobby-settings" }));
  const deck = h("div", { class: "setup-deck" });
  const presets = h("div", { class: "setup-keeping" });
  const finish = async () => (await draft.settled()) && close();
  const done = h("button", { class: "button primary", onclick: finish }, _("Done"));
  const body = h("div", null, first, deck, options, meeting, presets, h("footer", null, done));
  const close = show(_("The meeting’s settings"), body, "setup-dialog");

  function draw() {
    if (!body.isConnected) return;
    const { game, picker, setup } = draft;
    morph(first, gameControls(draft));
    if (deck.firstChild !== picker?.element)
      deck.replaceChildren(...(picker ? [picker.element] : []));
    morph(
      options,
      game &&
        optionControls(game, setup.options, (key) => (value) => {
          draft.change({ options: { [key]: value } });
        }),
    );
    morph(meeting, game && meetingControls(draft, game));
    morph(presets, presetButtons(group, draft, close));
  }

  draw();
  return draw;
}
