// A slider that the picture follows while it is held. One request is in flight at a time, so there is never a queue.
import { make, setText } from "./dom.js";

const MOVING_KEY = /^(Arrow|Page|Home|End)/;
/** @type {Record<string, number>} */
const ARROWS = { ArrowLeft: -1, ArrowDown: -1, ArrowRight: 1, ArrowUp: 1 };

/**
 * Follows a hand that gives values faster than they can be answered: those in between are skipped, never the last.
 * `hold(true)` comes before the first request, and `hold(false)` once the hand is off and the last is answered.
 * @template Value
 * @param {(value: Value) => Promise<unknown>} ask settles once the answer has come
 * @param {(isHeld: boolean) => void} hold
 */
export function follower(ask, hold) {
  /** @type {{value: Value} | undefined} */
  let next;
  let [isDown, isAsking, isHeld] = [false, false, false];

  async function catchUp() {
    if (isAsking) return;
    isAsking = true;
    while (next) {
      const { value } = next;
      next = undefined;
      await Promise.allSettled([ask(value)]);
    }
    isAsking = false;
    if (isHeld && !isDown) hold((isHeld = false));
  }

  return {
    get isHeld() {
      return isHeld;
    },

    press() {
      isDown = true;
    },

    /** @param {Value} value */
    move(value) {
      if (!isHeld) hold((isHeld = true));
      next = { value };
      catchUp();
    },

    release() {
      isDown = false;
      catchUp();
    },
  };
}

/**
 * Tells `hand` when a slider in `root` is pressed and let go.
 * @param {Element} root @param {{press(): void, release(): void}} hand @param {(slider: HTMLInputElement) => number[]} stopsOf
 */
export function listenToHand(root, hand, stopsOf) {
  /** @param {Event} event */
  const sliderOf = ({ target }) => (target instanceof HTMLInputElement && target.type === "range" ? target : undefined);
  root.addEventListener("keydown", (event) => {
    const slider = sliderOf(event);
    if (!slider || !(event instanceof KeyboardEvent) || !MOVING_KEY.test(event.key)) return;
    hand.press();
    stepToStop(event, stopsOf(slider));
  });
  /** @type {HTMLInputElement | undefined} under the pointer, whose press may take the focus from another */
  let pressed;
  for (const type of ["keyup", "focusout"]) root.addEventListener(type, () => pressed || hand.release());
  root.addEventListener("pointerdown", (event) => {
    if (!(pressed = sliderOf(event))) return;
    const holding = new AbortController();
    hand.press();
    for (const type of ["pointerup", "pointercancel"]) addEventListener(type, () => {
      holding.abort();
      pressed = undefined;
      hand.release();
    }, { capture: true, signal: holding.signal });
  });
}

/** The mouse takes fine steps. This makes the arrow keys go from one round number to the next. @param {KeyboardEvent} event @param {number[]} stops */
function stepToStop(event, stops) {
  const input = /** @type {HTMLInputElement} */ (event.target);
  const way = ARROWS[event.key];
  if (!way || !stops.length || event.shiftKey || event.altKey || event.metaKey) return;
  event.preventDefault();
  const onward = stops.filter((stop) => way * (stop - input.valueAsNumber) > 0);
  if (!onward.length) return;
  input.valueAsNumber = way > 0 ? onward[0] : onward[onward.length - 1];
  input.dispatchEvent(new Event("input", { bubbles: true }));
}

/** Draws a control of kind "slider" or "range". @param {ControlHost} host @returns {ControlView} */
export function makeSlider({ send, hold }) {
  const [name, reading] = [make("span"), make("span", { class: "control-reading", "aria-hidden": "true" })];
  const input = make("input", { type: "range" });
  const element = make("div", { class: "control control-slider" }, make("div", { class: "control-name" }, name, reading), input);
  /** @type {Control} the track, which stays as it is under the hand */
  let shown;
  /** @type {Control} */
  let newest;
  const hand = follower(
    async (value) => send({ ...shown.event, value }),
    (isHeld) => {
      hold(isHeld);
      if (!isHeld) show(newest);
    },
  );

  /** Writes out the value under the thumb, and returns it. */
  function read() {
    const place = input.valueAsNumber;
    const [value, text] = shown.span ? [place, String(Number(place.toPrecision(4)))] : shown.options[place];
    setText(reading, text);
    input.ariaValueText = text;
    return value;
  }

  /** @param {Control} control */
  function show(control) {
    newest = control;
    if (hand.isHeld) return;
    shown = control;
    const { label, help, span, step, options, value, disabled } = control;
    const [min, max] = span ?? [0, options.length - 1];
    const place = span ? value : options.findIndex(([option]) => option === value);
    setText(name, label);
    element.title = help;
    Object.assign(input, { min, max, step: span ? (step ?? "any") : 1, disabled, ariaLabel: label }, { value: place });
    read();
    if (span) setText(reading, String(Number(value.toPrecision(4)))); // it may lie between two steps
  }

  input.addEventListener("input", () => hand.move(read()));
  listenToHand(input, hand, () => shown.stops);
  return { element, show };
}
