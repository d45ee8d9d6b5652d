// The controls that open over the page: a menu of actions, and a gallery of cards.
import { make, setText } from "./dom.js";
import { clamp } from "./places.js";

const GAP = 6; // pixels between a sheet and its button, or the window's edge

/**
 * A kind of control that is a button, and the sheet that it opens. A press of any button in the sheet closes it.
 * @param {string} look the sheet's classes @param {Filling} filling
 * @param {(control: Control) => boolean} holdsChoice @returns {(host: ControlHost) => ControlView}
 */
export function popup(look, filling, holdsChoice) {
  return (host) => {
    const opener = make("button", { type: "button", class: "control-button control-opener" });
    const sheet = make("div", { class: look, popover: "" });
    const fill = filling(sheet, host);
    opener.popoverTargetElement = sheet;
    sheet.addEventListener("click", ({ target }) => target instanceof Element && target.closest("button") && sheet.hidePopover());
    sheet.addEventListener("beforetoggle", () => requestAnimationFrame(() => {
      const [{ left, bottom }, { clientWidth, clientHeight }] = [opener.getBoundingClientRect(), document.documentElement];
      sheet.style.left = `${clamp(left, GAP, clientWidth - sheet.offsetWidth - GAP)}px`;
      sheet.style.top = `${clamp(bottom + GAP, GAP, clientHeight - sheet.offsetHeight - GAP)}px`;
    }));
    return {
      element: make("div", { class: "control" }, opener, sheet),
      show(control) {
        setText(opener, control.label);
        Object.assign(opener, { title: control.help, disabled: control.disabled });
        opener.toggleAttribute("data-chosen", holdsChoice(control));
        fill(control);
      },
    };
  };
}

/** A button for each option, with its note. @type {Filling} */
export function entries(parent, { send, thumbnail }) {
  let drawn = "";
  return ({ kind, options, notes, value, event }) => {
    if (drawn !== (drawn = JSON.stringify([options, notes]))) {
      parent.querySelectorAll("button").forEach((entry) => entry.remove());
      for (const [option, label] of options) {
        const src = kind === "cards" && thumbnail?.(option);
        const words = make("span", {}, make("b", {}, label), " ", make("small", {}, notes[option] ?? ""));
        const entry = make("button", { type: "button", class: "control-entry" }, ...(src ? [make("img", { src, alt: "", loading: "lazy" })] : []), words);
        parent.append(Object.assign(entry, { value: option, onclick: () => send({ ...event, value: option }) }));
      }
    }
    parent.querySelectorAll("button").forEach((entry) => (entry.ariaCurrent = String(entry.value === value)));
  };
}
