import { expect, test } from "@playwright/test";
import { button, dealLiveRound, download, expectFigures, field, menu, open, practice, press, reload, seen, sitDown } from "./support.js";

/** Runs one request against a store, and gives back its result with bytes as arrays. */
const inStore = (page, store, method, bytes) =>
  page.evaluate(
    async ([store, method, bytes]) => {
      const done = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
      const database = await done(indexedDB.open("game-of-21"));
      const records = database.transaction(store, "readwrite").objectStore(store);
      const result = await done(bytes ? records[method](Uint8Array.from(bytes), "game") : records[method]());
      return Array.isArray(result) ? result.map((record) => [...record]) : result;
    },
    [store, method, bytes],
  );

test("a reload returns to the same hand, deck and stake, and never undoes a result", async ({ page }) => {
  await sitDown(page);
  await dealLiveRound(page);
  const inPlay = await seen(page);
  await reload(page);
  expect(await seen(page)).toEqual(inPlay);
  await press(page, "Stand");
  const settled = await seen(page);
  await reload(page);
  expect(await seen(page)).toEqual(settled);
});

test("a card that has been shown is already saved", async ({ page }) => {
  await open(page);
  await press(page, "Play");
  await button(page, "Deal").click();
  const first = await page.locator(".player .card").first().getAttribute("aria-label");
  await reload(page);
  await expect(page.locator(".player .card").first()).toHaveAccessibleName(first);
});

test("a second tab must take the game over, and the first lets go", async ({ page, context }) => {
  await sitDown(page);
  await dealLiveRound(page);
  const inPlay = await seen(page);
  const other = await context.newPage();
  await practice(other, "bankroll=5");
  await expect(button(page, "Stand")).toBeVisible();

  await open(other, "#/play");
  await press(other, "Play here");
  expect(await seen(other)).toEqual(inPlay);
  await press(other, "Stand");
  const settled = await seen(other);
  await press(page, "Play here");
  expect(await seen(page)).toEqual(settled);
});

test("without locks, a stale tab still cannot overwrite the game", async ({ page, context }) => {
  await context.addInitScript(() => delete Navigator.prototype.locks);
  await sitDown(page);
  await dealLiveRound(page);
  // The review waits for any round to be valued, so that the move is this tab's next write.
  await open(page, "#/review");
  await open(page, "#/play");
  const other = await context.newPage();
  await open(other);
  await press(other, "Stand");
  await press(page, "Hit", "Play here");
  expect(await seen(page)).toEqual(await seen(other));
});

for (const [reason, bytes] of [["is damaged", [1, 2, 3]], ["is from a newer version", [71, 50, 49, 99, 0, 0, 0, 0, 0]]]) {
  test(`a save that ${reason} is kept aside and offered`, async ({ page }) => {
    await sitDown(page);
    await inStore(page, "records", "put", bytes);
    await reload(page);
    await expect(page.getByRole("alert")).toContainText(reason);
    expect([...(await download(page, "Download it"))]).toEqual(bytes);

    await press(page, "Play", "Deal");
    expect(await inStore(page, "set-aside", "getAll")).toEqual([bytes]);
    await reload(page);
    await menu(page, "Settings");
    await expect(button(page, "Download")).toBeVisible();
  });
}

test("with storage blocked the game plays, and says that it is not saved", async ({ page }) => {
  await page.addInitScript(() => {
    IDBFactory.prototype.open = () => {
      throw new DOMException("blocked", "SecurityError");
    };
  });
  await open(page);
  await press(page, "Play", "Deal");
  await expectFigures(page, "cards-left", 48);
  await expect(page.getByRole("alert")).toContainText("not being saved");
});

test("with storage full the game plays, and saves again once there is room", async ({ page }) => {
  await sitDown(page);
  await page.evaluate(() => {
    window.put = IDBObjectStore.prototype.put;
    IDBObjectStore.prototype.put = function abort(...record) {
      const request = window.put.apply(this, record);
      this.transaction.abort();
      return request;
    };
  });
  await dealLiveRound(page);
  await expect(page.getByRole("alert")).toContainText("not being saved");
  await page.evaluate(() => (IDBObjectStore.prototype.put = window.put));
  await press(page, "Stand");
  await expect(page.getByRole("alert")).toBeHidden();
  const settled = await seen(page);
  await reload(page);
  expect(await seen(page)).toEqual(settled);
});

test("a database that never opens does not stop the game", async ({ page }) => {
  await page.addInitScript(() => (IDBFactory.prototype.open = () => Object.create(IDBOpenDBRequest.prototype, { onupgradeneeded: { set() {} }, onsuccess: { set() {} }, onerror: { set() {} } })));
  await open(page);
  await press(page, "Play", "Deal");
  await expect(page.getByRole("alert")).toContainText("not being saved");
});

test("settings that could not be read at the start are not written over", async ({ page }) => {
  await open(page);
  await field(page, "Your name").fill("Ada");
  await press(page, "Play");
  await page.addInitScript(() => {
    window.openDatabase = IDBFactory.prototype.open;
    IDBFactory.prototype.open = undefined;
  });
  await reload(page);
  await page.evaluate(() => (IDBFactory.prototype.open = window.openDatabase));
  await press(page, "Mute", "Play here");
  await expect(page.getByText("Good luck, Ada!")).toBeVisible();
});
