import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { expect, test } from "@playwright/test";
import { DIST } from "./host.js";
import { open, press } from "./support.js";

// As on a real first visit. A service worker that came early would be counted, with all that it fetches.
test.use({ serviceWorkers: "allow" });

const gzipped = (bytes) => gzipSync(bytes, { level: 9 }).length;
const sum = (sizes) => sizes.reduce((total, size) => total + size, 0);

/** Runs in the page: notes when `<main>` first stops being busy. */
function noteFirstScreen() {
  new MutationObserver(() => {
    if (document.querySelector("main")?.ariaBusy === "false") window.firstScreenAt ??= performance.timeOrigin + performance.now();
  }).observe(document, { subtree: true, childList: true, attributeFilter: ["aria-busy"] });
}

test("the first deal needs at most 320 KB gzipped", async ({ page, context }) => {
  const fetched = [];
  await page.addInitScript(noteFirstScreen);
  await context.route("**", async (route) => {
    const askedAt = Date.now();
    const firstScreenAt = route.request().isNavigationRequest() ? undefined : await page.evaluate(() => window.firstScreenAt);
    if (askedAt > firstScreenAt) return route.abort();
    const response = await route.fetch();
    fetched.push({ file: new URL(response.url()).pathname, size: gzipped(await response.body()) });
    return route.fulfill({ response });
  });

  await open(page);
  await press(page, "Play", "Deal");
  await expect(page.locator("main .card").nth(2)).toBeVisible();

  const total = sum(fetched.map(({ size }) => size));
  console.log(`The first deal: ${total} bytes gzipped`);
  expect(total, JSON.stringify(fetched, null, 2)).toBeLessThanOrEqual(320_000);
});

test("the whole site is at most 750 KB gzipped", () => {
  const total = sum(readdirSync(DIST).map((file) => gzipped(readFileSync(join(DIST, file)))));
  console.log(`The whole site: ${total} bytes gzipped`);
  expect(total).toBeLessThanOrEqual(750_000);
});
