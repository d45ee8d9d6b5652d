// Places in a plot, in pixels from the top left of its plotting area.

import { frameAt } from "./frames.js";

/** @type {Record<string, Point>} */
export const DIRECTIONS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/** @param {number} length @param {number[]} ends at its first and last pixel; their logs, on a log axis @returns {Scale} */
export function scaleOf(length, [first, last], isLog = false) {
  const perUnit = length / (last - first);
  return {
    length,
    toPixel: (value) => ((isLog ? Math.log10(Math.max(value, Number.MIN_VALUE)) : value) - first) * perUnit,
    toData: (pixel) => (isLog ? 10 ** (first + pixel / perUnit) : first + pixel / perUnit),
  };
}

/** One frame's points. @param {Tensor | null} points @param {Axes} axes @param {number} time @returns {Point[]} */
export function pixelsOf(points, axes, time) {
  const data = points ? frameAt(points, time) : [];
  return Array.from({ length: data.length / 2 }, (_, i) => [axes.x.toPixel(data[2 * i]), axes.y.toPixel(data[2 * i + 1])]);
}

/** Which point is nearest, or -1 if none is within reach. @param {Point[]} points @param {Point} place */
export function nearest(points, place, reach = Infinity) {
  const distances = points.map((point) => distance(point, place));
  return distances.indexOf(distances.reduce((least, each) => (each < least ? each : least), reach));
}

/** @param {Point} a @param {Point} b */
export function distance(a, b) {
  return Math.hypot(a[0] - b[0], a[1] - b[1]);
}

/** @param {Point} place @param {Axes} axes @returns {Point} */
export function inside([x, y], axes) {
  return [clamp(x, 0, axes.x.length), clamp(y, 0, axes.y.length)];
}

/** @param {number} value @param {number} low @param {number} high */
export function clamp(value, low, high) {
  return Math.max(low, Math.min(high, value));
}
