// Looks after the site around the app: offline use, new releases and installing. It talks to the app in events.
(() => {
  const release = document.querySelector("meta[name=release]")?.content;
  const workers = navigator.serviceWorker;
  // Nothing is fetched or reported before the app has started, so that the first deal never waits.
  const started = new Promise((resolve) => addEventListener("app-started", () => setTimeout(resolve)));
  // The app sends this a moment after its first screen can be used.
  const firstScreen = new Promise((resolve) => addEventListener("first-screen-ready", resolve));
  const tell = (kind, detail) => started.then(() => dispatchEvent(new CustomEvent(kind, { detail })));

  let installPrompt;
  addEventListener("beforeinstallprompt", (event) => {
    event.preventDefault();
    installPrompt = event;
    tell("way-to-install", "on-offer");
  });
  addEventListener("install-accepted", () => {
    // A browser's offer can be used only once.
    installPrompt.prompt();
    tell("way-to-install", "by-hand");
  });
  if (navigator.standalone || matchMedia("(display-mode: standalone)").matches) tell("way-to-install", "done");

  /** A file as the host has it now, past the service worker and the browser's cache; null if it cannot be reached. */
  const fromHost = (file) => fetch(file, { cache: "no-cache", headers: { "from-host": "yes" } }).catch(() => null);

  /** The release that the host has now: "" if its page names none, and undefined if it cannot be reached. */
  async function hostedRelease() {
    const page = await fromHost("./");
    if (!page?.ok) return undefined;
    return /name="?release"? content="?(\w+)/.exec(await page.text())?.[1] ?? "";
  }

  /** Whether the host may still have a service worker. Some answer for a missing file with a page. */
  async function hostsWorker() {
    const script = await fromHost("service-worker.js");
    return !script || script.status >= 500 || (script.ok && !script.headers.get("content-type")?.includes("html"));
  }

  /** Waits until a service worker that is being installed has its files, or has failed. */
  async function settle(registration) {
    const worker = registration?.installing;
    while (worker?.state === "installing") {
      await new Promise((resolve) => worker.addEventListener("statechange", resolve, { once: true }));
    }
    return registration;
  }

  /** Installs the latest service worker if it can, and gives the registration if there is one. */
  async function register() {
    const known = await workers.getRegistration();
    if (known?.scope !== new URL("./", location).href) {
      // A script that cannot be fetched is worth another try. Any other error means that workers are blocked.
      const unlessBlocked = (error) => (error instanceof TypeError ? null : Promise.reject(error));
      return workers.register("service-worker.js").then(settle, unlessBlocked);
    }
    await known.update().catch(() => null);
    return settle(known);
  }

  /** Has a service worker fetch whatever it lacks, and gives whether it now has everything. */
  const refill = (worker) =>
    new Promise((resolve) => {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = ({ data }) => resolve(data);
      // The browser may stop it before it answers.
      setTimeout(resolve, 60_000, false);
      worker.postMessage("refill", [port2]);
    });

  let isOffered = false;

  /** Makes the game work offline and looks for a new release. Gives whether there is nothing to try again. */
  async function prepare(registration) {
    const isControlled = Boolean(workers.controller);
    const hosted = isControlled ? await hostedRelease() : release;
    // A site that has no service worker any more would never replace this one.
    const isDropped = isControlled && hosted !== undefined && hosted !== release && !(await hostsWorker());
    if (isDropped) await registration?.unregister();
    const isOutdated = hosted === undefined ? Boolean(registration?.waiting) : hosted !== release;
    if (!isOutdated) registration?.waiting?.postMessage("take over");
    else if (!isOffered) tell("release-ready");
    isOffered ||= isOutdated;
    // Another tab's visit may bring a release while this one is open.
    if (registration) registration.onupdatefound = () => settle(registration).then(prepare);

    const worker = (hosted === release && registration?.waiting) || registration?.active;
    const isReady = Boolean(worker) && !isDropped && (await refill(worker));
    tell("offline-use", isReady ? "ready" : "failed");
    return isReady;
  }

  addEventListener("release-accepted", async () => {
    const registration = release && workers?.controller && (await register().catch(() => null));
    if (registration?.waiting) {
      workers.addEventListener("controllerchange", () => location.reload());
      return registration.waiting.postMessage("take over");
    }
    // The new release could not be cached, or another tab has switched already. Either way the host has it.
    if (registration && ![undefined, release].includes(await hostedRelease())) await registration.unregister();
    return location.reload();
  });

  started.then(async () => {
    if (!release || !workers) return;
    tell("offline-use", "preparing");
    // A first visit downloads the whole site here, which must not compete with the first deal.
    if (!workers.controller) await firstScreen;
    try {
      for (let pause = 2000; !(await prepare(await register())); pause = Math.min(2 * pause, 600_000)) {
        await new Promise((resolve) => {
          setTimeout(resolve, pause);
          window.ononline = resolve;
        });
      }
    } catch {
      // Where service workers are blocked, the game still plays online.
      tell("offline-use", "unavailable");
    }
  });
})();
