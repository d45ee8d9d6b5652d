// Playback from the keyboard, wherever the focus is, unless the focused control has a use for the key.
import { SPEEDS } from "./playback.js";

const TAKES_EVERY_KEY =
  "input:not([type=range], [type=radio], [type=checkbox], [type=button]), textarea, select, [contenteditable], " +
  "[role=combobox], [role=listbox], [role=menu], [role=grid], [role=dialog], dialog";
const TAKES_SPACE =
  "button, summary, [type=radio], [type=checkbox], [type=button], [role=button], [role=radio], [role=checkbox], [role=switch], [role=tab]";
const TAKES_ARROWS =
  "[type=range], [type=radio], [role=slider], [role=radiogroup], [role=tablist], [role=toolbar], [role=separator]";

/** @param {HTMLElement} root @param {import("./playback.js").Playback} playback @param {AbortSignal} signal */
export function listenToKeys(root, playback, signal) {
  /** @param {number} notches */
  const faster = (notches) => () => playback.chooseSpeed(SPEEDS.indexOf(playback.speed) + notches);
  /** @type {Record<string, () => void>} */
  const actions = {
    " ": () => playback.toggle(),
    arrowleft: () => playback.pauseAt(playback.frame - 1),
    arrowright: () => playback.pauseAt(playback.frame + 1),
    home: () => playback.pauseAt(0),
    end: () => playback.pauseAt(playback.last),
    r: () => playback.playFrom(0),
    "+": faster(1),
    "=": faster(1),
    "-": faster(-1),
  };
  // A control of the player that was worked with a pointer keeps the focus, but has no claim on the space bar.
  let byPointer = false;
  root.addEventListener("pointerdown", () => (byPointer = true), { capture: true });
  root.addEventListener("keydown", ({ key }) => {
    if (key === "Tab") byPointer = false;
    if (key === " " && byPointer) root.focus({ preventScroll: true });
  });
  root.addEventListener("focusout", ({ relatedTarget }) => {
    if (relatedTarget instanceof Node && !root.contains(relatedTarget)) byPointer = false;
  });
  // A model picked with the mouse would keep the focus, and with it the space bar and the arrows.
  document.addEventListener("click", ({ target, detail }) => {
    const picked = detail > 0 && target instanceof Element && target.closest("[role=radio]");
    if (picked instanceof HTMLElement) picked.blur();
  }, { signal, capture: true });
  document.addEventListener("keydown", (event) => {
    const key = event.key?.toLowerCase();
    if (event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey || !(key in actions)) return;
    const focused = root.matches(":focus") ? root : event.target;
    if (!(focused instanceof Element) || !isForPlayer(key, focused, root)) return;
    event.preventDefault();
    actions[key]();
  }, { signal });
}

/** @param {string} key @param {Element} focused @param {HTMLElement} root */
function isForPlayer(key, focused, root) {
  if ((focused.closest(".player") ?? firstPlayerInView()) !== root || focused.closest(TAKES_EVERY_KEY)) return false;
  if (key === " ") return !focused.closest(TAKES_SPACE);
  if (key.startsWith("arrow") && root.closest("[data-player-arrows=off]")) return false;
  return !(/^(arrow|home|end)/.test(key) && focused.closest(TAKES_ARROWS));
}

/** A page with keys of its own, such as a notebook, leaves a player only those pressed inside it. */
function firstPlayerInView() {
  return [...document.querySelectorAll(".player:not([data-player-keys=inside] *)")].find((player) => {
    const { top, bottom } = player.getBoundingClientRect();
    return bottom > 0 && top < innerHeight;
  });
}
