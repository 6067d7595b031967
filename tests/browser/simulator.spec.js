import { expect, test } from "@playwright/test";
import { button, download, expectFigures, field, figures, menu, open, practice, press, rows } from "./support.js";

test("a seed gives the reference value, whatever the number of workers", async ({ page }) => {
  const { table, changes, ev } = rows("chart-values.csv").find((row) => row.changes.includes("decks=6"));
  const results = [];
  for (const workers of [1, 3]) {
    await open(page, `#/simulate?table=${table}&${changes}&cut=312&strategy=basic&rounds=5e6&seed=7&workers=${workers}`);
    await press(page, "Run");
    await expectFigures(page, "sim-rounds", 5e6);
    results.push([...(await figures(page, "sim-ev")), ...(await figures(page, "sim-error"))]);
  }
  const [[mean, error], again] = results;
  expect(again).toEqual([mean, error]);
  expect(Math.abs(mean - ev)).toBeLessThan(4 * error);
});

test("play goes on during a run, and Stop keeps the figures", async ({ page }) => {
  await open(page, "#/simulate?table=vegas&rounds=1e10&workers=1");
  await button(page, "Run").click();
  await expect(page.getByText(/seconds left/)).toBeVisible();
  await practice(page, "cards=T,9,K,9");
  await press(page, "Deal", "Stand", "Menu");
  await page.getByRole("link", { name: "Simulator" }).click();
  await press(page, "Stop");
  expect((await figures(page, "sim-rounds"))[0]).toBeGreaterThan(0);
  await expect.poll(() => page.workers().length).toBe(0);
});

test("a wrong field is named before anything runs", async ({ page }) => {
  await open(page, "#/simulate?table=vegas&strategy=hi-lo");
  await press(page, "More");
  for (const [name, typed, cause] of [["Rounds to simulate", "-1", "cannot be negative"], ["Betting unit", "500", "limits"]]) {
    const before = await field(page, name).inputValue();
    await field(page, name).fill(typed);
    await press(page, "Run");
    await expect(page.getByRole("alert")).toContainText(cause);
    await field(page, name).fill(before);
  }
  expect(page.workers()).toEqual([]);
});

test("two set-ups are compared, and exported", async ({ page }) => {
  await open(page, "#/help");
  await menu(page, "Simulator");
  await page.getByRole("combobox", { name: "Table" }).selectOption("Vegas Shoe");
  await press(page, "More");
  await field(page, "Rounds to simulate").fill("1M");
  await press(page, "Compare");
  await page.getByRole("combobox", { name: "Way to play 2" }).selectOption("Never bust");
  await press(page, "Run");
  const [[basic], [neverBust]] = [await figures(page, "sim-ev"), await figures(page, "sim-ev-2")];
  expect(neverBust).toBeLessThan(basic - 0.02);
  await press(page, "Just one", "Run");
  expect(String(await download(page, "Export CSV"))).toContain("1000000");
});

test("results are marked once the form is edited, and the histogram is bars", async ({ page }) => {
  await open(page, "#/simulate?table=vegas&rounds=1M");
  await press(page, "Run");
  expect(await page.locator(".plot .column").count()).toBeGreaterThan(20);
  await field(page, "Bankroll").fill("500");
  await expect(page.getByRole("status").filter({ hasText: "out of date" })).toBeVisible();
  await press(page, "Undo my edits");
  await expect(field(page, "Bankroll")).toHaveValue("1000");
  await expect(page.getByText("out of date")).toBeHidden();
});

test("Compare leads to the second set-up, and Enter there to what is wrong with it", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await open(page, "#/simulate?table=vegas");
  await press(page, "More", "Compare");
  await expect(page.getByRole("combobox", { name: "Table 2" })).toBeInViewport();
  await field(page, "Betting unit 2").fill("1");
  await field(page, "Seed").press("Enter");
  await expect(field(page, "Betting unit 2")).toBeFocused();
  await expect(page.getByRole("alert")).toHaveText("Betting unit 2 must be from $5 to $1,000.");
});
