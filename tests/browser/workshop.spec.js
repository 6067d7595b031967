import { expect, test } from "@playwright/test";
import { button, download, field, figures, idle, menu, nextStep, open, press, reload } from "./support.js";

const link = (page, name) => page.locator("main").getByRole("link", { name, exact: true });
const choose = (page, name, option) => page.getByRole("combobox", { name, exact: true }).selectOption(option);

async function follow(page, name) {
  await link(page, name).click();
  await idle(page);
}

test.use({ viewport: { width: 360, height: 640 } });

test("on a phone, a Zen counter finds the best of three games, practises its ramp and reads the errors", async ({ page }) => {
  test.setTimeout(240_000);
  await open(page, "#/settings");
  await page.getByRole("radio", { name: "Instant" }).check();
  await menu(page, "Counter’s workshop");
  await choose(page, "Counting system", "Zen");
  await idle(page);
  expect((await figures(page, "insurance-correlation"))[0]).toBeCloseTo(0.85, 1);
  await follow(page, "Indices");
  await page.getByRole("radio", { name: "The best…" }).check();
  await expect(page.getByRole("heading", { name: "20 index plays at Vegas Shoe" })).toBeVisible();

  await follow(page, "Plan the bets");
  await press(page, "Add a game", "Add a game");
  await field(page, "Bankroll").fill("$15,000");
  await button(page, "Run").click();
  await expect(page.locator("main")).toHaveAttribute("aria-busy", "false", { timeout: 150_000 });
  await expect(page.locator(".ranking li")).toHaveCount(3);
  const [[ruin], [hourly]] = [await figures(page, "plan-ruin"), await figures(page, "plan-hourly")];
  expect(ruin).toBeLessThanOrEqual(0.05);
  await field(page, "Bankroll").fill("500");
  await expect(page.locator(".verdict")).toContainText(/\$500 cannot meet a risk of 5% here: that takes \$[\d,]+\./);
  await field(page, "Bankroll").fill("15000");
  await expect.poll(() => figures(page, "plan-hourly")).toEqual([hourly]);

  await press(page, "Make it my ramp");
  await follow(page, "Practise it");
  await press(page, "Practise a shoe");
  while (!(await button(page, "See the report").isVisible())) await press(page, await nextStep(page));
  await press(page, "See the report");
  expect((await figures(page, "errors-bet"))[0]).toBeGreaterThan(0);
  await page.locator(".round-list a").first().click();
  await expect(page.locator("main")).toContainText(/Your ramp bets \$\d+/);
});

test("a pasted ramp replaces nothing until asked, and can be undone", async ({ page }) => {
  await open(page, "#/profile?show=bets");
  await page.getByText("Spreadsheet:").click();
  const usual = String(await download(page, "Export CSV"));
  await field(page, "Pasted ramp").fill("My ramp\nTC;Units\n1;3\n4;10");
  await press(page, "Read");
  await expect(field(page, "Units of step 1")).toHaveValue("2");
  await press(page, "Use in this one");
  await expect(field(page, "Units of step 2")).toHaveValue("10");
  await press(page, "Undo");
  expect(String(await download(page, "Export CSV"))).toBe(usual);
});

test("a changed cell is costed, and kept", async ({ page }) => {
  await open(page, "#/profile?show=chart&table=vegas");
  await press(page, "11 against 6:");
  await page.getByRole("radio", { name: /^Hit/ }).check();
  await idle(page);
  const [cost] = await figures(page, "cell-cost");
  // Dealt elevens against a six are 0.37% of rounds, and doubling gains a third of a bet. Split hands add a few more.
  expect(cost).toBeGreaterThan(0.0037 / 3);
  expect(cost).toBeLessThan(0.0045 / 3);
  await reload(page);
  expect(await figures(page, "chart-cost")).toEqual([cost]);
});

test("useless tags and a ramp beyond the limits are explained", async ({ page }) => {
  await open(page, "#/profile?tags=0,0,0,0,0,0,0,0,0,0");
  await expect(page.getByRole("alert")).toContainText("The tags are all 0");
  await open(page, "#/profile?show=bets&table=vegas");
  await field(page, "Units of step 4").fill("200");
  await expect(page.getByRole("alert")).toContainText("Vegas Shoe does not take $2,000");
});

test("the pocket card is all that is printed", async ({ page }) => {
  await open(page, "#/profile?show=indices&table=double-deck");
  await page.getByText("Pocket card").click();
  await page.emulateMedia({ media: "print" });
  await expect(page.locator("body")).toHaveText(await page.locator(".pocket-card").innerText(), { useInnerText: true });
});
