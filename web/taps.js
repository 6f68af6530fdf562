/**
 * Calls `answer` within each tap or key press, which is when a browser lets a page begin to make sound.
 * Browsers differ in which event of a tap counts, so one tap may give several calls.
 * @param {() => void} answer
 */
export function onEachTap(answer) {
  for (const type of ["pointerup", "touchend", "click", "keydown"]) {
    addEventListener(type, answer, { capture: true, passive: true });
  }
}
