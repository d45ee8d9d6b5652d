// A figure's legend as HTML. Plotly's own would make it lay the whole plot out twice.
import { icon, make, unescaped } from "./dom.js";
import { SYMBOLS } from "./symbols.js";
import { themed } from "./theme.js";

/** @param {Figure} figure @param {Theme} theme */
export function legendEntries({ data = [], layout = {} }, theme) {
  const listed = data.filter((trace) => trace.name && trace.showlegend !== false);
  if (!(layout.showlegend ?? listed.length > 1)) return [];
  return listed.map((trace) => make("li", {}, ...keysOf(trace, theme), unescaped(trace.name)));
}

/** @param {any} trace @param {Theme} theme */
function keysOf({ mode = "", line, marker }, theme) {
  if (mode === "lines") {
    const key = icon("M0 0H24", "0 -6 24 12");
    Object.assign(key.style, { width: "24px", stroke: themed(line.color, theme), strokeWidth: 2.5, strokeDasharray: line.dash === "dash" ? "7 4" : "" });
    return [key];
  }
  const { symbol = "circle", size = 9, color = line?.color } = marker ?? {};
  const [shape, hollow] = symbol.split("-open");
  const colour = themed(typeof color === "string" ? color : "muted", theme);
  const key = icon(SYMBOLS[shape], "-1.4 -1.4 2.8 2.8");
  const paint = hollow === undefined ? { fill: colour } : { fill: "none", stroke: colour, strokeWidth: 0.25 };
  Object.assign(key.style, paint, { width: `${hollow !== undefined && size > 12 ? 20 : 14}px` });
  return [key];
}
