/**
 * Draws our SVG on a canvas at once. As an image it would be decoded some frames later, and flicker.
 * Like SDL on the desktop, it knows groups, four shapes and linear gradients.
 */

/**
 * @typedef {Record<string, string>} Style
 * @typedef {{ path: Path2D, matrix: DOMMatrix, style: Style }} Shape
 * @typedef {{ line: number[], stops: [number, string][] }} Gradient
 * @typedef {{ shapes: Shape[], gradients: Map<string, Gradient> }} Drawing
 */

/** @type {Style} */
const USUAL = {
  fill: "#000",
  "fill-opacity": "1",
  "fill-rule": "nonzero",
  opacity: "1",
  stroke: "none",
  "stroke-dasharray": "none",
  "stroke-linecap": "round",
  "stroke-linejoin": "round",
  "stroke-opacity": "1",
  "stroke-width": "1",
};
const MOST_KEPT = 200;

/** @type {Map<string, Drawing>} */
const drawings = new Map();

/** @type {(element: Element, ...names: string[]) => number[]} */
const numbers = (element, ...names) => names.map((name) => Number(element.getAttribute(name)));

/** @param {Element} element */
function outline(element) {
  const path = new Path2D(element.getAttribute("d") ?? undefined);
  if (element.localName === "rect") {
    const [x, y, width, height, rx] = numbers(element, "x", "y", "width", "height", "rx");
    // SVG draws nothing for a size below zero, where a canvas would throw.
    const radii = { x: Math.min(rx, width / 2), y: Math.min(rx, height / 2) };
    if (Math.min(radii.x, radii.y) >= 0) path.roundRect(x, y, width, height, radii);
  } else if (element.localName !== "path") {
    const [x, y, r, rx, ry] = numbers(element, "cx", "cy", "r", "rx", "ry");
    if (Math.min(r, rx, ry) >= 0) path.ellipse(x, y, r || rx, r || ry, 0, 0, 2 * Math.PI);
    path.closePath();
  }
  return path;
}

/**
 * @param {Element} element
 * @param {DOMMatrix} matrix
 * @param {Style} style
 * @param {Drawing} drawing
 */
function collect(element, matrix, style, drawing) {
  if (element.localName === "linearGradient") {
    drawing.gradients.set(`url(#${element.id})`, {
      line: numbers(element, "x1", "y1", "x2", "y2"),
      stops: [...element.children].map((stop) => [numbers(stop, "offset")[0], `${stop.getAttribute("stop-color")}`]),
    });
    return;
  }
  const own = element.getAttributeNames().filter((name) => name in USUAL);
  if (own.length) style = { ...style };
  for (const name of own) style[name] = `${element.getAttribute(name)}`;
  if (element.hasAttribute("transform")) {
    const change = /** @type {SVGGraphicsElement} */ (element).transform.baseVal.consolidate();
    if (change) matrix = matrix.multiply(change.matrix);
  }
  if (element instanceof SVGGeometryElement) drawing.shapes.push({ path: outline(element), matrix, style });
  for (const child of element.children) collect(child, matrix, style, drawing);
}

/** @param {string} body */
function read(body) {
  let drawing = drawings.get(body);
  if (!drawing) {
    const source = `<svg xmlns="http://www.w3.org/2000/svg">${body}</svg>`;
    const root = new DOMParser().parseFromString(source, "image/svg+xml").documentElement;
    drawing = { shapes: [], gradients: new Map() };
    collect(root, new DOMMatrix(), USUAL, drawing);
    if (drawings.size >= MOST_KEPT) drawings.clear();
    drawings.set(body, drawing);
  }
  return drawing;
}

/**
 * Changes the context's transform and styles.
 * @param {CanvasRenderingContext2D} context
 * @param {string} body
 */
export function drawSvg(context, body) {
  const { shapes, gradients } = read(body);
  const [base, alpha] = [context.getTransform(), context.globalAlpha];
  const paint = (/** @type {string} */ value) => {
    const gradient = gradients.get(value);
    if (!gradient) return value;
    const [x1, y1, x2, y2] = gradient.line;
    const made = context.createLinearGradient(x1, y1, x2, y2);
    for (const [offset, colour] of gradient.stops) made.addColorStop(offset, colour);
    return made;
  };
  let placed = null;
  for (const { path, matrix, style } of shapes) {
    if (matrix !== placed) context.setTransform(base.multiply((placed = matrix)));
    if (style.fill !== "none") {
      context.globalAlpha = alpha * Number(style.opacity) * Number(style["fill-opacity"]);
      context.fillStyle = paint(style.fill);
      context.fill(path, /** @type {CanvasFillRule} */ (style["fill-rule"]));
    }
    if (style.stroke !== "none" && Number(style["stroke-width"])) {
      const dashes = style["stroke-dasharray"];
      context.globalAlpha = alpha * Number(style.opacity) * Number(style["stroke-opacity"]);
      context.strokeStyle = paint(style.stroke);
      context.lineWidth = Number(style["stroke-width"]);
      context.lineCap = /** @type {CanvasLineCap} */ (style["stroke-linecap"]);
      context.lineJoin = /** @type {CanvasLineJoin} */ (style["stroke-linejoin"]);
      context.setLineDash(dashes === "none" ? [] : dashes.split(/[ ,]+/).map(Number));
      context.stroke(path);
    }
  }
}
