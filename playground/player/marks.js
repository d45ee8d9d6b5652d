// The layers that are drawn above a plot: lines, trails, markers, edges, labels and the cursor.
import { blendAt, frameAt, isMoving, itemAt } from "./frames.js";
import { stampOf } from "./symbols.js";
import { themed } from "./theme.js";

const DASHED = [8, 5];
const FAR_AWAY = 2e4; // pixels; a canvas stalls on, or drops, a line to a point much further off
const CROWD = 200; // markers that come and go; from here on they snap to whole pixels, which copy faster

/** @param {Mark} layer @param {Axes} axes @param {Theme} theme @returns {Painter} */
export function markPainter(layer, axes, theme) {
  switch (layer.kind) {
    case "Lines": return linesPainter(layer, axes, theme);
    case "Trail": return trailPainter(layer, toPixels(layer.points.data, axes), theme);
    case "Markers": return markersPainter(layer, axes, theme);
    case "Edges": return edgesPainter(layer, axes, theme);
    case "Labels": return labelsPainter(layer, axes, theme);
    case "Cursor": return cursorPainter(layer, axes, theme);
  }
}

/** @param {Tensor["data"]} points x, y, x, y ... @param {Axes} axes */
function toPixels(points, axes) {
  const pixels = new Float64Array(points.length);
  for (let i = 0; i < points.length; i += 2) {
    pixels[i] = axes.x.toPixel(points[i]);
    pixels[i + 1] = axes.y.toPixel(points[i + 1]);
  }
  return pixels;
}

/** The pixels of points at any time. @param {Tensor} points @param {Axes} axes @returns {(time: number) => Float64Array} */
function pixelsOverTime(points, axes) {
  if (isMoving(points)) return (time) => toPixels(blendAt(points, time), axes);
  const pixels = toPixels(points.data, axes);
  return () => pixels;
}

/** Begins a path through the points, cutting each segment short where it goes far away. @param {CanvasRenderingContext2D} context @param {ArrayLike<number>} pixels */
function polyline(context, pixels) {
  context.beginPath();
  let joined = false;
  for (let i = 2; i < pixels.length; i += 2) {
    const x0 = pixels[i - 2], y0 = pixels[i - 1], x1 = pixels[i], y1 = pixels[i + 1];
    const [enterX, leaveX] = nearSpan(x0, x1), [enterY, leaveY] = nearSpan(y0, y1);
    const enter = Math.max(0, enterX, enterY), leave = Math.min(1, leaveX, leaveY);
    if (enter <= leave) {
      if (!joined) context.moveTo(x0 + enter * (x1 - x0), y0 + enter * (y1 - y0));
      else if (enter > 0) context.lineTo(x0 + enter * (x1 - x0), y0 + enter * (y1 - y0));
      context.lineTo(x0 + leave * (x1 - x0), y0 + leave * (y1 - y0));
    }
    joined = enter <= leave; // false for NaN too, which lifts the pen
  }
}

/** The shares of the way between two pixels at which a segment comes near and leaves. @param {number} from @param {number} to */
function nearSpan(from, to) {
  const a = (-FAR_AWAY - from) / (to - from), b = (FAR_AWAY - from) / (to - from);
  return [Math.min(a, b), Math.max(a, b)];
}

/** Round ends would close the gaps. @param {CanvasRenderingContext2D} context @param {number[]} dash */
export function useDash(context, dash) {
  context.setLineDash(dash);
  context.lineCap = dash.length ? "butt" : "round";
}

/** @param {Lines} layer @param {Axes} axes @param {Theme} theme @returns {Painter} */
function linesPainter(layer, axes, theme) {
  const pixelsAt = pixelsOverTime(layer.points, axes);
  return {
    moves: isMoving(layer.points),
    paint(context, time) {
      context.strokeStyle = context.fillStyle = themed(layer.colour, theme);
      Object.assign(context, { lineWidth: layer.width, globalAlpha: layer.opacity });
      useDash(context, layer.dash);
      polyline(context, pixelsAt(time));
      if (layer.filled) context.fill();
      else context.stroke();
    },
  };
}

/** @param {Trail} layer @param {Float64Array} pixels its points on the canvas @param {Theme} theme @returns {Painter} */
export function trailPainter(layer, pixels, theme) {
  const colour = themed(layer.colour, theme);
  const stamp = stampOf({ symbol: "circle", size: 11, colour, hollow: false }, theme);
  const path = { shape: [pixels.length / 2, 2], data: pixels };
  return {
    moves: true,
    paint(context, time) {
      const reached = Math.min(layer.reached ? blendAt(layer.reached, time)[0] : time, path.shape[0] - 1);
      if (reached < 0) return;
      const [x, y] = blendAt(path, reached);
      Object.assign(context, { strokeStyle: colour, lineWidth: 2.5 });
      useDash(context, layer.dash);
      polyline(context, [...pixels.subarray(0, 2 * Math.floor(reached) + 2), x, y]);
      context.stroke();
      stamp(context, x, y);
    },
  };
}

