// A small field, such as a network's unit, shown large while the pointer is on it.
import { Canvases } from "./canvases.js";
import { make, place, setText } from "./dom.js";
import { scaleOf } from "./places.js";

const TITLE_ROOM = 26;
const GAP = 12;
const OPACITY = 0.55; // so that a blue point shows on blue

export class Closeup {
  title = make("div");
  canvases = new Canvases();
  element = make("div", { class: "player-closeup", hidden: "" }, this.title, this.canvases.beneath, this.canvases.above);
  /** @type {Heat | undefined} */
  shown;

  /** @param {Plot} plot @param {Axes} axes @param {Theme} theme @param {number} time @param {Point} pointer */
  show(plot, axes, theme, time, pointer) {
    const [x, y] = [axes.x.toData(pointer[0]), axes.y.toData(pointer[1])];
    const heat = plot.layers.filter((layer) => layer.kind === "Heat").find(({ closeup, extent: [left, right, bottom, top] }) => (
      closeup && left <= x && x <= right && bottom <= y && y <= top
    ));
    if (!heat) return this.hide();
    if (heat === this.shown) return;
    this.shown = heat;
    // It stands on whichever side of the field has more room.
    const [from, to] = heat.extent.slice(0, 2).map(axes.x.toPixel);
    const side = Math.floor(Math.min(Math.max(from, axes.x.length - to) - GAP, axes.y.length - TITLE_ROOM - GAP));
    const left = from > axes.x.length - to ? from - GAP + 2 - side : to + GAP - 2;
    const top = Math.max(0, Math.min(axes.y.length - side - TITLE_ROOM - 2, pointer[1] - side / 2));
    place(this.element, [left, top, side, side + TITLE_ROOM]);
    setText(this.title, heat.closeup);
    this.element.hidden = false;
    const layers = [{ ...heat, extent: [0, 1, 0, 1], opacity: OPACITY }, ...plot.over_closeups];
    const square = { x: scaleOf(side, [0, 1]), y: scaleOf(side, [1, 0]) };
    this.canvases.arrange(/** @type {Layer[]} */ (layers), square, [0, TITLE_ROOM], theme);
    this.draw(time);
  }

  /** @param {number} time */
  draw(time) {
    if (this.shown) this.canvases.draw(time);
  }

  hide() {
    this.shown = undefined;
    this.element.hidden = true;
  }
}
