// The page around the player: the parts that screen.py lists, and a card for progress and complaints.
import { mountControls } from "../player/controls.js";
import { make, setChildren, setText } from "../player/dom.js";
import { withFormulas } from "./formulas.js";

/**
 * @typedef {object} Screen
 * @property {string} link @property {number} moves @property {number} restarts
 * @property {Record<string, Control[]>} parts
 * @property {{title: string, paragraphs: string[][], unrestricted: string} | null} homework
 * @property {import("../lessons/web/homework.js").Offer & {caution: string}} offer
 * @property {{notice: string} | null} upload
 */

const BEFORE_A_LINK = "Your browser calculates this run. The first visit takes longest.";

/** @param {string} key @param {Node[]} children */
const box = (key, ...children) => make("div", { class: `st-key-${key}` }, ...children);

/** @param {ControlHost} host @param {string} runtime its address */
export function makeScreen(host, runtime) {
  const places = Object.fromEntries(["top", "actions", "side", "settings", "views", "toolbar", "blank", "notice"].map((key) => [key, box(key)]));
  const lists = Object.entries(places).map(([key, place]) => ({ key, list: mountControls(place, host) }));
  const [words, unrestricted, room] = [make("div"), make("a", { target: "_blank" }, "Open with every control"), make("div", { class: "site-room" })];
  const [task, bar] = [make("span"), make("progress", { "aria-label": "Progress" })];
  const cancel = make("button", { type: "button", class: "control control-button" }, "Cancel");
  const [working, complaint] = [make("div", { class: "site-progress", hidden: "" }, task, bar, cancel), make("p", { role: "alert" })];
  const stage = box("stage", places.views, places.toolbar, room, places.blank);
  const element = box("page", places.top, places.side, box("homework", words, places.settings, unrestricted), stage);
  places.top.append(places.actions);
  places.notice.setAttribute("role", "status");
  const welcome = make("hgroup", { class: "site-welcome" }, make("h1", {}, "Playground"), make("p", {}, BEFORE_A_LINK));
  element.append(make("div", { class: "site-cards" }, welcome, complaint, places.notice, working));
  cancel.addEventListener("click", () => host.send({ type: "cancel" }));

  return {
    element,
    room,

    /** @param {Screen} screen */
    show({ parts, homework }) {
      element.dataset.page = homework ? "homework" : "playground";
      for (const { key, list } of lists) {
        list.show(parts[key] ?? []);
        if (key !== "notice") places[key].hidden = !parts[key]?.length; // a status is announced only if it was there
      }
      stage.toggleAttribute("data-under-tools", !places.toolbar.hidden);
      setChildren(words, homework ? [make("h1", {}, homework.title), ...homework.paragraphs.map((pieces) => withFormulas(pieces, runtime))] : []);
      unrestricted.href = `?${homework?.unrestricted ?? ""}`;
      document.title = homework?.title ?? "Playground";
    },

    /** @param {string} doing empty when nothing is @param {number} share @param {boolean} canCancel */
    progress(doing, share = 0, canCancel = false) {
      setText(task, doing);
      [working.hidden, cancel.hidden, bar.value] = [!doing, !canCancel, share];
    },

    /** @param {string} text */
    complain: (text) => setText(complaint, text),
  };
}

/** The controls as they may be after an event that Python has yet to hear. @param {Control[]} controls @param {PlayerEvent} event @returns {Control[]} */
export function foreseen(controls, event) {
  return controls.map((control) => {
    const isSender = "value" in event && control.event.type === event.type && control.event.name === event.name;
    return { ...control, value: isSender ? event.value : control.value, children: foreseen(control.children, event) };
  });
}
