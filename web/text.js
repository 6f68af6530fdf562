/** Measures the font. */

import { newContext } from "./surfaces.js";

// At small sizes some browsers round each letter's width, which would not match text that is drawn scaled.
const MEASURED_SIZE = 200;

/** @type {(size: number, bold: boolean) => string} */
export const cssFont = (size, bold) => `${bold ? 700 : 400} ${size}px Andika, sans-serif`;

export class Text {
  #contexts = [false, true].map((bold) => Object.assign(newContext(1, 1), { font: cssFont(MEASURED_SIZE, bold) }));

  /** @type {(text: string, size: number, bold: boolean) => number} */
  width = (text, size, bold) => (this.#contexts[Number(bold)].measureText(text).width * size) / MEASURED_SIZE;

  /** @type {(letter: string, size: number, bold: boolean) => string} */
  ink = (letter, size, bold) => {
    const found = this.#contexts[Number(bold)].measureText(letter);
    const edges = [
      -found.actualBoundingBoxLeft,
      -found.actualBoundingBoxAscent,
      found.actualBoundingBoxRight,
      found.actualBoundingBoxDescent,
    ].map((edge) => (edge * size) / MEASURED_SIZE);
    return JSON.stringify(edges.map((edge, index) => (index < 2 ? Math.floor(edge) : Math.ceil(edge))));
  };
}
