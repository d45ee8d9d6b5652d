// Hosts the player in Streamlit, which calls the default export again whenever the data changes.
import { isConnected, isRunning, watchServer } from "./internals.js";
import { Navigation } from "./navigation.js";

/** @param {"script" | "link"} tag @param {object} properties */
function load(tag, properties) {
  return new Promise((onload, onerror) => {
    document.head.append(Object.assign(document.createElement(tag), properties, { onload, onerror }));
  });
}

/** @param {any} host */
function removePlayer(host) {
  host.player?.then((/** @type {any} */ player) => player.destroy());
  host.player = undefined;
}

/** @param {{data: Uint8Array, parentElement: any, setTriggerValue: (name: string, value: unknown) => void}} component */
export default function ({ data, parentElement: host, setTriggerValue }) {
  const page = /** @type {any} */ (window);
  const newline = data.indexOf(10);
  const { link, moves, scripts, css, sheet, underTools } = JSON.parse(new TextDecoder().decode(data.subarray(0, newline)));
  const payload = data.subarray(newline + 1);
  page.playerAssets ??= Promise.all([
    load("link", { rel: "stylesheet", href: css }),
    ...scripts.map((/** @type {string} */ src) => load("script", { src })),
  ]);
  const room = host.querySelector(".player-room");
  room.toggleAttribute("data-under-tools", underTools);
  room.hidden = !payload.length;
  // An event restarts the script, so a mere repeat waits until that has finished.
  host.report = (/** @type {PlayerEvent} */ { isRepeat, ...event }) => isConnected() && !(isRepeat && isRunning()) && setTriggerValue("event", event);
  if (payload.length) {
    host.player ??= page.playerAssets.then(() => page.Playground.mountPlayer(room, { onEvent: (/** @type {PlayerEvent} */ event) => host.report(event) }));
    host.player.then((/** @type {any} */ player) => player.show(payload, sheet ?? undefined));
  } else {
    removePlayer(host);
  }

  /** @type {Navigation} */
  const navigation = (page.playerNavigation ??= new Navigation());
  // A player on its way out is called again, with its old link.
  if (host.link !== link) navigation.hear(link, moves, (event) => host.report(event));
  host.link = link;
  // A new address makes Streamlit draw again, so it waits until the picture has had its head start.
  // A drawing's can't wait: the link is what keeps it.
  if (sheet || !isRunning()) navigation.flush();
  host.stopWatching ??= watchServer((hasReconnected) => {
    // A restarted server knows no widgets until it has run the page, and would miss the first change.
    if (hasReconnected) host.report({ type: "reconnected" });
    navigation.flush();
    host.player?.then((/** @type {any} */ player) => player.wait(isConnected() && isRunning()));
  });
  return () => {
    host.stopWatching?.();
    host.stopWatching = undefined;
    removePlayer(host);
  };
}
