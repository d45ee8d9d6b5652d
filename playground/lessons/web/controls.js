// A step's sliders and buttons, read and set by the text that each value has in a link.
import { follower, listenToHand } from "../../player/slider.js";

/** @param {HTMLInputElement} slider @returns {[string, string, boolean][]} each stop's text in a link and on screen, and whether the keys stop there */
function stopsOf(slider) {
  return JSON.parse(slider.dataset.stops ?? "[]");
}

/** @param {Element} root @returns {HTMLInputElement[]} */
function inputsOf(root) {
  return [...root.querySelectorAll("input")].filter((input) => input.form);
}

/** A hand on any of the sliders. @param {Element} root @param {() => Promise<unknown>} ask @param {(isHeld: boolean) => void} hold */
export function followSliders(root, ask, hold) {
  const hand = follower(ask, hold);
  listenToHand(root, hand, (slider) => stopsOf(slider).flatMap(([, , isRound], i) => (isRound ? [i] : [])));
  return hand;
}

/** @param {Element} root @returns {Record<string, string>} */
export function readControls(root) {
  const set = inputsOf(root).filter((input) => input.type === "range" || input.checked);
  return Object.fromEntries(set.map((input) => [input.name, stopsOf(input)[input.valueAsNumber]?.[0] ?? input.value]));
}

/** @param {Element} root @param {Record<string, string>} values */
export function setControls(root, values) {
  for (const input of inputsOf(root).filter(({ name }) => name in values)) {
    if (input.type === "radio") {
      input.checked = input.value === values[input.name];
      continue;
    }
    const stops = stopsOf(input);
    input.valueAsNumber = stops.findIndex(([text]) => text === values[input.name]);
    input.ariaValueText = stops[input.valueAsNumber][1];
    input.nextElementSibling?.replaceChildren(input.ariaValueText);
  }
}
