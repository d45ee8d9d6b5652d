// All that our scripts use of Streamlit's page beyond its public interface. internals.py is the server's.
// Each hook has a test in tests/browser/test_internals.py that fails if an upgrade moves it.

const app = () => /** @type {HTMLElement} */ (document.querySelector(".stApp"));

export const isConnected = () => app().dataset.testConnectionState === "CONNECTED";

export const isRunning = () => app().dataset.testScriptState !== "notRunning";

/** The page then looks as it does while it runs. @param {boolean} isWaiting */
export const showWaiting = (isWaiting) => app().toggleAttribute("data-waiting", isWaiting);

/** Calls `listener` when either of those may have changed, until the result is called. @param {(hasReconnected: boolean) => void} listener */
export function watchServer(listener) {
  const watcher = new MutationObserver((changes) => listener(isConnected() && changes.some((change) => change.attributeName === "data-test-connection-state")));
  watcher.observe(app(), { attributeFilter: ["data-test-connection-state", "data-test-script-state"] });
  return () => watcher.disconnect();
}

/**
 * Streamlit sends the server its own copy of the query. Its public ways of updating that copy add a history entry
 * or rerun the page, so this reaches its root component through React.
 * @param {string} query
 */
export function syncQuery(query) {
  const root = /** @type {any} */ (app());
  let fiber = root[Object.keys(root).find((key) => key.startsWith("__reactFiber")) ?? ""];
  while (fiber && !fiber.stateNode?.syncQueryParams) fiber = fiber.return;
  fiber.stateNode.syncQueryParams(query);
}
