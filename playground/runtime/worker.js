// The worker: loads Python, and hands each request to `answer(request, page)` in one module. python.js is the other end.

const PACKED = ".packed"; // as in archives.py
const plainFetch = fetch;
/** @type {Map<string, Promise<Response>>} by the address that the file would have if it were not packed */
const unpacking = new Map();

/** Starts to fetch packed files, and tells how many of their bytes have come. @param {string[]} addresses */
function prefetch(addresses) {
  let [arrived, expected] = [0, 0];
  const responses = Promise.all(addresses.map(async (address) => {
    const response = await plainFetch(address + PACKED);
    if (!response.ok) throw new Error(`${response.url} is missing. Reload the page.`);
    expected += Number(response.headers.get("Content-Length"));
    return response;
  }));
  for (const [i, address] of addresses.entries()) {
    const counter = new TransformStream({
      transform(chunk, next) {
        arrived += chunk.length;
        postMessage({ task: "Loading Python", share: 0.8 * Math.min(1, arrived / expected) });
        next.enqueue(chunk);
      },
    });
    unpacking.set(address, responses.then((all) => {
      const body = all[i].body?.pipeThrough(counter).pipeThrough(new DecompressionStream("gzip"));
      return new Response(body, { headers: { "Content-Type": "application/wasm" } }); // only WebAssembly asks
    }));
  }
  return responses;
}

/** @param {{runtime: string, ours: string, module: string}} where */
async function start({ runtime, ours, module }) {
  const archives = [`${runtime}numpy.zip.zst`, `${ours}playground.zip`];
  self.fetch = (address) => unpacking.get(String(address)) ?? Promise.reject(new Error("Python fetches nothing here."));
  const [{ loadPyodide }, { default: createPyodideModule }] = await Promise.all([
    import(`${runtime}pyodide.js`),
    import(`${runtime}pyodide.asm.js`),
    prefetch([...["pyodide.asm.wasm", "python_stdlib.zip", "pyodide-lock.json"].map((name) => runtime + name), ...archives]),
  ]);
  // Pyodide waits for ever if its own files break off, but these come last, and break off with them.
  const [python, numpy, playground] = await Promise.all([
    loadPyodide({ indexURL: runtime, createPyodideModule }),
    ...archives.map(async (address) => (await fetch(address)).arrayBuffer()),
  ]);
  postMessage({ task: "Starting Python", share: 0.9 });
  const plainNumpy = python.pyimport("compression.zstd").decompress(python.toPy(numpy)).toJs();
  const extractDir = python.runPython("import site; site.getsitepackages()[0]");
  for (const content of [plainNumpy, playground]) python.unpackArchive(content, "zip", { extractDir });
  return python.pyimport(module);
}

/** Python cannot hear a message while it works, but it can look for an address that the page takes away. @param {string} ticket */
function isWithdrawn(ticket) {
  try {
    const look = new XMLHttpRequest();
    look.open("GET", ticket, false);
    look.send();
    return look.status !== 200;
  } catch {
    return true;
  }
}

/** @param {string} json @param {any} [bytes] */
function tell(json, bytes) {
  const content = bytes?.toJs();
  postMessage({ ...JSON.parse(json), bytes: content }, { transfer: content ? [content.buffer] : [] });
}

/** @type {Promise<any> | undefined} */
let started;
addEventListener("message", async ({ data: { where, request, ticket } }) => {
  try {
    const module = await (started ??= start(where));
    if (request) module.answer(JSON.stringify(request), { tell, is_withdrawn: () => isWithdrawn(ticket) });
    postMessage({ isDone: true });
  } catch (error) {
    postMessage({ isDone: true, fault: String(error) });
  }
});
