// Upgrades from the real build of the release that stored version 1.
import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { parse } from "csv-parse/sync";
import { store, stored } from "./database.js";
import { DIST, firstRelease, hostedTest as test } from "./host.js";
import { autoplay, button, dealLiveRound, download, expectRoundsPlayed, field, idle, open, press, reload, restore, seen, sitDown } from "./support.js";

const fixture = (name) => readFileSync(new URL(`../data/v1/${name}`, import.meta.url));

test.beforeEach(({ hosting }, { outputDir }) => {
  hosting.site = firstRelease(outputDir);
});

/** Opens a tab on the new release. */
async function openNew(context, hosting, hash) {
  hosting.site = DIST;
  const page = await context.newPage();
  await (await context.newCDPSession(page)).send("Network.clearBrowserCache");
  await open(page, hash);
  return page;
}

test("all that the old release stored opens, and its open tab cannot reach the new records", async ({ page: old, context, hosting }) => {
  await restore(old, fixture("everything.json"));
  await store(old, "set-aside", 1, [...fixture("split.save")]);
  await open(old, "#/play");
  const [inPlay, before] = [await seen(old), await stored(old, "records")];

  const page = await openNew(context, hosting, "#/play");
  await press(page, "Play here");
  expect(await seen(page)).toEqual(inPlay);
  await open(page, "#/review?show=data");
  // The last columns are new, and empty for these rounds.
  const lapses = ["count", "bet", "index", "insurance"].flatMap((kind) => [`${kind}_errors`, `${kind}_cost`]);
  const names = ["forgone", "side_bets", "side_net", "side_expected", "betting_count", "ramp_bets", "count_after", "count_given", ...lapses];
  const added = Object.fromEntries(names.map((name) => [name, ""]));
  const rounds = (file) => parse(file, { bom: true, columns: true });
  expect(rounds(await download(page, "Export CSV"))).toEqual(rounds(fixture("everything.csv")).map((round) => ({ ...round, ...added })));
  expect(await stored(page, "saves")).toMatchObject(before);
  await open(page, "#/play");
  await autoplay(page, 2);
  await expectRoundsPlayed(page, 65);
  const [settled, upgraded] = [await seen(page), await stored(page, "saves")];

  await press(old, "Play here", "Mute", "Stand");
  await expect(old.getByRole("alert").first()).toContainText("not being saved");
  await open(old, "#/review?show=data");
  await press(old, "Erase…", "Erase everything");
  expect(await stored(page, "saves")).toEqual(upgraded);

  await press(page, "Play here");
  expect(await seen(page)).toEqual(settled);
  await open(page, "#/settings");
  await expect(field(page, "Your name")).toHaveValue("Ada Lovelace");
  await press(page, "Take back…", "Take it back");
  await expect(page.getByText("A game with")).toHaveCount(1);
  await open(page, "#/play");
  await expect(page.getByTestId("bankroll")).toHaveText("$457.50");
});

test("an old tab that is playing goes on saving until the new one takes over", async ({ page: old, context, hosting }) => {
  await sitDown(old, "#/play?table=simple");
  await autoplay(old, 1);
  await expectRoundsPlayed(old, 1);
  const page = await openNew(context, hosting, "#/help");
  await press(page, "Mute");
  await expect(page.getByRole("alert")).toContainText("an older version is playing in another tab");
  await autoplay(old, 4);
  await expect(old.getByRole("alert")).toBeHidden();
  const settled = await seen(old);

  await open(page, "#/play");
  await press(page, "Play here");
  await expect(page.getByRole("alert")).toBeHidden();
  await reload(page);
  expect(await seen(page)).toEqual(settled);
  await expect(button(page, "Mute")).toHaveAttribute("aria-pressed", "true");
  await expectRoundsPlayed(page, 5);
});

test("an upgrade that is interrupted loses nothing, and is made again", async ({ page: old, context, hosting }) => {
  await sitDown(old);
  await dealLiveRound(old);
  const inPlay = await seen(old);
  await old.close();
  const page = await openNew(context, hosting, "#/help");
  await page.evaluate(() => {
    const { set } = Object.getOwnPropertyDescriptor(IDBObjectStore.prototype, "name");
    Object.defineProperty(IDBObjectStore.prototype, "name", {
      set(name) {
        set.call(this, name);
        this.transaction.abort();
      },
    });
  });
  await press(page, "Mute");
  await expect(page.getByRole("alert")).toContainText("not being saved");
  await reload(page);
  await open(page, "#/play");
  expect(await seen(page)).toEqual(inPlay);
  await press(page, "Stand");
  expect(Object.keys(await stored(page, "saves"))).toContain("revision");
});

test.describe(() => {
  test.use({ serviceWorkers: "allow" });

  test("the old release's own Update leads to this one, with the hand still in play", async ({ page, context, hosting }) => {
    await sitDown(page);
    await dealLiveRound(page);
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    const [inPlay, other] = [await seen(page), await context.newPage()];
    hosting.site = DIST;
    // It offers nothing during a round, so the offer is taken at a practice deal.
    await open(other, "#/play?bankroll=5");
    await other.evaluate(async () => (await navigator.serviceWorker.ready).update());
    await Promise.all([other.waitForEvent("load"), button(other, "Update").click()]);
    await idle(other);
    await expect(other.locator("#menu")).toContainText("Ready to play offline");
    await open(other, "#/play");
    await press(other, "Play here");
    expect(await seen(other)).toEqual(inPlay);
  });
});
