/** The picture in the page. It reads frames from tutor/platform/browser/frames.py, and draws what changed. */

import { Renderer } from "./renderer.js";

/**
 * @typedef {import("./renderer.js").Image} Image
 * @typedef {{ left: number, top: number, right: number, bottom: number }} Box
 * @typedef {{ key: string, image: Image, x: number, y: number, box: Box }} Layer
 */

const LEAST_BUDGET = 24 * 2 ** 20;
const SCREENS_IN_BUDGET = 5;

/** @type {(a: Box, b: Box) => boolean} */
const overlap = (a, b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;

/**
 * Boxes that cover `boxes` and do not overlap.
 * @param {Box[]} boxes
 */
function merged(boxes) {
  /** @type {Box[]} */
  const patches = [];
  for (let box of boxes) {
    for (let index; (index = patches.findIndex((patch) => overlap(patch, box))) >= 0; ) {
      const [other] = patches.splice(index, 1);
      box = {
        left: Math.min(box.left, other.left),
        top: Math.min(box.top, other.top),
        right: Math.max(box.right, other.right),
        bottom: Math.max(box.bottom, other.bottom),
      };
    }
    patches.push(box);
  }
  return patches;
}

/**
 * The layers that came, went or changed places in the order.
 * @param {Layer[]} before
 * @param {Layer[]} now
 */
function differing(before, now) {
  const count = (/** @type {Layer[]} */ layers) => {
    const counts = new Map();
    for (const { key } of layers) counts.set(key, (counts.get(key) ?? 0) + 1);
    return counts;
  };
  const [were, are] = [count(before), count(now)];
  const stays = (/** @type {Layer} */ { key }) => were.get(key) === are.get(key);
  const stayed = before.filter(stays);
  return [
    ...[...before, ...now].filter((layer) => !stays(layer)),
    ...now.filter(stays).filter((layer, index) => layer.key !== stayed[index].key),
  ];
}

export class Canvas {
  #context;
  #stage;
  #renderer = new Renderer(1);
  /** @type {Map<number, Image>} */
  #images = new Map();
  /** @type {Layer[]} */
  #shown = [];

  /** @param {HTMLElement} stage the element that the picture fills */
  constructor(stage) {
    const canvas = document.createElement("canvas");
    canvas.setAttribute("aria-hidden", "true");
    this.#context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d", { alpha: false }));
    this.#stage = stage;
    stage.append(canvas);
  }

  get width() {
    return this.#stage.clientWidth;
  }

  get height() {
    return this.#stage.clientHeight;
  }

  get fillsScreen() {
    return Boolean(document.fullscreenElement);
  }

  /** @param {boolean} on */
  fillScreen(on) {
    if (on === this.fillsScreen || !document.fullscreenEnabled) return;
    (on ? document.documentElement.requestFullscreen() : document.exitFullscreen()).catch(() => {});
  }

  /** @param {string} title */
  setTitle(title) {
    document.title = title;
  }

  /**
   * Starts afresh, since a browser may also throw away the canvases of a hidden page.
   * @param {number} scale CSS pixels to one of the app's
   */
  resize(scale) {
    const { canvas } = this.#context;
    canvas.width = Math.round(this.width * devicePixelRatio);
    canvas.height = Math.round(this.height * devicePixelRatio);
    this.#stage.style.setProperty("--scale", String(scale));
    this.#renderer.surfaces.trim(0);
    this.#renderer = new Renderer(scale * devicePixelRatio);
    this.#shown = [];
  }

  /** @param {string} frame */
  present(frame) {
    const [context, layers] = [this.#context, this.#read(frame)];
    for (const patch of merged(differing(this.#shown, layers).map((layer) => layer.box))) {
      context.save();
      context.beginPath();
      context.rect(patch.left, patch.top, patch.right - patch.left, patch.bottom - patch.top);
      context.clip();
      for (const { image, x, y, box } of layers) {
        if (overlap(box, patch)) this.#renderer.draw(context, image, x, y);
      }
      context.restore();
    }
    this.#shown = layers;
    const screen = 4 * context.canvas.width * context.canvas.height;
    this.#renderer.surfaces.trim(Math.max(LEAST_BUDGET, SCREENS_IN_BUDGET * screen));
  }

  /** @param {string} json */
  #read(json) {
    const frame = JSON.parse(json);
    const image = (/** @type {number} */ number) => /** @type {Image} */ (this.#images.get(number));
    for (const each of frame.new) {
      if (each.image) each.image = image(each.image);
      for (const part of each.parts ?? []) part[0] = image(part[0]);
      this.#images.set(each.number, each);
    }
    /** @type {Layer[]} */
    const layers = frame.layers.map((/** @type {number[]} */ values) => {
      const [number, x, y, width, height, degrees, opacity] = values;
      /** @type {Image} */
      const drawn =
        width === undefined
          ? image(number)
          : { kind: "transformed", image: image(number), size: [width, height], degrees, opacity };
      return { key: values.join(), image: drawn, x, y, box: this.#box(drawn, x, y) };
    });
    for (const number of frame.forget) this.#images.delete(number);
    return layers;
  }

  /**
   * The real pixels that an image may cover.
   * @param {Image} image
   * @param {number} x
   * @param {number} y
   */
  #box(image, x, y) {
    const [width, height] = this.#renderer.pixels(image);
    const [left, top] = [x, y].map((value) => Math.round(value * this.#renderer.density));
    const turned = image.kind === "transformed" && image.degrees;
    const spare = turned ? Math.ceil((Math.hypot(width, height) - Math.min(width, height)) / 2) + 1 : 0;
    return { left: left - spare, top: top - spare, right: left + width + spare, bottom: top + height + spare };
  }
}
