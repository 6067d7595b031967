import { expect, test } from "@playwright/test";
import { autoplay, button, expectFigures, idle, open, practice, press, sitDown } from "./support.js";

test.beforeEach(({ page }) =>
  page.addInitScript(() => {
    window.headStart = new Promise((resolve) => addEventListener("first-screen-ready", () => resolve()));
  }),
);

/** The app asks for the later part by itself, once, soon after its first screen. That must not race with Try again. */
async function outwaitHeadStart(page) {
  await page.evaluate(() => window.headStart);
  await idle(page);
}

for (const file of ["**/page*.wasm", "**/page*.js"]) {
  test(`the page says so when ${file} cannot load`, async ({ page }) => {
    await page.route(file, (route) => route.abort());
    await page.goto("./");
    await expect(page.getByRole("alert")).toContainText("could not be loaded");
    await page.unroute(file);
    await button(page, "Reload").click();
    await expect(button(page, "Play")).toBeVisible();
  });
}

const LATER_PART = "**/later*.wasm*";

test("a screen that cannot be fetched says so, and another try loads it", async ({ page }) => {
  await page.route(LATER_PART, (route) => route.abort());
  await open(page, "#/chart?table=vegas");
  await outwaitHeadStart(page);
  await expect(page.getByRole("heading", { name: "This screen could not be loaded" })).toBeVisible();
  await page.unroute(LATER_PART);
  await press(page, "Try again");
  await expect(page.getByTestId("round-ev")).toBeVisible();
});

test("the table plays without the later part, and a hint says what it lacks until another try", async ({ page }) => {
  await page.route(LATER_PART, (route) => route.abort());
  await practice(page, "cards=T,7,2,5,A");
  await outwaitHeadStart(page);
  await press(page, "Deal", "Hit", "Hint");
  await expectFigures(page, "player-total", 13);
  await expect(page.getByRole("alert")).toContainText("a file could not be fetched");
  await page.unroute(LATER_PART);
  await press(page, "Try again");
  await expect(page.locator(".advice")).toContainText("13");
  await expect(page.getByRole("heading", { level: 1 })).toBeFocused();
});

test("a slow later part is waited for in words, and one that stalls can be tried again", async ({ page }) => {
  await page.addInitScript(() => {
    window.waits = [];
    AbortSignal.timeout = (millis) => {
      window.waits.push(millis);
      const timer = new AbortController();
      window.runOut = () => timer.abort();
      return timer.signal;
    };
  });
  await page.route(LATER_PART, () => {});
  await practice(page, "cards=T,7,3,5");
  await outwaitHeadStart(page);
  await press(page, "Deal");
  await button(page, "Hint").click();
  await expect(page.getByText("Working out the odds…")).toBeVisible();
  await page.getByRole("link", { name: "Help" }).click();
  await expect(page.getByRole("status")).toHaveText("Loading…");
  await page.evaluate(() => window.runOut());
  await expect(page.getByRole("heading", { name: "This screen could not be loaded" })).toBeVisible();
  await page.unroute(LATER_PART);
  await page.route(LATER_PART, (route) => route.abort());
  await press(page, "Try again");
  await page.unroute(LATER_PART);
  await press(page, "Try again");
  await expect(page).toHaveTitle(/^Help/);
  expect(await page.evaluate(() => window.waits)).toEqual([20_000, 40_000, 40_000]);
});

test("both parts load from a host that gives wasm the wrong type", async ({ page }) => {
  await page.route("**/*.wasm*", async (route) => route.fulfill({ body: await (await route.fetch()).body(), contentType: "text/plain" }));
  await open(page, "#/chart?table=vegas");
  await expect(page.getByTestId("round-ev")).toBeVisible();
});

test("the page says so when the app panics", async ({ page }) => {
  await practice(page, "bankroll=100");
  await page.evaluate(() => {
    document.createElementNS = () => {
      throw new Error("Yew panics when it cannot make an element");
    };
  });
  await button(page, "Deal").click();
  await expect(page.getByRole("alert")).toContainText("hit an error");
  await expect(button(page, "Reload")).toBeVisible();
});

test("scripts that the host adds may fail without hiding the game", async ({ page }) => {
  const added = '<script src="https://blocked.invalid/beacon.js"></script><script src="missing.js"></script><script src="throws.js"></script><script>0</script>';
  await page.route("**/throws.js", (route) => route.fulfill({ contentType: "text/javascript", body: "Promise.reject(new Error()); throw new Error();" }));
  await page.route("**/folder/", async (route) => {
    const response = await route.fetch();
    await route.fulfill({ response, body: (await response.text()).replace("</body>", `${added}</body>`) });
  });
  await open(page);
  await press(page, "Play", "Deal");
  await expect(page.locator("#failure")).toBeHidden();
});

test("workers that die without a word are started again", async ({ page }) => {
  await page.addInitScript(() => {
    window.workers = [];
    window.Worker = class extends Worker {
      constructor(...options) {
        super(...options);
        window.workers.push(this);
      }
    };
  });
  await sitDown(page, "#/play?table=simple");
  await autoplay(page, 1);
  await open(page, "#/chart");
  await open(page, "#/review");
  expect(await page.evaluate(() => window.workers.map((worker) => worker.terminate()))).toHaveLength(2);
  await open(page, "#/play");
  await autoplay(page, 2);
  await open(page, "#/chart?table=vegas");
  await expect(page.getByTestId("round-ev")).toBeVisible();
  await page.goto("./#/review");
  await expectFigures(page, "rounds-played", 3);
  await idle(page);
});
