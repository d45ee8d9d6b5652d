// Playback never talks to the server, so a press on a picture's button waits while the server is told the
// frame and the theme on screen. When the server answers with the press's id, the press is repeated.

const PICTURE_BUTTONS = ":is(.st-key-export-png, .st-key-export-gif) button";

/** @param {{data: unknown, parentElement: any, setStateValue: (name: string, value: unknown) => void}} component */
export default function ({ data: answered, parentElement: host, setStateValue }) {
  host.listening?.abort();
  if (host.waiting && host.waiting.id === answered) {
    host.waiting.button.click();
    host.waiting = undefined;
  }

  /** @param {MouseEvent} event */
  function hold(event) {
    const button = /** @type {Element} */ (event.target).closest(PICTURE_BUTTONS);
    const player = /** @type {HTMLElement | null} */ (document.querySelector("[data-testid=player][data-frame]"));
    if (!button || !player) return;
    event.stopPropagation();
    host.waiting = { id: Date.now(), button };
    const dark = getComputedStyle(player).colorScheme === "dark";
    setStateValue("press", { id: host.waiting.id, frame: Number(player.dataset.frame), dark });
  }

  host.listening = new AbortController();
  document.addEventListener("click", hold, { capture: true, signal: host.listening.signal });
  return () => host.listening.abort();
}
