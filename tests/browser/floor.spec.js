import { expect, test } from "@playwright/test";
import { button, expectFigures, field, figures, idle, menu, open, practice, press, reload, rows, seen, sitDown } from "./support.js";

const cardsOf = (page, name) =>
  page.getByRole("group", { name, exact: true }).getByRole("img").evaluateAll((cards) => cards.map((card) => card.ariaLabel));

test("a side bet is placed with the chips, and its result names the line", async ({ page }) => {
  await practice(page, "table=strip&cards=9H,TC,9D,TD");
  await press(page, "Perfect Pairs:", "Add $5");
  await expect(page.locator(".note")).toHaveText("Chips go to Perfect Pairs. House edge 6.11% from a fresh deck.");
  await expect(field(page, "Pairs")).toHaveValue("5");
  await press(page, "Deal");
  await expectFigures(page, "bankroll", 985);
  await press(page, "Stand");
  await expect(page.locator(".note")).toHaveText("Perfect Pairs wins $60: coloured pair at 12 to 1.");
  await expectFigures(page, "hand-net", -10);
  await expectFigures(page, "round-net", 50);
  await press(page, "Add $5");
  await expect(field(page, "Bet")).toHaveValue("15");
  await expect(button(page, "Perfect Pairs:")).toHaveAccessibleName("Perfect Pairs: $5");
});

test("the pays give the edge for the very cards left, as the chart does", async ({ page }) => {
  await practice(page, "table=spanish&decks=2&cards=KH,9C,QH,9C");
  await press(page, "Deal", "Stand", "Pays");
  const sentence = /^House edge (\S+) for the cards left, and 16\.26% from a fresh deck\.$/;
  const [, edge] = (await page.getByText(sentence).textContent()).match(sentence);
  await page.keyboard.press("Escape");
  await press(page, "Unseen cards:");
  await page.getByRole("link", { name: "The chart and the edge for these cards" }).click();
  await expect(page).toHaveURL(/removed=9C,9C,QH,KH$/);
  await expect(page.getByTestId("side-ev-match")).toHaveText(edge);
});

test("the chart has each side bet's reference value", async ({ page }) => {
  for (const row of rows("side-bets.csv").filter((row) => row.removed)) {
    await open(page, `#/chart?table=${row.table}&${row.changes}&removed=${row.removed}`);
    await expect.poll(async () => (await figures(page, `side-ev-${row.side}`))[0]).toBeCloseTo(Number(row.ev), 9);
  }
});

test("nothing on the page depends on another player's face-down cards", async ({ page }) => {
  const pages = [];
  for (const [first, second] of [["KH", "QH"], ["9S", "JS"]]) {
    await practice(page, `table=double-deck&before=1&pitch=yes&coach=odds&cards=${first},TC,9C,${second},6C,8C`);
    await press(page, "Deal");
    pages.push(await page.locator("main").evaluate((main) => [main.textContent, main.querySelector(".table").innerHTML]));
    await page.goto("about:blank");
  }
  expect(pages[0]).toEqual(pages[1]);
});

test("face-down cards are turned when the round is settled", async ({ page }) => {
  await practice(page, "table=double-deck&before=1&pitch=yes&cards=KH,TC,9C,QH,6C,8C");
  await press(page, "Deal");
  expect(await cardsOf(page, "Ada")).toEqual(["Face-down card", "Face-down card"]);
  await press(page, "Stand");
  expect(await cardsOf(page, "Ada")).toEqual(["King of Hearts", "Queen of Hearts"]);
});

test("one tap on the felt hurries the other players", async ({ page }) => {
  await open(page, "#/play?table=vegas&before=6&speed=slow&cards=K,K,K,K,K,K,5,7,K,K,K,K,K,K,6,T");
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
  await button(page, "Deal").click();
  await expect(page.getByText("Tap the table to hurry.")).toBeVisible();
  await page.locator(".middle").click();
  await expectFigures(page, "player-total", 11);
  await expect(button(page, "Double")).toHaveAttribute("aria-disabled", "false");
});

test("a seat is chosen, a round is sat out, and a reload finds it all", async ({ page }) => {
  await sitDown(page, "#/play?table=vegas");
  await menu(page, "Other players");
  await page.getByRole("radiogroup", { name: "How many" }).getByRole("radio", { name: "4" }).check();
  await page.getByRole("radiogroup", { name: "Your seat" }).getByRole("radio", { name: /^5/ }).check();
  await press(page, "Sit down", "Sit out");
  await expect(page.getByRole("heading", { name: "Vegas Shoe, seat 5 of 5" })).toBeVisible();
  await expect(page.getByRole("heading", { name: "Sat out" })).toBeVisible();
  await expectFigures(page, "bankroll", 1000);
  const before = await seen(page);
  expect(before.cards.length).toBeGreaterThanOrEqual(10);
  await reload(page);
  expect(await seen(page)).toEqual(before);
});

test("a free move says so, and its token is shown and explained", async ({ page }) => {
  await practice(page, "table=free-bet&cards=8,9,8,9,3,K,2");
  await press(page, "Deal");
  await expect(button(page, "Split")).toHaveAccessibleName(/^Split free/);
  await expect(button(page, "Double")).not.toHaveAccessibleName(/free/);
  await press(page, "Split", "Double");
  await expect(page.locator(".stake > b")).toHaveText(["$10 + $10 free", "$10 free"]);
  await expect(page.locator(".note")).toContainText("A free $10 token wins like money");
  await expectFigures(page, "bankroll", 990);
});

test("an ordinary European table can be entered, and has its edge", async ({ page }) => {
  await open(page, "#/editor?table=european");
  await page.getByRole("radio", { name: /^Any/ }).check();
  await page.getByRole("radio", { name: "Not against an ace" }).check();
  await press(page, "More rules");
  await page.getByRole("radio", { name: "Original bets only" }).check();
  await expect(page.locator(".footer .edge")).toHaveText("House edge ≈0.21%");
  await press(page, "Sit down");
  await expect(page.locator(".print")).toContainText("Early surrender except against an ace · Original bets only");
});

test("the ranking follows the usual bet, and leads to each table", async ({ page }) => {
  await open(page, "#/tables");
  await page.getByRole("link", { name: "Which table costs least?" }).click();
  await field(page, "Your usual bet").fill("25");
  await idle(page);
  await expect(page.locator(".bars li").last()).toContainText(/Lucky Ladies.*\$432/);
  await field(page, "Your usual bet").fill("lots");
  await expect(page.getByRole("alert")).toHaveText("Your usual bet must be a number, such as 25.");
  await field(page, "Your usual bet").fill("5");
  await page.getByRole("link", { name: "Spanish 21" }).click();
  await expect(page.getByRole("radio", { name: "Spanish 21" })).toBeChecked();
});

test("Sit down brings the option that must be mended into view on a phone", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await open(page, "#/editor?table=european&typed-game=spanish");
  const error = page.locator(".editor .error");
  await expect(error).not.toBeInViewport();
  await press(page, "Sit down");
  await expect(page.getByRole("radiogroup", { name: "Dealing" })).toBeInViewport({ ratio: 1 });
  await expect(error).toBeInViewport({ ratio: 1 });
});
