/** Draws the images of tutor/ui/images.py. Their sizes are in the app's pixels, each `density` real ones wide. */

import { newContext, release, Surfaces } from "./surfaces.js";
import { drawSvg } from "./svg.js";
import { cssFont } from "./text.js";

/**
 * @typedef {[number, number]} Size
 * @typedef {{ kind: "label", text: string, font: [number, boolean], colour: string }} Label
 * @typedef {{ kind: "svg", size: Size, body: string, box: Size }} Svg
 * @typedef {{ kind: "panel", size: Size, colour: string, edge: string, radius: number, border: number }} Panel
 * @typedef {{ kind: "blur", size: Size, colour: string, radius: number, reach: number }} Blur
 * @typedef {{ kind: "transformed", size: Size, image: Image, degrees: number, opacity: number }} Transformed
 * @typedef {[Image | Label, number, number]} Part
 * @typedef {{ kind: "group", size: Size, parts: Part[], opaque: boolean, round: boolean }} Group
 * @typedef {Svg | Panel | Blur | Transformed | Group} Image
 */

export class Renderer {
  surfaces = new Surfaces();

  /** @param {number} density */
  constructor(density) {
    this.density = density;
  }

  /**
   * Draws with the top left corner on a whole pixel, so that nothing is blurred.
   * @param {CanvasRenderingContext2D} context which has no transform
   * @param {Image | Label} image
   * @param {number} x
   * @param {number} y
   */
  draw(context, image, x, y) {
    const [left, top] = [Math.round(x * this.density), Math.round(y * this.density)];
    if (image.kind === "svg" || image.kind === "blur" || image.kind === "group") {
      context.drawImage(this.surface(image), left, top);
      return;
    }
    context.save();
    context.translate(left, top);
    if (image.kind === "label") this.#label(context, image);
    else if (image.kind === "panel") this.#panel(context, image);
    else this.#transformed(context, image);
    context.restore();
  }

  /** @param {Image} image */
  surface(image) {
    return this.surfaces.get(image) ?? this.surfaces.keep(image, this.#render(image));
  }

  /** @param {Image} image */
  pixels(image) {
    return image.size.map((length) => Math.ceil(length * this.density));
  }

  /** @param {Image} image */
  #render(image) {
    const [width, height] = this.pixels(image);
    const context = newContext(width, height, image.kind === "group" && image.opaque);
    if (image.kind === "svg") this.#svg(context, image);
    else if (image.kind === "blur") this.#blur(context, image);
    else if (image.kind === "group") this.#group(context, image);
    else this.draw(context, image, 0, 0);
    return context.canvas;
  }

  /** @type {(context: CanvasRenderingContext2D, image: Svg) => void} */
  #svg = (context, image) => {
    const [width, height] = this.pixels(image);
    context.scale(width / image.box[0], height / image.box[1]);
    drawSvg(context, image.body);
  };

  /** @type {(context: CanvasRenderingContext2D, image: Group) => void} */
  #group = (context, { parts, round }) => {
    for (const [part, x, y] of parts) this.draw(context, part, x, y);
    if (round) {
      const [across, down] = [context.canvas.width / 2, context.canvas.height / 2];
      context.globalCompositeOperation = "destination-in";
      context.beginPath();
      context.ellipse(across, down, across, down, 0, 0, 2 * Math.PI);
      context.fill();
    }
  };

  /** @type {(context: CanvasRenderingContext2D, label: Label) => void} */
  #label = (context, { text, font: [size, bold], colour }) => {
    context.font = cssFont(size * this.density, bold);
    context.textRendering = "geometricPrecision";
    context.fillStyle = colour;
    context.fillText(text, 0, 0);
  };

  /** @type {(context: CanvasRenderingContext2D, image: Panel) => void} */
  #panel = (context, image) => {
    const [width, height] = this.pixels(image);
    const border = image.border * this.density;
    const radius = Math.min(image.radius * this.density, width / 2, height / 2) - border / 2;
    context.beginPath();
    context.roundRect(border / 2, border / 2, width - border, height - border, Math.max(0, radius));
    Object.assign(context, { fillStyle: image.colour, strokeStyle: image.edge, lineWidth: border });
    if (image.colour) context.fill();
    if (border && image.edge) context.stroke();
  };

  /** @type {(context: CanvasRenderingContext2D, image: Blur) => void} */
  #blur = (context, image) => {
    // Blurring is slow, and the columns between the corners are all alike: one of them is stretched.
    const { width, height } = context.canvas;
    const end = Math.ceil((image.radius + 2 * image.reach) * this.density);
    if (width <= 2 * end + 1) return this.#blurWhole(context, image);
    const narrow = newContext(2 * end + 1, height);
    this.#blurWhole(narrow, image);
    context.imageSmoothingEnabled = false;
    context.drawImage(narrow.canvas, 0, 0, end, height, 0, 0, end, height);
    context.drawImage(narrow.canvas, end, 0, 1, height, end, 0, width - 2 * end, height);
    context.drawImage(narrow.canvas, end + 1, 0, end, height, width - end, 0, end, height);
    release(narrow.canvas);
  };

  /** @type {(context: CanvasRenderingContext2D, image: Blur) => void} */
  #blurWhole = (context, { colour, radius, reach }) => {
    // Safari has no blur filter, so this is the shadow of a shape outside the canvas.
    const { width, height } = context.canvas;
    const third = Math.floor(reach / 3) * this.density;
    const inset = reach * this.density - third;
    Object.assign(context, { shadowColor: colour, shadowBlur: 1.7 * Math.max(1, third), shadowOffsetX: width });
    const corner = Math.max(0, radius * this.density + third);
    context.roundRect(inset - width, inset, width - 2 * inset, height - 2 * inset, corner);
    context.fill();
  };

  /** @type {(context: CanvasRenderingContext2D, image: Transformed) => void} */
  #transformed = (context, image) => {
    const [width, height] = this.pixels(image);
    context.translate(width / 2, height / 2);
    context.rotate((image.degrees * Math.PI) / 180);
    context.globalAlpha = image.opacity;
    context.drawImage(this.surface(image.image), -width / 2, -height / 2, width, height);
  };
}
