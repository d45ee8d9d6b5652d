// The workspace's list of controls, as HTML. It draws them and passes on their events, and knows no host.
import { make, setText } from "./dom.js";
import { INPUTS } from "./inputs.js";
import { makeSlider } from "./slider.js";

/** @type {Record<string, (host: ControlHost) => ControlView>} by kind */
export const KINDS = { ...INPUTS, slider: makeSlider, range: makeSlider, group, fold, note };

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
        view.show(control);
      }
      for (const [id, view] of before) if (!views.has(id)) view.element.remove();
      [...views.values()].forEach((view, i) => {
        if (element.children[i] !== view.element) element.insertBefore(view.element, element.children[i] ?? null);
      });
    },
  };
}

/** @param {ControlHost} host @returns {ControlView} */
function group(host) {
  const element = make("div", { class: "control control-group" });
  const inner = mountControls(element, host);
  return { element, show: ({ children }) => inner.show(children) };
}

/** @param {ControlHost} host @returns {ControlView} */
function fold(host) {
  const summary = make("summary");
  const element = make("details", { class: "control control-fold" }, summary);
  const inner = mountControls(element, host);
  return {
    element,
    show({ label, children }) {
      setText(summary, label);
      element.hidden = children.length === 0;
      inner.show(children);
    },
  };
}

/** @returns {ControlView} */
function note() {
  const element = make("p", { class: "control control-note" });
  return { element, show: ({ label }) => setText(element, label) };
}
