// A cell's output: the controls, above the player.
import { mountControls } from "../player/controls.js";
import { make, setText } from "../player/dom.js";
import { mountPlayer } from "../player/player.js";
import { keepKeysIn } from "./shortcuts.js";

/** @typedef {{controls: Control[], notice: Control[], refusal: string, restarts: number, sheet?: Sheet | null}} Screen */

/** @param {HTMLElement} host @param {ControlHost["send"]} send */
export default function (host, send) {
  const [bar, messages, room] = [make("div"), make("div", { class: "playground-notice", role: "status" }), make("div")];
  const refusal = make("p", { class: "control playground-refusal", role: "alert" });
  const root = make("div", { class: "playground-cell", "data-player-keys": "inside" }, bar, messages, refusal, room);
  const removed = new AbortController();
  host.append(root);
  const player = mountPlayer(room, { onEvent: send });
  let [isHeld, restarts] = [false, Infinity];
  /** @type {ControlHost} */
  const kernel = {
    send: (event) => send({ ...event, hurried: isHeld }),
    async hold(held) {
      isHeld = held;
      if (!held) await send({ type: "release" });
      player.hold(isHeld);
    },
  };
  const [controls, notice] = [bar, messages].map((place) => mountControls(place, kernel));
  keepKeysIn(root, removed.signal);

  return {
    /** @param {Screen} screen @param {Uint8Array} [scene] */
    async show(screen, scene) {
      controls.show(screen.controls);
      notice.show(screen.notice);
      setText(refusal, screen.refusal);
      room.hidden = !scene;
      if (scene) await player.show(scene, screen.sheet ?? undefined);
      if (screen.restarts > restarts) player.unpause();
      restarts = screen.restarts;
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
