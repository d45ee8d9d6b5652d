// A drawing as the hand has left it, which may be ahead of the server's copy, and the way back through it.

import { recall, store } from "./storage.js";

const MOST_UNDOS = 100;
const RESEND_MS = 1000;
const STORAGE_KEY = "playground-drawing"; // the tab's own copy, for a reload while the link lacks it
/** @type {Drawn[]} the way back from that copy, which outlasts a player that is mounted anew */
let keptEarlier = [];

export class Edits {
  /** @type {Drawn} never changed in place, so earlier ones can be kept */
  drawn = { frame: {}, points: [] };
  /** @type {Drawn[]} */
  earlier = [];
  /** @type {Drawn | undefined} as it was when the stroke in progress began */
  beforeStroke;
  /** @type {Drawn | undefined} */
  lastSent;
  sent = 0;
  arrived = 0;
  resend = 0;

  /** @param {(event: PlayerEvent) => void} report @param {() => void} onChange */
  constructor(report, onChange) {
    this.report = report;
    this.onChange = onChange;
  }

  /** Whether the plot has yet to catch up. */
  get isAhead() {
    return this.arrived < this.sent || (this.beforeStroke ?? this.drawn) !== this.drawn;
  }

  beginStroke() {
    this.beforeStroke ??= this.drawn;
  }

  /** Mid-stroke, one edit travels at a time, so the model follows as fast as it can. @param {DrawnPoint[]} points */
  change(points) {
    this.drawn = { ...this.drawn, points };
    if (this.arrived === this.sent) this.send();
    this.onChange();
  }

  endStroke() {
    const before = this.beforeStroke;
    this.beforeStroke = undefined;
    if (!before || before === this.drawn) return;
    this.remember(before);
    if (this.arrived === this.sent || this.lastSent !== this.drawn) this.send();
    else this.keep();
    this.onChange();
  }

  /** @param {Drawn} drawn */
  replace(drawn) {
    this.beginStroke();
    this.drawn = drawn;
    this.endStroke();
  }

  undo() {
    if (this.beforeStroke || !this.earlier.length) return;
    this.drawn = this.earlier.pop() ?? this.drawn;
    this.send();
    this.onChange();
  }

  /** Takes the server's word, unless it is yet to hear of an edit. @param {Sheet} sheet */
  hear({ frame, points, edit, wantsKept }) {
    const [isFirst, isReply] = [!this.drawn.frame.dataset, edit > this.arrived];
    /** @type {{drawn: Drawn, isAhead: boolean} | null} */
    const kept = isFirst || wantsKept ? recall(STORAGE_KEY) : null;
    if (isFirst && kept && (kept.isAhead || same(kept.drawn, { frame, points }))) this.earlier = keptEarlier;
    this.arrived = Math.max(this.arrived, edit);
    this.sent = Math.max(this.sent, edit);
    if (this.arrived < this.sent) {
      this.awaitReply();
    } else if (this.beforeStroke) {
      if (this.lastSent !== this.drawn && this.isAhead) this.send();
    } else {
      if (!isFirst && !isReply && !wantsKept && !same(this.drawn, { frame, points })) this.remember(this.drawn);
      this.drawn = { frame, points };
      if (kept && (wantsKept || kept.isAhead) && !same(kept.drawn, this.drawn)) this.replace(kept.drawn);
      else this.keep();
    }
    this.onChange();
  }

  /** @param {Drawn} drawn */
  remember(drawn) {
    this.earlier = [...this.earlier, drawn].slice(-MOST_UNDOS);
  }

  send() {
    this.sent += 1;
    this.lastSent = this.drawn;
    this.transmit(false);
    this.keep();
  }

  /** @param {boolean} isRepeat */
  transmit(isRepeat) {
    this.report({ type: "draw", edit: this.sent, isRepeat, ...this.lastSent });
    this.awaitReply();
  }

  /** A restart, or another control used at the same moment, can cut an edit off. */
  awaitReply() {
    clearTimeout(this.resend);
    this.resend = setTimeout(() => this.arrived < this.sent && this.transmit(true), RESEND_MS);
  }

  keep() {
    keptEarlier = this.earlier;
    store(STORAGE_KEY, { drawn: this.drawn, isAhead: this.isAhead });
  }
}

/** @param {Drawn} a @param {Drawn} b */
function same(a, b) {
  const [first, second] = [a, b].map(({ frame, points }) => JSON.stringify([Object.entries(frame).sort(), points]));
  return first === second;
}
