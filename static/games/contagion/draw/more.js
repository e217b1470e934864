/** Telling that a list goes on below, where scrollbars are invisible. */

/**
 * Keep `data-more` on an element while it can be scrolled further down.
 *
 * @param {HTMLElement} list
 */
export function watchForMore(list) {
  const mark = () =>
    list.toggleAttribute("data-more", list.scrollHeight - list.scrollTop - list.clientHeight > 8);
  const markSoon = () => requestAnimationFrame(mark);
  list.addEventListener("scroll", mark, { passive: true });
  new ResizeObserver(markSoon).observe(list);
  new MutationObserver(markSoon).observe(list, { childList: true, subtree: true });
}
