import { execFileSync } from "node:child_process";
import { appendFileSync, cpSync, rmSync } from "node:fs";
import { join } from "node:path";
import { expect } from "@playwright/test";
import { DIST, hostedTest as test, laterPart } from "./host.js";
import { button, dealLiveRound, idle, open, press, reload, seen, sitDown } from "./support.js";

test.use({ serviceWorkers: "allow" });

const installed = (page) => page.waitForFunction(() => navigator.serviceWorker.controller);
const release = (page) => page.locator("meta[name=release]").getAttribute("content");

const expectOffline = (page, words) => expect(page.locator("#menu")).toContainText(words);

/** Publishes a release that differs from the one built, and lacks any files that `without` names. */
function publish(hosting, folder, without = []) {
  cpSync(DIST, folder, { recursive: true });
  for (const file of without) rmSync(join(folder, file));
  appendFileSync(join(folder, "worker-boot.js"), "\nself.isNewRelease = true;");
  execFileSync(join(DIST, "../scripts/build"), ["seal", folder], { stdio: "pipe" });
  hosting.site = folder;
}

async function goOffline(page, hosting) {
  await expectOffline(page, "Ready to play offline");
  hosting.close();
  await (await page.context().newCDPSession(page)).send("Network.clearBrowserCache");
  await reload(page);
}

async function update(page) {
  await expect(button(page, "Update")).toBeVisible();
  await Promise.all([page.waitForEvent("load"), button(page, "Update").click()]);
  await idle(page);
}

test("after one visit, everything works with the host gone", async ({ page, hosting }) => {
  await open(page);
  await goOffline(page, hosting);
  await press(page, "Play", "Deal");
  await open(page, "#/chart?table=vegas");
  await expect(page.getByTestId("round-ev")).toBeVisible();
  await open(page, "#/simulate?table=vegas&rounds=10000");
  await press(page, "Run");
  await expect(page.getByTestId("sim-rounds")).toHaveAttribute("data-value", "10000");
});

test("a new release is offered only between rounds, and keeps the game", async ({ page, context, hosting }, { outputDir }) => {
  await sitDown(page);
  await dealLiveRound(page);
  await installed(page);
  const [first, inPlay, oldTab] = [await release(page), await seen(page), await context.newPage()];
  await open(oldTab, "#/help");

  publish(hosting, outputDir);
  await reload(page);
  await expect.poll(() => page.evaluate(async () => (await navigator.serviceWorker.ready).waiting?.state)).toBe("installed");
  expect([await release(page), await seen(page)]).toEqual([first, inPlay]);
  await expect(button(page, "Update")).toBeHidden();

  await press(page, "Stand");
  const settled = await seen(page);
  await update(page);
  expect(await release(page)).not.toBe(first);
  expect(await seen(page)).toEqual(settled);

  for (const [tab, isNew] of [[page, true], [oldTab, false]]) {
    await open(tab, "#/chart");
    expect(await tab.workers()[0].evaluate(() => "isNewRelease" in self)).toBe(isNew);
  }
});

test("a tab of the previous release still gets its own later part", async ({ page, context, hosting }, { outputDir }) => {
  await open(page);
  await expectOffline(page, "Ready to play offline");
  // The old tab's request is held back until the new release has taken over.
  const oldTab = await context.newPage();
  await oldTab.addInitScript(() => {
    const [fetchNow, letGo] = [fetch, new Promise((resolve) => navigator.serviceWorker.addEventListener("controllerchange", resolve))];
    window.fetch = (file, options) => (/later.*\.wasm/.test(file) ? letGo.then(() => fetchNow(file, options)) : fetchNow(file, options));
  });
  await open(oldTab, "#/play?bankroll=100");

  publish(hosting, outputDir, [laterPart()]);
  await (await context.newCDPSession(page)).send("Network.clearBrowserCache");
  await reload(page);
  await update(page);
  expect(await release(page)).not.toBe(await release(oldTab));
  await open(oldTab, "#/chart?table=vegas");
  await expect(oldTab.getByTestId("round-ev")).toBeVisible();
});

