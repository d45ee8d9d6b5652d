// The widget: it talks to the kernel, and fetches cell.js and Plotly from it once for the whole page.
// Until the kernel answers, and where there is none, the still picture stays.

/** @typedef {{mountCell: typeof import("./cell.js").default, style: string}} Script */

/** @type {Map<string, Promise<Script>>} by version */
const loaded = (/** @type {any} */ (globalThis).playgroundScripts ??= new Map());

/** @param {{style: string, bytes: Uint8Array<ArrayBuffer>}} reply */
async function load({ style, bytes }) {
  const address = URL.createObjectURL(new Blob([bytes], { type: "text/javascript" }));
  const { default: mountCell } = await import(address);
  URL.revokeObjectURL(address);
  return { mountCell, style };
}

/** @param {{model: any, el: HTMLElement}} widget */
function render({ model, el }) {
  /** @type {Map<number, (reply: any) => void>} */
  const waiting = new Map();
  /** @type {ReturnType<typeof import("./cell.js").default> | undefined} */
  let cell;
  let isRemoved = false;
  let giveUpScript = () => {};

  /** @param {object} message @returns {Promise<any>} the reply, once it is on screen */
  function ask(message) {
    const id = Math.random(); // every view of the widget hears every reply
    return new Promise((resolve) => {
      waiting.set(id, resolve);
      model.send({ id, ...message });
    });
  }

  /** @param {any} reply @param {DataView[]} [buffers] */
  async function hear(reply, [view] = []) {
    const bytes = view && new Uint8Array(view.buffer ?? view, view.byteOffset, view.byteLength);
    try {
      if (reply.screen) await cell?.show(reply.screen, bytes);
      if (reply.failure) cell?.fail(reply.failure);
    } finally {
      waiting.get(reply.id)?.({ ...reply, bytes });
      waiting.delete(reply.id);
    }
  }

  /** @param {string} version @returns {Promise<Script>} */
  function script(version) {
    const fetchIt = () =>
      new Promise((resolve, reject) => {
        giveUpScript = reject;
        ask({ wantsScript: true }).then(load).then(resolve, reject);
      }).catch((error) => {
        loaded.delete(version);
        throw error;
      });
    const promise = loaded.get(version) ?? fetchIt();
    loaded.set(version, promise);
    return promise;
  }

  async function start() {
    const { version, screen, bytes } = await ask({});
    // If the widget that was fetching it has gone, this one takes over.
    const found = await script(version).catch(() => (isRemoved ? undefined : script(version)));
    if (!found || isRemoved) return;
    const sheet = document.createElement("style");
    sheet.textContent = `${found.style}\nimg.${model.get("still")} { display: none !important; }`;
    el.append(sheet);
    cell = found.mountCell(el, (event) => ask({ event }));
    await cell.show(screen, bytes);
  }

  model.on("msg:custom", hear);
  start();
  return () => {
    isRemoved = true;
    giveUpScript();
    model.off("msg:custom", hear);
    cell?.destroy();
  };
}

export default { render };
