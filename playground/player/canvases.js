// The canvases around a plotting area: fields beneath Plotly's drawing, and all other layers above it.
import { blank, make, place } from "./dom.js";
import { heatPainter, regionsPainter } from "./fields.js";
import { markPainter } from "./marks.js";

export class Canvases {
  beneath = make("div", { class: "player-area", "data-canvases": "beneath" });
  still = make("canvas", { class: "player-still" });
  moving = make("canvas");
  above = make("div", { class: "player-area", "data-canvases": "above" }, this.still, this.moving);
  /** @type {Painter[]} */
  painters = [];
  size = [0, 0];

  /** @param {Layer[]} layers @param {Axes} axes @param {Point} corner of the plotting area @param {Theme} theme */
  arrange(layers, axes, corner, theme) {
    this.size = [axes.x.length, axes.y.length];
    for (const area of [this.beneath, this.above]) place(area, [...corner, ...this.size]);
    const spare = [...this.beneath.querySelectorAll("canvas")];
    const nextCanvas = () => spare.shift() ?? this.beneath.appendChild(make("canvas"));
    const painters = layers.map((layer) => {
      if (layer.kind === "Regions") return regionsPainter(layer, axes, theme, nextCanvas());
      if (layer.kind === "Heat") return heatPainter(layer, axes, theme, nextCanvas());
      return markPainter(layer, axes, theme);
    });
    for (const canvas of spare) canvas.remove();

    // Whatever lies below the first moving layer is painted once.
    const firstMoving = painters.findIndex((painter) => painter.moves);
    const still = painters.splice(0, firstMoving < 0 ? painters.length : firstMoving);
    this.painters = painters;
    this.still.hidden = still.length === 0;
    this.moving.hidden = painters.length === 0;
    paintAll(this.still, this.size, still, 0);
  }

  /** @param {number} time */
  draw(time) {
    paintAll(this.moving, this.size, this.painters, time);
  }
}

/** @param {HTMLCanvasElement} canvas @param {number[]} size @param {Painter[]} painters @param {number} time */
export function paintAll(canvas, [width, height], painters, time) {
  if (canvas.hidden) return;
  const context = blank(canvas, width, height);
  for (const painter of painters) {
    context.save();
    painter.paint(context, time);
    context.restore();
  }
}
