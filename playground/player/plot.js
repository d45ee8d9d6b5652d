// A Plot panel: axes, with canvases that follow them.
import { Canvases } from "./canvases.js";
import { Closeup } from "./closeup.js";
import { make, place, setChildren, setText } from "./dom.js";
import { HandleView } from "./handles.js";
import { Hover, REACH } from "./hover.js";
import { legendEntries, visibleLayers } from "./legend.js";
import { nearest, pixelsOf, scaleOf } from "./places.js";
import { PlotlyAxes } from "./plotly.js";
import { AxisTitles } from "./titles.js";
import { fittedZoom } from "./viewpoints.js";

const CLICK_SLACK = 6; // pixels that a pointer may move and still click
const DOUBLE_CLICK_MS = 300;

export class PlotView {
  title = make("span");
  logBox = make("input", { type: "checkbox" });
  logLabel = make("label", {}, this.logBox, "Log scale");
  legend = make("ul", { class: "player-legend" });
  canvases = new Canvases();
  graph = new PlotlyAxes((zoom) => this.zoomTo(zoom), () => this.followAxes());
  hover = new Hover();
  closeup = new Closeup();
  handleLayer = make("div", { class: "player-handles" });
  unzoom = make("button", { class: "player-unzoom", hidden: "" }, "Zoom out");
  body = make("div", { class: "player-body", role: "img" }, this.canvases.beneath, this.graph.element, this.canvases.above, this.handleLayer);
  titles = new AxisTitles(this.body);
  element = make("section", {}, make("div", { class: "player-title" }, this.title, this.logLabel), this.legend, this.body, this.unzoom);
  resizes = new ResizeObserver(() => this.render());

  /** @type {{panel: Plot, theme: Theme, chosen: import("./viewpoints.js").Viewpoint} | undefined} */
  shown;
  /** @type {Axes | undefined} */
  axes;
  /** @type {Span[] | undefined} as it is drawn */
  zoom;
  /** @type {Layer[]} those that the legend has not hidden */
  layers = [];
  /** @type {HandleView[]} */
  handles = [];
  arranged = ""; // the placement that the canvases follow
  time = 0;
  pendingClick = 0;

  /** @param {PanelHost} host */
  constructor(host) {
    this.host = host;
    this.body.addEventListener("pointerdown", (press) => this.awaitClick(press), { capture: true });
    for (const type of ["pointermove", "pointerdown"]) this.graph.element.addEventListener(type, this.point.bind(this));
    this.graph.element.addEventListener("mouseleave", () => {
      this.stopPointing();
      host.highlight(-1);
    });
    this.canvases.above.append(this.hover.ring, this.hover.element, this.closeup.element);
    this.legend.addEventListener("click", ({ target }) => this.toggle(/** @type {Element} */ (target).closest("button")));
    this.logBox.addEventListener("change", () => {
      if (this.shown) this.shown.chosen.log = this.logBox.checked;
      this.zoomTo(undefined);
    });
    this.unzoom.addEventListener("click", () => this.zoomTo(undefined));
    this.resizes.observe(this.body);
  }

  /** @param {Plot} panel @param {Theme} theme @param {number} time */
  async show(panel, theme, time) {
    const chosen = this.host.viewpoints.of(panel);
    Object.assign(this, { shown: { panel, theme, chosen }, time, arranged: "" });
    setText(this.title, panel.title);
    this.element.style.setProperty("--least-height", `${panel.least_height}px`);
    setChildren(this.legend, legendEntries(panel, theme, chosen.hidden));
    this.element.toggleAttribute("data-bare", panel.x.ticks?.length === 0 && !panel.x.title);
    this.titles.show(panel);
    this.body.ariaLabel = panel.summary;
    this.body.classList.toggle("player-clickable", Boolean(panel.click));
    this.logLabel.hidden = !panel.log_range;
    this.logBox.checked = Boolean(chosen.log);
    await this.render();
  }

