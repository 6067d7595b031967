import { expect, test } from "@playwright/test";
import { button, dealLiveRound, expectFigures, field, idle, menu, open, press, reload, saveTable, seen, sitDown } from "./support.js";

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
  await press(page, "Shuffling");
  await expect(field(page, "Cut card")).toHaveValue("26");
  await field(page, "Minimum bet").fill("2000");
  await expect(page.getByRole("alert")).toContainText("Minimum bet must be whole dollars from $0 to $1,000");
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

const ownTables = (page) => page.locator(".table-card:has(button:text-is('Delete')) h3");
const card = (page, name) => page.locator(".table-card").filter({ has: page.getByRole("heading", { name, exact: true }) });

async function edit(page, name) {
  await open(page, "#/tables");
  await card(page, name).getByRole("link", { name: "Edit" }).click();
  await idle(page);
}

test("Delete by keyboard leaves the focus on Undo", async ({ page }) => {
  await saveTable(page, "One");
  await open(page, "#/tables");
  await button(page, "Delete").press("Enter");
  await expect(button(page, "Undo")).toBeFocused();
});

test("a name in use asks, and a new name renames", async ({ page }) => {
  await saveTable(page, "Home");
  await saveTable(page, "Home", "&decks=2");
  await expect(page.getByRole("alertdialog", { name: "Replace “Home”?" })).toBeInViewport();
  await page.keyboard.press("Escape");
  await expect(button(page, "Save")).toBeFocused();
  await page.keyboard.press("Enter");
  await press(page, "Keep both");
  await edit(page, "Home");
  await field(page, "Table name").fill("Away");
  await press(page, "Save");
  await open(page, "#/tables");
  await expect(ownTables(page)).toHaveText(["Away", "Home 2"]);
});

test("the editor is as it was left after Chart, Help and a reload", async ({ page }) => {
  await saveTable(page, "Home");
  await edit(page, "Home");
  await option(page, "Decks", /^2/).check();
  await field(page, "Table name").fill("Away");
  for (const detour of ["Chart", "Help"]) {
    await page.getByRole("link", { name: detour, exact: true }).click();
    await expect(field(page, "Table name")).toBeHidden();
    await page.goBack();
    await expect(option(page, "Decks", /^2/)).toBeChecked();
  }
  await page.getByRole("link", { name: "Help" }).click();
  await page.getByRole("link", { name: "Go on editing" }).click();
  await field(page, "Minimum bet").fill("lots");
  await reload(page);
  await expect(field(page, "Minimum bet")).toHaveValue("lots");
  await field(page, "Minimum bet").fill("10");
  await press(page, "Sit down");
  await expectFigures(page, "cards-left", 104);
  await open(page, "#/tables");
  await expect(ownTables(page)).toHaveText(["Away"]);
});

test("the table being played takes its edited rules between rounds", async ({ page }) => {
  await sitDown(page);
  await saveTable(page, "Home");
  await press(page, "Sit down");
  await dealLiveRound(page);
  const inPlay = await seen(page);
  await edit(page, "Home");
  await option(page, "Decks", /^2/).check();
  await press(page, "Save");
  await open(page, "#/play");
  await expect(page.getByText("Home takes its new rules from the next round.")).toBeVisible();
  expect(await seen(page)).toEqual(inPlay);
  await press(page, "Stand");
  await expectFigures(page, "cards-left", 104);
  await expect(page.locator(".note")).toContainText("Home has its new rules");
  await expect(page.getByTestId("round-net")).toBeVisible();
});

test("a friend's table is listed, and can be kept", async ({ page }) => {
  await sitDown(page, "#/play?table=vegas&decks=3&title=Tom’s");
  await menu(page, "Tables");
  await card(page, "Tom’s").getByRole("button", { name: "Keep" }).click();
  await press(page, "Sit down at European");
  await open(page, "#/tables");
  await reload(page);
  await expect(ownTables(page)).toHaveText(["Tom’s"]);
});

test("a link that could not be copied is shown instead, and not said to be copied", async ({ page }) => {
  await open(page, "#/editor?table=vegas");
  await page.evaluate(() => (navigator.clipboard.writeText = () => Promise.reject(new Error("Not allowed"))));
  const shown = new Promise((resolve) => page.once("dialog", (dialog) => dialog.dismiss().then(() => resolve(dialog.defaultValue()))));
  await press(page, "Copy link");
  expect(await shown).toContain("#/play?table=vegas");
  await expect(page.locator("main")).not.toContainText("copied");
});
