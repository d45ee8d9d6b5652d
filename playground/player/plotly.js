// All that knows Plotly. It draws a plot's axes and lets them be zoomed; the layers go on canvases.
import { make } from "./dom.js";

const CONFIG = {
  displayModeBar: false,
  displaylogo: false,
  showSendToCloud: false,
  showTips: false,
  showAxisDragHandles: false, // a field is only known as far as its axes go
  doubleClick: false, // Plotly would go back to the ranges of the first figure it drew
};

export class PlotlyAxes {
  /** @type {any} Plotly adds its state and methods to the element */
  element = make("div", { class: "player-graph" });
  drawn = "";
  drawnBesidesRanges = "";

  /** @param {(zoom: Span[] | undefined) => void} onZoom @param {() => void} onPan */
  constructor(onZoom, onPan) {
    this.onZoom = onZoom;
    this.onPan = onPan;
  }

  /**
   * @param {Axis} x @param {Axis} y @param {number} shape the area's width over its height, or 0 to fill the room
   * @param {Theme} theme @param {{width: number, height: number}} size
   */
  async draw(x, y, shape, theme, size) {
    const layout = layoutOf(x, y, shape, theme, size);
    const [whole, besidesRanges] = [JSON.stringify(layout), JSON.stringify(layout, (key, value) => (key === "range" ? undefined : value))];
    if (whole === this.drawn) return;
    // Moving the ranges alone takes Plotly a third of the time.
    const canMove = besidesRanges === this.drawnBesidesRanges && !layout.xaxis.automargin && !layout.yaxis.automargin;
    Object.assign(this, { drawn: whole, drawnBesidesRanges: besidesRanges });
    if (canMove) return Plotly.relayout(this.element, { "xaxis.range": layout.xaxis.range, "yaxis.range": layout.yaxis.range });
    const isNew = !this.element.on;
    const drawing = Plotly.react(this.element, [], layout, CONFIG);
    if (isNew) this.listen();
    return drawing;
  }

  listen() {
    this.element.on("plotly_relayouting", this.onPan);
    this.element.on("plotly_doubleclick", () => this.onZoom(undefined));
    this.element.on("plotly_relayout", (/** @type {object} */ change) => {
      if (!Object.keys(change).some((key) => key.includes("range["))) return; // a drag sets each end by itself
      const { xaxis, yaxis } = this.element._fullLayout;
      this.drawn = ""; // Plotly has moved the axes by itself
      this.onZoom([xaxis, yaxis].map(({ type, range }) => range.map((/** @type {number} */ end) => (type === "log" ? 10 ** end : end))));
    });
  }

  /** Where the plotting area is, once there is one. @returns {Placement | undefined} */
  get placement() {
    const { xaxis: x, yaxis: y, _size: margin } = this.element._fullLayout ?? {};
    return x && {
      box: [x._offset, y._offset, x._length, y._length],
      margin: [margin.l, margin.b],
      ends: [[...x.range], [...y.range].reverse()],
      logs: [x.type === "log", y.type === "log"],
    };
  }

  destroy() {
    Plotly.purge(this.element);
  }
}

/** @param {Axis} x @param {Axis} y @param {number} shape @param {Theme} theme @param {{width: number, height: number}} size */
function layoutOf(x, y, shape, theme, size) {
  /** @param {Axis} axis @param {number} ems */
  const room = (axis, ems) => (!axis.visible || axis.ticks?.length === 0 ? 3 : Math.round(ems * theme.size));
  const margin = { l: room(y, y.log ? 3.6 : 2.9), r: Math.min(x.log ? 18 : 10, room(x, 1.3)), t: y.log ? 12 : 6, b: room(x, 1.6) };
  const rungs = Math.max(2, Math.min(5, Math.floor(size.height / (3 * theme.size))));
  const [xaxis, yaxis] = [axisOf(x, theme, !x.log && mayHaveLongTicks(x), 5), axisOf(y, theme, mayHaveLongTicks(y), rungs)];
  const isBare = x.ticks?.length === 0; // a bare picture stays under its title
  if (shape && (xaxis.automargin || yaxis.automargin)) {
    const scaleratio = (x.span[1] - x.span[0]) / (y.span[1] - y.span[0]) / shape;
    Object.assign(xaxis, { constrain: "domain" });
    Object.assign(yaxis, { constrain: "domain", constraintoward: "top", scaleanchor: "x", scaleratio });
  } else if (shape) {
    // With known margins the plot takes a share of the room, since Plotly's lock starts afresh for every new range.
    const roomShape = (size.width - margin.l - margin.r) / (size.height - margin.t - margin.b);
    const [across, up] = [shape / roomShape, roomShape / shape].map((share) => Math.min(1, Number(share.toFixed(6))));
    const left = isBare ? 0 : (1 - across) / 2;
    [xaxis.domain, yaxis.domain] = [[left, left + across], [1 - up, 1]];
  }
  return {
    ...size,
    xaxis,
    yaxis,
    margin,
    font: { family: theme.font, size: theme.size, color: theme.muted },
    paper_bgcolor: "rgba(0,0,0,0)",
    plot_bgcolor: "rgba(0,0,0,0)",
    hovermode: false,
    dragmode: matchMedia("(pointer: coarse)").matches ? false : "zoom", // a finger must be able to scroll
  };
}

/** @param {Axis} axis @param {Theme} theme @param {boolean} hasLongTicks @param {number} rungs the most powers of ten to name @returns {any} */
function axisOf({ span, log, ticks, percent, grid, visible }, theme, hasLongTicks, rungs) {
  const range = log ? span.map(Math.log10) : [...span];
  const decades = log ? range[1] - range[0] : 0;
  return {
    range,
    visible,
    type: log ? "log" : "linear",
    fixedrange: !visible,
    showgrid: grid,
    gridcolor: theme.grid,
    linecolor: theme.muted,
    zeroline: false,
    tickvals: ticks?.map(([value]) => value),
    ticktext: ticks?.map(([, text]) => escaped(text)),
    tickformat: percent ? ".1~%" : "",
    dtick: decades > 1.2 ? Math.ceil(decades / rungs) : decades > 0.7 ? "D2" : undefined, // otherwise Plotly crowds in the digits between
    exponentformat: !log ? "e" : range[0] < -3 || range[1] >= 4 ? "power" : "none",
    minexponent: log ? 4 : 6,
    minorloglabels: "complete",
    automargin: hasLongTicks,
    ticklabeloverflow: "allow", // spares measuring every label
    tickangle: hasLongTicks ? "auto" : 0, // and so does this
  };
}

/** Fitting a margin to its labels doubles Plotly's work, and ticks like -2.5 or 800 don't need it. @param {Axis} axis */
function mayHaveLongTicks({ span: [low, high], ticks, log }) {
  if (ticks) return ticks.length > 5 || ticks.some(([, text]) => text.length > 3);
  return log ? high < 16 * low : high - low < 0.2 || Math.max(-low, high) > 1000;
}

/** Plotly would otherwise render tags and formulas. @param {string} text */
function escaped(text) {
  return text.replace(/[&<>$]/g, (character) => `&#${character.charCodeAt(0)};`).replaceAll("\n", "<br>");
}
