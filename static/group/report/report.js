/** What came of one meeting. */

/**
 * @param {HTMLElement} _element
 * @param {import("../types.js").Group} _group
 * @returns {(meeting: {id: string, finished: number}) => void} Shows that meeting's report.
 */
export const mountReport = (_element, _group) => (_meeting) => {};
