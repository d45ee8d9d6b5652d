// The axes' titles as HTML. Plotly would measure every tick label to place its own, which doubles its work.
import { make, setText, unescaped } from "./dom.js";

export class AxisTitles {
  across = make("span", { class: "player-across" });
  up = make("span", { class: "player-up" });

  /** @param {HTMLElement} body the plot's box, which leaves a margin for each title */
  constructor(body) {
    this.body = body;
    body.prepend(this.across, this.up);
  }

  /** @param {any} layout */
  show({ xaxis, yaxis } = {}) {
    for (const [name, axis] of /** @type {const} */ ([["across", xaxis], ["up", yaxis]])) {
      const text = axis?.title?.text ?? "";
      setText(this[name], unescaped(text));
      this.body.toggleAttribute(`data-${name}`, Boolean(text));
    }
  }

  /** Centres each beyond its axis's labels. @param {any} drawn Plotly's finished layout */
  follow({ xaxis, yaxis, _size: margin }) {
    const [left, top, width, height] = [xaxis._offset, yaxis._offset, xaxis._length, yaxis._length];
    Object.assign(this.across.style, { left: `${left + width / 2}px`, top: `${top + height + margin.b}px` });
    Object.assign(this.up.style, { left: `${left - margin.l}px`, top: `${top + height / 2}px` });
  }
}
