/** Gives Python the parts of the page, and calls it for each event and each frame. */

import { Audio } from "./audio.js";
import { Camera } from "./camera.js";
import { Canvas } from "./canvas.js";
import { Controls } from "./controls.js";
import { Files } from "./files.js";
import { listenToKeys, listenToPointers, listenToThePage } from "./input.js";
import { Links, listenToLinks } from "./links.js";
import { Speech } from "./speech.js";
import { Storage } from "./storage.js";
import { Text } from "./text.js";

/** @typedef {import("./input.js").Listener} Listener */

const IDLE_FRAME_MS = 50;

/**
 * Has Python draw on every frame while something moves, and seldom otherwise.
 * @param {Listener} python
 * @returns {() => void} asks for a frame at once
 */
function runFrames(python) {
  let [asked, timer] = [false, 0];
  const wake = () => {
    clearTimeout(timer);
    if (!asked) requestAnimationFrame(frame);
    asked = true;
  };
  const frame = () => {
    asked = false;
    if (python.frame()) wake();
    else timer = setTimeout(wake, IDLE_FRAME_MS);
    setTimeout(python.after_frame);
  };
  frame();
  return wake;
}

/**
 * The listener's methods, with `after` called after each. When Python gives up, the page says so.
 * @param {Record<string, (...values: unknown[]) => unknown>} listener
 * @param {(name: string) => void} after
 * @returns {Listener}
 */
function guarded(listener, after) {
  let failed = false;
  /** @type {(name: string, method: (...values: unknown[]) => unknown) => (...values: unknown[]) => unknown} */
  const guard =
    (name, method) =>
    (...values) => {
      try {
        return failed ? false : method(...values);
      } catch (error) {
        failed = true;
        dispatchEvent(new CustomEvent("tutor-failed"));
        throw error;
      } finally {
        after(name);
      }
    };
  // Looked up once, since each lookup in Python makes an object that must be freed.
  return new Proxy(/** @type {any} */ ({}), {
    get: (known, /** @type {string} */ name) => (known[name] ??= guard(name, listener[name])),
  });
}

/**
 * @param {import("pyodide").PyodideAPI} pyodide
 * @param {string} runtime the address of the folder with the libraries
 */
export function start(pyodide, runtime) {
  const stage = Object.assign(document.createElement("main"), { id: "stage" });
  document.body.append(stage);
  const [canvas, controls] = [new Canvas(stage), new Controls(stage)];
  const files = new Files(pyodide.FS, (path) => python.file_chosen(path));
  const camera = new Camera(controls.layer, `${runtime}qr-decode.js`, (text) => python.code_read(text));
  const devices = { text: new Text(), audio: new Audio(), speech: new Speech(), storage: new Storage() };
  const host = { languages: navigator.languages.join(), canvas, controls, files, camera, links: new Links(), ...devices };
  const listener = pyodide.pyimport("tutor.platform.browser.main").start(host);

  let wake = () => {};
  const python = guarded(listener, (name) => name.endsWith("frame") || wake());
  listenToPointers(python, stage, controls);
  listenToKeys(python, controls);
  listenToThePage(python, stage);
  listenToLinks((link) => python.code_read(link));
  wake = runFrames(python);

  // For the browser's console, and for tests.
  pyodide.globals.set("listener", listener);
  Object.assign(window, { pyodide });
}
