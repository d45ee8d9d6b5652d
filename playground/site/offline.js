// The service worker. It keeps one whole export, and gives it up only once it has the whole of the next.

const worker = /** @type {any} */ (self);
/** @type {{version: string, files: string[]}} */
const { version, files } = worker.kept;
const home = new URL(worker.registration.scope);
const PREFIX = `playground ${home.pathname} `; // other sites may share this host's caches
const PATIENCE_MS = 3000;

async function keepAll() {
  const cache = await caches.open(PREFIX + version);
  await cache.add(new Request("index.html", { cache: "reload" }));
  await Promise.all(files.filter((file) => file !== "index.html").map(async (file) => {
    const unchanged = await caches.match(file);
    await (unchanged ? cache.put(file, unchanged) : cache.add(file));
  }));
  await worker.skipWaiting();
}

async function dropOthers() {
  const others = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== PREFIX + version);
  await Promise.all(others.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** The host is asked first, so that a new export shows at once. */
async function page() {
  const [copy, fresh] = [caches.match("index.html", { cacheName: PREFIX + version }), fetch(home, { cache: "no-cache", redirect: "manual" })];
  const answer = await Promise.race([fresh.catch(() => undefined), new Promise((late) => setTimeout(late, PATIENCE_MS))]);
  return answer && answer.status < 500 ? answer : ((await copy) ?? fresh);
}

worker.addEventListener("install", (/** @type {any} */ event) => event.waitUntil(keepAll()));
worker.addEventListener("activate", (/** @type {any} */ event) => event.waitUntil(dropOthers()));
worker.addEventListener("fetch", (/** @type {any} */ event) => {
  const { origin, pathname } = new URL(event.request.url);
  if (origin !== home.origin || !pathname.startsWith(home.pathname)) return;
  const file = pathname.slice(home.pathname.length);
  if (["", "index.html"].includes(file)) event.respondWith(page());
  else if (files.includes(file)) event.respondWith(caches.match(file).then((copy) => copy ?? fetch(event.request)));
});
