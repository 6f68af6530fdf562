/** Canvases that are not in the page, kept within a budget: iOS limits their total memory. */

/**
 * @param {number} width
 * @param {number} height
 * @param {boolean} [opaque]
 */
export function newContext(width, height, opaque = false) {
  const canvas = document.createElement("canvas");
  [canvas.width, canvas.height] = [Math.max(1, width), Math.max(1, height)];
  return /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d", { alpha: !opaque }));
}

/**
 * Safari frees a canvas's memory late unless it is emptied.
 * @param {HTMLCanvasElement} canvas
 */
export function release(canvas) {
  canvas.width = canvas.height = 0;
}

// A canvas costs something however small it is.
const weight = (/** @type {HTMLCanvasElement} */ canvas) => 4 * canvas.width * canvas.height + 16384;

export class Surfaces {
  /** @type {Map<object, HTMLCanvasElement>} from the least recently used */
  #kept = new Map();
  #weight = 0;

  /** @param {object} image */
  get(image) {
    const canvas = this.#kept.get(image);
    if (canvas && this.#kept.delete(image)) this.#kept.set(image, canvas);
    return canvas;
  }

  /**
   * @param {object} image
   * @param {HTMLCanvasElement} canvas
   */
  keep(image, canvas) {
    this.#kept.set(image, canvas);
    this.#weight += weight(canvas);
    return canvas;
  }

  /** @param {number} budget in bytes */
  trim(budget) {
    for (const [image, canvas] of this.#kept) {
      if (this.#weight <= budget) return;
      this.#weight -= weight(canvas);
      this.#kept.delete(image);
      release(canvas);
    }
  }
}
