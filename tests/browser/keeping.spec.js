// Keeping the game from a browser that may delete it.
import { expect, test } from "@playwright/test";
import { autoplay, button, download, expectRoundsPlayed, idle, open, press, reload, seen, sitDown } from "./support.js";

const caution = (page) => page.getByText("This browser may delete your game");
const promise = (page, answer) => page.addInitScript((answer) => (StorageManager.prototype.persist = async () => answer), answer);

test("a browser that makes no promise brings one offer to back up, and the backup is dated", async ({ page }) => {
  await promise(page, false);
  await sitDown(page, "#/play?table=simple&max=1");
  await autoplay(page, 19);
  await expect(caution(page)).toBeHidden();
  await autoplay(page, 1);
  expect(JSON.parse(await download(page, "Back up")).format).toBe("game-of-21 backup");
  await expect(caution(page)).toBeHidden();
  await autoplay(page, 1);
  await reload(page);
  await autoplay(page, 1);
  await expect(caution(page)).toBeHidden();
  await open(page, "#/review?show=data");
  await expect(page.getByText(new RegExp(`Last backup: .*${new Date().getFullYear()}`))).toBeVisible();
});

test("a browser that promises brings no offer", async ({ page }) => {
  await promise(page, true);
  await sitDown(page, "#/play?table=simple&max=1");
  await autoplay(page, 21);
  await expect(caution(page)).toBeHidden();
  await open(page, "#/review?show=data");
  await expect(page.getByText("has promised to keep your game")).toBeVisible();
});

test("Install uses the browser's own offer where there is one", async ({ page }) => {
  await promise(page, false);
  await sitDown(page, "#/play?table=simple&max=1");
  await page.evaluate(() => dispatchEvent(Object.assign(new Event("beforeinstallprompt"), { prompt: () => (window.wasPrompted = true) })));
  await autoplay(page, 20);
  await press(page, "Install");
  expect(await page.evaluate(() => window.wasPrompted)).toBe(true);
});

test("an installed app that starts empty gets the game with one tap on each side", async ({ page, context, browser }) => {
  const permissions = ["clipboard-read", "clipboard-write"];
  await context.grantPermissions(permissions);
  await sitDown(page, "#/play?table=simple");
  await autoplay(page, 3);
  const settled = await seen(page);
  await open(page, "#/review?show=data");
  await press(page, "Copy my game");
  await expect(page.getByText("Your game is copied")).toBeInViewport();
  const copied = await page.evaluate(() => navigator.clipboard.readText());

  const app = await (await browser.newContext({ permissions })).newPage();
  await app.addInitScript(() => (navigator.standalone = true));
  await open(app);
  await app.evaluate(() => navigator.clipboard.writeText("milk, eggs"));
  await press(app, "Bring my game");
  await expect(app.getByRole("alert")).toContainText("No game was pasted");
  await app.evaluate((text) => navigator.clipboard.writeText(text), copied);
  await button(app, "Bring my game").click();
  await expect(button(app, "Deal")).toBeVisible();
  await idle(app);
  expect(await seen(app)).toEqual(settled);
  await expectRoundsPlayed(app, 3);
});

test("each download has its MIME type", async ({ page }) => {
  await page.addInitScript(() => {
    const { createObjectURL } = URL;
    window.types = [];
    URL.createObjectURL = (blob) => window.types.push(blob.type) && createObjectURL(blob);
  });
  await open(page, "#/review?show=data");
  await download(page, "Back up");
  await download(page, "Export CSV");
  expect(await page.evaluate(() => window.types)).toEqual(["application/json", "text/csv"]);
});

test("a game that can neither be read nor copied says so, and raises no error", async ({ page }) => {
  const errors = [];
  page.on("pageerror", (error) => errors.push(error.message));
  await sitDown(page);
  await open(page, "#/review?show=data");
  await page.evaluate(() => {
    navigator.clipboard.write = () => Promise.reject(new Error("Not allowed"));
    IDBDatabase.prototype.transaction = () => {
      throw new Error("Blocked");
    };
  });
  await press(page, "Copy my game");
  await expect(page.getByText("Your game could not be copied")).toBeVisible();
  await open(page, "#/help");
  expect(errors).toEqual([]);
});
