/** The events that every room has, whatever its game. */

import { describeWebhook } from "../alerts/webhook-words.js";
import { _ } from "../i18n.js";
import { roomPath } from "../net/api.js";
import { describeBot } from "../people/seats.js";
import { spoken } from "./sayings.js";

/** @typedef {import("../contract.js").GameEvent} GameEvent */

const TYPES = [
  "chat",
  "announced",
  "chat_switched",
  "sat",
  "left",
  "bot_added",
  "configured",
  "started",
  "move_undone",
  "timed_out",
  "bot_planned",
  "bot_replied",
  "hint_taken",
  "turn_proposed",
  "table_paused",
  "table_resumed",
  "seat_handed_over",
  "seat_reclaimed",
  "host_changed",
  "end_voted",
  "end_lapsed",
  "not_asked",
  "game_abandoned",
  "game_stopped",
  "last_round_voted",
  "last_round_called",
  "time_called",
  "game_rewound",
  "guest_removed",
  "guest_readmitted",
  "guest_muted",
  "room_locked",
  "webhook_set",
  "webhook_lost",
  "rematch_offered",
];

/** @param {GameEvent} event */
export function isRoomEvent(event) {
  return TYPES.includes(event.type);
}

/**
 * Whether an event takes the game back to an earlier position.
 *
 * @param {GameEvent} event
 */
export function goesBack({ type }) {
  return type === "move_undone" || type === "game_rewound";
}

/**
 * Whether `event` takes back what happened at `seq`.
 *
 * @param {GameEvent} event
 * @param {number} seq
 */
export function takesBack(event, seq) {
  return event.type === "game_rewound" ? event.to < seq && seq < event.seq : event.undid === seq;
}

/**
 * The host's doings, which matter before a game as much as during it.
 *
 * @param {GameEvent} event
 */
function describeHosting({ type, name, muted, locked, service, on }) {
  switch (type) {
    case "host_changed":
      return _("{name} is now the host.", { name });
    case "guest_removed":
      return _("The host removed {name}.", { name });
    case "guest_readmitted":
      return _("The host let {name} back in.", { name });
    case "guest_muted":
      return muted ? _("The host muted {name}.", { name }) : _("{name} may chat again.", { name });
    case "room_locked":
      return locked ? _("The host locked the table.") : _("The host unlocked the table.");
    case "chat_switched":
      return on
        ? _("The organiser has turned the chat on.")
        : _("The organiser has turned the chat off.");
    case "webhook_set":
    case "webhook_lost":
      return describeWebhook(service, type === "webhook_lost");
    default:
      return null;
  }
}

/** @param {GameEvent} event */
function describeHandOver({ name, to, by_others, by_owner }) {
  if (name && by_owner) return _("The site’s owner lets a bot play for {name}.", { name });
  if (!name) return to === "bot" ? _("A bot takes the open seat.") : _("A bot’s seat is now open.");
  if (by_others) {
    return to === "bot"
      ? _("The others let a bot play for {name}.", { name })
      : _("The others open {name}’s seat to a newcomer.", { name });
  }
  return to === "bot"
    ? _("{name} lets a bot play for them.", { name })
    : _("{name} opens their seat to a newcomer.", { name });
}

/**
 * A room event's line in the log of a game under way.
 *
 * @param {GameEvent} event
 * @param {string[]} names The seats' at the time.
 * @returns {import("../contract.js").LogLine | null}
 */
export function describeTableEvent(event, names) {
  const { type, seat, agree } = event;
  const name = event.name ?? names[seat] ?? "";
  /** @type {Record<string, () => string>} */
  const sentences = {
    move_undone: () => _("{name} takes back a move.", { name: names[seat] ?? name }),
    timed_out: () => _("{name} ran out of time: a bot plays this decision.", { name }),
    bot_planned: () => _("{name} has a plan: {plan}", { name, plan: spoken(event.aim, names) }),
    bot_replied: () =>
      _("{name} answers {other}: {reply}", {
        name,
        other: names[event.to] ?? "",
        reply: spoken(event.reply, names),
      }),
    hint_taken: () => _("{name} asks for a hint.", { name }),
    turn_proposed: () =>
      event.player === seat
        ? _("{name} proposes a plan for their own turn.", { name })
        : _("{name} proposes a turn for {other}.", { name, other: names[event.player] ?? "" }),
    table_paused: () => _("{name} pauses the game.", { name }),
    table_resumed: () => _("{name} resumes the game.", { name }),
    seat_handed_over: () => describeHandOver(event),
    seat_reclaimed: () => _("{name} takes their seat back.", { name }),
    sat: () => _("{name} joins the game.", { name }),
    end_voted: () =>
      agree
        ? _("{name} votes to end the game.", { name })
        : _("{name} wants to keep playing.", { name }),
    end_lapsed: () => _("The proposal to end the game has lapsed."),
    not_asked: () => _("{name} was away, and was not asked.", { name }),
    game_abandoned: () => _("The players agreed to end the game."),
    game_stopped: () => _("The site’s owner ended the game."),
    last_round_voted: () => _("{name} votes to make this round the last.", { name }),
    last_round_called: () => _("This round is the last."),
    time_called: () => _("Time was called, and the game stops here."),
    game_rewound: () =>
      _("The site’s owner took back some moves, and reshuffled the hidden piles."),
    rematch_offered: () => _("{name} offers another game.", { name }),
  };
  const text = sentences[type]?.() ?? describeHosting(event);
  return text ? { text, seat } : null;
}

/**
 * Comings and goings, which are told among the chat.
 *
 * @param {GameEvent} event
 */
export function describeRoomEvent(event) {
  const { type, name, level } = event;
  switch (type) {
    case "sat":
      return _("{name} sat down.", { name });
    case "left":
      return name ? _("{name} left a seat.", { name }) : _("A bot left the table.");
    case "bot_added":
      return _("{name} sat down.", { name: describeBot(level).name });
    case "started":
      return _("The game has begun.");
    default:
      return describeHosting(event);
  }
}

/**
 * Where a word of chat leads, if it is a link to a room of this site.
 *
 * @param {string} word
 * @param {string} ownUrl This room's public link.
 * @returns {string | null} A path, so that each reader stays on the address that works for them.
 */
export function linkedRoom(word, ownUrl) {
  const [, origin, path, id] = /^(https?:\/\/[^/]+)(.*\/)([\w-]+)$/.exec(word) ?? [];
  if (!origin || !id || path !== roomPath("")) return null;
  // Whoever runs the server often knows it as localhost, while their friends do not.
  const local = ["localhost", "127.0.0.1"].map((host) => `http://${host}:${location.port}`);
  return [location.origin, new URL(ownUrl).origin, ...local].includes(origin) ? roomPath(id) : null;
}
