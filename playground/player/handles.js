// Things in a plot that can be dragged. This only says where they go; Python works out what that changes.
import { icon, make } from "./dom.js";
import { DIRECTIONS, clamp, distance, inside, nearest, pixelsOf } from "./places.js";

const KEY_STEP = 0.04; // of the plot's width, and an eighth of that with Shift
const KEY_REST_MS = 500; // presses closer together than this are one drag
const BODY_REACH = 11; // pixels
const ICONS = {
  move: "M12 2l4 4h-3v5h5V8l4 4-4 4v-3h-5v5h3l-4 4-4-4h3v-5H6v3l-4-4 4-4v3h5V6H8z",
  turn: "M12 4a8 8 0 1 0 8 8h-2.6A5.4 5.4 0 1 1 15.8 8.2L13 11h8V3l-3.3 3.3A8 8 0 0 0 12 4z",
  ring: "",
};

/**
 * @typedef {ReturnType<typeof import("./slider.js").follower<PlayerEvent>>} Follower
 * @typedef {{handle: Handle, axes: Axes, track: Point[], place: Point}} Drag all but `place` is as it was when grabbed
 */

/** One handle: a knob, and perhaps a body that can be grabbed too. */
export class HandleView {
  knob = make("div", { class: "player-knob", role: "application", tabindex: "0" });
  body = make("div", { class: "player-grip" });
  element = make("div", { class: "player-handle" }, this.body, this.knob);
  /** @type {{handle: Handle, axes: Axes} | undefined} */
  shown;
  /** @type {Drag | undefined} */
  drag;
  time = 0;
  rest = 0;

  /** @param {(onHold: (isHeld: boolean) => void) => Follower} follow */
  constructor(follow) {
    this.hand = follow((isHeld) => {
      this.element.toggleAttribute("data-held", isHeld);
      if (isHeld) return;
      this.drag = undefined;
      this.draw(this.time);
    });
    this.element.addEventListener("pointerdown", (press) => this.followPointer(press));
    this.knob.addEventListener("keydown", (event) => this.useKey(event));
  }

  /** @param {Handle} handle @param {Axes} axes @param {number} time */
  show(handle, axes, time) {
    if (handle.look !== this.shown?.handle.look) this.knob.replaceChildren(icon(ICONS[handle.look]));
    this.shown = { handle, axes };
    Object.assign(this.element.dataset, { handle: handle.name, look: handle.look });
    Object.assign(this.knob, { title: handle.label, ariaLabel: `${handle.label}: drag, or use the arrow keys` });
    // Clipped to a square round each of its points, so that the rest of the plot still zooms and scrolls.
    const side = 2 * BODY_REACH;
    const squares = placed(handle.body, axes, 0).map(([x, y]) => `M${x - BODY_REACH} ${y - BODY_REACH}h${side}v${side}h-${side}z`);
    this.body.hidden = !squares.length;
    this.body.style.clipPath = `path("${squares.join("")}")`;
    this.draw(time);
  }

  /** @param {number} time */
  draw(time) {
    this.time = time;
    if (!this.shown) return;
    const { handle, axes } = this.shown;
    const [x, y] = this.drag?.place ?? placed(handle.at, axes, time)[0] ?? [-Infinity, 0];
    this.knob.hidden = !this.drag && Math.min(x, y, axes.x.length - x, axes.y.length - y) < -1;
    this.knob.style.translate = `${x}px ${y}px`;
  }

  destroy() {
    this.shown = undefined;
    this.release();
    this.element.remove();
  }

  /** A new drag may begin before the last is answered, and then goes on from where that ended. */
  grab() {
    const { handle, axes } = /** @type {NonNullable<typeof this.shown>} */ (this.shown);
    clearTimeout(this.rest);
    this.hand.press();
    const [place = [0, 0]] = placed(handle.at, axes, this.time);
    return (this.drag ??= { handle, axes, track: placed(handle.track, axes, this.time), place });
  }

  release() {
    clearTimeout(this.rest);
    this.hand.release();
  }

  /** @param {Drag} drag @param {Point} place */
  moveTo(drag, place) {
    const { handle: { name, grip }, axes, track } = drag;
    const [x, y] = track.length ? track[nearest(track, place)] : place;
    if (x === drag.place[0] && y === drag.place[1]) return;
    drag.place = [x, y];
    this.hand.move({ type: "drag", name, x: axes.x.toData(x), y: axes.y.toData(y), frame: Math.floor(this.time), grip });
    this.draw(this.time);
  }

  /** @param {PointerEvent} press */
  followPointer(press) {
    if (press.button !== 0 || !press.isPrimary) return;
    const drag = this.grab();
    const area = this.element.getBoundingClientRect();
    const offset = [drag.place[0] - press.clientX, drag.place[1] - press.clientY];
    const [pressed, byKnob] = [new AbortController(), press.target !== this.body];
    const options = { signal: pressed.signal };
    this.element.setPointerCapture(press.pointerId);
    this.element.addEventListener("pointermove", ({ clientX, clientY, isPrimary }) => {
      if (!isPrimary) return;
      // What is held stays in the plot: the knob, or the part of the body that is under the pointer.
      /** @type {Point} */
      const place = byKnob
        ? inside([clientX + offset[0], clientY + offset[1]], drag.axes)
        : [clamp(clientX, area.left, area.right) + offset[0], clamp(clientY, area.top, area.bottom) + offset[1]];
      this.moveTo(drag, place);
    }, options);
    for (const type of ["pointerup", "pointercancel"]) addEventListener(type, () => pressed.abort(), options);
    pressed.signal.addEventListener("abort", () => this.release());
  }

  /** Along a track, right and up go forward. @param {KeyboardEvent} event */
  useKey(event) {
    if (!(event.key in DIRECTIONS) || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    const drag = this.grab();
    const { axes, track, place } = drag;
    const [[right, down], stride] = [DIRECTIONS[event.key], (KEY_STEP * axes.x.length) / (event.shiftKey ? 8 : 1)];
    const here = nearest(track, place);
    const ahead = right > down ? track.slice(here) : track.slice(0, here + 1).reverse();
    const stop = ahead.find((other) => distance(other, place) >= stride) ?? ahead.at(-1);
    this.moveTo(drag, stop ?? inside([place[0] + right * stride, place[1] + down * stride], axes));
    this.rest = setTimeout(() => this.release(), KEY_REST_MS);
  }
}

/** The points of one frame that have a place. @param {Tensor | null} points @param {Axes} axes @param {number} time */
function placed(points, axes, time) {
  return pixelsOf(points, axes, time).filter(([x, y]) => Number.isFinite(x + y));
}
