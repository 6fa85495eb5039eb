// Serves the site from a cache that holds one whole release, and only files that match their hashes.

declare const self: ServiceWorkerGlobalScope;
/** Filled in by the build. The hashes are by path, in the form that `fetch` checks. */
declare const RELEASE: { id: string; hashes: Record<string, string> };

const { id, hashes } = RELEASE;
const { scope } = self.registration;
const PAGE = "index.html";
/** Caches belong to the whole origin, which may hold other copies of the site. */
const CACHE_PREFIX = `popstar ${scope} `;
const CACHE = CACHE_PREFIX + id;

// If this fails, the browser drops the release, and tries again on a later visit.
self.addEventListener("install", (event) => event.waitUntil(fillCache()));

self.addEventListener("activate", (event) => event.waitUntil(takeOver()));

// A page asks the worker of the next release to take over, so these messages must stay as they are.
self.addEventListener("message", (event) => {
  if (event.data.type === "activate") event.waitUntil(self.skipWaiting());
  if (event.data.type === "refill") event.waitUntil(refillCache());
});

self.addEventListener("fetch", (event) => {
  const { method, url } = event.request;
  if (method !== "GET" || !url.startsWith(scope)) return;
  const path = url.slice(scope.length).replace(/[?#].*/, "") || PAGE;
  if (Object.hasOwn(hashes, path)) event.respondWith(respond(event, path));
});

async function respond(event: FetchEvent, path: string): Promise<Response> {
  const cached = await fromCache(path);
  if (cached) return cached;
  if (path === PAGE) event.waitUntil(refillCache());
  return fetch(event.request);
}

function fromCache(path: string): Promise<Response | undefined> {
  return caches.match(scope + path, { cacheName: CACHE, ignoreVary: true });
}

/** The tab of the first visit needs the cache too, for the files that it loads later. */
async function takeOver(): Promise<void> {
  const names = await caches.keys();
  const older = names.filter((name) => name.startsWith(CACHE_PREFIX) && name !== CACHE);
  await Promise.all([self.clients.claim(), ...older.map((name) => caches.delete(name))]);
}

/** Without a network this fails, and the next visit tries again. */
function refillCache(): Promise<void> {
  return fillCache().catch(() => {});
}

/** Fetches whatever the cache lacks. The page goes in last, so that it is never without its files. */
async function fillCache(): Promise<void> {
  const cache = await caches.open(CACHE);
  const add = async (path: string): Promise<void> => {
    if (await fromCache(path)) return;
    await cache.put(scope + path, await (path === PAGE ? fetchPage() : fetchFile(path)));
  };
  const files = Object.keys(hashes).filter((path) => path !== PAGE);
  // A host may recompress an icon, which the game can do without.
  await Promise.all(files.map((path) => (isAsset(path) ? add(path) : add(path).catch(() => {}))));
  await add(PAGE);
}

function isAsset(path: string): boolean {
  return path.startsWith("assets/");
}

async function fetchFile(path: string): Promise<Response> {
  const integrity = hashes[path];
  // The browser's own cache may hold a wrong answer from an earlier try.
  const response = await fetch(scope + path, { integrity }).catch(() =>
    fetch(scope + path, { integrity, cache: "reload" }),
  );
  if (!response.ok) throw new Error(`${path} came with status ${response.status}`);
  return response;
}

/** Many hosts add a script of their own to a page, so it is checked by what it holds. */
async function fetchPage(): Promise<Response> {
  const response = await fetch(scope + PAGE, { cache: "reload" });
  const html = await response.text();
  // Halfway through a deployment, a host may still serve the page of another release.
  const named = html.match(/assets\/[\w.-]+\.(js|wasm)/g);
  const isOurs = named?.every((path) => Object.hasOwn(hashes, path));
  if (!response.ok || !isOurs || !html.includes("</main>")) {
    throw new Error("index.html is cut short, or belongs to another release");
  }
  // A copy, because some hosts redirect index.html and a navigation refuses a redirected response.
  return new Response(html, { headers: response.headers });
}

export {};
