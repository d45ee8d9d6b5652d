// The axes' titles as HTML. Plotly would measure every tick label to place its own, which doubles its work.
import { make, setText } from "./dom.js";

export class AxisTitles {
  across = make("span", { class: "player-across" });
  up = make("span", { class: "player-up" });

  /** @param {HTMLElement} body the plot's box, which leaves a margin for each title */
  constructor(body) {
    this.body = body;
    body.prepend(this.across, this.up);
  }

  /** @param {Plot} plot */
  show({ x, y }) {
    for (const [name, { title }] of /** @type {const} */ ([["across", x], ["up", y]])) {
      setText(this[name], title);
      this.body.toggleAttribute(`data-${name}`, Boolean(title));
    }
  }

  /** Centres each beyond its axis's labels. @param {Placement} placement */
  follow({ box: [left, top, width, height], margin }) {
    Object.assign(this.across.style, { left: `${left + width / 2}px`, top: `${top + height + margin[1]}px` });
    Object.assign(this.up.style, { left: `${left - margin[0]}px`, top: `${top + height / 2}px` });
  }
}
