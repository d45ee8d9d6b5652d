// A scene's figure as Plotly is given it: with the theme's defaults, and plain arrays that it may keep.
import { themed } from "./theme.js";

export const PLOTLY_CONFIG = {
  displayModeBar: false,
  displaylogo: false,
  showSendToCloud: false,
  showTips: false,
  showAxisDragHandles: false, // a field is only known as far as its axes go
  doubleClick: false, // Plotly would go back to the ranges of the first figure it drew, so plot.js resets
};

/** @param {Figure} figure @param {Theme} theme @param {[number, number] | null} logRange */
export function themedFigure(figure, theme, logRange) {
  const { data = [], layout: given = {} } = resolved(figure, theme, false);
  const layout = overlaid(defaultLayout(given, theme), { ...given, showlegend: false });
  for (const axis of [layout.xaxis, layout.yaxis]) delete axis.title; // see titles.js
  if (logRange) {
    const powers = { tickmode: "auto", tickformat: "", exponentformat: "power", minorloglabels: "complete" };
    Object.assign(layout.yaxis, powers, { type: "log", automargin: true, autorange: false, range: logRange.map(Math.log10) });
  }
  return { data, layout };
}

/** Long ticks and colour bars make Plotly widen them. @param {{data: any[], layout: any}} figure */
export function hasKnownMargins({ data, layout }) {
  return !layout.xaxis.automargin && !layout.yaxis.automargin && !data.some(({ marker }) => marker?.showscale);
}

/**
 * Gives a figure its size. Where the margins are known, equal units come from fixing the plot's share of the
 * room, since Plotly's own lock would make it start afresh for every new range.
 * @param {{data: any[], layout: any}} figure @param {{width: number, height: number}} size
 */
export function fitInto(figure, size) {
  const { xaxis: x, yaxis: y, margin } = Object.assign(figure.layout, size);
  if (!y.scaleanchor || !hasKnownMargins(figure)) return;
  const shape = (x.range[1] - x.range[0]) / (y.range[1] - y.range[0]);
  const room = (size.width - margin.l - margin.r) / (size.height - margin.t - margin.b);
  const [across, up] = [shape / room, room / shape].map((share) => Math.min(1, Number(share.toFixed(6))));
  const left = x.constraintoward === "left" ? 0 : (1 - across) / 2;
  [x.domain, y.domain] = [[left, left + across], [1 - up, 1]];
  delete y.scaleanchor;
}

/** @param {any} layout @param {Theme} theme */
function defaultLayout(layout, theme) {
  const font = { family: theme.font, size: theme.size, color: theme.ink };
  /** @param {boolean} hasLongTicks */
  const axis = (hasLongTicks) => ({
    gridcolor: theme.grid,
    linecolor: theme.muted,
    zeroline: false,
    exponentformat: "e",
    automargin: hasLongTicks,
    ticklabeloverflow: "allow", // spares measuring every label
    tickangle: hasLongTicks ? "auto" : 0, // and so does this
    tickfont: { size: theme.size, color: theme.muted },
  });
  /** @param {any} given @param {number} ems */
  const room = (given, ems) => (given?.visible === false ? 2 : given?.showticklabels === false ? 4 : Math.round(ems * theme.size));
  return {
    font,
    paper_bgcolor: "rgba(0,0,0,0)",
    plot_bgcolor: "rgba(0,0,0,0)",
    margin: { l: room(layout.yaxis, layout.yaxis?.type === "log" ? 3.6 : 2.9), r: 10, t: 6, b: room(layout.xaxis, 1.6) },
    hovermode: "closest",
    hoverlabel: { font: { ...font }, bgcolor: theme.paper, bordercolor: theme.muted },
    dragmode: matchMedia("(pointer: coarse)").matches ? false : "zoom", // a finger must be able to scroll
    xaxis: axis(layout.xaxis?.type !== "log" && mayHaveLongTicks(layout.xaxis)),
    yaxis: { ...axis(mayHaveLongTicks(layout.yaxis)), constraintoward: "top" },
  };
}

/** Fitting a margin to its labels doubles Plotly's work, and ticks like -2.5 or 800 don't need it. @param {any} axis */
function mayHaveLongTicks({ range = [0, 0], ticktext, type, dtick, exponentformat } = {}) {
  if (type === "log") return !(dtick && exponentformat === "power");
  return Boolean(ticktext) || range[1] - range[0] < 0.2 || Math.max(-range[0], range[1]) > 1000;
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
  for (const [key, value] of Object.entries(given)) {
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
