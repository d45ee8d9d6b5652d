// A plot's legend, whose entries hide their layers, and the keys that it shares with tables.
import { icon, make } from "./dom.js";
import { SYMBOLS } from "./symbols.js";
import { themed } from "./theme.js";

/** @param {Plot} plot @param {Theme} theme @param {Set<string>} hidden */
export function legendEntries(plot, theme, hidden) {
  return plot.entries.map(([name, key]) => {
    const entry = entryOf(name, key);
    const attributes = { type: "button", "aria-pressed": String(!hidden.has(entry)), "data-entry": entry, title: "Hide or show" };
    return make("li", {}, make("button", attributes, keyOf(key, theme), name));
  });
}

/** Without what is hidden, nor the rings and counts on hidden rows. @param {Plot} plot @param {Set<string>} hidden @returns {Layer[]} */
export function visibleLayers({ layers, entries }, hidden) {
  const keys = entries.filter(([name, key]) => hidden.has(entryOf(name, key)));
  if (!keys.length) return layers;
  const named = layers.filter((layer) => keys.some(([name, { colour }]) => layer.name === name && (!("colour" in layer) || layer.colour === colour)));
  // An entry with no points of its own, such as "test", stands for every layer of its role.
  const roles = named.filter((layer) => layer.role === "test" && layer.kind === "Markers" && !layer.points.data.length).map(({ role }) => role);
  const left = layers.filter((layer) => !named.includes(layer) && !roles.includes(layer.role));
  const [all, kept] = [rowsIn(layers), rowsIn(left)];
  return left.map((layer) => {
    if (layer.kind !== "Markers" && layer.kind !== "Labels") return layer;
    const { shape, data } = layer.points;
    const moved = Float64Array.from(data, (value, i) => {
      const spot = spotAt(data, i - (i % 2));
      return all.has(spot) && !kept.has(spot) ? NaN : value;
    });
    return { ...layer, points: { shape, data: moved } };
  });
}

/** @param {Key} key @param {Theme} theme */
export function keyOf({ colour, symbol, hollow, ringed, size, dash, strip }, theme) {
  const key = symbol ? icon(SYMBOLS[symbol], "-1.4 -1.4 2.8 2.8") : icon("M0 0H31", "0 -6 31 12");
  const paint = themed(colour, theme);
  const look = strip.length ? { background: `linear-gradient(to right, ${strip.map((stop) => themed(stop, theme))})` }
    : !symbol ? { stroke: paint, strokeWidth: 3, strokeDasharray: dash.join(" ") }
    : hollow ? { fill: "none", stroke: paint, strokeWidth: 0.25 } : { fill: paint };
  if (ringed) look.background = `radial-gradient(circle, ${theme.muted} 3px, #0000 3.5px)`;
  Object.assign(key.style, look, { flex: "none", width: `${symbol ? Math.round(1.4 * size) : 31}px` });
  return key;
}

/** @param {string} name @param {Key} key */
function entryOf(name, key) {
  return `${key.colour} ${name}`;
}

/** Where the layers have rows of data. @param {Layer[]} layers */
function rowsIn(layers) {
  const clouds = layers.filter((layer) => layer.kind === "Markers").filter(({ role }) => role === "training" || role === "test");
  return new Set(clouds.flatMap(({ points: { data } }) => Array.from({ length: data.length / 2 }, (_, i) => spotAt(data, 2 * i))));
}

/** @param {Tensor["data"]} data @param {number} i */
function spotAt(data, i) {
  return `${data[i]} ${data[i + 1]}`;
}
