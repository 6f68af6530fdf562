/** Reads aloud with the browser's voices. Some browsers have no speechSynthesis, and so no voices. */

import { onEachTap } from "./taps.js";

/** @typedef {{ lines: string[], voice: SpeechSynthesisVoice, rate: number }} Words */

/** @type {SpeechSynthesis | undefined} */
const synthesis = globalThis.speechSynthesis;

export class Speech {
  device = navigator.userAgent;
  /** How often the browser has said that its list of voices has changed. */
  listChanges = 0;
  /** @type {"waiting" | "speaking" | "done" | "failed"} */
  state = "done";

  /** @type {SpeechSynthesisVoice[]} */
  #voices = [];
  /** @type {Words | null} */
  #words = null;
  /**
   * Held here also because a browser sends no events for one that has been garbage collected.
   * @type {SpeechSynthesisUtterance[]}
   */
  #utterances = [];
  #hasSpoken = false;

  constructor() {
    if (!synthesis) return;
    synthesis.onvoiceschanged = () => this.listChanges++;
    onEachTap(() => this.#unlock());
  }

  /** @returns {string} JSON: the id, name and locale of each voice, and whether it is on the device */
  voices() {
    this.#voices = synthesis?.getVoices() ?? [];
    return JSON.stringify(this.#voices.map((each) => [each.voiceURI, each.name, each.lang, each.localService]));
  }

  /**
   * @param {string} text each line is an utterance
   * @param {number} voice its place in the last list from `voices`
   * @param {number} rate
   */
  say(text, voice, rate) {
    this.#speak({ lines: text.split("\n"), voice: this.#voices[voice], rate });
  }

  stop() {
    if (this.#utterances.length) {
      this.#utterances = [];
      synthesis?.cancel();
    }
    this.#words = null;
    this.state = "done";
  }

  /** @param {Words} words */
  #speak(words) {
    this.stop();
    const { lines, voice, rate } = words;
    this.#words = words;
    this.state = "waiting";
    this.#utterances = lines.map((line) =>
      Object.assign(new SpeechSynthesisUtterance(line), { voice, rate, lang: voice.lang }),
    );
    for (const utterance of this.#utterances) {
      for (const type of /** @type {const} */ (["start", "end", "error"])) {
        utterance.addEventListener(type, (event) => this.#follow(utterance, event));
      }
      synthesis?.speak(utterance);
    }
  }

  /**
   * @param {SpeechSynthesisUtterance} utterance
   * @param {SpeechSynthesisEvent & { error?: SpeechSynthesisErrorCode }} event
   */
  #follow(utterance, { type, error }) {
    // "not-allowed" is Chrome's answer before the first tap. An iPad gives none.
    if (!this.#utterances.includes(utterance) || error === "not-allowed") return;
    if (type === "start") {
      this.#hasSpoken = true;
      this.state = "speaking";
    } else if (error) {
      this.stop();
      if (error !== "interrupted" && error !== "canceled") this.state = "failed";
    } else if (utterance === this.#utterances.at(-1)) {
      this.#utterances = [];
      this.stop();
    }
  }

  /** An iPad speaks only after the page has once asked it to within a tap. */
  #unlock() {
    if (this.#hasSpoken) return;
    if (this.#words) {
      this.#speak(this.#words);
    } else if (navigator.maxTouchPoints && navigator.vendor.startsWith("Apple")) {
      synthesis?.speak(new SpeechSynthesisUtterance(""));
    }
  }
}
