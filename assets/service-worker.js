// Keeps one whole release in a cache of its own, so that the game works offline and never mixes releases.
// scripts/finish-site.pl puts RELEASE, and FILES with each one's hash, above this text.
/* global RELEASE, FILES */

// Sites in other folders of the same host share these caches.
const PREFIX = `${self.registration.scope} `;
// Marks the cache of a release that has been in use, as against one that only waited or failed.
const ACTIVE = "was-active";

self.addEventListener("install", (event) => {
  // A file from another release fails its hash, and with it the whole install.
  const requests = Object.entries(FILES).map(([file, integrity]) => new Request(file, { cache: "no-cache", integrity }));
  event.waitUntil(caches.open(PREFIX + RELEASE).then((cache) => cache.addAll(requests)));
});

self.addEventListener("message", () => self.skipWaiting());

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
  const url = new URL(event.request.url);
  // A page asks for its worker by release, since the worker's files have no hash in their names.
  const release = url.searchParams.get("release") ?? RELEASE;
  const respond = async () => {
    const file = url.pathname.replace(/index\.html$/, "");
    const kept = await caches.match(file, { cacheName: PREFIX + release });
    // A fresh response takes the address of its request, so a worker still knows its release.
    if (kept) return new Response(kept.body, kept);
    return release === RELEASE ? fetch(event.request) : Response.error();
  };
  event.respondWith(respond());
});
