// A Plot panel: axes, with canvases that follow them.
import { Canvases } from "./canvases.js";
import { make, setChildren, setText } from "./dom.js";
import { Hover } from "./hover.js";
import { legendEntries } from "./legend.js";
import { PlotlyAxes } from "./plotly.js";
import { AxisTitles } from "./titles.js";

const CLICK_SLACK = 6; // pixels that a pointer may move and still click
const DOUBLE_CLICK_MS = 300;
const MANY_ENTRIES = 8; // a longer legend may scroll, so the keyboard must reach it

export class PlotView {
  title = make("span");
  logBox = make("input", { type: "checkbox" });
  logLabel = make("label", {}, this.logBox, "Log scale");
  legend = make("ul", { class: "player-legend" });
  canvases = new Canvases();
  graph = new PlotlyAxes((zoom) => this.zoomTo(zoom), () => this.followAxes());
  hover = new Hover();
  unzoom = make("button", { class: "player-unzoom", hidden: "" }, "Zoom out");
  body = make("div", { class: "player-body", role: "img" }, this.canvases.beneath, this.graph.element, this.canvases.above);
  titles = new AxisTitles(this.body);
  element = make("section", {}, make("div", { class: "player-title" }, this.title, this.logLabel), this.legend, this.body, this.unzoom);
  resizes = new ResizeObserver(() => this.render());

  /** @type {{panel: Plot, theme: Theme} | undefined} */
  shown;
  /** @type {Axes | undefined} */
  axes;
  /** @type {Span[] | undefined} */
  zoom;
  arranged = ""; // the placement that the canvases follow
  time = 0;
  pendingClick = 0;

  /** @param {(event: PlayerEvent) => void} report @param {Set<string>} logScales keys of the panels set to a log axis */
  constructor(report, logScales) {
    this.report = report;
    this.logScales = logScales;
    this.body.addEventListener("pointerdown", (press) => this.awaitClick(press), { capture: true });
    for (const type of ["pointermove", "pointerdown"]) this.graph.element.addEventListener(type, this.point.bind(this));
    this.graph.element.addEventListener("mouseleave", () => this.hover.hide());
    this.canvases.above.append(this.hover.element);
    this.logBox.addEventListener("change", () => {
      if (this.shown) logScales[this.logBox.checked ? "add" : "delete"](this.shown.panel.key);
      this.zoomTo(undefined);
    });
    this.unzoom.addEventListener("click", () => this.zoomTo(undefined));
    this.resizes.observe(this.body);
  }

  /** @param {Plot} panel @param {Theme} theme @param {number} time */
  async show(panel, theme, time) {
    const before = this.shown?.panel;
    if (JSON.stringify([before?.x, before?.y]) !== JSON.stringify([panel.x, panel.y])) this.zoom = undefined;
    Object.assign(this, { shown: { panel, theme }, time, arranged: "" });
    setText(this.title, panel.title);
    setChildren(this.legend, legendEntries(panel, theme));
    this.legend.tabIndex = panel.entries.length > MANY_ENTRIES ? 0 : -1;
    this.titles.show(panel);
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
    this.graph.destroy();
  }

  /** The data coordinates under a pointer, or null outside the plotting area. @param {MouseEvent} event @returns {Point | null} */
  dataAt({ clientX, clientY }) {
    const { left, right, top, bottom } = this.canvases.above.getBoundingClientRect();
    if (!this.axes || clientX < left || clientX > right || clientY < top || clientY > bottom) return null;
    return [this.axes.x.toData(clientX - left), this.axes.y.toData(clientY - top)];
  }

  get viewpoint() {
    return { log: this.logBox.checked, zoom: this.zoom };
  }

  async render() {
    if (!this.shown) return;
    const { panel, theme } = this.shown;
    const y = this.logBox.checked && panel.log_range ? { ...panel.y, log: true, span: panel.log_range } : panel.y;
    const [xSpan, ySpan] = this.zoom ?? [panel.x.span, y.span];
    const shape = panel.equal ? (panel.x.span[1] - panel.x.span[0]) / (y.span[1] - y.span[0]) : 0;
    const size = { width: Math.max(100, this.body.clientWidth), height: Math.max(100, this.body.clientHeight) };
    this.unzoom.hidden = !this.zoom;
    this.element.dispatchEvent(new Event("viewpoint", { bubbles: true }));
    await this.graph.draw({ ...panel.x, span: xSpan }, { ...y, span: ySpan }, shape, theme, size);
    this.followAxes();
  }

  /** @param {Span[] | undefined} zoom */
  zoomTo(zoom) {
    clearTimeout(this.pendingClick);
    this.zoom = zoom;
    this.render();
  }

  followAxes() {
    const { placement } = this.graph;
    if (!this.shown || !placement || JSON.stringify(placement) === this.arranged) return;
    this.arranged = JSON.stringify(placement);
    const { box: [left, top, width, height], ends, logs } = placement;
    this.hover.hide();
    this.titles.follow(placement);
    this.axes = { x: scaleOf(width, ends[0], logs[0]), y: scaleOf(height, ends[1], logs[1]) };
    this.canvases.arrange(this.shown.panel.layers, this.axes, [left, top], this.shown.theme);
    this.canvases.draw(this.time);
  }

  /** @param {PointerEvent} event */
  point({ clientX, clientY }) {
    const { left, top } = this.canvases.above.getBoundingClientRect();
    if (this.shown && this.axes) this.hover.show(this.shown.panel, this.axes, this.time, [clientX - left, clientY - top]);
  }

  /** Plotly reports clicks only on its points, and covers the page during a drag. @param {PointerEvent} press */
  awaitClick(press) {
    const name = this.shown?.panel.click;
    const point = this.dataAt(press);
    if (!name || !point || press.button !== 0) return;
    const click = { type: "click", name, x: point[0], y: point[1], frame: Math.floor(this.time) };
    const zoomed = Boolean(this.zoom);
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

/** @param {number} length @param {number[]} ends at its first and last pixel; their logs, on a log axis @param {boolean} isLog @returns {Scale} */
function scaleOf(length, [first, last], isLog) {
  const perUnit = length / (last - first);
  if (!isLog) {
    return { length, toPixel: (value) => (value - first) * perUnit, toData: (pixel) => first + pixel / perUnit };
  }
  return {
    length,
    toPixel: (value) => (Math.log10(Math.max(value, Number.MIN_VALUE)) - first) * perUnit,
    toData: (pixel) => 10 ** (first + pixel / perUnit),
  };
}
