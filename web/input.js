/** Passes the page's events on to Python. */

/**
 * `Listener` in tutor/platform/browser/listener.py.
 * @typedef {object} Listener
 * @property {() => boolean} frame
 * @property {() => void} after_frame
 * @property {(pointer: number, x: number, y: number, width: number) => void} pointer_down
 * @property {(pointer: number, x: number, y: number) => void} pointer_move
 * @property {(pointer: number, x: number, y: number) => void} pointer_up
 * @property {(pointer: number) => void} pointer_cancel
 * @property {(name: string, shift: boolean) => boolean} key
 * @property {(key: string) => void} button_focused
 * @property {(key: string) => void} button_pressed
 * @property {(text: string) => void} field_edited
 * @property {(text: string) => void} pasted
 * @property {(path: string) => void} file_chosen
 * @property {(text: string) => void} code_read
 * @property {() => void} resized
 * @property {(hidden: boolean) => void} visibility_changed
 * @typedef {import("./controls.js").Controls} Controls
 */

const CLICK_AFTER_POINTER_MS = 500;
const FIELD_KEYS = ["Enter", "Escape"];

/**
 * @param {Listener} python
 * @param {HTMLElement} stage
 * @param {Controls} controls
 */
export function listenToPointers(python, stage, controls) {
  let lastPointer = -Infinity;
  /** @type {(event: PointerEvent) => [number, number, number]} */
  const position = (event) => [event.pointerId, event.clientX - stage.offsetLeft, event.clientY - stage.offsetTop];

  stage.addEventListener("pointerdown", (event) => {
    if (event.button !== 0 || event.target === controls.field) return;
    // A screen reader aims at a button's middle, even where another card covers it. Its click follows.
    if (!event.composedPath().includes(/** @type {Element} */ (document.elementFromPoint(event.x, event.y)))) {
      if (event.target instanceof HTMLButtonElement && event.width <= 1) return;
    }
    controls.field.blur();
    // Else the rest of the touch would be lost when the button under it is removed.
    stage.setPointerCapture(event.pointerId);
    python.pointer_down(...position(event), Math.min(event.width, event.height));
  });
  stage.addEventListener("pointermove", (event) => python.pointer_move(...position(event)));
  stage.addEventListener("pointerup", (event) => {
    if (!stage.hasPointerCapture(event.pointerId)) return;
    lastPointer = event.timeStamp;
    python.pointer_up(...position(event));
    // A lifted finger hovers over nothing.
    if (event.pointerType === "touch") python.pointer_move(event.pointerId, -1000, -1000);
  });
  stage.addEventListener("pointercancel", (event) => python.pointer_cancel(event.pointerId));
  stage.addEventListener("click", (event) => {
    const key = event.target instanceof HTMLButtonElement && event.target.dataset.key;
    if (key && event.timeStamp > lastPointer + CLICK_AFTER_POINTER_MS) python.button_pressed(key);
  });

  // No zooming, scrolling, selecting, magnifier or menu. Safari heeds no styles for some of these.
  for (const type of ["touchstart", "touchmove", "mousedown", "contextmenu", "gesturestart", "dblclick"]) {
    const prevent = (/** @type {Event} */ event) => event.target === controls.field || event.preventDefault();
    stage.addEventListener(type, prevent, { passive: false });
  }
  // Pinching a touchpad comes as this. Zooming with the keys still works.
  stage.addEventListener("wheel", (event) => event.preventDefault(), { passive: false });
}

/**
 * @param {Listener} python
 * @param {Controls} controls
 */
export function listenToKeys(python, controls) {
  const { field, buttons } = controls;
  addEventListener("keydown", (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey || event.isComposing) return;
    if (event.target === field && !FIELD_KEYS.includes(event.key)) return;
    // Tab leads out of the app from either end, as from any page.
    if (event.key === "Tab" && event.target === (event.shiftKey ? buttons.firstChild : buttons.lastChild)) return;
    // A key that is held would press its way through screen after screen.
    if (event.repeat && !/^(Arrow|Backspace|Tab)/.test(event.key)) return event.preventDefault();
    if (python.key(event.key, event.shiftKey)) event.preventDefault();
  });
  // Firefox clicks a button when the space bar is let go.
  buttons.addEventListener("keyup", (event) => event.preventDefault());
  buttons.addEventListener("focusin", ({ target }) => {
    if (!controls.movingFocus && target instanceof HTMLElement) python.button_focused(target.dataset.key ?? "");
  });
  addEventListener("paste", (event) => {
    const text = event.clipboardData?.getData("text/plain") ?? "";
    // The field has one line, and would run a list together.
    if (event.target === field && !/[\t\n\r]/.test(text)) return;
    event.preventDefault();
    python.pasted(text);
  });
  field.addEventListener("input", () => python.field_edited(field.value));
  field.addEventListener("focus", () => python.field_edited(field.value));
}

/**
 * @param {Listener} python
 * @param {HTMLElement} stage
 */
export function listenToThePage(python, stage) {
  // A frame is drawn at once, or the emptied canvas would be seen.
  const redraw = () => (python.resized(), python.frame());
  const size = () => `${stage.clientWidth} ${stage.clientHeight} ${devicePixelRatio}`;
  let drawnAt = size();
  const follow = () => drawnAt === size() || ((drawnAt = size()), redraw());
  const followDensity = () => {
    follow();
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", followDensity, { once: true });
  };
  followDensity();
  new ResizeObserver(follow).observe(stage);
  stage.addEventListener("contextrestored", redraw, true);
  document.addEventListener("visibilitychange", () => {
    python.visibility_changed(document.hidden);
    if (!document.hidden) redraw();
  });
  addEventListener("pagehide", () => python.visibility_changed(true));
  addEventListener("pageshow", () => python.visibility_changed(document.hidden));
}
