// The service worker. A page names every file of its version by hash, so a version is kept by
// storing those files first and the page last. An open page is never touched: it meets an update
// at its next load, and only once all of it has arrived.
"use strict";

const service = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const SCOPE = service.registration.scope;
const CACHE = `gridcade ${SCOPE}`;
const FULL_PAGE = "index.html";
/** The element's script names its files as a page does. */
const POST_PAGES = ["snake.html", "sokoban.html", "chess.html", "embed.js"];
const UNVERSIONED = ["manifest.webmanifest", "icons/icon.svg", "icons/icon-192.png", "blog.html", "blog.css", "blog.sok"];
/** How long a load waits for the network before it takes the kept version. */
const PATIENCE_MS = 2000;
/** A file is the same for every request, whatever its host says in `Vary`. */
const MATCH = { cacheName: CACHE, ignoreVary: true, ignoreSearch: true };

/** The names with a hash in them. @param {string} text @returns {string[]} */
const versionedIn = (text) => text.match(/\w+\.[0-9a-f]{10}\.(?:css|js|txt|wasm)\b/g) ?? [];

const patience = () => new Promise((resolve) => setTimeout(resolve, PATIENCE_MS));

/** @param {RequestInfo} request */
const kept = (request) => caches.match(request, MATCH);

/** @param {string} name */
const keptText = async (name) => (await (await kept(name))?.text()) ?? "";

const keptPages = async () => (await Promise.all([FULL_PAGE, ...POST_PAGES].map(keptText))).join("");

/**
 * A copy of the host's answer: a cache refuses `Vary: *`, and a browser a redirected response as a page.
 * @param {string} name @param {RequestCache} [cache]
 */
async function download(name, cache) {
  const response = await fetch(name, { cache });
  if (!response.ok) throw new Error(`${name}: ${response.status}`);
  return new Response(await response.blob(), { headers: [...response.headers].filter(([header]) => header !== "vary") });
}

/** Keeps the host's present version of a file with all that it names, whole or not at all. @param {string} name */
async function keep(name) {
  const response = await download(name, "no-cache");
  const files = new Set(/\.(html|js)$/.test(name) ? versionedIn(await response.clone().text()) : []);
  if (files.size === 0 && !UNVERSIONED.includes(name)) throw new Error(`${name} is not Gridcade's`);

  const cache = await caches.open(CACHE);
  await Promise.all([...files].map(async (file) => (await kept(file)) ?? cache.put(file, await download(file))));
  await cache.put(name, response);
}

/** Keeps the full page. `rest` settles once the other files have followed it, as far as the host has them. */
async function update() {
  const [fullBefore, allBefore] = [await keptText(FULL_PAGE), await keptPages()];
  await keep(FULL_PAGE);
  const isNew = fullBefore !== (await keptText(FULL_PAGE));
  const keepRest = async () => {
    await Promise.allSettled([...POST_PAGES, ...UNVERSIONED].map(async (name) => (!isNew && (await kept(name))) || keep(name)));
    if (!isNew) return;
    // The version before stays: a page that is still open may yet ask for its worker.
    const [wanted, cache] = [new Set(versionedIn(allBefore + (await keptPages()))), await caches.open(CACHE)];
    for (const request of await cache.keys()) {
      if (versionedIn(request.url).some((name) => !wanted.has(name))) await cache.delete(request, MATCH);
    }
  };
  return { rest: keepRest() };
}

/** @param {FetchEvent} event */
async function answer(event) {
  const { request } = event;
  const name = request.url.slice(SCOPE.length).replace(/[?#].*/, "") || FULL_PAGE;
  if (name === FULL_PAGE && request.destination === "document") {
    const updated = update().catch(() => undefined);
    event.waitUntil(updated.then((update) => update?.rest));
    await Promise.race([updated, patience()]);
    return (await kept(name)) ?? fetch(request);
  }
  if (versionedIn(name).length > 0) return (await kept(name)) ?? fetch(request);
  const [fetched, copy] = [fetch(request), await kept(name)];
  // A page that asks for itself wants to know what the host has.
  if (!copy || !request.destination) return fetched.catch(() => copy ?? Response.error());
  return Promise.race([fetched.catch(() => copy), patience().then(() => copy)]);
}

async function install() {
  await (await update()).rest;
  await service.skipWaiting();
}

service.addEventListener("install", (event) => event.waitUntil(install()));
service.addEventListener("activate", (event) => event.waitUntil(service.clients.claim()));
service.addEventListener("fetch", (event) => {
  if (event.request.method === "GET" && event.request.url.startsWith(SCOPE)) event.respondWith(answer(event));
});
