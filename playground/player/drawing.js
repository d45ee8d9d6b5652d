// Drawing on a plot. Until the server's picture catches up, a canvas of its own shows the points.
import { blank, make, setText } from "./dom.js";
import { Edits } from "./edits.js";
import { Palette } from "./palette.js";
import { Pen, REACHES } from "./pen.js";
import { DIRECTIONS } from "./places.js";
import { stampOf } from "./symbols.js";

const PEN_KEYS = "Drawing area. The arrow keys move the pen, and Enter uses the tool.";

export class DrawingPad {
  canvas = make("canvas", { class: "player-pad", tabindex: "0", role: "application", "aria-label": PEN_KEYS });
  status = make("p", { class: "player-pad-status", role: "status" });
  pen = new Pen(this);
  /** @type {import("./plot.js").PlotView | undefined} */
  plot;
  /** @type {Sheet["classes"]} */
  classes = [];
  most = 0;
  /** @type {number | undefined} a second finger is ignored */
  pointer;
  isHovered = false;

  /** @param {(event: PlayerEvent) => void} report @param {AbortSignal} signal */
  constructor(report, signal) {
    this.edits = new Edits(report, () => this.paint());
    this.palette = new Palette(this.edits);
    this.listenToPointer();
    this.canvas.addEventListener("keydown", (event) => this.useKey(event));
    document.addEventListener("keydown", (event) => this.undoOn(event), { signal });
    new ResizeObserver(() => this.paint()).observe(this.canvas);
    signal.addEventListener("abort", () => this.follow(undefined, undefined));
  }

  get axes() {
    return /** @type {Axes} */ (this.plot?.axes);
  }

  /** Lies on `plot` for as long as there is a sheet. @param {DrawingPad["plot"]} plot @param {Sheet | undefined} sheet */
  follow(plot, sheet) {
    if (this.plot && (!sheet || plot !== this.plot)) {
      this.pen.lift();
      clearTimeout(this.edits.resend);
      delete this.plot.element.dataset.drawing;
      for (const element of [this.palette.element, this.canvas, this.status]) element.remove();
      this.plot.chooseRole();
      this.plot = this.pointer = undefined;
    }
    if (!plot || !sheet) return;
    if (!this.plot) {
      plot.body.before(this.palette.element);
      plot.canvases.above.append(this.canvas, this.status);
      plot.chooseRole();
    }
    Object.assign(this, { plot, classes: sheet.classes, most: sheet.most });
    this.palette.offer(sheet.classes);
    this.edits.hear(sheet);
  }

  paint() {
    if (!this.plot?.shown || !this.axes) return;
    const { panel, theme } = this.plot.shown;
    const { isAhead, drawn } = this.edits;
    const context = blank(this.canvas, this.axes.x.length, this.axes.y.length);
    this.plot.element.dataset.drawing = isAhead ? "ahead" : "settled";
    this.canvas.dataset.points = String(drawn.points.length);
    this.palette.refresh();
    setText(this.status, drawn.points.length < this.most ? "" : `A drawing holds ${this.most.toLocaleString("en")} points. Erase some to add more.`);
    if (isAhead) {
      const size = panel.layers.find((layer) => layer.kind === "Markers")?.size ?? 9;
      const stamps = this.classes.map((look) => stampOf({ ...look, size, hollow: false }, theme));
      for (const [x, y, kind] of drawn.points) (stamps[kind] ?? stamps[0])(context, this.axes.x.toPixel(x), this.axes.y.toPixel(y));
    }
    const byKeys = this.canvas.matches(":focus-visible") && !this.isHovered;
    if (byKeys || this.isHovered) this.paintPen(context, theme, byKeys);
  }

  /** @param {CanvasRenderingContext2D} context @param {Theme} theme @param {boolean} withCross */
  paintPen(context, theme, withCross) {
    const [x, y] = this.pen.place;
    const outline = new Path2D(withCross ? `M${x - 9} ${y}h18M${x} ${y - 9}v18` : "");
    const reach = REACHES[this.palette.tool];
    outline.moveTo(x + reach, y);
    outline.arc(x, y, reach, 0, 2 * Math.PI);
    Object.assign(context, { strokeStyle: theme.ink, lineWidth: withCross ? 2 : 1 });
    context.stroke(outline);
  }

  listenToPointer() {
    const { canvas, pen } = this;
    /** @param {string} type @param {(event: PointerEvent) => void} act */
    const on = (type, act) =>
      canvas.addEventListener(type, (event) => {
        if (!(event instanceof PointerEvent) || !this.plot || (this.pointer ?? event.pointerId) !== event.pointerId) return;
        act(event);
        this.paint();
      });
    /** @param {PointerEvent} event */
    const track = ({ clientX, clientY }) => {
      const { left, top } = canvas.getBoundingClientRect();
      this.isHovered = true;
      pen.moveTo([clientX - left, clientY - top]);
    };
    on("pointermove", track);
    on("pointerleave", () => (this.isHovered = false));
    on("pointerdown", (event) => {
      if (event.button !== 0) return;
      pen.lift();
      track(event);
      this.pointer = event.pointerId;
      canvas.setPointerCapture(event.pointerId);
      pen.press();
    });
    for (const end of ["pointerup", "pointercancel"]) {
      on(end, () => {
        this.pointer = undefined;
        pen.lift();
      });
    }
    canvas.addEventListener("focus", () => {
      if (!this.isHovered && !pen.isDown) pen.moveTo([this.axes.x.length / 2, this.axes.y.length / 2]);
      this.paint();
    });
    canvas.addEventListener("blur", () => {
      pen.lift();
      this.paint();
    });
  }

  /** With Move, one Enter picks a point up and the next puts it down. @param {KeyboardEvent} event */
  useKey(event) {
    const { pen } = this;
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (event.key in DIRECTIONS) {
      const [[right, down], stride] = [DIRECTIONS[event.key], event.shiftKey ? 2 : this.axes.x.length / 20];
      pen.moveTo([pen.place[0] + right * stride, pen.place[1] + down * stride]);
    } else if (event.key === "Enter") {
      const isPickingUp = !pen.isDown && this.palette.tool === "Move";
      if (!pen.isDown) pen.press();
      if (!isPickingUp || pen.held < 0) pen.lift();
    } else if (/^[1-9]$/.test(event.key)) {
      this.palette.classButtons[Number(event.key) - 1]?.click();
    } else {
      return;
    }
    event.preventDefault();
    this.isHovered = false;
    this.paint();
  }

  /** @param {KeyboardEvent} event */
  undoOn(event) {
    const isTyping = event.target instanceof Element && event.target.closest("input, textarea, [role=dialog]");
    if (!this.plot || isTyping || !(event.ctrlKey || event.metaKey) || event.shiftKey || event.key !== "z") return;
    event.preventDefault();
    this.edits.undo();
  }
}
