// A scene's figure as Plotly is given it: with the theme's defaults, and plain arrays that it may keep.
import { themed } from "./theme.js";

export const PLOTLY_CONFIG = {
  displayModeBar: false,
  displaylogo: false,
  showSendToCloud: false,
  showTips: false,
  showAxisRangeEntryBoxes: false,
  doubleClick: false, // Plotly would go back to the ranges of the first figure it drew, so plot.js resets
};

// Placed against the container, a legend takes exactly its own height from the plot.
const LEGEND_ON_TOP = { orientation: "h", x: 0, y: 1, yref: "container", yanchor: "top" };

/** @param {Figure} figure @param {Theme} theme @param {[number, number] | null} logRange */
export function themedFigure(figure, theme, logRange) {
  const { data = [], layout: given = {} } = resolved(figure, theme, false);
  const layout = overlaid(defaultLayout(data, given, theme), given);
  if (logRange) {
    const powers = { tickmode: "auto", tickformat: "", exponentformat: "power", minorloglabels: "complete" };
    Object.assign(layout.yaxis, powers, { type: "log", autorange: false, range: logRange.map(Math.log10) });
  }
  return { data, layout };
}

/** @param {any[]} traces @param {any} layout @param {Theme} theme */
function defaultLayout(traces, layout, theme) {
  const font = { family: theme.font, size: 14, color: theme.ink };
  const axis = () => ({
    gridcolor: theme.grid,
    linecolor: theme.muted,
    zeroline: false,
    automargin: true,
    tickfont: { size: 14, color: theme.muted },
    title: { font: { size: 14 }, standoff: 4 },
  });
  /** @param {any} given @param {number} ticks */
  const room = (given, ticks) =>
    given?.visible === false ? 2 : (given?.showticklabels === false ? 4 : ticks) + (given?.title ? 16 : 0);
  const named = traces.filter((trace) => trace.name && trace.showlegend !== false);
  const showlegend = layout.showlegend ?? (named.length > 1 || named.some((trace) => trace.showlegend));
  return {
    font,
    showlegend,
    paper_bgcolor: "rgba(0,0,0,0)",
    plot_bgcolor: "rgba(0,0,0,0)",
    margin: { l: room(layout.yaxis, 44), r: 10, t: showlegend ? 0 : 6, b: room(layout.xaxis, 20) },
    legend: { ...LEGEND_ON_TOP, font: { size: 14 }, itemclick: false, itemdoubleclick: false },
    hovermode: "closest",
    hoverlabel: { font: { ...font }, bgcolor: theme.paper, bordercolor: theme.muted },
    dragmode: matchMedia("(pointer: coarse)").matches ? false : "zoom", // a finger must be able to scroll
    xaxis: axis(),
    yaxis: { ...axis(), constraintoward: "top" },
  };
}

/** A copy with tensors as nested lists and theme colours filled in. @param {any} value @param {Theme} theme @param {boolean} isColour @returns {any} */
function resolved(value, theme, isColour) {
  if (typeof value === "string") return isColour ? themed(value, theme) : value;
  if (value === null || typeof value !== "object") return value;
  if (Array.isArray(value)) return value.map((item) => resolved(item, theme, isColour));
  if (ArrayBuffer.isView(value.data)) return nestedLists(value.data, value.shape);
  const entries = Object.entries(value);
  return Object.fromEntries(entries.map(([key, item]) => [key, resolved(item, theme, /color/.test(key))]));
}

/** @param {Tensor["data"]} data @param {number[]} shape @returns {any[]} */
function nestedLists(data, [length, ...inner]) {
  if (inner.length === 0) return Array.from(data);
  const size = data.length / length;
  return Array.from({ length }, (_, i) => nestedLists(data.subarray(i * size, (i + 1) * size), inner));
}

/** @param {any} defaults @param {any} given @returns {any} */
function overlaid(defaults, given) {
  for (const [key, item] of Object.entries(given)) {
    const value = key === "title" && typeof item === "string" ? { text: item } : item;
    const bothObjects = defaults[key]?.constructor === Object && value?.constructor === Object;
    defaults[key] = bothObjects ? overlaid(defaults[key], value) : value;
  }
  return defaults;
}

/** Deep equality, in which NaN equals NaN. @param {any} a @param {any} b @returns {boolean} */
export function same(a, b) {
  if (!a || !b || typeof a !== "object" || typeof b !== "object") return Object.is(a, b);
  if (a instanceof Float64Array || a instanceof Uint8Array) {
    return a.length === b.length && a.every((value, i) => Object.is(value, b[i]));
  }
  const keys = Object.keys(a);
  return keys.length === Object.keys(b).length && keys.every((key) => same(a[key], b[key]));
}
