/** Style sheets that most tables never need. */

import { h } from "../shell/dom.js";

/**
 * Resolves even if the sheet fails to load: plain text is better than none.
 *
 * @param {string} name A file of this folder.
 */
export function loadStyle(name) {
  return new Promise((done) => {
    const href = new URL(name, import.meta.url).href;
    document.head.append(h("link", { rel: "stylesheet", href, onload: done, onerror: done }));
  });
}
