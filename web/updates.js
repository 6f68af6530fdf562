// The page's side of service-worker.js. A plain http address has no service workers, and needs none of this.

const LONGEST_WAIT_MS = 5000;

/** Stores this version for use offline, or a newer one for the next visit. */
export function keepForOffline() {
  navigator.serviceWorker
    ?.register("service-worker.js", { updateViaCache: "none" })
    .then((registration) => registration.update())
    .catch((error) => console.info("Nothing new was stored for use offline.", error));
}

/**
 * Changes to a version that an earlier visit stored. By itself the browser would wait until the tab
 * is closed, and a tablet's tabs never are.
 * @param {() => boolean} isStarting
 * @returns {Promise<unknown>} resolves unless the page is reloaded as the new version
 */
export async function takeUpdate(isStarting) {
  const workers = navigator.serviceWorker;
  if (!workers?.controller) return;
  return new Promise((keepThisVersion) => {
    const timer = setTimeout(keepThisVersion, LONGEST_WAIT_MS);
    workers.onmessage = ({ data: isReplaced }) => {
      clearTimeout(timer);
      if (isReplaced && isStarting()) location.reload();
      else keepThisVersion(null);
    };
    workers
      .getRegistration()
      .then((stored) => (stored?.waiting ? stored.waiting.postMessage("take over") : keepThisVersion(null)));
  });
}
