import { execFileSync } from "node:child_process";
import { appendFileSync, cpSync } from "node:fs";
import { join } from "node:path";
import { test as base, expect } from "@playwright/test";
import { DIST, host } from "./host.js";
import { button, dealLiveRound, idle, open, press, reload, seen, sitDown } from "./support.js";

// Each test has a host of its own, to shut down or to publish to.
const test = base.extend({
  hosting: async ({}, use) => {
    const hosting = await host();
    await use(hosting);
    hosting.close();
  },
  baseURL: ({ hosting }, use) => use(hosting.url),
});
test.use({ serviceWorkers: "allow" });

const installed = (page) => page.waitForFunction(() => navigator.serviceWorker.controller);
const release = (page) => page.locator("meta[name=release]").getAttribute("content");

test("after one visit, everything works with the host gone", async ({ page, hosting }) => {
  await open(page);
  await installed(page);
  hosting.close();
  await (await page.context().newCDPSession(page)).send("Network.clearBrowserCache");
  await reload(page);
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

  cpSync(DIST, outputDir, { recursive: true });
  appendFileSync(join(outputDir, "worker-boot.js"), "\nself.isNewRelease = true;");
  execFileSync("perl", [join(DIST, "../scripts/finish-site.pl"), outputDir]);
  hosting.site = outputDir;
  await reload(page);
  await page.evaluate(async () => (await navigator.serviceWorker.ready).update());
  await expect.poll(() => page.evaluate(async () => (await navigator.serviceWorker.ready).waiting?.state)).toBe("installed");
  expect([await release(page), await seen(page)]).toEqual([first, inPlay]);
  await expect(button(page, "Update")).toBeHidden();

  await press(page, "Stand");
  const settled = await seen(page);
  await Promise.all([page.waitForEvent("load"), button(page, "Update").click()]);
  await idle(page);
  expect(await release(page)).not.toBe(first);
  expect(await seen(page)).toEqual(settled);

  for (const [tab, isNew] of [[page, true], [oldTab, false]]) {
    await open(tab, "#/chart");
    expect(await tab.workers()[0].evaluate(() => "isNewRelease" in self)).toBe(isNew);
  }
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
