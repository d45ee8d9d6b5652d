// A Surface panel: a landscape in a unit box, painted from back to front, with trails over it.
import { paintAll } from "./canvases.js";
import { make, setText } from "./dom.js";
import { trailPainter, writeLabel } from "./marks.js";
import { clamp } from "./places.js";
import { colourAlong, rgbOf, themed } from "./theme.js";

const RELIEF = 1.2; // the box's height; it is 2 wide and 2 deep
const RADIANS_PER_PIXEL = 0.01;
const LABEL_ROOM = 16;
/** @type {Record<string, Point>} the drag, in pixels, that each key stands for */
const TURNS = { ArrowLeft: [-15, 0], ArrowRight: [15, 0], ArrowUp: [0, -10], ArrowDown: [0, 10] };

/** @typedef {(x: number, y: number, z: number) => number[]} Camera box coordinates to pixel x, pixel y and distance */

export class SurfaceView {
  title = make("span");
  ground = make("canvas");
  paths = make("canvas");
  body = make("div", { class: "player-body player-surface", role: "img", tabindex: "0" }, this.ground, this.paths);
  hint = make("small", {}, "Drag to rotate");
  element = make("section", {}, make("div", { class: "player-title" }, this.title, this.hint), this.body);
  resizes = new ResizeObserver(() => this.render());

  /** @type {{panel: Surface, theme: Theme, chosen: import("./viewpoints.js").Viewpoint} | undefined} */
  shown;
  /** @type {Painter[]} */
  trails = [];
  size = [0, 0];
  time = 0;

  /** @param {PanelHost} host */
  constructor(host) {
    this.host = host;
    const { body } = this;
    let last = [0, 0];
    body.addEventListener("pointerdown", (event) => {
      body.setPointerCapture(event.pointerId);
      last = [event.clientX, event.clientY];
    });
    body.addEventListener("pointermove", (event) => {
      if (!body.hasPointerCapture(event.pointerId)) return;
      this.turn([event.clientX - last[0], event.clientY - last[1]]);
      last = [event.clientX, event.clientY];
    });
    body.addEventListener("keydown", (event) => {
      if (!(event.key in TURNS)) return;
      event.preventDefault();
      this.turn(TURNS[event.key]);
    });
    this.resizes.observe(body);
  }

  /** @param {Surface} panel @param {Theme} theme */
  show(panel, theme) {
    this.shown = { panel, theme, chosen: this.host.viewpoints.of(panel) };
    setText(this.title, panel.title);
    this.body.ariaLabel = `${panel.summary} The arrow keys rotate it.`;
    this.render();
  }

  /** @param {number} time */
  draw(time) {
    this.time = time;
    paintAll(this.paths, this.size, this.trails, time);
  }

  destroy() {
    this.resizes.disconnect();
  }

  /** @param {Point} drag */
  turn([right, down]) {
    if (!this.shown) return;
    const [yaw, pitch] = this.angles;
    this.shown.chosen.angles = [yaw + right * RADIANS_PER_PIXEL, clamp(pitch + down * RADIANS_PER_PIXEL, 0.05, Math.PI / 2)];
    this.render();
  }

  /** Radians around the landscape and above it. */
  get angles() {
    return this.shown?.chosen.angles ?? this.shown?.panel.angles ?? [];
  }

  get viewpoint() {
    return { angles: this.angles };
  }

  render() {
    if (!this.shown || !this.body.clientWidth) return;
    const { panel, theme } = this.shown;
    this.size = [this.body.clientWidth, this.body.clientHeight];
    this.element.dispatchEvent(new Event("viewpoint", { bubbles: true }));
    const camera = cameraAt(this.angles, this.size);
    const level = levelsOf(panel.heights);
    /** @type {Painter["paint"]} */
    const paint = (context) => {
      paintFloor(context, camera, theme);
      paintTiles(context, camera, panel, level, theme);
      paintAxisNames(context, camera, panel.axes, theme);
    };
    paintAll(this.ground, this.size, [{ moves: false, paint }], 0);
    this.trails = panel.trails.map((trail) => trailPainter(trail, trailPixels(trail, panel.extent, level, camera), theme));
    this.draw(this.time);
  }
}

