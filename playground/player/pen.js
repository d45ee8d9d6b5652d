// What each tool does to a drawing. Places are in pixels from the top left of the plotting area.

import { distance, inside, nearest } from "./places.js";

/** @type {Record<string, number>} how far each tool reaches */
export const REACHES = { Add: 0, Spray: 30, Move: 22, Erase: 16 };
const SPRAY_MS = 45;

export class Pen {
  /** @type {Point} */
  place = [0, 0];
  isDown = false;
  held = -1; // the point that follows the pen
  spraying = 0;

  /** @param {import("./drawing.js").DrawingPad} pad */
  constructor(pad) {
    this.pad = pad;
  }

  get points() {
    return this.pad.edits.drawn.points;
  }

  press() {
    const { tool } = this.pad.palette;
    this.isDown = true;
    this.pad.edits.beginStroke();
    if (tool === "Add") {
      this.held = this.add(this.place) ? this.points.length - 1 : -1;
    } else if (tool === "Move") {
      this.held = nearest(this.points.map((point) => this.placeOf(point)), this.place, REACHES.Move);
    } else if (tool === "Spray") {
      this.spray();
      this.spraying = setInterval(() => this.spray(), SPRAY_MS);
    } else {
      this.eraseFrom(this.place);
    }
  }

  /** @param {Point} place */
  moveTo(place) {
    const from = this.place;
    this.place = inside(place, this.pad.axes);
    if (!this.isDown) return;
    if (this.held >= 0) {
      this.pad.edits.change(this.points.map((point, i) => (i === this.held ? this.pointAt(this.place, point[2]) : point)));
    } else if (this.pad.palette.tool === "Erase") {
      this.eraseFrom(from);
    }
  }

  lift() {
    clearInterval(this.spraying);
    Object.assign(this, { isDown: false, held: -1 });
    this.pad.edits.endStroke();
  }

  /** @param {Point} place */
  add(place) {
    const hasRoom = this.points.length < this.pad.most;
    if (hasRoom) this.pad.edits.change([...this.points, this.pointAt(place, this.pad.palette.kind)]);
    return hasRoom;
  }

  spray() {
    const [radius, angle] = [REACHES.Spray * Math.sqrt(Math.random()), 2 * Math.PI * Math.random()];
    this.add(inside([this.place[0] + radius * Math.cos(angle), this.place[1] + radius * Math.sin(angle)], this.pad.axes));
  }

  /** A quick hand skips many pixels between events, so the whole way is rubbed. @param {Point} from */
  eraseFrom([x, y]) {
    const [across, down] = [this.place[0] - x, this.place[1] - y];
    const stops = Math.ceil(Math.hypot(across, down) / 4) + 1;
    /** @type {Point[]} */
    const way = Array.from({ length: stops }, (_, i) => [x + (across * (i + 1)) / stops, y + (down * (i + 1)) / stops]);
    const left = this.points.filter((point) => way.every((place) => distance(this.placeOf(point), place) > REACHES.Erase));
    if (left.length < this.points.length) this.pad.edits.change(left);
  }

  /** @param {Point} place @param {number} kind @returns {DrawnPoint} */
  pointAt([x, y], kind) {
    return [this.pad.axes.x.toData(x), this.pad.axes.y.toData(y), kind];
  }

  /** @param {DrawnPoint} point @returns {Point} */
  placeOf([x, y]) {
    return [this.pad.axes.x.toPixel(x), this.pad.axes.y.toPixel(y)];
  }
}
