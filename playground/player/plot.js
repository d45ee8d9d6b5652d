// A Plot panel: Plotly draws the axes when they change, and canvases follow its axes.
import { Canvases } from "./canvases.js";
import { make, setChildren, setText } from "./dom.js";
import { fitInto, hasKnownMargins, PLOTLY_CONFIG, same, themedFigure } from "./figure.js";
import { legendEntries } from "./legend.js";
import { AxisTitles } from "./titles.js";
import { splitFigure } from "./traces.js";

const CLICK_SLACK = 6; // pixels that a pointer may move and still click
const DOUBLE_CLICK_MS = 300;

export class PlotView {
  title = make("span");
  logBox = make("input", { type: "checkbox" });
  logLabel = make("label", {}, this.logBox, "Log scale");
  legend = make("ul", { class: "player-legend" });
  canvases = new Canvases();
  /** @type {any} Plotly adds its state and methods to the element */
  graph = make("div", { class: "player-graph" });
  unzoom = make("button", { class: "player-unzoom", hidden: "" }, "Zoom out");
  body = make("div", { class: "player-body", role: "img" }, this.canvases.beneath, this.graph, this.canvases.above);
  titles = new AxisTitles(this.body);
  element = make("section", {}, make("div", { class: "player-title" }, this.title, this.logLabel), this.legend, this.body, this.unzoom);
  resizes = new ResizeObserver(() => this.render());

  /** @type {{panel: Plot, theme: Theme} | undefined} */
  shown;
  /** @type {Axes | undefined} */
  axes;
  /** @type {unknown} what Plotly last drew */
  drawn;
  drawnBesidesRanges = "";
  /** @type {unknown} what the canvases were last arranged for */
  arranged;
  /** @type {Layer[]} */
  layers = [];
  /** @type {any[]} traces that Plotly is given only once a pointer comes to hover */
  hoverable = [];
  time = 0;
  zoomed = false;
  pendingClick = 0;

  /** @param {(event: PlayerEvent) => void} report @param {Set<string>} logScales keys of the panels set to a log axis */
  constructor(report, logScales) {
    this.report = report;
    this.logScales = logScales;
    this.body.addEventListener("pointerdown", (press) => this.awaitClick(press), { capture: true });
    this.graph.addEventListener("pointermove", () => this.allowHover());
    this.logBox.addEventListener("change", () => {
      if (this.shown) logScales[this.logBox.checked ? "add" : "delete"](this.shown.panel.key);
      this.render();
    });
    this.unzoom.addEventListener("click", () => this.zoomOut());
    this.resizes.observe(this.body);
  }

  /** @param {Plot} panel @param {Theme} theme @param {number} time */
  async show(panel, theme, time) {
    Object.assign(this, { shown: { panel, theme }, time, arranged: undefined });
    setText(this.title, panel.title);
    setChildren(this.legend, legendEntries(panel.figure, theme));
    this.titles.show(panel.figure.layout);
    this.body.ariaLabel = panel.summary;
    this.body.classList.toggle("player-clickable", Boolean(panel.click));
    this.logLabel.hidden = !panel.log_range;
    this.logBox.checked = this.logScales.has(panel.key);
    await this.render();
  }

  /** @param {number} time */
  draw(time) {
    if (time === this.time) return;
    this.time = time;
    this.canvases.draw(time);
  }

  destroy() {
    this.shown = undefined;
    clearTimeout(this.pendingClick);
    this.resizes.disconnect();
    Plotly.purge(this.graph);
  }

  /** The data coordinates under a pointer, or null outside the plotting area. @param {MouseEvent} event @returns {Point | null} */
  dataAt({ clientX, clientY }) {
    const { left, right, top, bottom } = this.canvases.above.getBoundingClientRect();
    if (!this.axes || clientX < left || clientX > right || clientY < top || clientY > bottom) return null;
    return [this.axes.x.toData(clientX - left), this.axes.y.toData(clientY - top)];
  }

  size() {
    return { width: Math.max(100, this.body.clientWidth), height: Math.max(100, this.body.clientHeight) };
  }

