// The bar of playback controls.
import { icon, make, reserveRoom, setText } from "./dom.js";
import { itemAt } from "./frames.js";
import { SPEEDS } from "./playback.js";

const ICONS = {
  play: "M8 5v14l11-7z",
  pause: "M6.5 5h4v14h-4zM13.5 5h4v14h-4z",
  back: "M6 6h2.2v12H6zM18 6v12l-8.5-6z",
  forward: "M15.8 6H18v12h-2.2zM6 6v12l8.5-6z",
  restart: "M12 5V2L7 6l5 4V7a6 6 0 1 1-6 6H4a8 8 0 1 0 8-8z",
};

/** @param {import("./playback.js").Playback} playback */
export function makeTransport(playback) {
  /** @param {string} name @param {string} key @param {string} outline @param {() => void} act */
  function button(name, key, outline, act) {
    const element = make("button", { type: "button", "aria-label": name, title: `${name} (${key})` }, icon(outline));
    element.addEventListener("click", act);
    return element;
  }

  const toggle = button("Play", "Space", ICONS.play, () => playback.toggle());
  const buttons = [
    toggle,
    button("Restart", "R", ICONS.restart, () => playback.playFrom(0)),
    button("Step back", "←", ICONS.back, () => playback.pauseAt(playback.frame - 1)),
    button("Step forward", "→", ICONS.forward, () => playback.pauseAt(playback.frame + 1)),
  ];
  const scrubber = make("input", { type: "range", min: "0", "aria-label": "Timeline" });
  const words = make("span");
  const label = make("span", { class: "player-position" }, words);
  const options = SPEEDS.map((speed) => make("option", {}, `${speed}×`));
  const speed = make("select", { "aria-label": "Speed", title: "Speed (+ and −)" }, ...options);
  toggle.className = "player-toggle";
  scrubber.addEventListener("input", () => playback.pauseAt(scrubber.valueAsNumber));
  speed.addEventListener("change", () => playback.chooseSpeed(speed.selectedIndex));

  return {
    element: make("div", { class: "player-transport", role: "group", "aria-label": "Playback" }, ...buttons, scrubber, label, speed),

    /** Follows a new timeline. */
    load() {
      scrubber.max = String(playback.last);
      reserveRoom(label, playback.timeline.labels);
      for (const control of [...buttons, scrubber, speed]) control.disabled = playback.last === 0;
    },

    draw() {
      const name = playback.playing ? "Pause" : "Play";
      if (toggle.ariaLabel !== name) {
        Object.assign(toggle, { ariaLabel: name, title: `${name} (Space)` });
        toggle.querySelector("path")?.setAttribute("d", playback.playing ? ICONS.pause : ICONS.play);
      }
      const position = itemAt(playback.timeline.labels, playback.time) ?? "";
      setText(words, position);
      if (scrubber.ariaValueText !== position) scrubber.ariaValueText = position;
      if (scrubber.valueAsNumber !== playback.frame) scrubber.valueAsNumber = playback.frame;
      if (SPEEDS[speed.selectedIndex] !== playback.speed) speed.selectedIndex = SPEEDS.indexOf(playback.speed);
    },
  };
}
