import { execFileSync } from "node:child_process";
import { readFileSync, truncateSync, writeFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { expect, test } from "@playwright/test";
import { parse } from "csv-parse/sync";
import { autoplay, button, chooseFile, download, expectFigures, figures, idle, open, playRounds, press, reload, restore, seen, sitDown } from "./support.js";

const BACKUP = readFileSync(new URL("../data/v1/backup.json", import.meta.url), "utf8");
const EVERYTHING = readFileSync(new URL("../data/v1/everything.json", import.meta.url), "utf8");

/** The bankroll and every round, less the times. */
async function history(page) {
  await open(page, "#/play");
  const [bankroll] = await figures(page, "bankroll");
  await open(page, "#/review");
  await open(page, "#/review?show=data");
  const rounds = parse(await download(page, "Export CSV"), { bom: true, columns: true });
  return { bankroll, rounds: rounds.map((round) => ({ ...round, time: "" })) };
}

/** The number of rounds dealt, from the history and the table. */
async function roundsDealt(page) {
  await open(page, "#/review");
  const [played] = await figures(page, "rounds-played");
  await open(page, "#/play");
  return played + (await page.locator(".moves").count());
}

test("500 rounds with reloads at random points end as an unbroken run does", async ({ page, browser }) => {
  test.setTimeout(600_000);
  await sitDown(page, "#/play?table=simple&min=0&max=1");
  await press(page, "Mute");
  await open(page, "#/review?show=data");
  const other = await (await browser.newContext()).newPage();
  await restore(other, await download(page, "Back up"));
  await open(page, "#/play");
  await autoplay(page, 500, Infinity);

  let random = 21;
  for (let dealt; (dealt = await roundsDealt(other)) < 500; ) {
    random = (random * 48271) % 2147483647;
    await autoplay(other, 500 - dealt, 1 + (random % 60));
    await reload(other);
  }
  await autoplay(other, 0, Infinity);
  const unbroken = await history(page);
  expect(unbroken.rounds).toHaveLength(500);
  expect(await history(other)).toEqual(unbroken);
});

test("rounds from two tabs, and from while storage was full, are each kept once", async ({ page, context }) => {
  // Chromium takes half a minute to notice a new quota.
  test.setTimeout(300_000);
  await sitDown(page, "#/play?table=simple");
  await playRounds(page, 2);
  const other = await context.newPage();
  await open(other, "#/play");
  await press(other, "Play here");
  await playRounds(other, 2);
  await press(page, "Play here");

  const devtools = await context.newCDPSession(page);
  const origin = new URL(page.url()).origin;
  await devtools.send("Storage.overrideQuotaForOrigin", { origin, quotaSize: 1 });
  await expect(async () => {
    await playRounds(page, 1);
    await expect(page.getByRole("alert")).toContainText("not being saved", { timeout: 1000 });
  }).toPass();
  await devtools.send("Storage.overrideQuotaForOrigin", { origin });
  await playRounds(page, 1);
  await expect(page.getByRole("alert")).toBeHidden();
  await reload(page);

  const { bankroll, rounds } = await history(page);
  let running = 1000;
  for (const round of rounds) {
    expect(Number(round.bankroll)).toBe(running);
    running += Number(round.net);
  }
  expect(rounds.length).toBeGreaterThanOrEqual(6);
  expect(running).toBe(bankroll);
});

test("a backup saved again by an editor restores into an empty profile", async ({ page }) => {
  await open(page, "#/review?show=data");
  await chooseFile(page, `\ufeff${JSON.stringify(JSON.parse(BACKUP), null, 4).replaceAll("\n", "\r\n")}`);
  await expect(page.getByText(/The backup has 60 rounds.*replaces your 0 rounds and no game/)).toBeVisible();
  await press(page, "Replace");
  await open(page, "#/play");
  await expect(page.getByText("Good luck, Ada!")).toBeVisible();
  await open(page, "#/review");
  await expectFigures(page, "rounds-played", 60);
});

test("the review's sums are those of the rounds in the first release's spreadsheet", async ({ page }) => {
  const rounds = parse(readFileSync(new URL("../data/v1/everything.csv", import.meta.url)), { bom: true, columns: true });
  const sum = (column) => rounds.reduce((total, round) => total + Number(round[column]), 0);
  await restore(page, EVERYTHING);
  await open(page, "#/review");
  await expectFigures(page, "rounds-played", rounds.length);
  const wanted = { expected: sum("expected"), mistakes: sum("mistakes"), luck: sum("net") - sum("expected") - sum("mistakes") };
  for (const [part, dollars] of Object.entries(wanted)) {
    const [shown] = await figures(page, `net-${part}`);
    // The spreadsheet rounds each round to the cent.
    expect(Math.abs(shown - dollars), part).toBeLessThan(0.01 * rounds.length);
  }
});

test("a file that is no whole backup is refused, and changes nothing", async ({ page }, { outputDir }) => {
  await restore(page, BACKUP);
  const causes = { "not a Game of 21 backup": "a,b\n1,2", "cut off": BACKUP.slice(0, 900), edited: BACKUP.replace("RzIx", "RzIy"), "other text around": `Hello,\n${BACKUP}\nAda`, zipped: gzipSync(BACKUP) };
  for (const [cause, contents] of Object.entries(causes)) {
    await chooseFile(page, contents);
    await expect(page.getByRole("alert")).toContainText(cause);
  }
  const huge = `${outputDir}.json`;
  writeFileSync(huge, "");
  truncateSync(huge, 301e6);
  await page.getByLabel("Restore…").setInputFiles(huge);
  await expect(page.getByRole("alert")).toContainText("over 300 MB");
  await open(page, "#/review");
  await reload(page);
  await expectFigures(page, "rounds-played", 60);
});

test("a mistake replays with its odds, and can be tried again", async ({ page }) => {
  await restore(page, BACKUP);
  await page.getByRole("link", { name: "Rounds" }).click();
  await page.getByRole("switch", { name: /Only rounds with a mistake/ }).check();
  await idle(page);
  await page.getByRole("link", { name: /against \d+ · Stand .*Mistake/ }).first().click();
  await reload(page);
  await expect(page.locator(".said")).toContainText(/Played: Stand\. \w+ was better/);
  await expect(page.getByTestId("ev-hit")).toBeVisible();
  const { cards } = await seen(page);
  await page.getByRole("link", { name: "Try it another way" }).click();
  await press(page, "Deal");
  expect((await seen(page)).cards).toEqual(cards);
});

test("a deck's fingerprint, seen before the bets, checks out with sha256sum", async ({ page }) => {
  await sitDown(page);
  await open(page, "#/review?show=fairness");
  const fingerprint = await page.locator("code").textContent();
  await open(page, "#/play");
  await playRounds(page, 1);
  await open(page, "#/review?show=fairness");
  await expect(page.locator("code")).toHaveText([fingerprint]);
  await press(page, "Menu", "Shuffle a fresh deck");
  await open(page, "#/review?show=fairness");
  const command = await page.locator("code").last().textContent();
  expect(execFileSync("sh", ["-c", command], { encoding: "utf8" })).toContain(fingerprint);
});

test("erasing asks first, and leaves a first visit", async ({ page }) => {
  await restore(page, BACKUP);
  await press(page, "Erase…", "Erase everything");
  await open(page, "#/play");
  await reload(page);
  await expect(button(page, "Play")).toBeVisible();
});

test("the list keeps its filters and its place, between tabs and on Back", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await restore(page, EVERYTHING);
  await open(page, "#/review?show=rounds");
  await page.getByRole("combobox", { name: "Table" }).selectOption("Home");
  await press(page, "Earlier rounds");
  const rounds = page.locator(".round-list a");
  await expect(rounds).toHaveText(Array(40).fill(/· Home ·/));
  await rounds.nth(30).click();
  await expect(page.getByText(/Net for the round: [+−]?\$/)).toBeVisible();
  await page.goBack();
  await expect(rounds.nth(30)).toBeInViewport();
  for (const name of ["Fairness", "Rounds"]) await page.getByRole("link", { name, exact: true }).click();
  await expect(rounds.nth(30)).toBeInViewport();
  await reload(page);
  await expect(page.locator("option:checked")).toHaveText(["All time", "Home"]);
});

test("the map accounts for every mistake, and the plot reads off its values", async ({ page }) => {
  await restore(page, EVERYTHING);
  await open(page, "#/review");
  const counts = await page.locator(".map :is(td, p)").allTextContents();
  const mistakes = counts.reduce((sum, words) => sum + Number(words.match(/\d+/)?.[0] ?? 0), 0);
  await expect(page.locator(".tiles")).toContainText(`%${mistakes} mistakes`);
  await expect(page.locator(".plot .along")).toHaveText("0204060");
  await page.locator(".plot .area").hover();
  await expect(page.locator(".reading")).toContainText(/Rounds: 31 You: [+−]\$\d+/);
});

test("on a small phone, a question about the data comes into view", async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await open(page, "#/review?show=data");
  await press(page, "Erase…");
  const [tabs, question] = [await page.locator(".tabs").boundingBox(), await page.getByRole("alertdialog").boundingBox()];
  expect(question.y).toBeGreaterThanOrEqual(tabs.y + tabs.height);
  await expect(page.getByRole("alertdialog")).toBeInViewport({ ratio: 1 });
});