  async render() {
    if (!this.shown) return;
    const { panel, theme } = this.shown;
    const logRange = this.logBox.checked ? panel.log_range : null;
    const { frame, layers, hoverable } = splitFigure(panel.figure);
    Object.assign(this, { layers: [...layers, ...panel.layers], hoverable });
    const size = this.size();
    const wanted = [frame, theme, logRange, size];
    if (!same(wanted, this.drawn)) {
      const figure = themedFigure(frame, theme, logRange);
      fitInto(figure, size);
      const drawing = this.drawAxes(figure);
      this.drawn = wanted;
      await drawing;
      this.zoomed = false;
    }
    this.followAxes();
  }

  /** Moving the ranges alone takes Plotly a third of the time. @param {{data: any[], layout: any}} figure */
  drawAxes(figure) {
    const { data, layout } = figure;
    const besidesRanges = JSON.stringify(figure, (key, value) => (key === "range" ? undefined : value));
    if (this.drawn && hasKnownMargins(figure) && besidesRanges === this.drawnBesidesRanges) {
      return Plotly.relayout(this.graph, { "xaxis.range": layout.xaxis.range, "yaxis.range": layout.yaxis.range });
    }
    this.drawnBesidesRanges = besidesRanges;
    const isNew = !this.graph.on;
    const drawing = Plotly.react(this.graph, data, layout, PLOTLY_CONFIG);
    if (isNew) this.listenToPlotly();
    return drawing;
  }

  allowHover() {
    if (!this.shown || !this.hoverable.length) return;
    Plotly.addTraces(this.graph, themedFigure({ data: this.hoverable }, this.shown.theme, null).data);
    Object.assign(this, { hoverable: [], drawn: undefined });
  }

  listenToPlotly() {
    this.graph.on("plotly_relayouting", () => this.followAxes());
    this.graph.on("plotly_relayout", (/** @type {object} */ change) => {
      this.zoomed ||= Object.keys(change).some((key) => key.includes("range[")); // a drag sets each end by itself
      this.followAxes();
    });
    this.graph.on("plotly_doubleclick", () => this.zoomed && this.zoomOut());
  }

  zoomOut() {
    clearTimeout(this.pendingClick);
    this.drawn = undefined;
    this.render();
  }

  followAxes() {
    this.unzoom.hidden = !this.zoomed;
    const { xaxis, yaxis } = this.graph._fullLayout ?? {};
    if (!this.shown || !xaxis) return;
    const placement = [xaxis, yaxis].map((axis) => [axis._offset, axis._length, axis.type, ...axis.range]);
    if (same(placement, this.arranged)) return;
    this.arranged = placement;
    this.titles.follow(this.graph._fullLayout);
    this.axes = { x: scaleOf(xaxis, xaxis.range), y: scaleOf(yaxis, [...yaxis.range].reverse()) };
    this.canvases.arrange(this.layers, this.axes, [xaxis._offset, yaxis._offset], this.shown.theme);
    this.canvases.draw(this.time);
  }

  /** Plotly reports clicks only on its points, and covers the page during a drag. @param {PointerEvent} press */
  awaitClick(press) {
    const name = this.shown?.panel.click;
    const point = this.dataAt(press);
    if (!name || !point || press.button !== 0) return;
    const click = { type: "click", name, x: point[0], y: point[1], frame: Math.floor(this.time) };
    const zoomed = this.zoomed;
    const pressed = new AbortController();
    const options = { capture: true, signal: pressed.signal };
    addEventListener("pointercancel", () => pressed.abort(), options);
    addEventListener("pointermove", ({ clientX, clientY }) => {
      if (Math.hypot(clientX - press.clientX, clientY - press.clientY) > CLICK_SLACK) pressed.abort();
    }, options);
    addEventListener("pointerup", () => {
      pressed.abort();
      clearTimeout(this.pendingClick);
      // In a zoomed plot this may be half of the double click that resets it.
      if (zoomed) this.pendingClick = setTimeout(() => this.report(click), DOUBLE_CLICK_MS);
      else this.report(click);
    }, options);
  }
}

/** @param {{type: string, _length: number}} axis @param {number[]} range at its first and last pixel @returns {Scale} */
function scaleOf({ type, _length: length }, [first, last]) {
  const perUnit = length / (last - first);
  if (type !== "log") {
    return { length, toPixel: (value) => (value - first) * perUnit, toData: (pixel) => first + pixel / perUnit };
  }
  return {
    length,
    toPixel: (value) => (Math.log10(Math.max(value, Number.MIN_VALUE)) - first) * perUnit,
    toData: (pixel) => 10 ** (first + pixel / perUnit),
  };
}
