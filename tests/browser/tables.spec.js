import { expect, test } from "@playwright/test";
import { button, dealLiveRound, expectFigures, field, menu, open, press, reload, seen, sitDown } from "./support.js";

const option = (page, group, name) =>
  page.getByRole("radiogroup", { name: group, exact: true }).getByRole("radio", { name });

test("the picker changes table, and the felt follows", async ({ page }) => {
  await sitDown(page);
  await menu(page, "Tables");
  await press(page, "Sit down at Single Deck 6:5");
  await expect(page.getByRole("img", { name: "Blackjack pays 6 to 5" })).toBeVisible();
  await expect(button(page, "All in")).toBeHidden();
});

test("a link only offers its table, and never in the middle of a round", async ({ page }) => {
  await sitDown(page);
  await dealLiveRound(page);
  const inPlay = await seen(page);
  await open(page, "#/play?table=atlantic");
  await expect(page.getByText("After this round, you can move to Atlantic City.")).toBeVisible();
  expect(await seen(page)).toEqual(inPlay);
  await press(page, "Stand", "Sit down");
  await expectFigures(page, "cards-left", 416);
  await expect(page).toHaveURL(/#\/play$/);
});

test("a table of one's own is checked, kept and shared", async ({ page, context, browser }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await open(page, "#/editor?table=vegas");
  await option(page, "Decks", /^2/).check();
  await expect(field(page, "Cut card")).toHaveValue("26");
  await field(page, "Minimum bet").fill("2000");
  await expect(page.getByRole("alert")).toContainText("“min”");
  await field(page, "Minimum bet").fill("25");
  await field(page, "Table name").fill("<Tom's> & co");
  await press(page, "Save", "Copy link");
  const link = await page.evaluate(() => navigator.clipboard.readText());

  await open(page, "#/tables");
  await reload(page);
  await press(page, "Sit down at <Tom's> & co");
  await expectFigures(page, "cards-left", 104);

  const friend = await (await browser.newContext()).newPage();
  await friend.goto(link);
  await expect(friend.getByRole("radio", { name: "<Tom's> & co" })).toBeChecked();
  await press(friend, "Play");
  await expect(field(friend, "Bet")).toHaveValue("25");
});
