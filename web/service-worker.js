// Keeps one whole version of the site, and answers from it. The build fills in VERSION and FILES.

const VERSION = "$version";
/** Each file's hash, by its path. @type {Record<string, string>} */
const FILES = JSON.parse('$files');

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const SCOPE = worker.registration.scope;
// Sites in other folders of the same host share the storage.
const PREFIX = `rummy-tutor ${SCOPE} `;
const CACHE = PREFIX + VERSION;
const FOLDER_OF_ANY_VERSION = /^(app|runtime)-[0-9a-f]+\//;
const ZIPPED_WASM = /** @type {string} */ (Object.keys(FILES).find((path) => path.endsWith("/wasm.bin")));
const WASM = ZIPPED_WASM.replace("wasm.bin", "pyodide.asm.wasm");

/**
 * The file as this version has it. Rejects if the server has another, as it may during an upload.
 * @param {string} path
 */
async function fetchExactly(path) {
  const integrity = FILES[path];
  const response = await fetch(path, { integrity }).catch(() => fetch(path, { integrity, cache: "reload" }));
  // A copy, since some hosts redirect index.html, and a browser refuses a redirected answer for a page.
  return new Response(await response.blob(), { headers: { "Content-Type": response.headers.get("Content-Type") ?? "" } });
}

/** If any file fails, so does the installation, and the version before stays in use. */
async function storeAll() {
  const cache = await caches.open(CACHE);
  await Promise.all(
    Object.keys(FILES).map(async (path) => {
      // A folder is named by its contents, so what an earlier version has of it is still right.
      const kept = path.includes("/") ? await caches.match(path) : undefined;
      await cache.put(path, kept ?? (await fetchExactly(path)));
    }),
  );
  await storeWasm(cache).catch((error) => console.info("The page must unzip Python itself.", error));
  if (!(await caches.has(CACHE))) throw new Error("Another version took over meanwhile, and removed these files.");
}

/**
 * Unzipped and with an address of its own, since only then does a browser keep what it compiles.
 * @param {Cache} cache
 */
async function storeWasm(cache) {
  const zipped = (await cache.match(ZIPPED_WASM))?.body;
  const wasm = await new Response(zipped?.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
  if (!WebAssembly.validate(wasm)) return;
  await cache.put(WASM, new Response(wasm, { headers: { "Content-Type": "application/wasm" } }));
}

/** Returns whether there were any. */
async function removeOtherVersions() {
  const others = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  return (await Promise.all(others.map((name) => caches.delete(name)))).includes(true);
}

/**
 * Not while another tab is open: two versions must not share the stored progress.
 * Tells the page whether its version has been replaced. It does not use `skipWaiting`, which Chromium
 * may put off, and which can hang the page's reload.
 * @param {ExtendableMessageEvent} request
 */
async function takeOverIfAlone(request) {
  const pages = await worker.clients.matchAll({ includeUncontrolled: true });
  const isAlone = pages.filter((page) => pathOf(page.url) === "index.html").length <= 1;
  request.source?.postMessage(isAlone && (await removeOtherVersions()));
}

/** @param {string} url */
function pathOf(url) {
  return url.startsWith(SCOPE) ? url.slice(SCOPE.length).split(/[?#]/)[0] || "index.html" : "";
}

/**
 * From a later version once that has removed this one: this worker answers until every tab is closed.
 * @param {string} path
 * @param {Request} request
 */
async function answer(path, request) {
  return (await caches.match(path, { cacheName: CACHE })) ?? (await caches.match(path)) ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(storeAll()));
worker.addEventListener("activate", (event) => event.waitUntil(removeOtherVersions()));
worker.addEventListener("message", (event) => event.waitUntil(takeOverIfAlone(event)));
worker.addEventListener("fetch", (event) => {
  const path = pathOf(event.request.url);
  if (Object.hasOwn(FILES, path) || FOLDER_OF_ANY_VERSION.test(path)) event.respondWith(answer(path, event.request));
});
