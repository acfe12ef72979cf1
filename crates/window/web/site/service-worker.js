// Keeps the whole site for playing offline. It never touches the player's data.
//
// `cargo xtask web` fills in the version and the files, so each build is a new worker. The browser
// installs that in the background, and the next start is of the new version.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

const VERSION = "{{version}}";
const FILES = "{{files}}".split(" ");
const PAGE = "index.html";
// A host's caches are shared by all of its folders, and another may hold another copy.
const FAMILY = `tanchi ${worker.registration.scope} `;
const CACHE = FAMILY + VERSION;

/** Fetches every file, or fails and leaves the old version in charge. */
async function install() {
  const cache = await caches.open(CACHE);
  await cache.addAll(FILES.map((file) => new Request(file, { cache: "no-cache" })));
  const page = await (await cache.match(PAGE))?.text();
  if (!page?.includes(VERSION)) throw new Error("the host still has another version's page");
  // Some hosts redirect index.html to its folder, and a redirected response can't open a page.
  await cache.put(PAGE, new Response(page, { headers: { "Content-Type": "text/html" } }));
  await worker.skipWaiting();
}

async function takeOver() {
  const outdated = (await caches.keys()).filter((name) => name.startsWith(FAMILY) && name !== CACHE);
  await Promise.all(outdated.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** @param {Request} request */
async function answer(request) {
  const isPage = request.url.split(/[?#]/)[0] === worker.registration.scope;
  const options = { cacheName: CACHE, ignoreSearch: true, ignoreVary: true };
  return (await caches.match(isPage ? PAGE : request, options)) ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(takeOver()));
worker.addEventListener("fetch", (event) => event.respondWith(answer(event.request)));
