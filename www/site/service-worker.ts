// Serves the site from a cache that holds one whole release, in English and the languages in use.
//
// When one tab accepts a new release, this worker takes over the tabs that did not. They may still
// ask for their own release's files, whose names carry a hash, so older caches are kept until no
// such tab is left. Workbox's precaching would delete them at once.
import type { PageMessage } from "./messages.ts";

declare const self: ServiceWorkerGlobalScope & {
  /** Filled in by the build. A file with a hash in its name has no revision. */
  __WB_MANIFEST: { url: string; revision: string | null; language?: string }[];
};

type Fetched = [url: string, response: Response];

const { scope } = self.registration;
const files = self.__WB_MANIFEST;
const urls = files.map(({ url }) => new URL(url, scope).href);
const PAGE = `${scope}index.html`;
const HASHED_FILES = `${scope}assets/`;
/** No file: under this address a cache notes the language last used, for the next release. */
const LAST_LANGUAGE = `${scope}last-language`;
/** The first release had these built in, and made no such note. */
const FIRST_LANGUAGES = ["zh-Hant", "zh-Hans"];

/** Caches belong to the whole origin, which may hold other copies of the site. */
const CACHE_PREFIX = `popstar ${scope} `;
/** The page's revision covers the hashed files too, since it names them. */
const CACHE = CACHE_PREFIX + files.map(({ revision }) => revision?.slice(0, 8) ?? "").join("");

/** The language that a page has last named to this worker. */
let language: string | undefined;

self.addEventListener("install", (event) => event.waitUntil(cacheRelease()));

// The tab of the first visit needs the cache too, for the files that it loads later.
self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));

self.addEventListener("message", (event) => {
  const message: PageMessage = event.data;
  if (message.type === "activate") event.waitUntil(self.skipWaiting());
  if (message.type === "language") event.waitUntil(cacheLanguage(message.language));
  if (message.type === "running") event.waitUntil(dropOtherReleases(message.script));
});

self.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET") return;
  const bare = request.url.replace(/[?#].*/, "");
  const url = bare === scope ? PAGE : bare;
  if (urls.includes(url)) event.respondWith(respond(request, url, CACHE));
  else if (url.startsWith(HASHED_FILES)) event.respondWith(respond(request, url));
});

/** Answers from the named cache, or from any if none is named, or else from the network. */
async function respond(request: Request, url: string, cacheName?: string): Promise<Response> {
  return (await caches.match(url, { cacheName, ignoreVary: true })) ?? fetch(request);
}

/** The files of these languages. Those that everybody needs have none. */
function urlsOf(languages: (string | undefined)[]): string[] {
  return urls.filter((_, place) => languages.includes(files[place].language));
}

/** Stores every file or fails, in which case the browser tries again on a later visit. */
async function cacheRelease(): Promise<void> {
  const common = await fetchAll(urlsOf([undefined]));
  const languages = language ? [language] : await earlierLanguages();
  await store([...common, ...(await fetchAll(urlsOf(languages)))], languages);
}

async function cacheLanguage(tag: string): Promise<void> {
  language = tag;
  // A release that is still being fetched takes the language with it.
  if (!(await caches.has(CACHE))) return;
  const cached = await cachedUrls(CACHE);
  await store(await fetchAll(urlsOf([tag]).filter((url) => !cached.includes(url))), [language]);
}

/** A release may be fetched while no page can say what its player reads. */
async function earlierLanguages(): Promise<string[]> {
  const cacheName = (await otherCaches()).at(-1);
  if (!cacheName) return [];
  const note = await caches.match(LAST_LANGUAGE, { cacheName });
  return note ? note.json() : FIRST_LANGUAGES;
}

async function cachedUrls(cacheName: string): Promise<string[]> {
  return (await (await caches.open(cacheName)).keys()).map(({ url }) => url);
}

/** This site's, the oldest first. */
async function otherCaches(): Promise<string[]> {
  return (await caches.keys()).filter((name) => name.startsWith(CACHE_PREFIX) && name !== CACHE);
}

async function store(fetched: Fetched[], languages: string[]): Promise<void> {
  const cache = await caches.open(CACHE);
  await Promise.all(fetched.map(([url, response]) => cache.put(url, response)));
  await cache.put(LAST_LANGUAGE, new Response(JSON.stringify(languages)));
}

function fetchAll(urls: string[]): Promise<Fetched[]> {
  const fetchOne = async (url: string): Promise<Fetched> => [
    url,
    await (url === PAGE ? fetchPage() : fetchFile(url)),
  ];
  return Promise.all(urls.map(fetchOne));
}

async function fetchFile(url: string): Promise<Response> {
  // The browser's own cache may hold a wrong answer from an earlier try.
  const response = await fetch(url, {
    cache: url.startsWith(HASHED_FILES) ? "no-cache" : "reload",
  });
  // Some hosts answer for a missing file with their front page, and status 200.
  const isPage = /^\s*<(!doctype )?html/i.test(await response.clone().text());
  if (!response.ok || isPage) throw new Error(`${url} is missing`);
  return response;
}

async function fetchPage(): Promise<Response> {
  const response = await fetch(PAGE, { cache: "reload" });
  const html = await response.text();
  // Halfway through a deployment, a host may still serve the page of another release.
  const named = html.match(/assets\/[\w.-]+/g)?.map((path) => scope + path) ?? [];
  if (!response.ok || !named.some((url) => url.endsWith(".js") && urls.includes(url))) {
    throw new Error("index.html does not belong to this release");
  }
  // A copy, because some hosts redirect index.html and a navigation refuses a redirected response.
  return new Response(html, { headers: response.headers });
}

/** Deletes this site's other caches, if the only tab runs this release and none is on its way. */
async function dropOtherReleases(script: string): Promise<void> {
  const others = await otherCaches();
  const tabs = await self.clients.matchAll({ type: "window" });
  const { installing, waiting } = self.registration;
  if (tabs.length > 1 || !urls.includes(script) || installing || waiting) return;
  await Promise.all(others.map((name) => caches.delete(name)));
}
