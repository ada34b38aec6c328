// Keeps one whole release for offline play.
//
// The page names the rest of its code and its pictures by their content, so a page from the
// network can never be paired with another release's files.

/** How long a poor connection may hold up a game that is already here. */
const PATIENCE_MILLISECONDS = 2500;

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const home = worker.registration.scope;
// Other sites on this origin share its caches.
const cachePrefix = `quadcade ${home} `;
const cacheName = cachePrefix + RELEASE;

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (event) => {
  const [address] = event.request.url.split(/[?#]/);
  if (address === home || address === `${home}index.html`) event.respondWith(newestPage());
  else if (FILES.some((file) => address === home + file)) event.respondWith(keptFile(address));
});

/** If any of it fails, the release before stays in charge. */
async function install() {
  const html = await fetchPage();
  if (!html.includes(RELEASE)) throw new Error("another release is online");
  const cache = await caches.open(cacheName);
  await cache.addAll(FILES.map((file) => new Request(file, { cache: "no-cache" })));
  await cache.put(home, asPage(html));
  await worker.skipWaiting();
}

async function activate() {
  for (const name of await caches.keys()) {
    if (name.startsWith(cachePrefix) && name !== cacheName) await caches.delete(name);
  }
  await worker.clients.claim();
}

async function newestPage() {
  const kept = await caches.match(home, { cacheName });
  const newest = fetchPage().then(asPage);
  if (!kept) return newest;
  const patience = new Promise((resolve) => setTimeout(resolve, PATIENCE_MILLISECONDS, kept));
  return Promise.race([newest.catch(() => kept), patience]);
}

/** Fails unless the page arrives to its end. */
async function fetchPage() {
  const html = await (await fetch(home, { cache: "no-cache" })).text();
  if (!/id="program".*<\/html>/s.test(html)) throw new Error("the page did not arrive whole");
  return html;
}

/** @param {string} html */
function asPage(html) {
  return new Response(html, { headers: { "Content-Type": "text/html" } });
}

/** @param {string} address */
async function keptFile(address) {
  return (await caches.match(address, { cacheName })) ?? fetch(address);
}
