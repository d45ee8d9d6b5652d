// A plot's legend, and the keys that it shares with tables.
import { icon, make } from "./dom.js";
import { SYMBOLS } from "./symbols.js";
import { themed } from "./theme.js";

/** @param {Plot} plot @param {Theme} theme */
export function legendEntries(plot, theme) {
  return plot.entries.map(([name, key]) => make("li", {}, keyOf(key, theme), name));
}

/** @param {Key} key @param {Theme} theme */
export function keyOf({ colour, symbol, hollow, size, dash, strip }, theme) {
  const key = symbol ? icon(SYMBOLS[symbol], "-1.4 -1.4 2.8 2.8") : icon("M0 0H31", "0 -6 31 12");
  const paint = themed(colour, theme);
  const look = strip.length ? { background: `linear-gradient(to right, ${strip.map((stop) => themed(stop, theme))})` }
    : !symbol ? { stroke: paint, strokeWidth: 3, strokeDasharray: dash.join(" ") }
    : hollow ? { fill: "none", stroke: paint, strokeWidth: 0.25 } : { fill: paint };
  Object.assign(key.style, look, { flex: "none", width: `${symbol ? Math.round(1.4 * size) : 31}px` });
  return key;
}
