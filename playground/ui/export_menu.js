// Asks for the Export menu's files one at a time, each of the frame and theme that were on screen at its press.
// A file comes in parts over this tab's own connection, so it has no address for another browser to fetch.
import { save } from "../player/dom.js";

/** @param {{data: Uint8Array, parentElement: any, setStateValue: (name: string, value: unknown) => void}} component */
export function exporter({ data, parentElement: host, setStateValue }) {
  /** @type {{id: number, part: number, [detail: string]: unknown}[]} */
  const presses = (host.presses ??= []);
  const ask = () => setStateValue("press", presses.length ? { ...presses[0] } : null);
  const newline = data.indexOf(10);
  const { id, part, parts, name, type } = JSON.parse(new TextDecoder().decode(data.subarray(0, newline)));
  if (presses.length && presses[0].id === id && presses[0].part === part) {
    host.parts = [...(part ? host.parts : []), data.slice(newline + 1)];
    if (++presses[0].part >= parts) {
      if (parts) save(name, new Blob(host.parts, { type }));
      presses.shift();
      host.parts = [];
    }
    ask();
  }

  /** @param {MouseEvent} event */
  function onPress(event) {
    const entry = /** @type {Element} */ (event.target).closest("button")?.closest("[class*=st-key-download-]");
    if (!entry) return;
    event.stopPropagation();
    const { frame, viewpoint = "" } = /** @type {HTMLElement | null} */ (document.querySelector("[data-testid=player]"))?.dataset ?? {};
    const format = entry.className.match(/st-key-download-(\S+)/)?.[1];
    const dark = getComputedStyle(host).colorScheme === "dark"; // the menu is outside the app, and has no colour scheme
    if (presses.push({ id: Math.random(), part: 0, format, frame: frame ? Number(frame) : null, dark, viewpoint }) === 1) ask();
  }

  host.listening?.abort();
  host.listening = new AbortController();
  document.addEventListener("click", onPress, { capture: true, signal: host.listening.signal });
  return () => host.listening.abort();
}
