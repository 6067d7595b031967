import { expect, test } from "@playwright/test";
import { button, expectFigures, field, figures, idle, open, practice, press, rows, words } from "./support.js";

const figure = async (page, id) => (await figures(page, id))[0];
const counts = (text) => words(text).join(",");

test("the calculator gives the reference values", async ({ page }) => {
  for (const row of rows("hand-values.csv").filter((_, index) => index % 101 === 0)) {
    await open(page, `#/odds?table=${row.table}&${row.changes}&hand=${row.hand}&dealer=${row.dealer}&unseen=${counts(row.unseen)}`);
    for (const move of ["stand", "hit", "double", "split"].filter((move) => row[move])) {
      await expect.poll(() => figure(page, `ev-${move}`)).toBeCloseTo(Number(row[move]), 9);
    }
  }
});

test("the calculator follows its keys, and names a bust hand", async ({ page }) => {
  await open(page, "#/odds?table=vegas&hand=T,6&dealer=T");
  await expectFigures(page, "ev-surrender", -0.5);
  await page.getByRole("group", { name: "Keys for: your hand" }).getByRole("button", { name: "9" }).click();
  await expect(page.getByRole("alert")).toHaveText("That hand is bust, with 25.");
  await field(page, "Your hand").fill("5 6");
  await expect(page.getByRole("heading", { name: "11 against 10: Double" })).toBeVisible();
  await expect(page).toHaveURL(/hand=5\+6/);
});

test("the chart gives the round's value, opens a cell, and prints on one page", async ({ page }) => {
  await open(page, "#/chart");
  expect(await figure(page, "round-ev")).toBeCloseTo(Number(rows("round-values.csv")[0].ev), 9);
  expect(await figure(page, "analysis-ms")).toBeGreaterThan(0);
  await page.getByRole("combobox", { name: "Table" }).selectOption("Vegas Shoe");
  await idle(page);
  await press(page, "16 against 10:");
  await expect(page.locator(".cell-values .best")).toHaveText("Surrender−50.0¢");
  expect((await page.pdf({ format: "Letter" })).toString("latin1").match(/\/Type\s*\/Page\b/g)).toHaveLength(1);
});

test("the odds at the table are the calculator's, whatever is face down", async ({ page }) => {
  await open(page, "#/odds?table=vegas&hand=8,8&dealer=9");
  const split = await figure(page, "ev-split");
  for (const hole of ["2", "K"]) {
    await practice(page, `table=vegas&coach=odds&cards=8,9,8,${hole}`);
    await press(page, "Deal");
    await expectFigures(page, "ev-split", split);
    await expect(button(page, "Split")).toContainText("≈");
  }
});

test("a hint and a correction say why", async ({ page }) => {
  await open(page, "#/settings");
  await page.getByRole("radio", { name: "Correct mistakes" }).check();
  await practice(page, "cards=T,7,3,5,K");
  await press(page, "Deal", "Hint");
  await expect(page.locator(".advice")).toContainText("Stand on 13 against 2 to 6. One more card busts you 39% of the time");
  await press(page, "Hit");
  await expect(page.locator(".correction")).toContainText("Standing was better, by $1.38 on average.");
});

test("the deck counter opens on the unseen cards", async ({ page }) => {
  await practice(page, "cards=T,7,3,5");
  await press(page, "Deal", "Unseen cards:");
  await expect(page.getByRole("definition")).toHaveText(["4", "4", "3", "4", "3", "4", "4", "4", "4", "15"]);
});

test("the picker and the editor show the edge, and what each option is worth", async ({ page }) => {
  await open(page, "#/tables");
  await expect(page.getByRole("listitem").filter({ hasText: "Game of 21" })).toContainText("House edge 12.34%");
  await open(page, "#/editor?table=vegas");
  await page.getByRole("radio", { name: "6:5 −1.36%" }).check();
  await idle(page);
  await expect(page.locator(".footer")).toContainText("House edge ≈1.89%");
});

test("a worker that fails is reported, and play goes on", async ({ page, context }) => {
  await context.route("**/worker_bg.wasm*", (route) => route.abort());
  await practice(page, "coach=odds&cards=2,9,3,9,4");
  await press(page, "Deal");
  await expect(page.getByRole("alert")).toContainText("You can still play");
  await press(page, "Hit");
  await context.unrouteAll();
  await press(page, "Try again");
  await expect(page.getByTestId("ev-hit")).toBeVisible();
});

test("Change rules leads back to the calculator, with its cards", async ({ page }) => {
  await open(page, "#/odds?table=vegas&hand=9,2&dealer=A&removed=2,3,4,5,6");
  await expect(page.getByText("5 cards: 2, 3, 4, 5, 6")).toBeVisible();
  await page.getByRole("link", { name: "Change rules" }).click();
  await page.getByRole("radiogroup", { name: "Surrender" }).getByRole("radio", { name: /^No\b/ }).check();
  await page.reload();
  await press(page, "Back to the calculator");
  await expect(page).toHaveURL(/#\/odds\?table=vegas&surrender=no&hand=9,2&dealer=A&removed=2,3,4,5,6$/);
});

test("the chart prints with its key, its insurance and all its rules", async ({ page }) => {
  await open(page, "#/chart?table=vegas&count=hi-lo");
  await page.evaluate(() => (window.print = () => (window.hasPrinted = true)));
  await press(page, "Print");
  await page.waitForFunction(() => window.hasPrinted);
  await page.emulateMedia({ media: "print" });
  for (const words of ["Hi-Lo true count, rounded down", "Take insurance from a true count of +3 up", "double after a split", "no resplitting aces"]) {
    await expect(page.getByText(words)).toBeVisible();
  }
  await expect(button(page, "Print")).toBeHidden();
});