/** @param {Markers} layer @param {Axes} axes @param {Theme} theme @returns {Painter} */
function markersPainter(layer, axes, theme) {
  const pixelsAt = pixelsOverTime(layer.points, axes);
  const colour = themed(layer.colour, theme);
  const stamp = stampOf({ ...layer, colour }, theme);
  const ownStamps = layer.fills.map((fill) => stampOf({ ...layer, colour: fill, edge: colour }, theme));
  const count = layer.points.shape[1];
  return {
    moves: isMoving(layer.points) || isMoving(layer.shown),
    paint(context, time) {
      const pixels = pixelsAt(time);
      const shown = layer.shown && frameAt(layer.shown, time);
      Object.assign(context, { imageSmoothingEnabled: count < CROWD || !shown, globalAlpha: layer.opacity });
      for (let i = 0; i < count; i++) {
        if (!shown || shown[i]) (ownStamps[i] ?? stamp)(context, pixels[2 * i], pixels[2 * i + 1]);
      }
    },
  };
}

/** @param {Edges} layer @param {Axes} axes @param {Theme} theme @returns {Painter} */
function edgesPainter(layer, axes, theme) {
  const ends = toPixels(layer.ends.data, axes);
  return {
    moves: isMoving(layer.strengths),
    paint(context, time) {
      context.lineCap = "butt";
      blendAt(layer.strengths, time).forEach((strength, edge) => {
        const weight = Math.min(1, Math.abs(strength));
        context.strokeStyle = themed(layer.colours[strength < 0 ? 0 : 1], theme);
        context.lineWidth = 0.5 + 4 * weight;
        context.globalAlpha = 0.35 + 0.55 * weight;
        context.setLineDash(strength < 0 ? DASHED : []);
        polyline(context, ends.subarray(4 * edge, 4 * edge + 4));
        context.stroke();
      });
    },
  };
}

/** @param {Labels} layer @param {Axes} axes @param {Theme} theme @returns {Painter} */
function labelsPainter(layer, axes, theme) {
  const pixelsAt = pixelsOverTime(layer.points, axes);
  const [right, up] = layer.offset;
  return {
    moves: isMoving(layer.points) || layer.texts.length > 1,
    paint(context, time) {
      const pixels = pixelsAt(time);
      itemAt(layer.texts, time)?.forEach((text, i) => {
        writeLabel(context, text, [pixels[2 * i] + right, pixels[2 * i + 1] - up], layer.colour, theme);
      });
    },
  };
}

/** Centred text with a halo, legible on anything. @param {CanvasRenderingContext2D} context @param {string} text @param {Point} centre @param {string} colour @param {Theme} theme */
export function writeLabel(context, text, [x, y], colour, theme) {
  Object.assign(context, { font: `600 ${theme.size}px ${theme.font}`, textAlign: "center", textBaseline: "middle" });
  Object.assign(context, { fillStyle: themed(colour, theme), strokeStyle: theme.paper, lineWidth: 3 });
  const [half, width] = [context.measureText(text).width / 2 + 2, context.canvas.width / devicePixelRatio];
  const height = context.canvas.height / devicePixelRatio;
  if (!(x > -half && x < width + half && y > -theme.size && y < height + theme.size)) return;
  /** @type {Point} nudged in, where an edge would cut it */
  const centre = [Math.max(half, Math.min(width - half, x)), Math.max(0.6 * theme.size, Math.min(height - 0.6 * theme.size, y))];
  context.strokeText(text, ...centre);
  context.fillText(text, ...centre);
}

/** @param {Cursor} layer @param {Axes} axes @param {Theme} theme @returns {Painter} */
function cursorPainter(layer, axes, theme) {
  return {
    moves: isMoving(layer.x),
    paint(context, time) {
      const x = Math.max(-2, axes.x.toPixel(blendAt(layer.x, time)[0]));
      Object.assign(context, { fillStyle: theme.paper, globalAlpha: 0.65 });
      context.fillRect(x, 0, axes.x.length + 2, axes.y.length);
      Object.assign(context, { fillStyle: theme.muted, globalAlpha: 1 });
      context.fillRect(x - 0.75, 0, 1.5, axes.y.length);
    },
  };
}