  /** @param {number} time */
  draw(time) {
    if (time === this.time) return;
    this.time = time;
    for (const part of [this.canvases, this.closeup, ...this.handles]) part.draw(time);
  }

  /** @param {number} link */
  highlight(link) {
    if (this.shown && this.axes) this.hover.highlight(this.shown.panel, this.axes, this.time, link);
  }

  /** A screen reader does not look inside a picture, so a plot that can be worked is a group. */
  chooseRole() {
    this.body.role = this.body.querySelector("[tabindex]") ? "group" : "img";
  }

  destroy() {
    this.shown = undefined;
    clearTimeout(this.pendingClick);
    for (const handle of this.handles) handle.destroy();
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
    const { panel, theme, chosen } = this.shown;
    const y = chosen.log && panel.log_range ? { ...panel.y, log: true, span: panel.log_range } : panel.y;
    this.zoom = fittedZoom(chosen.zoom, [panel.x.span, y.span], panel.equal);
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
    if (this.shown) this.shown.chosen.zoom = zoom;
    this.render();
  }

  /** @param {HTMLButtonElement | null} button an entry of the legend */
  toggle(button) {
    if (!this.shown || !button?.dataset.entry) return;
    const { hidden } = this.shown.chosen;
    const wasHidden = hidden.delete(button.dataset.entry);
    if (!wasHidden) hidden.add(button.dataset.entry);
    button.ariaPressed = String(wasHidden);
    this.arranged = "";
    this.followAxes();
  }

  followAxes() {
    const { placement } = this.graph;
    if (!this.shown || !placement || JSON.stringify(placement) === this.arranged) return;
    this.arranged = JSON.stringify(placement);
    const { box: [left, top, width, height], ends, logs } = placement;
    const { panel, theme, chosen } = this.shown;
    this.stopPointing();
    this.titles.follow(placement);
    this.axes = { x: scaleOf(width, ends[0], logs[0]), y: scaleOf(height, ends[1], logs[1]) };
    this.layers = visibleLayers(panel, chosen.hidden);
    this.canvases.arrange(this.layers, this.axes, [left, top], theme);
    this.canvases.draw(this.time);
    place(this.handleLayer, placement.box);
    this.showHandles(panel.handles, this.axes);
  }

  /** Each stays the same element from scene to scene, and so keeps the pointer and the focus. @param {Handle[]} handles @param {Axes} axes */
  showHandles(handles, axes) {
    const { follow } = this.host;
    if (!follow) return;
    for (const spare of this.handles.splice(handles.length)) spare.destroy();
    handles.forEach((handle, i) => {
      const view = (this.handles[i] ??= new HandleView(follow));
      if (!view.element.parentNode) this.handleLayer.append(view.element);
      view.show(handle, axes, this.time);
    });
    this.chooseRole();
  }

  /** @param {PointerEvent} event */
  point({ clientX, clientY }) {
    const { left, top } = this.canvases.above.getBoundingClientRect();
    if (!this.shown || !this.axes) return;
    const { panel, theme } = this.shown;
    /** @type {Point} */
    const pointer = [clientX - left, clientY - top];
    this.hover.show({ ...panel, layers: this.layers }, this.axes, this.time, pointer);
    this.closeup.show(panel, this.axes, theme, this.time, pointer);
    if (panel.linked) this.host.highlight(nearest(pixelsOf(panel.linked, this.axes, this.time), pointer, REACH));
  }

  stopPointing() {
    this.hover.hide();
    this.closeup.hide();
  }

  /** Plotly reports clicks only on its points, and covers the page during a drag. @param {PointerEvent} press */
  awaitClick(press) {
    const name = this.shown?.panel.click;
    const point = this.dataAt(press);
    if (!name || !point || press.button !== 0 || this.handleLayer.contains(/** @type {Node} */ (press.target))) return;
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
      if (zoomed) this.pendingClick = setTimeout(() => this.host.report(click), DOUBLE_CLICK_MS);
      else this.host.report(click);
    }, options);
  }
}
