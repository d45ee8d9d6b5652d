// Names the point under the pointer, and gives its coordinates. Rings the point that a table's row is about.
import { make } from "./dom.js";
import { frameAt } from "./frames.js";

export const REACH = 20; // pixels

export class Hover {
  element = make("div", { class: "player-hover", hidden: "" });
  ring = make("div", { class: "player-ring", hidden: "" });

  /** @param {Plot} plot @param {Axes} axes @param {number} time @param {Point} pointer in the plotting area */
  show(plot, axes, time, [left, top]) {
    let nearest = { distance: REACH, name: "", x: 0, y: 0 };
    for (const layer of plot.layers) {
      const isPointed = layer.kind === "Lines" ? !layer.filled : layer.kind === "Markers" && !layer.shown;
      if (!layer.name || !isPointed) continue;
      const points = frameAt(/** @type {Lines | Markers} */ (layer).points, time);
      for (let i = 0; i < points.length; i += 2) {
        const distance = Math.hypot(axes.x.toPixel(points[i]) - left, axes.y.toPixel(points[i + 1]) - top);
        if (distance < nearest.distance) nearest = { distance, name: layer.name, x: points[i], y: points[i + 1] };
      }
    }
    const { name, x, y } = nearest;
    this.element.hidden = !name;
    this.element.textContent = plot.x.visible ? `${name}: ${written(x, plot.x)}, ${written(y, plot.y)}` : name;
    // It slides along with the point, and so never leaves the area.
    const [across, down] = [axes.x.toPixel(x), axes.y.toPixel(y)];
    const translate = `${(-100 * across) / axes.x.length}% ${down < 50 ? "12px" : "calc(-100% - 12px)"}`;
    Object.assign(this.element.style, { left: `${across}px`, top: `${down}px`, translate });
  }

  /** @param {Plot} plot @param {Axes} axes @param {number} time @param {number} link */
  highlight({ linked }, axes, time, link) {
    const places = linked ? frameAt(linked, time) : [];
    this.ring.hidden = !Number.isFinite(places[2 * link]);
    this.ring.style.translate = `${axes.x.toPixel(places[2 * link])}px ${axes.y.toPixel(places[2 * link + 1])}px`;
  }

  hide() {
    this.element.hidden = this.ring.hidden = true;
  }
}

/** @param {number} value @param {Axis} axis */
function written(value, { ticks, percent }) {
  const isNamed = ticks?.some(([at, text]) => Number(text.replace("−", "-")) !== at);
  const name = isNamed && ticks?.find(([at]) => Math.abs(at - value) < 0.4)?.[1]; // a point may be nudged aside
  return name || `${Number((percent ? 100 * value : value).toPrecision(4))}${percent ? "%" : ""}`.replace("-", "−");
}
