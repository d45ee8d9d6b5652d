// The controls that send an event for each use: buttons, choices and boxes to type in.
import { make, setChildren, setText } from "./dom.js";

/** @type {Record<string, (host: ControlHost) => ControlView>} by kind */
export const INPUTS = { button, tiles: choices, pills: choices, segments: choices, toggles: choices, menu, combo: box, number: box, text: box };

let lists = 0;

/** @param {ControlHost} host @returns {ControlView} */
function button({ send }) {
  const element = make("button", { type: "button", class: "control control-button" });
  return {
    element,
    show({ label, help, disabled, primary, event }) {
      setText(element, label);
      Object.assign(element, { title: help, disabled, onclick: () => send(event) });
      element.toggleAttribute("data-primary", primary);
    },
  };
}

/** A button for each option. @param {ControlHost} host @returns {ControlView} */
function choices({ send, thumbnail }) {
  const [name, row] = [make("div", { class: "control-name" }), make("div", { class: "control-options" })];
  const element = make("div", { class: "control", role: "group" }, name, row);
  let drawn = "";
  return {
    element,
    show({ kind, label, help, options, value, disabled, event }) {
      setText(name, label);
      Object.assign(element, { ariaLabel: label, title: help });
      row.dataset.kind = kind;
      if (drawn !== (drawn = JSON.stringify(options))) {
        row.replaceChildren(...options.map(([option, text]) => {
          const src = kind === "tiles" && thumbnail?.(option);
          return make("button", { type: "button" }, ...(src ? [make("img", { src, alt: "" })] : []), text);
        }));
      }
      /** @type {string[]} */
      let chosen = [value].flat();
      row.querySelectorAll("button").forEach((each, i) => {
        const [option] = options[i];
        Object.assign(each, { disabled, ariaPressed: String(chosen.includes(option)) });
        each.onclick = () => {
          chosen = chosen.includes(option) ? chosen.filter((other) => other !== option) : [...chosen, option];
          send({ ...event, value: kind === "toggles" ? chosen : option });
        };
      });
    },
  };
}

/** With no value, it shows a first line that cannot be picked. @param {ControlHost} host @returns {ControlView} */
function menu({ send }) {
  const select = make("select");
  return named(select, ({ options, value, event }) => {
    const place = options.findIndex(([option]) => option === value);
    const prompt = place < 0 ? [make("option", { disabled: "", hidden: "" }, "Choose…")] : [];
    setChildren(select, [...prompt, ...options.map(([option, text]) => make("option", { value: option }, text))]);
    select.selectedIndex = Math.max(place, 0);
    select.onchange = () => send({ ...event, value: select.value });
  });
}

/** Sends on Enter, or on leaving it. What is being typed is never overwritten. @param {ControlHost} host @returns {ControlView} */
function box({ send }) {
  const list = make("datalist", { id: `control-list-${lists++}` });
  const input = make("input", { autocomplete: "off" });
  let isTyping = false;
  input.addEventListener("input", () => (isTyping = true));
  input.addEventListener("blur", () => (isTyping = false));
  const view = named(input, ({ kind, options, value, span, step, event }) => {
    const isNumber = kind === "number";
    Object.assign(input, { type: isNumber ? "number" : "text" }, isNumber && { min: span?.[0] ?? "", max: span?.[1] ?? "", step: step ?? "any" });
    setChildren(list, options.map(([option]) => make("option", { value: option })));
    if (options.length) input.setAttribute("list", list.id);
    if (!isTyping) input.value = input.defaultValue = String(value ?? "");
    input.onchange = () => {
      isTyping = false;
      if (input.value === "") input.value = input.defaultValue;
      else send({ ...event, value: isNumber ? input.valueAsNumber : input.value });
    };
  });
  view.element.append(list);
  return view;
}

/** A field under its name. @param {HTMLInputElement | HTMLSelectElement} field @param {ControlView["show"]} fill @returns {ControlView} */
function named(field, fill) {
  const name = make("span", { class: "control-name" });
  const element = make("label", { class: "control control-field" }, name, field);
  return {
    element,
    show(control) {
      setText(name, control.label);
      Object.assign(field, { ariaLabel: control.label, disabled: control.disabled });
      element.title = control.help;
      fill(control);
    },
  };
}