test("a first visit installs the service worker only once its first screen is ready", async ({ page }) => {
  await page.addInitScript(() => {
    const workers = navigator.serviceWorker;
    const register = workers.register.bind(workers);
    window.steps = [];
    addEventListener("first-screen-ready", () => window.steps.push("ready"));
    workers.register = (script) => window.steps.push("register") && register(script);
  });
  await open(page);
  await installed(page);
  expect(await page.evaluate(() => window.steps)).toEqual(["ready", "register"]);
});

test("a host that adds to the page still gives offline use and new releases", async ({ page, hosting }, { outputDir }) => {
  let visit = 0;
  const addTo = (bytes) => Buffer.concat([bytes, Buffer.from(`<!-- ${visit++} -->`)]);
  hosting.alter = { "index.html": addTo, "icon-192.png": addTo };
  await open(page);
  await expectOffline(page, "Ready to play offline");
  const first = await release(page);
  publish(hosting, outputDir);
  await reload(page);
  await update(page);
  await goOffline(page, hosting);
  expect(await release(page)).not.toBe(first);
});

test("a release that cannot be cached is still offered", async ({ page, hosting }, { outputDir }) => {
  await open(page);
  await expectOffline(page, "Ready to play offline");
  const first = await release(page);
  publish(hosting, outputDir);
  hosting.alter = { "worker-boot.js": (bytes) => `${bytes} ` };
  await reload(page);
  await update(page);
  expect(await release(page)).not.toBe(first);
  await expectOffline(page, "Not ready for offline play");
});

for (const [what, strip] of [["its service worker", (page) => page], ["any release name", (page) => page.replace(/<meta name="release"[^>]*>/, "")]]) {
  test(`a later release without ${what} reaches a returning visitor`, async ({ page, hosting }, { outputDir }) => {
    await open(page);
    await expectOffline(page, "Ready to play offline");
    publish(hosting, outputDir);
    hosting.alter = { "service-worker.js": () => null, "index.html": (bytes) => strip(`${bytes}`).replace("<body", "<body data-later") };
    await reload(page);
    await expect(button(page, "Update")).toBeVisible();
    // The next visit has it even if the offer is ignored.
    await page.goto("about:blank");
    await open(page);
    await expect(page.locator("body[data-later]")).toBeAttached();
  });
}

test("a cache that was deleted is filled again", async ({ page, hosting }) => {
  await open(page);
  await expectOffline(page, "Ready to play offline");
  await page.evaluate(async () => Promise.all((await caches.keys()).map((name) => caches.delete(name))));
  await reload(page);
  await goOffline(page, hosting);
  await open(page, "#/chart");
  await expect(page.getByTestId("round-ev")).toBeVisible();
});

test("a file that fails is reported, and fetched again", async ({ page, hosting }) => {
  hosting.alter = { "worker_bg.wasm": () => null };
  await open(page);
  await expectOffline(page, "Not ready for offline play");
  hosting.alter = {};
  await goOffline(page, hosting);
  await open(page, "#/chart");
  await expect(page.getByTestId("round-ev")).toBeVisible();
});

test("the manifest has an id, and large and maskable icons of the size that it gives", async ({ request }) => {
  const { id, icons } = await (await request.get("manifest.webmanifest")).json();
  const large = icons.filter(({ sizes }) => sizes === "512x512");
  expect([id, ...large.map(({ purpose }) => purpose)]).toEqual(["game-of-21", undefined, "maskable"]);
  for (const { src } of large) expect((await (await request.get(src)).body()).readUInt32BE(16)).toBe(512);
});

test("it can be installed, asks no other origin for anything, and breaks no rule of its policy", async ({ page, context, hosting }) => {
  const faults = [];
  context.on("request", (request) => request.url().startsWith(hosting.url) || faults.push(request.url()));
  page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
  await sitDown(page);
  await press(page, "Deal");
  await open(page, "#/review");
  expect(faults).toEqual([]);
  const { installabilityErrors } = await (await context.newCDPSession(page)).send("Page.getInstallabilityErrors");
  expect(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")).toEqual([]);
  await expect(page.addScriptTag({ content: "window.injected = true" })).rejects.toThrow(/Content Security Policy/);
});
