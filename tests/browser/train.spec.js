import { expect, test } from "@playwright/test";
import { button, field, figures, idle, missSoftHand, open, practice, press, reload, rows, type } from "./support.js";

const HI_LO = { Two: 1, Three: 1, Four: 1, Five: 1, Six: 1, Seven: 0, Eight: 0, Nine: 0 };
const drill = (page, name) => open(page, `#/train?table=vegas&drill=${name}`);
const feedback = (page) => page.locator(".feedback");

async function answer(page, count) {
  await field(page, "Answer").fill(String(count));
  await field(page, "Answer").press("Enter");
  await idle(page);
}

/** The true count of the shoe that the question describes. */
async function askedTrueCount(page) {
  await idle(page);
  const [, running, decks] = (await page.locator(".shown p").textContent()).match(/count: (\S+)\. Decks left:\s([\d.]+?)\. /);
  return Math.floor(Number(running.replace("−", "-")) / Number(decks));
}

/** Turns every card by keyboard, and counts them. */
async function countCards(page) {
  let count = 0;
  for (await type(page, ["Enter"]); !(await field(page, "Answer").isVisible()); await type(page, ["Enter"])) {
    const names = await page.locator(".shown .card").evaluateAll((cards) => cards.map((card) => card.ariaLabel));
    await expect(feedback(page)).toContainText(names[0]);
    count += names.reduce((sum, name) => sum + (HI_LO[name.split(" ")[0]] ?? -1), 0);
  }
  return count;
}

test("the strategy drill explains each answer, and keeps the progress", async ({ page }) => {
  await drill(page, "strategy");
  await page.getByRole("combobox", { name: "Hands" }).selectOption("Soft");
  await missSoftHand(page);
  await expect(feedback(page)).toContainText(/was better, by .* per \$1 on average/);
  await press(page, "Next hand");
  await expect(feedback(page)).toContainText(/You have .* The dealer shows /);
  await page.getByRole("link", { name: "All drills" }).click();
  await reload(page);
  await expect(page.getByRole("link", { name: /^Strategy.* of \d+ right/ })).toBeVisible();
  await expect(page.locator(".map .worst")).toHaveCount(1);
  await expect(page.locator(".edge")).toContainText(/against you:? ≈[\d.]+%; at best ≈0.53%/);
});

test("the running count drill goes by itself, or at one's own pace", async ({ page }) => {
  await drill(page, "running");
  await page.getByRole("combobox", { name: "Cards at a time" }).selectOption("4");
  await page.getByRole("combobox", { name: "Pace" }).selectOption("Half a second");
  await press(page, "Start");
  await answer(page, "a few");
  await expect(feedback(page)).toContainText("Type a count");
  await answer(page, 99);
  await press(page, "Next");
  await page.getByRole("combobox", { name: "Pace" }).selectOption("My own");
  await button(page, "Start").focus();
  await answer(page, await countCards(page));
  await expect(page.getByText("1 of 2 right")).toBeVisible();
});

test("the countdown is timed", async ({ page }) => {
  await drill(page, "countdown");
  await page.getByRole("combobox", { name: "Cards at a time" }).selectOption("3");
  await button(page, "Start").focus();
  await answer(page, await countCards(page));
  await expect(feedback(page)).toContainText(/Right\..* You took [\d.]+ seconds/);
});

test("the tray can be judged from what a screen reader is told", async ({ page }) => {
  await drill(page, "tray");
  const [, percent] = (await feedback(page).textContent()).match(/(\d+)% full/);
  await answer(page, String(Math.round(12 * (1 - percent / 100)) / 2).replace(".", ","));
  await expect(feedback(page)).toContainText(/Right\. \d+ cards were left/);
});

test("the true count is answered by touch alone", async ({ page }) => {
  await drill(page, "true-count");
  const count = await askedTrueCount(page);
  await press(page, "−1", "\\+1", ...Array(Math.abs(count)).fill(["\\+1", "−1"][Number(count < 0)]), "Check");
  await expect(feedback(page)).toContainText("Right.");
});

test("the betting drill follows the player's own ramp", async ({ page }) => {
  await open(page, "#/profile?ramp=20-21-22-23-24-25-26-27-28");
  await press(page, "Keep it");
  await drill(page, "betting");
  await answer(page, 22 + Math.min(6, Math.max(-2, await askedTrueCount(page))));
  await expect(feedback(page)).toContainText("Right.");
});

test("the index drill gives the index with each answer", async ({ page }) => {
  await drill(page, "indices");
  await expect(page.getByRole("heading", { name: /^True count/ })).toBeVisible();
  await page.locator(".move:not([aria-disabled=true])").first().click();
  await expect(feedback(page)).toContainText(/, or \w+ from \S+ up/);
});

test("the chart shows the published indices", async ({ page }) => {
  await open(page, "#/chart?table=vegas&soft17=stand&count=hi-lo");
  const published = rows("hi-lo-indices.csv").filter((row) => ["insurance A", "16 T", "TT 5"].includes(`${row.hand} ${row.dealer}`));
  expect(published).toHaveLength(3);
  for (const row of published) {
    const [crossover] = await figures(page, `index-${row.hand}-${row.dealer}`);
    expect(Math.abs(crossover - row.index)).toBeLessThanOrEqual(1);
  }
});

test("the first lesson leads from deal to deal", async ({ page }) => {
  await open(page, "#/train");
  await page.getByRole("link", { name: /^First lesson/ }).click();
  await press(page, "Deal");
  await expect(page.locator(".lesson")).toContainText("so you have 20");
  await press(page, "Stand");
  await press(page, "Next lesson");
  await expect(page.locator(".lesson")).toContainText("2 of 5");
});

test("casino conditions hide the totals and the cards left, but not the count asked for", async ({ page }) => {
  await open(page, "#/settings");
  await page.getByRole("switch", { name: /Casino conditions/ }).check();
  await page.getByRole("radio", { name: "Shown" }).check();
  await practice(page, "table=vegas&cards=T,5,3,2");
  await press(page, "Deal");
  await expect(page.locator(".tray")).toHaveText("Count +1True 0");
  await expect(page.locator("#app")).not.toContainText(/13|308|unseen/i);
});
