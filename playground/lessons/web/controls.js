// A step's sliders and buttons, read and set by the text that each value has in a link.

/** @param {HTMLInputElement} slider @returns {[string, string][]} each stop's text in a link and on screen */
function stopsOf(slider) {
  return JSON.parse(slider.dataset.stops ?? "[]");
}

/** @param {Element} root @returns {HTMLInputElement[]} */
function inputsOf(root) {
  return [...root.querySelectorAll("input")].filter((input) => input.form);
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
