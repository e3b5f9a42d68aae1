// Keeps the game for use offline. The build fills in its folder and its files.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const HOME = worker.registration.scope;
const CACHE = `${HOME}%GAME%`;
const FILES = "%FILES%".split(" ");
/** How long a poor connection may hold up a game that is here already. */
const PATIENCE_MILLISECONDS = 3000;

async function install() {
  const cache = await caches.open(CACHE);
  await cache.addAll([new Request(HOME, { cache: "no-cache" }), ...FILES]);
  await worker.skipWaiting();
}

/** The build before this one stays, as a tab may still be running it. */
async function activate() {
  const others = (await caches.keys()).filter((name) => name.startsWith(`${HOME}game-`) && name !== CACHE);
  await Promise.all(others.slice(0, -1).map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** The page names its build, so it comes from the network when it can. */
async function page() {
  const fresh = fetch(HOME, { cache: "no-cache" });
  const kept = await caches.match(HOME, { cacheName: CACHE });
  if (!kept) return fresh;
  return new Promise((resolve) => {
    setTimeout(resolve, PATIENCE_MILLISECONDS, kept);
    fresh.then((response) => resolve(response.ok ? response : kept), () => resolve(kept));
  });
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (event) => {
  const path = event.request.url.replace(/[?#].*/, "");
  if (path === HOME || path === `${HOME}index.html`) {
    event.respondWith(page());
  } else if (path.startsWith(`${HOME}game-`)) {
    event.respondWith(caches.match(event.request).then((kept) => kept ?? fetch(event.request)));
  }
});
