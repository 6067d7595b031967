// Installs the service worker of a release build, and tells the app when a newer release is ready.
// It waits for the app to start, so that the download never delays the first deal.
addEventListener("TrunkApplicationStarted", async () => {
  if (!document.querySelector("meta[name=release]")) return;
  // Where service workers are blocked, the game still plays online.
  const registration = await navigator.serviceWorker?.register("service-worker.js").catch(() => null);
  if (!registration) return;

  const offer = () => {
    if (registration.waiting && registration.active) dispatchEvent(new Event("release-ready"));
  };
  const watch = () => registration.installing?.addEventListener("statechange", offer);
  registration.addEventListener("updatefound", watch);
  watch();
  offer();

  addEventListener("release-accepted", () => {
    // Another tab may have switched already.
    if (!registration.waiting) return location.reload();
    navigator.serviceWorker.addEventListener("controllerchange", () => location.reload());
    return registration.waiting.postMessage("take over");
  });
});
