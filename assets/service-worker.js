// Keeps one whole release in a cache of its own, so that the game works offline and never mixes releases.
// scripts/release puts RELEASE, and FILES with the hash of each that is code, above this text.
/* global RELEASE, FILES */

// Sites in other folders of the same host share these caches.
const PREFIX = `${self.registration.scope} `;
// Marks the cache of a release that has been in use, as against one that only waited or failed.
const ACTIVE = "was-active";
// The form of a file's name that has the file's hash in it.
const HASHED = /-[0-9a-f]{16}\.\w+$/;

/** The host's page, if it is of this release. Hosts add to pages, so it is known by its name and not by a hash. */
async function fetchPage(release) {
  const page = await fetch("./", { cache: "no-cache" });
  return (await page.clone().text()).includes(release) ? page : Response.error();
}

/** Fetches each file that the cache lacks. Those that come are kept, even if another fails. */
async function fill() {
  const cache = await caches.open(PREFIX + RELEASE);
  const keep = async ([file, integrity]) => {
    if (await cache.match(file)) return;
    const response = await (file === "./" ? fetchPage(RELEASE) : fetch(file, { cache: "no-cache", integrity }));
    if (!response.ok) throw new Error(`${file} could not be fetched`);
    await cache.put(file, response);
  };
  const failure = (await Promise.allSettled(Object.entries(FILES).map(keep))).find(({ reason }) => reason);
  if (failure) throw failure.reason;
}

self.addEventListener("install", (event) => event.waitUntil(fill()));

self.addEventListener("message", (event) => {
  if (event.data !== "refill") return self.skipWaiting();
  const answer = (isWhole) => () => event.ports[0].postMessage(isWhole);
  return event.waitUntil(fill().then(answer(true), answer(false)));
});

self.addEventListener("activate", (event) => {
  const tidy = async () => {
    const others = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== PREFIX + RELEASE);
    const wereActive = await Promise.all(others.map((cacheName) => caches.match(ACTIVE, { cacheName })));
    // The release that was active before stays, for tabs that are still running it.
    const previous = others.findLast((_, place) => wereActive[place]);
    await Promise.all(others.filter((name) => name !== previous).map((name) => caches.delete(name)));
    await (await caches.open(PREFIX + RELEASE)).put(ACTIVE, new Response());
    await self.clients.claim();
  };
  event.waitUntil(tidy());
});

self.addEventListener("fetch", (event) => {
  if (event.request.headers.has("from-host")) return;
  const url = new URL(event.request.url);
  // A page asks for its worker by release, since the worker's files have no hash in their names.
  const release = url.searchParams.get("release") ?? RELEASE;
  const respond = async () => {
    const file = url.pathname.replace(/index\.html$/, "");
    // A hashed name is the same file in every release, so an older tab finds its later part in its own cache.
    const kept = await caches.match(file, HASHED.test(file) ? {} : { cacheName: PREFIX + release });
    // A fresh response takes the address of its request, so a worker still knows its release.
    if (kept) return new Response(kept.body, kept);
    const isHosted = !url.searchParams.has("release") || (await fetchPage(release)).ok;
    return isHosted ? fetch(event.request) : Response.error();
  };
  event.respondWith(respond());
});
