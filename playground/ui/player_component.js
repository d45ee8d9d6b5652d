// Hosts the player in Streamlit.
import { loadOnce } from "../player/dom.js";
import { isConnected, isRunning, watchServer } from "./internals.js";
import { Navigation } from "./navigation.js";
import { answered, line, sendDrag } from "./wire.js";

/** @param {any} host */
function removePlayer(host) {
  host.player?.then((/** @type {any} */ player) => player.destroy());
  host.player = undefined;
}

/** A view's controls may take more than one row, and a slider among them arrives late. */
function fitUnderTools() {
  const tools = isRunning() ? null : document.querySelector(".st-key-toolbar");
  if (!tools) return;
  toolsWatcher.observe(tools);
  /** @type {HTMLElement | null} */ (document.querySelector(".player-room"))?.style.setProperty("--tools", `${tools.clientHeight}px`);
}
const toolsWatcher = new ResizeObserver(() => requestAnimationFrame(fitUnderTools));

const page = /** @type {any} */ (window);
const navigation = new Navigation();
line.showAddress = () => navigation.flush();

/** An event restarts the script, so a mere repeat waits until that has finished. @param {PlayerEvent} event */
function onEvent({ isRepeat, ...event }) {
  return event.type === "drag" ? sendDrag(event) : !(isRepeat && isRunning()) && line.toPage(event);
}

/** @param {Uint8Array} data @returns {[string, Uint8Array]} the header as JSON, and the packed scene */
function split(data) {
  const newline = data.indexOf(10);
  return [new TextDecoder().decode(data.subarray(0, newline)), data.subarray(newline + 1)];
}

/** @param {{data: Uint8Array, parentElement: any}} component */
export function player({ data, parentElement: host }) {
  const [json, payload] = split(data);
  // Streamlit may call this again with what it last sent, when moves have brought newer pictures.
  if (json !== host.sent || !host.player) show(host, JSON.parse(json), payload);
  host.sent = json;
  host.stopWatching ??= watchServer((hasReconnected) => {
    // A restarted server knows no widgets until it has run the page, and would miss the first change.
    if (hasReconnected) line.toPage({ type: "reconnected" });
    host.answer();
    fitUnderTools();
    if (!line.isHeld) navigation.flush();
    host.player?.then((/** @type {any} */ player) => player.wait(isConnected() && isRunning()));
  });
  return () => {
    host.stopWatching?.();
    host.stopWatching = undefined;
    toolsWatcher.disconnect();
    removePlayer(host);
  };
}

/** The page may have sent a newer picture meanwhile. @param {any} host @param {Uint8Array} answer */
function showAnswer(host, answer) {
  const [json, payload] = split(answer);
  const header = JSON.parse(json);
  if (header.linkTime < navigation.linkTime || header.ticket < host.ticket) return {};
  if (!host.stopWatching) return undefined;
  show(host, header, payload);
  return header;
}

/** @param {any} host @param {any} header see tab.py @param {Uint8Array} payload */
function show(host, { key, link, linkTime, moves, restarts, ticket, isPageBehind, assets, sheet, underTools }, payload) {
  const loaded = loadOnce(...assets);
  const room = host.querySelector(".player-room");
  room.toggleAttribute("data-under-tools", underTools);
  room.hidden = !payload.length;
  line.ticket = Math.max(line.ticket, ticket);
  /** @type {Promise<unknown> | undefined} */
  let shown;
  if (payload.length) {
    host.player ??= loaded.then(() => page.Playground.mountPlayer(room, { onEvent }));
    shown = host.player.then((/** @type {any} */ player) => player.show(payload, sheet ?? undefined));
  } else {
    removePlayer(host);
  }
  if (restarts > host.restarts) shown?.then(() => host.player).then((player) => player?.unpause());
  Object.assign(host, { restarts, ticket });
  const toPlayer = (/** @type {Uint8Array} */ answer) => showAnswer(host, answer);
  if (linkTime >= navigation.linkTime) Object.assign(line, { key, toPlayer, player: host.player, shown, isPageBehind });
  // The next move leaves while this picture is being drawn. It waits for the script's end, or it would stop it.
  host.answer = () => isRunning() || answered(ticket);
  host.answer();
  fitUnderTools();
  navigation.hear(link, linkTime, moves);
  // A new address makes Streamlit draw again, so it waits until the picture has had its head start.
  // A drawing's can't wait: the link is what keeps it.
  if (sheet || !(isRunning() || line.isHeld)) navigation.flush();
}
