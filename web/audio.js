/** Plays short sounds through Web Audio. */

import { onEachTap } from "./taps.js";

// A sound that had to wait longer than this, as for the first tap, no longer belongs to what is shown.
const LATEST_MS = 400;
// Opening the speakers takes a while, so it is done between the first picture and the first tap.
const OPEN_AFTER_MS = 1000;

export class Audio {
  /** @type {AudioContext | undefined} */
  #opened;
  /** @type {Promise<AudioBuffer>[]} */
  #sounds = [];

  constructor() {
    requestAnimationFrame(() => setTimeout(() => this.#context, OPEN_AFTER_MS));
    // Not only at the first: an iPad stops it again when the screen is locked or a call comes.
    onEachTap(() => {
      if (this.#context.state !== "running") this.#context.resume().catch(console.info);
    });
  }

  get #context() {
    return (this.#opened ??= new AudioContext());
  }

  /**
   * @param {string} base64 a WAV file
   * @returns {number} the sound's number, for `play`
   */
  load(base64) {
    const bytes = Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));
    return this.#sounds.push(this.#context.decodeAudioData(bytes.buffer)) - 1;
  }

  /** @param {number} sound */
  play(sound) {
    this.#playSoon(sound).catch(console.info);
  }

  /** @param {number} sound */
  async #playSoon(sound) {
    const context = this.#context;
    const asked = performance.now();
    if (context.state !== "running") await context.resume();
    const source = new AudioBufferSourceNode(context, { buffer: await this.#sounds[sound] });
    if (performance.now() - asked > LATEST_MS) return;
    source.connect(context.destination);
    source.start();
  }
}
