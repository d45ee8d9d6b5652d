// The workspace's list of controls, as HTML. It draws them and passes on their events, and knows no host.
import { make, setText } from "./dom.js";
import { INPUTS } from "./inputs.js";
import { entries, popup } from "./popups.js";
import { makeSlider } from "./slider.js";

const group = holder("div", "control control-group", children);
const section = holder("section", "control", children, "h2");
const fold = holder("details", "control control-fold", children, "summary");
const cards = holder("div", "control", entries, "h3");
const actions = popup("control-sheet", entries, ({ options, value }) => options.some(([option]) => option === value));
const gallery = popup("control-sheet control-gallery", children, ({ value }) => value !== null);

/** @type {Record<string, (host: ControlHost) => ControlView>} by kind */
const KINDS = { ...INPUTS, slider: makeSlider, range: makeSlider, actions, cards, group, section, gallery, fold, heading, note };

/** A control keeps its element for as long as its key is listed, and so its focus. @param {HTMLElement} parent @param {ControlHost} host */
export function mountControls(parent, host) {
  const element = make("div", { class: "controls" });
  /** @type {Map<string, ControlView>} */
  let views = new Map();
  parent.append(element);
  return {
    /** @param {Control[]} controls */
    show(controls) {
      const before = views;
      views = new Map();
      for (const control of controls) {
        const id = `${control.kind} ${control.key}`;
        const view = before.get(id) ?? KINDS[control.kind](host);
        views.set(id, view);
        view.element.dataset.key = control.key;
        view.element.classList.add(`st-key-${control.key}`); // as in the app, so that layout.css serves both
        view.show(control);
      }
      for (const [id, view] of before) if (!views.has(id)) view.element.remove();
      [...views.values()].forEach((view, i) => {
        if (element.children[i] !== view.element) element.insertBefore(view.element, element.children[i] ?? null);
      });
    },
  };
}

/** @type {Filling} */
function children(parent, host) {
  const inner = mountControls(parent, host);
  return (control) => inner.show(control.children);
}

/**
 * A kind of control that holds others.
 * @param {keyof HTMLElementTagNameMap} tag @param {string} look its classes @param {Filling} filling
 * @param {"h2" | "h3" | "summary"} [titleTag] holds its label @returns {(host: ControlHost) => ControlView}
 */
function holder(tag, look, filling, titleTag) {
  return (host) => {
    const element = make(tag, { class: look });
    const title = titleTag && element.appendChild(make(titleTag));
    const fill = filling(element, host);
    return {
      element,
      show(control) {
        if (title) setText(title, control.label);
        fill(control);
      },
    };
  };
}

/** @returns {ControlView} */
function heading() {
  const [title, about] = [make("h1"), make("p")];
  return {
    element: make("hgroup", { class: "control" }, title, about),
    show({ label, help }) {
      setText(title, label);
      setText(about, help);
    },
  };
}

/** @returns {ControlView} */
function note() {
  const element = make("p", { class: "control control-note page-note" });
  return { element, show: ({ label }) => setText(element, label) };
}
