// Serves the site from the browser's cache. A new version takes over once all its pages are closed.

/** @type {{version: string, files: string[], yosys: string[]}} scripts/site.mjs fills this in. */
// @ts-expect-error It is defined as the site is built.
const { version, files, yosys } = MANIFEST; // eslint-disable-line no-undef

const worker = /** @type {any} */ (self);
// Other sites may share this host, and so its caches.
const PREFIX = `gamechip ${worker.registration.scope} `;
const PAGES = PREFIX + version;
/** Yosys is large, and changes seldom. Its folder has its version. */
const YOSYS = PREFIX + yosys[0];

/**
 * @param {string} name
 * @param {string[]} paths
 * @param {RequestCache} mode
 */
async function keep(name, paths, mode) {
  const cache = await caches.open(name);
  if ((await cache.keys()).length === 0)
    await cache.addAll(paths.map((path) => new Request(path, { cache: mode })));
}

async function dropOldVersions() {
  for (const name of await caches.keys()) {
    if (name.startsWith(PREFIX) && name !== PAGES && name !== YOSYS) await caches.delete(name);
  }
  await worker.clients.claim();
}

/** @param {Request} request */
async function answer(request) {
  const path = request.url.replace(/[?#].*/, "").replace(/\/$/, "/index.html");
  for (const cacheName of [PAGES, YOSYS]) {
    const kept = await caches.match(path, { cacheName });
    if (kept) return kept;
  }
  return fetch(request);
}

worker.oninstall = (/** @type {any} */ event) => event.waitUntil(keep(PAGES, files, "no-cache"));
worker.onactivate = (/** @type {any} */ event) => event.waitUntil(dropOldVersions());
worker.onmessage = (/** @type {any} */ event) => event.waitUntil(keep(YOSYS, yosys, "default"));
worker.onfetch = (/** @type {any} */ event) => {
  if (event.request.url.startsWith(worker.registration.scope))
    event.respondWith(answer(event.request));
};
