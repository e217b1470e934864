/** The gestures that point on anyone's turn: a long press, a right-click, and Shift+Enter. */

const HOLD_MS = 550;
/** How far a press may stray, in pixels, before it is a drag. */
const SLACK = 7;

/** @typedef {(target: EventTarget | null) => (() => void) | null} Aim What pointing there would do. */

/** @param {Event} event */
function swallow(event) {
  event.preventDefault();
  event.stopPropagation();
}

/** @param {Aim} aim */
function allowHolding(aim) {
  /** @type {{x: number, y: number, timer: number} | null} */
  let press = null;
  /** Whether the latest press has pointed. Its click and its menu are then no gestures of their own. */
  let spent = false;
  const drop = () => {
    clearTimeout(press?.timer);
    press = null;
  };
  /** @type {<Type extends keyof WindowEventMap>(type: Type, listener: (event: WindowEventMap[Type]) => void) => void} */
  const on = (type, listener) => addEventListener(type, listener, { capture: true });

  on("pointerdown", ({ isPrimary, button, target, clientX: x, clientY: y }) => {
    drop();
    spent = false;
    const point = isPrimary && button === 0 && aim(target);
    if (!point) return;
    const held = () => {
      spent = true;
      point();
    };
    press = { x, y, timer: setTimeout(held, HOLD_MS) };
  });
  on("pointermove", ({ clientX, clientY }) => {
    if (press && Math.hypot(clientX - press.x, clientY - press.y) > SLACK) drop();
  });
  on("pointerup", drop);
  on("pointercancel", drop);
  on("keydown", () => {
    spent &&= press !== null;
  });
  on("click", (event) => {
    if (spent && event.detail > 0) swallow(event);
    spent = false;
  });
  // Android also sends this for a long press, before or after the timer.
  on("contextmenu", (event) => {
    const point = aim(event.target);
    if (!point) return;
    swallow(event);
    if (spent) return;
    spent = press !== null;
    clearTimeout(press?.timer);
    point();
  });
}

/** @param {Aim} aim */
export function allowGestures(aim) {
  allowHolding(aim);
  const onKey = (/** @type {KeyboardEvent} */ event) => {
    const { key, shiftKey, altKey, ctrlKey, metaKey, target, repeat } = event;
    const point = key === "Enter" && shiftKey && !(altKey || ctrlKey || metaKey) && aim(target);
    if (!point) return;
    swallow(event);
    if (!repeat) point();
  };
  addEventListener("keydown", onKey, { capture: true });
}
