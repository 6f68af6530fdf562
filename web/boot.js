// Downloads and starts Python and the app, behind the splash of index.html.
import { download, unpack } from "./download.js";
import { keepForOffline, takeUpdate } from "./updates.js";

/**
 * @typedef {import("./download.js").Download} Download
 * @typedef {import("pyodide").PyodideAPI} Pyodide
 * @typedef {{ runtime: string, lock: import("pyodide").Lockfile, downloads: Record<string, Download> }} Site
 */

const FONTS = { 400: "Regular", 700: "Bold" };
// How full the bar is when each part of the start is over.
const DOWNLOADED = 0.8;
const PYTHON_STARTED = 0.92;

const element = (/** @type {string} */ id) => /** @type {HTMLElement} */ (document.getElementById(id));
/** @type {Site} */
const site = JSON.parse(element("site").textContent);
const runtime = new URL(site.runtime, location.href).href;

/** @param {number} share */
function showProgress(share) {
  const bar = element("splash-bar");
  const percent = Math.max(3, Math.round(100 * share));
  bar.setAttribute("aria-valuenow", String(percent));
  /** @type {HTMLElement} */ (bar.firstElementChild).style.transform = `translateX(${percent - 100}%)`;
}

/**
 * Has index.html show the sentence for `cause`. It shows only the first that it is given.
 * @param {"download" | "browser" | "crash"} cause
 * @returns {(error: unknown) => never}
 */
function failedBy(cause) {
  return (error) => {
    dispatchEvent(new CustomEvent("tutor-failed", { detail: cause }));
    throw error;
  };
}

/** @param {string} url */
function importModule(url) {
  return import(url).catch((error) => failedBy(error instanceof SyntaxError ? "browser" : "download")(error));
}

/** Whether the service worker has Pyodide's WebAssembly ready, unzipped and checked. */
async function isWasmStored() {
  if (!navigator.serviceWorker?.controller) return false;
  const response = await fetch(`${site.runtime}pyodide.asm.wasm`).catch(() => undefined);
  response?.body?.cancel();
  return response?.headers.get("Content-Type") === "application/wasm";
}

/**
 * Starts all downloads at once, and returns the promise of each by its name.
 * @param {boolean} hasWasm
 */
function startDownloads(hasWasm) {
  const files = Object.entries(site.downloads).filter(([name]) => !(hasWasm && name === "wasm"));
  const total = files.reduce((sum, [, file]) => sum + file.size, 0);
  let done = 0;
  const arrived = (/** @type {number} */ bytes) =>
    showProgress(DOWNLOADED * Math.min(1, (done += bytes) / total));
  return Object.fromEntries(
    files.map(([name, file]) => [name, download(file, arrived).catch(failedBy("download"))]),
  );
}

/**
 * @param {Promise<Uint8Array<ArrayBuffer>> | undefined} wasmDownload none if it is stored
 * @param {Promise<Uint8Array<ArrayBuffer>>} stdlibDownload
 * @returns {Promise<Pyodide>}
 */
async function startPython(wasmDownload, stdlibDownload) {
  const [loader, emscripten, wasm, stdlib] = await Promise.all([
    importModule(`${runtime}pyodide.js`),
    importModule(`${runtime}pyodide.asm.js`),
    wasmDownload,
    stdlibDownload,
  ]);
  // Pyodide would wait for ever.
  if (wasm && !WebAssembly.validate(wasm)) failedBy("browser")(new Error("This WebAssembly is too old."));
  const wasmUrl = wasm ? URL.createObjectURL(new Blob([wasm], { type: "application/wasm" })) : "";
  const stdLibURL = URL.createObjectURL(new Blob([stdlib]));
  const pyodide = await loader.loadPyodide({
    // Pyodide adds the file's name to this, and after a # that changes nothing.
    indexURL: wasm ? `${wasmUrl}#` : runtime,
    stdLibURL,
    createPyodideModule: emscripten.default,
    lockFileContents: site.lock,
    packageBaseUrl: runtime,
  });
  [wasmUrl, stdLibURL].forEach(URL.revokeObjectURL);
  return pyodide;
}

/** @param {Map<string, Uint8Array<ArrayBuffer>>} files */
async function loadFonts(files) {
  for (const [weight, name] of Object.entries(FONTS)) {
    const data = /** @type {Uint8Array<ArrayBuffer>} */ (files.get(`Andika-${name}.ttf`));
    document.fonts.add(await new FontFace("Andika", data, { weight }).load());
  }
}

/**
 * @param {Pyodide} pyodide
 * @param {Map<string, Uint8Array>} files
 */
function install(pyodide, files) {
  const root = pyodide.runPython("import sys; sys.path[-1]");
  const folders = new Set([...files.keys()].map((path) => path.slice(0, path.lastIndexOf("/") + 1)));
  for (const folder of folders) pyodide.FS.mkdirTree(`${root}/${folder}`);
  for (const [path, data] of files) pyodide.FS.writeFile(`${root}/${path}`, data, { canOwn: true });
}

async function boot() {
  await takeUpdate(() => !element("splash").hidden);
  const { wasm, stdlib, libraries, app, fonts } = startDownloads(await isWasmStored());
  const [pyodide, libraryFiles, appFiles, { start }] = await Promise.all([
    startPython(wasm, stdlib),
    libraries.then(unpack),
    app.then(unpack),
    importModule("./app.js"),
    fonts.then(unpack).then(loadFonts),
  ]);
  showProgress(PYTHON_STARTED);
  install(pyodide, libraryFiles);
  install(pyodide, appFiles);
  await start(pyodide, runtime);
  element("splash").hidden = element("splash-failed").hidden;
}

// Also after a failure, since an update may be the cure.
boot().catch(failedBy("crash")).finally(keepForOffline);
