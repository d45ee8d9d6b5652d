// The clock: where on the timeline the player is, and whether it is moving.

export const SPEEDS = [0.25, 0.5, 1, 2, 4];
const RUN_SECONDS = 5.5;
const LONGEST_FRAME_SECONDS = 0.5;
const LONGEST_GLIDE_SECONDS = 0.25;
const LONGEST_TICK_MS = 100; // a hidden or stalled tab resumes where it was

/** @typedef {{position: number, unit: string, share: number}} Place */

export class Playback {
  /** @type {Timeline} */
  timeline = { positions: { shape: [1], data: new Float64Array(1) }, labels: [""], unit: "" };
  /** @type {Place | null} where the user chose to stop, which outlasts runs too short to reach it */
  held = null;
  time = 0; // in frames
  speed = 1;
  playing = false;
  waiting = false; // for a new run, which comes sooner if this one stands still
  following = false; // a hand, so each new run shows its end
  unseen = false; // this run came while following, and has yet to play
  request = 0;

  /** @param {() => void} onChange */
  constructor(onChange) {
    this.onChange = onChange;
  }

  get last() {
    return this.timeline.positions.data.length - 1;
  }

  get frame() {
    return Math.floor(this.time);
  }

  get framesPerSecond() {
    return this.speed * Math.max(this.last / RUN_SECONDS, 1 / LONGEST_FRAME_SECONDS);
  }

  /** The time to draw. A slow frame stands still beside its own numbers, and then glides to the next. */
  get drawnTime() {
    const glide = Math.min(1, LONGEST_GLIDE_SECONDS * this.framesPerSecond);
    return this.frame + Math.max(0, 1 - (this.frame + 1 - this.time) / glide);
  }

  /** Takes up a new timeline and stands still until `resume`. @param {Timeline} timeline @param {boolean} sameRun */
  load(timeline, sameRun) {
    cancelAnimationFrame(this.request);
    const [place, unchanged] = [this.held ?? this.place(), timeline.positions.data.length === this.last + 1];
    this.timeline = timeline;
    if (sameRun && unchanged) return;
    if (sameRun || this.held) this.time = this.frameNearest(place);
    else this.begin();
  }

  /** Forgets any pause, and goes to where a new run opens. */
  begin() {
    this.playing = this.last > 0 && !this.following && !matchMedia("(prefers-reduced-motion: reduce)").matches;
    Object.assign(this, { time: this.playing ? 0 : this.last, held: null, unseen: this.following });
  }

  /** Skips to the end, unless the user chose a step. */
  finish() {
    if (!this.held) Object.assign(this, { time: this.last, playing: false });
  }

  /** @param {boolean} isHeld */
  follow(isHeld) {
    this.following = isHeld;
    if (isHeld) this.finish();
    else if (this.unseen && !this.held) this.begin();
    this.resume();
  }

  resume() {
    cancelAnimationFrame(this.request);
    let before = performance.now();
    /** @param {number} now */
    const tick = (now) => {
      const seconds = Math.max(0, Math.min(now - before, LONGEST_TICK_MS)) / 1000;
      before = now;
      if (this.waiting) {
        this.request = requestAnimationFrame(tick);
        return;
      }
      this.time = Math.min(this.last, this.time + seconds * this.framesPerSecond);
      this.playing = this.time < this.last;
      if (this.playing) this.request = requestAnimationFrame(tick);
      this.onChange();
    };
    if (this.playing) this.request = requestAnimationFrame(tick);
    this.onChange();
  }

  /** @param {number} time */
  playFrom(time) {
    Object.assign(this, { time, held: null, playing: this.last > 0 });
    this.resume();
  }

  /** @param {number} frame */
  pauseAt(frame) {
    if (this.last === 0) return;
    this.time = Math.max(0, Math.min(this.last, frame));
    this.held = this.place();
    this.playing = false;
    this.resume();
  }

  toggle() {
    if (this.playing) this.pauseAt(this.frame);
    else this.playFrom(this.time < this.last ? this.time : 0);
  }

  /** @param {number} index into SPEEDS */
  chooseSpeed(index) {
    this.speed = SPEEDS[index] ?? this.speed;
    this.onChange();
  }

  /** @returns {Place} */
  place() {
    const { positions, unit } = this.timeline;
    return { position: positions.data[this.frame], unit, share: this.last ? this.frame / this.last : 1 };
  }

  /** @param {Place} place */
  frameNearest({ position, unit, share }) {
    if (share === 1 || unit !== this.timeline.unit) return Math.round(share * this.last);
    const distances = Array.from(this.timeline.positions.data, (other) => Math.abs(other - position));
    return distances.indexOf(Math.min(...distances));
  }
}
