import { expect, test } from "@playwright/test";
import { expectStored, failWrites, flipBit, holdTransaction, reseal, stored, store } from "./database.js";
import { autoplay, button, dealLiveRound, download, expectFigures, expectRoundsPlayed, field, figures, idle, menu, open, practice, press, reload, saveTable, seen, sitDown } from "./support.js";

const warning = (page) => page.getByRole("alert").filter({ hasText: "not being saved" });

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

test("a save that is damaged is set aside and offered", async ({ page }) => {
  await sitDown(page);
  await store(page, "saves", "game", [1, 2, 3]);
  await reload(page);
  await expect(page.getByRole("alert")).toContainText("is damaged");
  expect([...(await download(page, "Download it"))]).toEqual([1, 2, 3]);

  await press(page, "Play", "Deal");
  expect(Object.values(await stored(page, "set-aside"))).toEqual([[1, 2, 3]]);
  await reload(page);
  await menu(page, "Settings");
  await expect(button(page, "Download")).toBeVisible();
});

test("a tab that meets a newer record writes nothing, and offers the update", async ({ page }) => {
  await sitDown(page);
  const { game } = await stored(page, "saves");
  await store(page, "saves", "game", reseal(game.with(3, 99)));
  const before = await stored(page, "saves");
  await reload(page);
  await expect(page.getByRole("alert")).toContainText("newer version");
  await press(page, "Mute");
  await open(page, "#/chart?count=hi-lo");
  await Promise.all([page.waitForEvent("load"), button(page, "Update").click()]);
  expect([await stored(page, "saves"), await stored(page, "set-aside")]).toEqual([before, {}]);
});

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
  await failWrites(page, true);
  await dealLiveRound(page);
  await expect(page.getByRole("alert")).toContainText("not being saved");
  await failWrites(page, false);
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
  await press(page, "Mute");
  await expect(page.getByText("Good luck, Ada!")).toBeVisible();
});

/** Holds back the success of the page's first opening of the database, until `finishOpening` is called there. */
const holdOpening = (page) =>
  page.addInitScript(() => {
    const { open } = IDBFactory.prototype;
    const released = new Promise((resolve) => (window.finishOpening = resolve));
    IDBFactory.prototype.open = function openSlowly(...options) {
      IDBFactory.prototype.open = open;
      const request = open.apply(this, options);
      const later = (listener) => request.addEventListener("success", (event) => released.then(() => listener(event)));
      return Object.defineProperty(request, "onsuccess", { set: later });
    };
  });

async function makeAdaAtHome(page) {
  await sitDown(page, "#/play?table=simple");
  await open(page, "#/settings");
  await field(page, "Your name").fill("Ada");
  await saveTable(page, "Home");
  await expectStored(page, "preferences", "Home");
}

async function expectAdaAtHome(page) {
  await open(page, "#/tables");
  await expect(button(page, "Sit down at Home")).toBeVisible();
  await open(page, "#/settings");
  await expect(field(page, "Your name")).toHaveValue("Ada");
}

test("Mute during the splash changes only the sound", async ({ page }) => {
  await makeAdaAtHome(page);
  await holdOpening(page);
  // The page gives up on storage after a while, so its clock is stopped.
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 3_600_000);
  await page.reload();
  await button(page, "Mute").click();
  await expect(page.locator("main .splash")).toBeVisible();
  await page.evaluate(() => window.finishOpening());
  await page.clock.resume();
  await idle(page);
  await page.reload();
  await page.evaluate(() => window.finishOpening());
  await idle(page);
  await expectAdaAtHome(page);
  await expect(button(page, "Mute")).toHaveAttribute("aria-pressed", "true");
});

test("a tab that cannot open storage does not affect one that can", async ({ page, context }) => {
  await makeAdaAtHome(page);
  const broken = await context.newPage();
  await broken.addInitScript(() => (IDBFactory.prototype.open = undefined));
  await open(broken, "#/help");
  await press(broken, "Mute");
  await expect(warning(broken)).toBeVisible();
  await open(page, "#/settings");
  await page.getByRole("switch", { name: /Four-colour/ }).check();
  await reload(page);
  await expectAdaAtHome(page);
  await expect(button(page, "Mute")).toHaveAttribute("aria-pressed", "false");
});

test("settings changed in two tabs both stand", async ({ page, context }) => {
  await makeAdaAtHome(page);
  const other = await context.newPage();
  await saveTable(other, "Away");
  await press(page, "Mute");
  await expect(button(other, "Mute")).toHaveAttribute("aria-pressed", "true");
  await open(page, "#/tables");
  await expect(button(page, "Sit down at Away")).toBeVisible();
});

test("rounds that could not be written outlast a second tab, and so does the warning", async ({ page, context }) => {
  await sitDown(page, "#/play?table=simple");
  await failWrites(page, true);
  await autoplay(page, 7);
  const { figures: before } = await seen(page);
  const other = await context.newPage();
  await open(other);
  await press(other, "Play here");
  await other.close();
  await expect(warning(page)).toBeVisible();
  await press(page, "Play here");
  await expect(warning(page)).toBeVisible();
  await failWrites(page, false);
  // It tries again by itself.
  await expect(warning(page)).toBeHidden();
  await reload(page);
  expect((await seen(page)).figures).toEqual(before);
  await expectRoundsPlayed(page, 7);
});

