/** Files go out as downloads, and come in through the browser's picker. */

import { sendFiles } from "./input.js";

// Safari asks before it downloads, and reads the address only once it has its answer.
const KEEP_ADDRESS_MS = 10 * 60 * 1000;

export class Files {
  #picker = document.createElement("input");

  constructor() {
    // It has no `accept`, with which an iPad greys out files whose ending it does not know, such as .yaml.
    Object.assign(this.#picker, { type: "file", multiple: true, hidden: true });
    this.#picker.addEventListener("change", () => sendFiles([...(this.#picker.files ?? [])]));
    document.body.append(this.#picker);
  }

  /**
   * @param {string} name
   * @param {string} type
   * @param {string} base64
   */
  download(name, type, base64) {
    const bytes = Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));
    const href = URL.createObjectURL(new Blob([bytes], { type }));
    Object.assign(document.createElement("a"), { href, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(href), KEEP_ADDRESS_MS);
  }

  /** A browser allows this only in answer to a tap or a key. */
  pick() {
    this.#picker.value = ""; // or choosing the same file again would be no change
    this.#picker.click();
  }
}
