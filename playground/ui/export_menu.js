// A press on a download button waits while the server makes the file, of the frame and the theme on screen.
// When the server answers with the press's id, the press is repeated.

/** @param {{data: unknown, parentElement: any, setTriggerValue: (name: string, value: unknown) => void}} component */
export default function ({ data: answered, parentElement: host, setTriggerValue }) {
  host.listening?.abort();
  if (host.waiting && host.waiting.id === answered) {
    host.waiting.button.click();
    host.waiting = undefined;
  }

  /** @param {MouseEvent} event */
  function hold(event) {
    const button = /** @type {Element} */ (event.target).closest(".st-key-export-menu .stDownloadButton button");
    if (!button) return;
    event.stopPropagation();
    host.waiting = { id: Date.now(), button };
    const format = button.closest(".stElementContainer")?.className.match(/st-key-download-(\S+)/)?.[1];
    const frame = /** @type {HTMLElement | null} */ (document.querySelector("[data-testid=player]"))?.dataset.frame;
    const dark = getComputedStyle(/** @type {Element} */ (document.querySelector(".stApp"))).colorScheme === "dark";
    setTriggerValue("press", { id: host.waiting.id, format, frame: frame ? Number(frame) : null, dark });
  }

  host.listening = new AbortController();
  document.addEventListener("click", hold, { capture: true, signal: host.listening.signal });
  return () => host.listening.abort();
}
