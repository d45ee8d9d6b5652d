// Regions and Heat. Each fills a small canvas of its own beneath the plot, and draws its lines above.
import { contextOf, place } from "./dom.js";
import { blendAt, isMoving } from "./frames.js";
import { useDash } from "./marks.js";
import { addingTo, Raster } from "./raster.js";
import { colourAlong, rgbOf, themed, valueAlong } from "./theme.js";

const SHADES = 128;
const LEVEL = 0.97; // not quite 1, so that an exact diagonal counts as level all along

/** @param {Regions} layer @param {Axes} axes @param {Theme} theme @param {HTMLCanvasElement} canvas @returns {Painter} */
export function regionsPainter(layer, axes, theme, canvas) {
  const filled = layer.shading.length > 0;
  const raster = new Raster(layer.extent, layer.scores.shape, axes, filled ? 2 : 3);
  const channels = Array.from({ length: layer.scores.shape[1] }, () => new Float64Array(raster.size));
  const scores = channels.length > 1 ? channels : [new Float64Array(raster.size), channels[0]];
  const winners = new Uint8Array(raster.size);
  const leads = new Float64Array(raster.size);
  const picture = pictureOn(canvas, raster);
  const palette = Uint32Array.from(
    layer.colours.flatMap((colour) => {
      const rgb = rgbOf(themed(colour, theme));
      return filled ? shades((share) => pixelOf(rgb, valueAlong(layer.shading, share))) : [];
    }),
  );

  /** Where the two cells' winners draw level. @param {number} from @param {number} to */
  function crossing(from, to) {
    const [first, second] = [scores[winners[from]], scores[winners[to]]];
    const lead = first[from] - second[from];
    return lead / (lead + second[to] - first[to]);
  }

  return fieldPainter(layer.scores, (grid) => {
    const nodes = grid.length / channels.length;
    channels.forEach((channel, k) => raster.sample(grid.subarray(k * nodes, (k + 1) * nodes), channel));
    rank(scores, winners, leads);
    if (filled) {
      shadeLeads(picture.pixels, palette, winners, leads, (SHADES - 1) / layer.full_lead);
      picture.show();
    }
    const boundary = new Path2D();
    /** @type {Point[][]} */
    const pieces = [];
    raster.trace(layer.dash.length ? (...ends) => pieces.push(ends) : addingTo(boundary), winners, crossing);
    const margins = raster.contours(channels[0], layer.margins);
    return (context) => {
      context.strokeStyle = themed(layer.line, theme);
      context.lineWidth = 1;
      context.stroke(margins);
      context.lineWidth = layer.width;
      context.stroke(boundary);
      for (const ends of pieces) strokeDashed(context, ends, layer.dash);
    };
  });
}

/**
 * A boundary comes in loose pieces. Their dashes line up because they are measured across the plot, or down it.
 * @param {CanvasRenderingContext2D} context @param {Point[]} ends @param {number[]} dash
 */
function strokeDashed(context, ends, dash) {
  const [across, down] = [0, 1].map((i) => Math.abs(ends[1][i] - ends[0][i]));
  const along = across >= LEVEL * down ? 0 : 1;
  const [from, to] = ends[0][along] < ends[1][along] ? ends : [ends[1], ends[0]];
  const stretch = Math.hypot(across, down) / (to[along] - from[along]) || 1;
  useDash(context, dash.map((length) => length * stretch));
  context.lineDashOffset = from[along] * stretch;
  context.beginPath();
  context.moveTo(...from);
  context.lineTo(...to);
  context.stroke();
}

/** @param {Heat} layer @param {Axes} axes @param {Theme} theme @param {HTMLCanvasElement} canvas @returns {Painter} */
export function heatPainter(layer, axes, theme, canvas) {
  const raster = new Raster(layer.extent, layer.values.shape, axes, layer.pixels ? 1 : 2, layer.pixels);
  const values = new Float64Array(raster.size);
  const { pixels, show } = pictureOn(canvas, raster);
  const stops = layer.colours.map((colour) => rgbOf(themed(colour, theme)));
  const palette = Uint32Array.from(shades((share) => pixelOf(colourAlong(stops, share), layer.opacity)));
  const [low, perUnit] = [layer.low, (SHADES - 1) / (layer.high - layer.low)];
  return fieldPainter(layer.values, (grid) => {
    raster.sample(grid, values);
    for (let i = 0; i < values.length; i++) {
      const shade = Math.max(0, Math.min(SHADES - 1, (values[i] - low) * perUnit + 0.5));
      pixels[i] = Number.isNaN(shade) ? 0 : palette[shade | 0];
    }
    show();
    const contours = raster.contours(values, layer.contours);
    return (context) => {
      Object.assign(context, { strokeStyle: theme.ink, globalAlpha: 0.35, lineWidth: 1 });
      context.stroke(contours);
    };
  });
}

/**
 * Computes a field that stands still only once.
 * @param {Tensor} field @param {(grid: Tensor["data"]) => (context: CanvasRenderingContext2D) => void} compute
 * @returns {Painter}
 */
function fieldPainter(field, compute) {
  /** @type {ReturnType<typeof compute> | undefined} */
  let stroke;
  return {
    moves: isMoving(field),
    paint(context, time) {
      if (!stroke || isMoving(field)) stroke = compute(blendAt(field, time));
      stroke(context);
    },
  };
}

/** Each cell's best class and its lead over the next. @param {Float64Array[]} scores @param {Uint8Array} winners @param {Float64Array} leads */
function rank(scores, winners, leads) {
  const [first, second] = scores;
  for (let i = 0; i < winners.length; i++) {
    const difference = second[i] - first[i];
    winners[i] = difference > 0 ? 1 : 0;
    leads[i] = Math.abs(difference);
  }
  for (let k = 2; k < scores.length; k++) {
    const challenger = scores[k];
    for (let i = 0; i < winners.length; i++) {
      const difference = challenger[i] - scores[winners[i]][i];
      if (difference > 0) winners[i] = k;
      if (difference > -leads[i]) leads[i] = Math.abs(difference);
    }
  }
}

/** A tie stays blank. @param {Uint32Array} pixels @param {Uint32Array} palette @param {Uint8Array} winners @param {Float64Array} leads @param {number} perUnit */
function shadeLeads(pixels, palette, winners, leads, perUnit) {
  for (let i = 0; i < pixels.length; i++) {
    const shade = leads[i] * perUnit;
    pixels[i] = shade > 0 ? palette[winners[i] * SHADES + (shade < SHADES ? shade | 0 : SHADES - 1)] : 0;
  }
}

/** One canvas pixel a raster cell; the browser scales it up. @param {HTMLCanvasElement} canvas @param {Raster} raster */
function pictureOn(canvas, raster) {
  Object.assign(canvas, { width: raster.x.count, height: raster.y.count });
  place(canvas, raster.box);
  const image = new ImageData(canvas.width, canvas.height);
  return { pixels: new Uint32Array(image.data.buffer), show: () => contextOf(canvas).putImageData(image, 0, 0) };
}

/** @param {(share: number) => number} pixelAt */
function shades(pixelAt) {
  return Array.from({ length: SHADES }, (_, shade) => pixelAt(shade / (SHADES - 1)));
}

/** @param {Rgb} rgb @param {number} opacity */
function pixelOf([red, green, blue], opacity) {
  return red | (green << 8) | (blue << 16) | (Math.round(opacity * 255) << 24);
}
