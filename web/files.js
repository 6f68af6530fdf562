/** Files go out as downloads, and come in through the browser's picker or by being dropped. */

// Safari asks before it downloads, and reads the address only once it has its answer.
const KEEP_ADDRESS_MS = 10 * 60 * 1000;

// More than any file that the app takes, so that Python still finds a longer one too long.
const MOST_BYTES = 16 * 2 ** 20;
const MOST_FILES = 100;

export class Files {
  #picker = document.createElement("input");
  #count = 0;
  #lastDownload = new Blob();

  /**
   * @param {import("pyodide").PyodideAPI["FS"]} disk Python's file system
   * @param {(path: string) => void} arrived is given the path of each file there
   */
  constructor(disk, arrived) {
    const receive = async (/** @type {FileList | null | undefined} */ files) => {
      for (const file of [...(files ?? [])].slice(0, MOST_FILES)) {
        // A folder cannot be read, and is passed on as an empty file.
        const data = await file.slice(0, MOST_BYTES).arrayBuffer().catch(() => new ArrayBuffer(0));
        const folder = `/tmp/chosen/${++this.#count}`;
        disk.mkdirTree(folder);
        disk.writeFile(`${folder}/${file.name}`, new Uint8Array(data));
        arrived(`${folder}/${file.name}`);
      }
    };
    addEventListener("dragover", (event) => event.preventDefault());
    addEventListener("drop", (event) => {
      event.preventDefault();
      receive(event.dataTransfer?.files);
    });
    // It has no `accept`, with which an iPad greys out files whose ending it does not know, such as .yaml.
    Object.assign(this.#picker, { type: "file", multiple: true, hidden: true });
    this.#picker.addEventListener("change", () => receive(this.#picker.files));
    document.body.append(this.#picker);
  }

  /**
   * @param {string} name
   * @param {string} type
   * @param {string} base64
   */
  download(name, type, base64) {
    const bytes = Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));
    this.#lastDownload = new Blob([bytes], { type });
    const href = URL.createObjectURL(this.#lastDownload);
    Object.assign(document.createElement("a"), { href, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(href), KEEP_ADDRESS_MS);
  }

  /** Opens the last download in a new tab, where a tablet can print it. Only in answer to a tap or a key. */
  show() {
    const href = URL.createObjectURL(this.#lastDownload);
    Object.assign(document.createElement("a"), { href, target: "_blank" }).click();
    setTimeout(() => URL.revokeObjectURL(href), KEEP_ADDRESS_MS);
  }

  /**
   * In a tab of its own, which a browser allows only in answer to a tap or a key.
   * @param {string} name
   */
  manual(name) {
    open(new URL(`manual/${name}`, import.meta.url), "_blank", "noopener");
  }

  /** A browser allows this only in answer to a tap or a key. */
  pick() {
    this.#picker.value = ""; // or choosing the same file again would be no change
    this.#picker.click();
  }
}
