// A cell's output: the controls, above the player.
import { mountControls } from "../player/controls.js";
import { make, setText } from "../player/dom.js";
import { mountPlayer } from "../player/player.js";

/** @typedef {{controls: Control[], notice: Control[], refusal: string, sheet?: Sheet | null}} Screen */

/** @param {HTMLElement} host @param {ControlHost["send"]} [send] without it, the player only plays */
export default function (host, send) {
  const [top, bottom, room] = [make("div"), make("div", { class: "playground-notice", role: "status" }), make("div")];
  const refusal = make("p", { class: "control playground-refusal", role: "alert" });
  const root = make("div", { class: "playground-cell", "data-player-keys": "inside" }, top, refusal, room, bottom);
  const removed = new AbortController();
  host.append(root);
  const player = mountPlayer(room, { onEvent: send });
  const [controls, notice] = [top, bottom].map((place) => send && mountControls(place, { send, hold: player.hold }));
  room.querySelector(".player")?.setAttribute("tabindex", "-1"); // a click anywhere gives it the keys

  // Jupyter would take R as "make this cell raw". Only keys such as Shift+Enter and Ctrl+S are left to it.
  addEventListener("keydown", ({ key, ctrlKey, metaKey, shiftKey }) => {
    root.toggleAttribute("data-lm-suppress-shortcuts", key === "Enter" ? !(ctrlKey || metaKey || shiftKey) : !(key === "s" && (ctrlKey || metaKey)));
  }, { capture: true, signal: removed.signal });

  return {
    /** @param {Screen} screen @param {Uint8Array} [scene] */
    async show(screen, scene) {
      controls?.show(screen.controls);
      notice?.show(screen.notice);
      setText(refusal, screen.refusal);
      room.hidden = !scene;
      if (scene) await player.show(scene, screen.sheet ?? undefined);
    },

    /** @param {string} error */
    fail(error) {
      setText(refusal, error);
      room.hidden = true;
    },

    destroy() {
      removed.abort();
      player.destroy();
      root.remove();
    },
  };
}
