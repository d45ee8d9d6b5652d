// The line beneath the panels: how the run ended, and its notes, which open over the panels.
import { make, setText } from "./dom.js";

export function makeVerdict() {
  const sentence = make("p", { role: "status", tabindex: "0" });
  const count = make("summary");
  const list = make("ul", { tabindex: "0" });
  const notes = make("details", { hidden: "" }, count, list);
  const element = make("div", { class: "player-verdict" }, sentence, notes);
  notes.addEventListener("keydown", (event) => {
    if (event.key === "Escape") notes.open = false;
  });
  return {
    element,

    /** @param {Scene} scene */
    show(scene) {
      setText(sentence, scene.verdict);
      element.toggleAttribute("data-warning", scene.warning);
      notes.open &&= list.textContent === scene.notes.join("");
      notes.hidden = scene.notes.length === 0;
      setText(count, scene.notes.length === 1 ? "1 note" : `${scene.notes.length} notes`);
      list.replaceChildren(...scene.notes.map((note) => make("li", {}, note)));
    },
  };
}
