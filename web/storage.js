/** Named texts in localStorage, which takes a write at once, so that closing the tab loses nothing. */

// All folders of a host share one localStorage. A path has no spaces, so no prefix begins with another.
const SITE = `rummy-tutor ${new URL(".", location.href).pathname} `;
const FILE = `${SITE}file `;
const REVISION = `${SITE}revision`;

export class Storage {
  /** @type {string | null} */
  #revision = null;
  #notified = false;

  constructor() {
    addEventListener("storage", ({ key }) => {
      if (key === null || key.startsWith(SITE)) this.#notified = true;
    });
    // Firefox would ask the child for permission. The others decide by themselves.
    if (!navigator.userAgent.includes("Firefox/")) navigator.storage?.persist?.().catch(console.info);
  }

  /** Whether another tab has written since `readAll`. A tab that was asleep may have had no event. */
  changed() {
    return this.#notified || orIfRefused(false, () => localStorage.getItem(REVISION) !== this.#revision);
  }

  /** @returns {string} JSON: each text by its name */
  readAll() {
    this.#notified = false;
    return orIfRefused("{}", () => {
      this.#revision = localStorage.getItem(REVISION);
      const keys = Object.keys(localStorage).filter((key) => key.startsWith(FILE));
      return JSON.stringify(Object.fromEntries(keys.map((key) => [key.slice(FILE.length), localStorage[key]])));
    });
  }

  /**
   * @param {string} name
   * @param {string} text
   */
  write(name, text) {
    return this.#change(() => localStorage.setItem(FILE + name, text));
  }

  /** @param {string} name */
  remove(name) {
    return this.#change(() => localStorage.removeItem(FILE + name));
  }

  /**
   * @param {() => void} change
   * @returns {"done" | "full" | "refused"}
   */
  #change(change) {
    try {
      this.#notified = this.changed();
      change();
      // Always of one length, so that it fits however full the storage is.
      const revision = Math.random().toFixed(12);
      localStorage.setItem(REVISION, revision);
      this.#revision = revision;
      return "done";
    } catch (error) {
      return error instanceof DOMException && error.name === "QuotaExceededError" ? "full" : "refused";
    }
  }
}

/**
 * Where a site may store nothing, even naming localStorage throws.
 * @template T
 * @param {T} otherwise
 * @param {() => T} read
 */
function orIfRefused(otherwise, read) {
  try {
    return read();
  } catch {
    return otherwise;
  }
}
