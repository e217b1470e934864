// What a player would fail to see on this page, as a list of sentences. It runs in any browser.
// biome-ignore lint/correctness/noUnusedVariables: `sight.py` calls it.
function outOfSight() {
  const TARGET = 40;
  const SHARES = [0.1, 0.3, 0.5, 0.7, 0.9];
  const all = (selector) => [...document.querySelectorAll(selector)];
  const box = (element) => element.getBoundingClientRect();
  const drawn = (element) => box(element).width + box(element).height > 0;
  const label = (element) =>
    element.closest("[data-thing]")?.dataset.thing ??
    `"${element.textContent.trim().slice(0, 40)}"`;

  /** The part of the window that the element's ancestors leave it. */
  function frameOf(element) {
    const frame = { left: 0, top: 0, right: innerWidth, bottom: innerHeight };
    for (let parent = element.parentElement; parent; parent = parent.parentElement) {
      if (parent.ownerSVGElement || getComputedStyle(parent).overflow === "visible") continue;
      const { left, top, right, bottom } = box(parent);
      Object.assign(frame, {
        left: Math.max(frame.left, left),
        top: Math.max(frame.top, top),
        right: Math.min(frame.right, right),
        bottom: Math.min(frame.bottom, bottom),
      });
      if (parent.matches("dialog")) break;
    }
    return frame;
  }

  /** Pieces on one map may touch: only something laid over the map covers them. */
  function covers(other, element) {
    if (!other || element.contains(other) || other.contains(element)) return false;
    return !(element.ownerSVGElement && element.closest(".map svg")?.contains(other));
  }

  /** Words must be whole. A piece may lose an edge, and an area need only fill its frame. */
  function hidden(element, whole) {
    if (!drawn(element) || getComputedStyle(element).visibility === "hidden") return "is not drawn";
    const [own, frame] = [box(element), frameOf(element)];
    const [left, top] = [Math.max(own.left, frame.left), Math.max(own.top, frame.top)];
    const width = Math.min(own.right, frame.right) - left;
    const height = Math.min(own.bottom, frame.bottom) - top;
    const enough = (size, room) => (whole ? size - 1.5 : 0.8 * Math.min(size, Math.max(room, 80)));
    if (
      width < enough(own.width, frame.right - frame.left) ||
      height < enough(own.height, frame.bottom - frame.top)
    ) {
      return "is cut off or out of view";
    }
    const over = SHARES.flatMap((down) =>
      SHARES.map((across) => document.elementFromPoint(left + across * width, top + down * height)),
    ).filter((other) => covers(other, element));
    const by = over[0]?.closest("[class]")?.getAttribute("class");
    return over.length > (whole ? 0 : 6) && `is covered by .${by}`;
  }

  /** Text that runs out of its button or card, or ends in an ellipsis. People's names may. */
  function overflowing(element) {
    if (element.closest("svg, bdi, .visually-hidden, .talk") || !drawn(element)) return false;
    const holder = element.closest("button, [data-thing]") ?? element;
    const clipped = getComputedStyle(element).overflowX === "hidden";
    return [...element.childNodes].some((node) => {
      if (node.nodeType !== Node.TEXT_NODE || !node.data.trim()) return false;
      const range = document.createRange();
      range.selectNode(node);
      const [text, room] = [box(range), box(clipped ? element : holder)];
      if (text.width <= room.width + 1) return false;
      // What is squeezed into a pixel is for screen readers.
      const frame = frameOf(element);
      return Math.min(room.width, frame.right - frame.left) > 2;
    });
  }

  const faults = [];
  const check = (what, selector, whole) => {
    for (const element of all(selector)) {
      const fault = hidden(element, whole);
      if (fault) faults.push(`${what} ${label(element)} ${fault}`);
    }
  };
  const page = document.documentElement;
  if (page.scrollWidth > page.clientWidth || page.scrollHeight > page.clientHeight) {
    faults.push("the page scrolls");
  }
  if (document.querySelector("dialog[open]")) {
    check("the title", "dialog[open] h2:first-child", true);
    check("the first choice", "dialog[open] .choices > :first-child", true);
    return faults;
  }
  check("the question", ".prompt-text", true);
  check("the answer", ".prompt-actions > *", true);
  check("the advice", document.querySelector(".hint-strip p") ? ".hint-strip p" : ".coach p", true);
  check("the mark on", ".hinted, .coached", false);
  check("the candidate", ".asked", false);
  for (const button of all(".bar button, .banners button, .prompt button").filter(drawn)) {
    const small = Math.min(button.offsetWidth, button.offsetHeight) < TARGET;
    if (small) faults.push(`the button ${label(button)} is too small`);
  }
  for (const element of all(".game-root *").filter(overflowing)) {
    faults.push(`the text "${element.textContent.trim().slice(0, 40)}" overflows`);
  }
  return [...new Set(faults)];
}
