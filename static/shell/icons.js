/** Line icons on a 24 px grid. They are decoration: a control's name is its text or label. */

import { h, svg } from "./dom.js";

const PATHS = {
  bell: "M4.5 17.5h15L18 14.5V10a6 6 0 0 0-12 0v4.5ZM10 20.5h4",
  book: "M12 6.5C10 4.5 6 4.5 3 5v13.5c3-.5 7-.5 9 1.5 2-2 6-2 9-1.5V5c-3-.5-7-.5-9 1.5V20",
  bot: "M7 8h10a3 3 0 0 1 3 3v5a3 3 0 0 1-3 3H7a3 3 0 0 1-3-3v-5a3 3 0 0 1 3-3ZM12 8V4M9 12.5v2M15 12.5v2",
  bulb: "M9.5 20.5h5M9 17h6v-1c0-2.5 3-3.5 3-7a6 6 0 0 0-12 0c0 3.5 3 4.5 3 7Z",
  chat: "M6 4h12a3 3 0 0 1 3 3v7a3 3 0 0 1-3 3h-6l-5 4v-4H6a3 3 0 0 1-3-3V7a3 3 0 0 1 3-3ZM8 9h8M8 12.5h5",
  close: "M6 6l12 12M18 6 6 18",
  down: "m6 9 6 6 6-6",
  eye: "M2 12s3.5-7 10-7 10 7 10 7-3.5 7-10 7S2 12 2 12ZM12 9a3 3 0 1 0 0 6 3 3 0 0 0 0-6Z",
  flag: "M5 21V4h13l-3 4.5 3 4.5H5",
  globe: "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18ZM3 12h18M12 3c-5 5-5 13 0 18 5-5 5-13 0-18Z",
  link: "M10 14a4 4 0 0 0 6 0l3.5-3.5a4.2 4.2 0 0 0-6-6l-1 1M14 10a4 4 0 0 0-6 0l-3.5 3.5a4.2 4.2 0 0 0 6 6l1-1",
  lock: "M6 11h12v9H6ZM8.5 11V7.5a3.5 3.5 0 0 1 7 0V11",
  more: "M5 11a1 1 0 1 0 0 2 1 1 0 0 0 0-2ZM12 11a1 1 0 1 0 0 2 1 1 0 0 0 0-2ZM19 11a1 1 0 1 0 0 2 1 1 0 0 0 0-2Z",
  mute: "M6 4h12a3 3 0 0 1 3 3v7a3 3 0 0 1-3 3h-6l-5 4v-4H6a3 3 0 0 1-3-3V7a3 3 0 0 1 3-3ZM9.5 8l5 5M14.5 8l-5 5",
  pause: "M7 5h3v14H7ZM14 5h3v14h-3Z",
  people:
    "M9 5a3.25 3.25 0 1 0 0 6.5A3.25 3.25 0 0 0 9 5ZM3 19.5c0-6 12-6 12 0M16 5.5a3 3 0 0 1 0 5.6M18 15c2 .8 3 2.3 3 4.5",
  phone: "M9 3h6a2 2 0 0 1 2 2v14a2 2 0 0 1-2 2H9a2 2 0 0 1-2-2V5a2 2 0 0 1 2-2ZM11 17.5h2",
  play: "M8 5v14l11-7Z",
  plus: "M12 5v14M5 12h14",
  repeat: "m17 3 3 3-3 3M20 6H8a4 4 0 0 0-4 4v1M7 21l-3-3 3-3M4 18h12a4 4 0 0 0 4-4v-1",
  screen: "M3 5h18v12H3ZM8 21h8M12 17v4",
  send: "M12 19V5M6 11l6-6 6 6",
  share: "M12 15V3M8 7l4-4 4 4M7 11H5v10h14V11h-2",
  text: "M4 5h16M9 10h11M9 15h11M9 20h7M4.5 10h.5M4.5 15h.5M4.5 20h.5",
  undo: "M8 4 3.5 8.5 8 13M4 8.5h10.5a5.5 5.5 0 0 1 0 11H9",
  up: "m6 15 6-6 6 6",
};

/** @typedef {keyof typeof PATHS} IconName */

/** @param {IconName} name */
export function icon(name) {
  return svg(
    "svg",
    { class: "icon", viewBox: "0 0 24 24", "aria-hidden": true },
    svg("path", { d: PATHS[name] }),
  );
}

/**
 * A round button that shows only an icon.
 *
 * @param {IconName} name
 * @param {string} label
 * @param {Record<string, any>} attributes
 */
export function iconButton(name, label, attributes) {
  return h(
    "button",
    {
      type: "button",
      class: "button quiet round",
      "aria-label": label,
      title: label,
      ...attributes,
    },
    icon(name),
  );
}
