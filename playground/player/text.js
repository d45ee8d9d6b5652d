// A Text panel: readouts, sentences and tables whose words follow the timeline.
import { make, reserveRoom, setText } from "./dom.js";
import { frameAt, itemAt } from "./frames.js";
import { keyOf } from "./legend.js";

const SMALLEST_TEXT = 12; // pixels

export class TextView {
  title = make("div", { class: "player-title" });
  body = make("div", { class: "player-text", role: "group", tabindex: "0" });
  element = make("section", {}, this.title, this.body);
  /** @type {[HTMLElement, string[]][]} */
  changing = [];
  /** @type {[HTMLElement[], Tensor][]} */
  shaded = [];
  /** @type {[HTMLElement[], Tensor][]} */
  linked = [];
  link = -1;
  frame = 0;

  /** @param {PanelHost} host */
  constructor(host) {
    this.body.addEventListener("mouseover", ({ target }) => {
      host.highlight(Number(/** @type {Element} */ (target).closest("tr")?.dataset.link ?? -1));
    });
    this.body.addEventListener("mouseleave", () => host.highlight(-1));
  }

  /** @param {TextPanel} panel @param {Theme} theme @param {number} time */
  show(panel, theme, time) {
    this.frame = Math.floor(time);
    setText(this.title, panel.title);
    this.title.hidden = !panel.title;
    this.body.ariaLabel = panel.title || panel.key;
    this.body.classList.toggle("player-large", panel.large);
    this.changing = [];
    this.shaded = [];
    this.linked = [];
    const blocks = panel.blocks.map((block) => {
      if (block.kind === "Readout") return this.readout(block);
      if (block.kind === "Table") return this.table(block, theme);
      return make("p", { class: block.formula ? "player-formula" : "" }, this.perFrame(block.text));
    });
    this.body.replaceChildren(...blocks);
    this.shade();
    this.fit();
  }

  /** A table that is a little too wide is set smaller. Any other scrolls. */
  fit() {
    const { body } = this;
    body.style.fontSize = "";
    if (body.scrollWidth <= body.clientWidth) return;
    const size = (parseFloat(getComputedStyle(body).fontSize) * (body.clientWidth - 4)) / body.scrollWidth;
    body.style.fontSize = `${Math.max(SMALLEST_TEXT, size)}px`;
  }

  /** @param {number} time */
  draw(time) {
    if (Math.floor(time) === this.frame) return;
    this.frame = Math.floor(time);
    for (const [element, texts] of this.changing) setText(element, itemAt(texts, time));
    this.shade();
  }

  shade() {
    for (const [cells, shades] of this.shaded) {
      frameAt(shades, this.frame).forEach((depth, i) => cells[i].style.setProperty("--shade", depth.toFixed(2)));
    }
    this.highlight(this.link);
  }

  /** @param {number} link */
  highlight(link) {
    this.link = link;
    for (const [lines, links] of this.linked) {
      frameAt(links, this.frame).forEach((own, i) => {
        lines[i].dataset.link = String(own);
        lines[i].classList.toggle("player-linked", own >= 0 && own === link);
      });
    }
  }

  /** @param {string[] | string} given */
  perFrame(given) {
    const texts = [given].flat();
    const words = make("span", {}, itemAt(texts, this.frame) ?? "");
    if (texts.length < 2) return words;
    this.changing.push([words, texts]);
    const holder = make("span", {}, words);
    reserveRoom(holder, texts);
    return holder;
  }

  /** @param {Readout} readout */
  readout({ items }) {
    const pairs = items.map(([label, value]) => make("div", {}, make("dt", {}, label), make("dd", {}, this.perFrame(value))));
    return make("dl", {}, ...pairs);
  }

  /** @param {Table} table @param {Theme} theme */
  table({ header, rows, keys, over, shades, links }, theme) {
    const lines = rows.map(([heading, ...cells], row) => {
      const first = make("th", { scope: "row" }, this.perFrame(heading));
      if (keys[row]) first.prepend(keyOf(keys[row], theme));
      return make("tr", {}, first, ...cells.map((cell) => make("td", cell[0]?.includes("%") ? { class: "player-unbroken" } : {}, this.perFrame(cell))));
    });
    const head = make("thead", {}, make("tr", {}, ...header.map((name) => make("th", { scope: "col" }, name))));
    if (over) head.prepend(make("tr", {}, make("td"), make("th", { scope: "colgroup", colspan: `${header.length - 1}` }, over)));
    if (shades) this.shaded.push([lines.flatMap((line) => [...line.querySelectorAll("td")]), shades]);
    if (links) this.linked.push([lines, links]);
    return make("table", shades ? { class: "player-shaded" } : {}, head, make("tbody", {}, ...lines));
  }
}
