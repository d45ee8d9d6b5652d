// The bar beneath the panels: the frame's status or the run's verdict, advice, and notes that open over the panels.
import { make, reserveRoom, setText } from "./dom.js";
import { itemAt } from "./frames.js";

/** @param {(event: PlayerEvent) => void} [report] without it nobody could follow advice, so there is no button */
export function makeVerdict(report) {
  const status = make("span", { "data-testid": "status" });
  const announced = make("span", { role: "status" }); // a screen reader hears the verdict, not every frame
  const room = make("p", {}, status, announced);
  const advice = make("p", { class: "player-advice" });
  const button = make("button", { type: "button", hidden: "" });
  const count = make("summary");
  const list = make("ul", { tabindex: "0" });
  const notes = make("details", { hidden: "" }, count, list);
  const element = make("div", { class: "player-verdict" }, make("div", {}, room, advice), button, notes);
  /** @type {Scene | undefined} */
  let shown;
  button.addEventListener("click", () => report?.({ type: "change", settings: shown?.advice?.settings }));
  notes.addEventListener("keydown", (event) => {
    if (event.key === "Escape") notes.open = false;
  });
  return {
    element,

    /** @param {Scene} scene */
    show(scene) {
      shown = scene;
      reserveRoom(room, [...scene.status, scene.verdict]);
      setText(advice, scene.advice?.sentence ?? "");
      setText(button, scene.advice?.button ?? "");
      button.hidden = !(report && scene.advice?.button);
      notes.open &&= list.textContent === scene.notes.join("");
      notes.hidden = scene.notes.length === 0;
      setText(count, scene.notes.length === 1 ? "1 note" : `${scene.notes.length} notes`);
      list.replaceChildren(...scene.notes.map((note) => make("li", {}, note)));
    },

    /** @param {number} frame */
    draw(frame) {
      if (!shown) return;
      const isDue = !shown.status.length || frame >= shown.timeline.positions.data.length - 1;
      setText(status, isDue ? "" : itemAt(shown.status, frame));
      setText(announced, isDue ? shown.verdict : "");
      element.toggleAttribute("data-warning", isDue && shown.warning);
    },
  };
}
