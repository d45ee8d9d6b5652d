// The controls that open over the page: a menu of actions, and a gallery of cards.
import { make, setText } from "./dom.js";

const GAP = 6; // pixels between a sheet and its button, or the window's edge

/** A button, and the sheet that it opens. A press of any button in the sheet closes it. */
export function makePopup() {
  const opener = make("button", { type: "button", class: "control-button control-opener" });
  const sheet = make("div", { class: "control-sheet", popover: "" });
  opener.popoverTargetElement = sheet;
  sheet.addEventListener("click", ({ target }) => target instanceof Element && target.closest("button") && sheet.hidePopover());
  sheet.addEventListener("beforetoggle", () => requestAnimationFrame(() => {
    const [{ left, bottom }, { clientWidth, clientHeight }] = [opener.getBoundingClientRect(), document.documentElement];
    sheet.style.left = `${Math.max(GAP, Math.min(left, clientWidth - sheet.offsetWidth - GAP))}px`;
    sheet.style.top = `${Math.max(GAP, Math.min(bottom + GAP, clientHeight - sheet.offsetHeight - GAP))}px`;
  }));
  return {
    element: make("div", { class: "control" }, opener, sheet),
    sheet,

    /** @param {Control} control @param {boolean} isChosen whether the present choice is in the sheet */
    showOpener({ label, help, disabled }, isChosen) {
      setText(opener, label);
      Object.assign(opener, { title: help, disabled });
      opener.toggleAttribute("data-chosen", isChosen);
    },
  };
}

/** Keeps `parent` filled with a button for each option, with its note. @param {HTMLElement} parent @param {ControlHost} host */
function entries(parent, { send, thumbnail }) {
  let drawn = "";
  return (/** @type {Control} */ { kind, options, notes, value, event }) => {
    if (drawn !== (drawn = JSON.stringify([options, notes]))) {
      parent.querySelectorAll("button").forEach((entry) => entry.remove());
      for (const [option, label] of options) {
        const src = kind === "cards" && thumbnail?.(option);
        const words = make("span", {}, make("b", {}, label), " ", make("small", {}, notes[option] ?? ""));
        const entry = make("button", { type: "button", class: "control-entry", "aria-label": label, "aria-description": notes[option] ?? "" }, ...(src ? [make("img", { src, alt: "", loading: "lazy" })] : []), words);
        parent.append(Object.assign(entry, { value: option, onclick: () => send({ ...event, value: option }) }));
      }
    }
    parent.querySelectorAll("button").forEach((entry) => (entry.ariaCurrent = String(entry.value === value)));
  };
}

/** @param {ControlHost} host @returns {ControlView} */
export function actions(host) {
  const { element, sheet, showOpener } = makePopup();
  const fill = entries(sheet, host);
  return {
    element,
    show(control) {
      showOpener(control, control.options.some(([option]) => option === control.value));
      fill(control);
    },
  };
}

/** @param {ControlHost} host @returns {ControlView} */
export function cards(host) {
  const title = make("h3");
  const element = make("div", { class: "control" }, title);
  const fill = entries(element, host);
  return {
    element,
    show(control) {
      setText(title, control.label);
      fill(control);
    },
  };
}