/** An orthographic view in which the box fits at every yaw. @param {number[]} angles @param {number[]} size @returns {Camera} */
function cameraAt([yaw, pitch], [width, height]) {
  const [cos, sin, upright, tilt] = [Math.cos(yaw), Math.sin(yaw), Math.cos(pitch), Math.sin(pitch)];
  const diagonal = 2 * Math.SQRT2;
  const zoom = Math.min((width - 2 * LABEL_ROOM) / diagonal, (height - 2 * LABEL_ROOM) / (diagonal * tilt + RELIEF * upright));
  return (x, y, z) => {
    const [across, away] = [x * cos - y * sin, x * sin + y * cos];
    return [width / 2 + zoom * across, height / 2 - zoom * (away * tilt + (z - 0.5) * RELIEF * upright), away];
  };
}

/** Heights as shares of the way from the lowest to the highest. @param {Tensor} heights @returns {(height: number) => number} */
function levelsOf({ data }) {
  const finite = [...data].filter(Number.isFinite);
  const [low, high] = [Math.min(...finite), Math.max(...finite)];
  return (height) => clamp((height - low) / (high - low || 1), 0, 1);
}

/** Points beyond the landscape's edge are left out. @param {Trail} trail @param {Extent} extent @param {(height: number) => number} level @param {Camera} camera */
function trailPixels({ points }, [left, right, bottom, top], level, camera) {
  const pixels = new Float64Array(2 * points.shape[0]).fill(NaN);
  for (let i = 0; i < points.shape[0]; i++) {
    const [a, b, height] = points.data.subarray(3 * i, 3 * i + 3);
    const [x, y] = [(2 * (a - left)) / (right - left) - 1, (2 * (b - bottom)) / (top - bottom) - 1];
    if (Math.hypot(x, y) <= 1.5) pixels.set(camera(x, y, level(height)).slice(0, 2), 2 * i);
  }
  return pixels;
}

/** @param {CanvasRenderingContext2D} context @param {number[][]} corners */
function outline(context, corners) {
  context.beginPath();
  for (const [x, y] of corners) context.lineTo(x, y);
  context.closePath();
}

const FLOOR = [[-1, -1], [1, -1], [1, 1], [-1, 1]];

/** The floor's corner that appears furthest to the left, where the upright axis stands. @param {Camera} camera */
function leftCorner(camera) {
  return FLOOR.reduce((best, next) => (camera(next[0], next[1], 0)[0] < camera(best[0], best[1], 0)[0] ? next : best));
}

/** @param {CanvasRenderingContext2D} context @param {Camera} camera @param {Theme} theme */
function paintFloor(context, camera, theme) {
  const [x, y] = leftCorner(camera);
  context.strokeStyle = theme.muted;
  for (const corners of [FLOOR.map(([a, b]) => camera(a, b, 0)), [camera(x, y, 0), camera(x, y, 1)]]) {
    outline(context, corners);
    context.stroke();
  }
}

/** @param {CanvasRenderingContext2D} context @param {Camera} camera @param {Surface} panel @param {(height: number) => number} level @param {Theme} theme */
function paintTiles(context, camera, { heights, colours }, level, theme) {
  const [rows, columns] = heights.shape;
  const levels = Array.from(heights.data, level);
  const nodes = levels.map((z, i) => camera((2 * (i % columns)) / (columns - 1) - 1, (2 * Math.floor(i / columns)) / (rows - 1) - 1, z));
  const stops = colours.map((colour) => rgbOf(themed(colour, theme)));
  const tiles = [...levels.keys()].filter((i) => i % columns < columns - 1 && i < (rows - 1) * columns);
  for (const tile of tiles.sort((a, b) => nodes[b][2] - nodes[a][2])) {
    const corners = [tile, tile + 1, tile + columns + 1, tile + columns];
    const z = corners.reduce((sum, i) => sum + levels[i], 0) / 4;
    if (Number.isNaN(z)) continue;
    const rgb = colourAlong(stops, z);
    context.fillStyle = `rgb(${rgb})`;
    context.strokeStyle = `rgb(${rgb.map((channel) => channel * 0.85)})`; // a faint mesh shows the shape
    outline(context, corners.map((i) => nodes[i]));
    context.fill();
    context.stroke();
  }
}

/** @param {CanvasRenderingContext2D} context @param {Camera} camera @param {string[]} names @param {Theme} theme */
function paintAxisNames(context, camera, names, theme) {
  /** Of two opposite sides of the floor, just outside the nearer. @param {number} x @param {number} y */
  const nearSide = (x, y) => (camera(x, y, 0)[2] < 0 ? camera(x, y, -0.06) : camera(-x, -y, -0.06));
  const [cornerX, cornerY] = leftCorner(camera);
  [nearSide(0, 1.25), nearSide(1.25, 0), camera(cornerX, cornerY, 1.1)].forEach(([x, y], axis) => {
    writeLabel(context, names[axis], [x, y], "ink", theme);
  });
}
