/** The form by which an organiser sets a meeting up, and deals it. */

/** @type {import("../types.js").Section["mount"]} */
export const mountSetup = (_element, _group) => (_doc) => {};
