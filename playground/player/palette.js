// The row of drawing tools: a class, a tool, undo and clear.
import { icon, make } from "./dom.js";
import { SYMBOLS } from "./symbols.js";

const TOOL_HINTS = {
  Add: "Add a point",
  Spray: "Hold to add many points",
  Move: "Drag a point",
  Erase: "Rub points out",
};

export class Palette {
  tool = "Add";
  kind = 0; // the class of new points
  /** @type {HTMLButtonElement[]} */
  classButtons = [];
  classes = make("div", { role: "group", "aria-label": "Class to draw" });
  toolButtons = Object.entries(TOOL_HINTS).map(([tool, title]) => this.button({ title }, tool, () => (this.tool = tool)));

  /** @param {import("./edits.js").Edits} edits */
  constructor(edits) {
    this.edits = edits;
    this.undo = this.button({ title: "Undo (Ctrl+Z)" }, "Undo", () => edits.undo());
    this.clear = this.button({ title: "Remove every point" }, "Clear", () => edits.replace({ ...edits.drawn, points: [] }));
    this.element = make(
      "div",
      { class: "player-palette" },
      this.classes,
      make("div", { role: "group", "aria-label": "Tool" }, ...this.toolButtons),
      make("div", {}, this.undo, this.clear),
    );
  }

  /** @param {Sheet["classes"]} classes */
  offer(classes) {
    if (classes.length === this.classButtons.length) return;
    this.classButtons = classes.map(({ name, colour, symbol }, kind) => {
      const mark = icon(SYMBOLS[symbol], "-1.4 -1.4 2.8 2.8");
      mark.style.fill = colour;
      const button = this.button({ "aria-label": `Class ${name}` }, name, () => {
        this.kind = kind;
        if (this.tool !== "Spray") this.tool = "Add";
      });
      button.prepend(mark);
      return button;
    });
    this.classes.replaceChildren(...this.classButtons);
    this.classes.hidden = classes.length < 2;
  }

  /** Classes are numbered without gaps, so each is on offer once those before it have points. */
  refresh() {
    const { points } = this.edits.drawn;
    const present = new Set(points.map(([, , kind]) => kind)).size;
    const last = Math.min(Math.max(1, present), this.classButtons.length - 1);
    this.kind = Math.max(0, Math.min(this.kind, last));
    this.classButtons.forEach((button, kind) => {
      button.ariaPressed = String(kind === this.kind);
      button.disabled = kind > last;
      button.title = button.disabled ? "Draw the classes before it first" : "";
    });
    for (const button of this.toolButtons) button.ariaPressed = String(button.textContent === this.tool);
    this.undo.disabled = this.edits.earlier.length === 0;
    this.clear.disabled = points.length === 0;
  }

  /** @param {Record<string, string>} attributes @param {string} label @param {() => unknown} action */
  button(attributes, label, action) {
    const button = make("button", { type: "button", ...attributes }, label);
    button.addEventListener("click", () => {
      action();
      this.refresh();
    });
    return button;
  }
}
