// Marker shapes, as SVG paths of radius 1.
import { blank, make } from "./dom.js";

/** @type {Record<string, string>} */
export const SYMBOLS = {
  circle: "M1 0A1 1 0 1 1-1 0A1 1 0 1 1 1 0Z",
  "triangle-up": "M-1.15 .5H1.15L0-1Z",
  square: "M1 1H-1V-1H1Z",
  diamond: "M1.3 0L0 1.3L-1.3 0L0-1.3Z",
  "triangle-down": "M-1.15-.5H1.15L0 1Z",
  cross: "M1.2 .4H.4V1.2H-.4V.4H-1.2V-.4H-.4V-1.2H.4V-.4H1.2Z",
  plus: "M1.2 .14H.14V1.2H-.14V.14H-1.2V-.14H-.14V-1.2H.14V-.14H1.2Z",
  x: "M0 .57l.57 .57l.57-.57l-.57-.57l.57-.57l-.57-.57l-.57 .57l-.57-.57l-.57 .57l.57 .57l-.57 .57l.57 .57Z",
};

/** @typedef {{symbol: string, size: number, colour: string, hollow: boolean, edge?: string}} Look */

/** @type {Map<string, HTMLCanvasElement>} */
const sprites = new Map();

/**
 * A function that copies a marker which was drawn once: far quicker than a path for each.
 * @param {Look} look @param {Theme} theme @returns {(context: CanvasRenderingContext2D, x: number, y: number) => void}
 */
export function stampOf(look, theme) {
  const { symbol, size, colour, hollow, edge = theme.paper } = look;
  const reach = Math.ceil(size * (symbol === "circle" ? 0.5 : 0.65) + 1.5);
  const key = [symbol, size, colour, hollow, edge, devicePixelRatio].join();
  const sprite = sprites.get(key) ?? spriteOf({ ...look, edge }, reach);
  sprites.set(key, sprite);
  return (context, x, y) => context.drawImage(sprite, x - reach, y - reach, 2 * reach, 2 * reach);
}

/** @param {Look} look @param {number} reach */
function spriteOf({ symbol, size, colour, hollow, edge }, reach) {
  const sprite = make("canvas");
  const pen = blank(sprite, 2 * reach, 2 * reach);
  const outline = new Path2D();
  outline.addPath(new Path2D(SYMBOLS[symbol]), new DOMMatrix([size / 2, 0, 0, size / 2, reach, reach]));
  Object.assign(pen, { fillStyle: colour, strokeStyle: hollow ? colour : edge, lineWidth: hollow ? 1.5 : Math.min(2.5, size / 6) });
  pen.stroke(outline);
  if (!hollow) pen.fill(outline);
  return sprite;
}