test("a first opening that does not answer is tried again", async ({ page }) => {
  await sitDown(page);
  await dealLiveRound(page);
  const inPlay = await seen(page);
  await holdOpening(page);
  await reload(page);
  expect(await seen(page)).toEqual(inPlay);
  await expect(page.getByRole("alert")).toBeHidden();
});

test("a game begun while storage is slow gives way to the saved one, and neither is lost", async ({ page }) => {
  await sitDown(page, "#/play?table=vegas");
  await autoplay(page, 2);
  const saved = await seen(page);
  await page.addInitScript(() => {
    const { open } = IDBFactory.prototype;
    IDBFactory.prototype.open = function openOnceAllowed(...options) {
      return window.isAllowed ? open.apply(this, options) : {};
    };
  });
  await reload(page);
  await expect(warning(page)).toContainText("not answering");
  await press(page, "Play");
  await autoplay(page, 1);
  const meanwhile = await seen(page);
  await page.evaluate(() => (window.isAllowed = true));
  await expect(page.getByText("Your saved game is back")).toBeVisible({ timeout: 45_000 });
  await expect(warning(page)).toBeHidden();
  expect(await seen(page)).toEqual(saved);
  await press(page, "Use that one");
  expect(await seen(page)).toEqual(meanwhile);
  await open(page, "#/settings");
  await expect(page.getByText("It is back in use.")).toBeHidden();
  await press(page, "Take back…", "Take it back");
  await expect(page.getByText("It is back in use.")).toBeFocused();
  await expectRoundsPlayed(page, 3);
  expect(await seen(page)).toEqual(saved);
});

test("play goes on, and says so, while another tab holds a transaction open", async ({ page, context }) => {
  await sitDown(page, "#/play?table=simple");
  const other = await context.newPage();
  await open(other, "#/help");
  const release = await holdTransaction(other);
  await autoplay(page, 3);
  await expect(warning(page)).toBeVisible();
  const settled = await seen(page);
  await release();
  await expect(warning(page)).toBeHidden();
  await reload(page);
  expect(await seen(page)).toEqual(settled);
});

const CLEARINGS = {
  deleted: (page) => page.evaluate(() => new Promise((resolve) => (indexedDB.deleteDatabase("game-of-21").onsuccess = () => resolve()))),
  "cleared by the browser": async (page) => {
    const devtools = await page.context().newCDPSession(page);
    await devtools.send("Storage.clearDataForOrigin", { origin: new URL(page.url()).origin, storageTypes: "indexeddb" });
  },
};

for (const [how, clear] of Object.entries(CLEARINGS)) {
  test(`a database that is ${how} under a live tab is written again`, async ({ page }) => {
    await makeAdaAtHome(page);
    await open(page, "#/play");
    await autoplay(page, 3);
    await clear(page);
    await autoplay(page, 1);
    const settled = await seen(page);
    await expect(page.getByRole("alert")).toBeHidden();
    await reload(page);
    expect(await seen(page)).toEqual(settled);
    await expectRoundsPlayed(page, 4);
    await expectAdaAtHome(page);
  });
}

test("a damaged older page is announced, set aside, and taken back once it is mended", async ({ page }) => {
  const rows = async () => {
    await open(page, "#/review?show=data");
    return `${await download(page, "Export CSV")}`.trim().split("\n").length - 1;
  };
  await sitDown(page, "#/play?table=simple&max=1");
  await autoplay(page, 62);
  await expectRoundsPlayed(page, 62);
  await reload(page);
  await flipBit(page, "saves", "rounds/0000000");
  await open(page, "#/review");
  await expect(page.getByRole("alert")).toContainText("from round 1 is damaged");
  await expect(page.getByText("not in the list or the spreadsheet")).toBeVisible();
  expect(await rows()).toBe(12);

  await flipBit(page, "set-aside", Object.keys(await stored(page, "set-aside"))[0]);
  await open(page, "#/settings");
  await press(page, "Take back…", "Take it back");
  expect(await rows()).toBe(62);
  await expect(page.getByRole("alert")).toBeHidden();
});

test("a lone tab plays although the page stalls just after asking for the lock", async ({ page }) => {
  await page.addInitScript(() => {
    const { request } = LockManager.prototype;
    LockManager.prototype.request = function requestAndStall(...options) {
      const answer = request.apply(this, options);
      for (const end = performance.now() + 600; performance.now() < end; );
      return answer;
    };
  });
  await open(page);
  await press(page, "Play", "Deal");
  await expectFigures(page, "cards-left", 48);
});

test("Start afresh asks, even from a lesson, and in a second tab it does not wait to act", async ({ page, context }) => {
  await sitDown(page);
  await open(page, "#/play?lesson=1");
  await menu(page, "Settings");
  await field(page, "Fresh bankroll").fill("77");
  await button(page, "Start afresh").dblclick();
  await expect(page.getByRole("alertdialog")).toContainText("$77 replaces your own bankroll of $1,000");
  await press(page, "Cancel");

  const other = await context.newPage();
  await open(other, "#/settings");
  await field(other, "Fresh bankroll").fill("55");
  await press(other, "Start afresh");
  await expect(other.getByRole("alertdialog")).toContainText("open in another tab");
  await open(other, "#/play");
  await press(other, "Play here");
  expect(await figures(other, "bankroll")).toEqual([1000]);

  await press(page, "Start afresh", "Play here", "Replace my bankroll");
  await expectFigures(page, "bankroll", 77);
});
