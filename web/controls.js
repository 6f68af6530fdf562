/** Unseen elements over the picture: a button for each control, the texts, a live region and a text field. */

/**
 * @typedef {[number, number, number, number]} Box
 * @typedef {{ label: string, text: string, box: Box, size: number, placeholder: string }} Field
 * @typedef {{ language: string, buttons: [string, string, Box][], texts: [string, Box][], field: Field | null }} Page
 */

/**
 * @param {HTMLElement} element
 * @param {Box} box
 */
export function place(element, [left, top, width, height]) {
  const style = `left:${left}px;top:${top}px;width:${width}px;height:${height}px`;
  if (element.dataset.box !== style) element.style.cssText = element.dataset.box = style;
}

/**
 * Leaves a text that is the same alone, or a screen reader would lose its place.
 * @param {HTMLElement} element
 * @param {string} text
 */
function write(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

export class Controls {
  layer = Object.assign(document.createElement("div"), { id: "controls" });
  field = document.createElement("input");
  buttons = document.createElement("div");
  /** Whether the focus is being moved by the app, which need not be told of it. */
  movingFocus = false;
  #texts = document.createElement("div");
  #speech = document.createElement("p");
  #composing = false;
  /** @type {Map<string, HTMLButtonElement>} */
  #byKey = new Map();

  /** @param {HTMLElement} stage */
  constructor(stage) {
    Object.assign(this.#speech, { id: "speech", role: "status", ariaLive: "polite" });
    Object.assign(this.field, { hidden: true, autocomplete: "off", spellcheck: false, enterKeyHint: "done" });
    this.field.setAttribute("autocapitalize", "words");
    this.field.setAttribute("autocorrect", "off");
    this.field.addEventListener("compositionstart", () => (this.#composing = true));
    this.field.addEventListener("compositionend", () => (this.#composing = false));
    this.layer.append(this.#speech, this.#texts, this.field, this.buttons);
    stage.append(this.layer);
  }

  /** @param {string} json */
  show(json) {
    /** @type {Page} */
    const page = JSON.parse(json);
    if (document.documentElement.lang !== page.language) document.documentElement.lang = page.language;
    this.#showTexts(page.texts);
    this.#showButtons(page.buttons);
    this.#showField(page.field);
  }

  /** @param {string} sentence */
  announce(sentence) {
    this.#speech.textContent = sentence;
  }

  /** @param {string} key */
  focus(key) {
    const active = document.activeElement;
    this.movingFocus = true;
    if (key) this.#byKey.get(key)?.focus({ preventScroll: true });
    else if (active instanceof HTMLButtonElement) active.blur();
    this.movingFocus = false;
  }

  /** @param {Page["texts"]} texts */
  #showTexts(texts) {
    while (this.#texts.children.length > texts.length) this.#texts.lastChild?.remove();
    texts.forEach(([text, box], index) => {
      const element = this.#texts.children[index] ?? this.#texts.appendChild(document.createElement("p"));
      write(/** @type {HTMLElement} */ (element), text);
      place(/** @type {HTMLElement} */ (element), box);
    });
  }

  /** @param {Page["buttons"]} buttons */
  #showButtons(buttons) {
    const before = this.#byKey;
    this.#byKey = new Map(buttons.map(([key]) => [key, before.get(key) ?? document.createElement("button")]));
    for (const [key, button] of before) if (!this.#byKey.has(key)) button.remove();
    let next = this.buttons.firstChild;
    for (const [key, name, box] of buttons) {
      const button = /** @type {HTMLButtonElement} */ (this.#byKey.get(key));
      if (button === next) next = button.nextSibling;
      else this.buttons.insertBefore(button, next).dataset.key = key;
      if (button.getAttribute("aria-label") !== name) button.setAttribute("aria-label", name);
      place(button, box);
    }
  }

  /** @param {Field | null} field */
  #showField(field) {
    this.field.hidden = !field;
    if (!field) return;
    place(this.field, field.box);
    this.field.style.fontSize = `${field.size}px`;
    this.field.placeholder = field.placeholder;
    this.field.setAttribute("aria-label", field.label);
    // Android's keyboards lose the word that is being written if it is changed under them.
    if (this.field.value !== field.text && !this.#composing) this.field.value = field.text;
  }
}
