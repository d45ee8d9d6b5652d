// Hosts the player in Streamlit, which calls the default export again whenever the data changes.

/** @param {"script" | "link"} tag @param {object} properties */
function load(tag, properties) {
  return new Promise((onload, onerror) => {
    document.head.append(Object.assign(document.createElement(tag), properties, { onload, onerror }));
  });
}

function appState() {
  return /** @type {HTMLElement} */ (document.querySelector(".stApp")).dataset;
}

/** @param {any} host */
function showNextLink(host) {
  const link = host.nextLink;
  if (link === undefined) return;
  host.nextLink = undefined;
  // Moving a slider shouldn't fill the history, but the Back button should retrace a lesson's steps.
  const [from, to] = [location.search, link].map((query) => new URLSearchParams(query));
  const turnsPage = from.has("lesson") && to.has("lesson") && (from.get("lesson") !== to.get("lesson") || (from.get("step") ?? "1") !== (to.get("step") ?? "1"));
  history[turnsPage ? "pushState" : "replaceState"](history.state, "", location.pathname + (link && `?${link}`) + location.hash);
  // Streamlit sends the server its own copy of the query. Its public ways of updating that copy add a
  // history entry or rerun the page, so this reaches its root component through React.
  let fiber = host[Object.keys(host).find((key) => key.startsWith("__reactFiber")) ?? ""];
  while (fiber && !fiber.stateNode?.syncQueryParams) fiber = fiber.return;
  if (fiber && fiber.stateNode.state.queryParams !== link) fiber.stateNode.syncQueryParams(link);
}

/** An event restarts the script, so a mere repeat waits until that has finished. @param {PlayerEvent} event */
function canTake(event) {
  const { testConnectionState = "CONNECTED", testScriptState } = appState();
  return testConnectionState === "CONNECTED" && !(event.isRepeat && testScriptState === "running");
}

/** Follows Streamlit's talk with the server, until the result is called. @param {any} host */
function watchServer(host) {
  const app = /** @type {HTMLElement} */ (document.querySelector(".stApp"));
  const watcher = new MutationObserver((changes) => {
    showNextLink(host);
    const isConnected = app.dataset.testConnectionState === "CONNECTED";
    host.player?.then((/** @type {any} */ player) => player.wait(isConnected && app.dataset.testScriptState !== "notRunning"));
    // A restarted server knows no widgets until it has run the page, and would miss the first change.
    if (isConnected && changes.some(({ attributeName }) => attributeName === "data-test-connection-state")) host.report({ type: "reconnected" });
  });
  watcher.observe(app, { attributeFilter: ["data-test-connection-state", "data-test-script-state"] });
  const forgetLink = () => (host.nextLink = undefined); // or it would undo a quick press of Back
  addEventListener("popstate", forgetLink, true);
  return () => {
    watcher.disconnect();
    removeEventListener("popstate", forgetLink, true);
  };
}

/** @param {{data: Uint8Array, parentElement: any, setTriggerValue: (name: string, value: unknown) => void}} component */
export default function ({ data, parentElement: host, setTriggerValue }) {
  const page = /** @type {any} */ (window);
  const newline = data.indexOf(10);
  const { link, scripts, css, sheet, underTools } = JSON.parse(new TextDecoder().decode(data.subarray(0, newline)));
  page.playerAssets ??= Promise.all([
    load("link", { rel: "stylesheet", href: css }),
    ...scripts.map((/** @type {string} */ src) => load("script", { src })),
  ]);
  const room = host.querySelector(".player-room");
  room.toggleAttribute("data-under-tools", underTools);
  host.report = (/** @type {PlayerEvent} */ event) => canTake(event) && setTriggerValue("event", event);
  host.player ??= page.playerAssets.then(() => page.Playground.mountPlayer(room, { onEvent: (/** @type {PlayerEvent} */ event) => host.report(event) }));
  host.player.then((/** @type {any} */ player) => player.show(data.subarray(newline + 1), sheet ?? undefined));
  host.stopWatching ??= watchServer(host);
  if (page.playerLink !== link) host.nextLink = link; // a player on its way out is called again, with its old link
  page.playerLink = link;
  // A new address makes Streamlit draw again, so it waits until the picture has had its head start.
  // A drawing's can't wait: the link is what keeps it.
  if (sheet || appState().testScriptState !== "running") showNextLink(host);
  return () => {
    host.stopWatching?.();
    host.player?.then((/** @type {any} */ player) => player.destroy());
    host.player = host.stopWatching = undefined;
  };
}
