import { expect, test } from "@playwright/test";
import { button, expectFigures, field, idle, menu, open, practice, press, reload, sitDown } from "./support.js";

test("the first card is two taps from a first visit", async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await open(page);
  await expect(page.getByRole("radio", { name: /^Game of 21/ })).toBeChecked();
  await expect(button(page, "Play")).toBeInViewport({ ratio: 1 });
  await press(page, "Play");
  await expect(page.getByText("Good luck, Player!")).toBeVisible();
  await press(page, "Deal");
  await expectFigures(page, "cards-left", 48);
});

for (const name of ["<img/src=x>", "عبدالله", "👩‍👩‍👧🃏", "W".repeat(40)]) {
  test(`the name ${name} is text and fits`, async ({ page }) => {
    await page.setViewportSize({ width: 320, height: 568 });
    await open(page);
    await field(page, "Your name").fill(`${name} Jr`);
    await press(page, "Play", "Deal");
    await expect(page.locator(".player .name")).toHaveText(name);
    await expect(page.locator(".player .caption")).toBeInViewport({ ratio: 1 });
  });
}

test("a bet that is not one is refused with the reason", async ({ page }) => {
  await practice(page, "bankroll=1000");
  const reasons = { "-5": "negative", 2.5: "whole dollars", "": "empty", ten: "a number", 1001: "bankroll of $1,000" };
  for (const [typed, reason] of Object.entries(reasons)) {
    await field(page, "Bet").fill(typed);
    await press(page, "Deal");
    await expect(page.getByRole("alert")).toContainText(reason);
    await expectFigures(page, "bankroll", 1000);
    await expectFigures(page, "cards-left", 52);
  }
});

for (const [typed, left] of [["$25", 975], [" 25 ", 975], ["1,000", 0]]) {
  test(`"${typed}" is an ordinary bet`, async ({ page }) => {
    await practice(page, "cards=T,9,7,9");
    await field(page, "Bet").fill(typed);
    await field(page, "Bet").press("Enter");
    await expectFigures(page, "bankroll", left);
  });
}

test("running out of money offers a fresh start", async ({ page }) => {
  await practice(page, "bankroll=40&cards=T,A,9,K");
  await press(page, "All in", "Deal");
  await expect(page.getByRole("heading", { name: "You are out of money, after 1 round." })).toBeVisible();
  await press(page, "Fresh $1,000");
  await expectFigures(page, "bankroll", 1000);
  await expect(field(page, "Bet")).toHaveValue("10");
});

test("under the minimum, a cheaper table is offered", async ({ page }) => {
  await practice(page, "table=vegas&bankroll=13&cards=T,K,9,A");
  await press(page, "Deal");
  await expect(page.getByRole("link", { name: "Cheaper table" })).toBeVisible();
});

test("quitting waits for the round, and gives the summary", async ({ page }) => {
  await practice(page, "name=Ada&cards=T,9,K,9");
  await press(page, "Deal");
  await menu(page, "Quit");
  await expect(page.getByRole("alert")).toHaveText("Finish this round first.");
  await press(page, "Stand");
  await menu(page, "Quit");
  await expect(page.getByText("Thanks for playing, Ada.")).toBeVisible();
  await press(page, "Play again");
  await expectFigures(page, "bankroll", 1010);
});

test("help describes the table being played, and leaves the round waiting", async ({ page }) => {
  await practice(page, "table=vegas&dealing=european&blackjack=6:5&cards=T,9,6");
  await press(page, "Deal");
  await page.getByRole("link", { name: "Help" }).click();
  await expect(page.getByText("It is early surrender")).toBeVisible();
  await expect(page.getByText("beats any other 21 and pays 6:5")).toBeVisible();
  await page.getByRole("link", { name: "Back to the practice" }).click();
  await expectFigures(page, "player-total", 16);
});

test("settings are remembered, and a fresh bankroll can be any size", async ({ page }) => {
  await sitDown(page);
  await press(page, "Mute");
  await menu(page, "Settings");
  await field(page, "Your name").fill("Grace Hopper");
  await page.getByRole("switch", { name: "Four-colour deck" }).check();
  await field(page, "Fresh bankroll").fill("0");
  await press(page, "Start afresh");
  await expect(page.getByRole("alert")).toContainText("at least $1");
  await field(page, "Fresh bankroll").fill("$25,000");
  await press(page, "Start afresh", "Replace my bankroll");
  await reload(page);
  await expectFigures(page, "bankroll", 25000);
  await expect(page.getByText("Good luck, Grace!")).toBeVisible();
  await expect(button(page, "Mute")).toHaveAttribute("aria-pressed", "true");
  await practice(page, "cards=2D,9,3,9");
  await press(page, "Deal");
  await expect(page.getByRole("img", { name: "Two of Diamonds" }).locator("svg")).toHaveCSS("color", "rgb(23, 99, 198)");
});

test("a wrong link names its fault and offers a way on", async ({ page }) => {
  await open(page, "#/play?cards=A,A,A,A,A");
  await expect(page.getByRole("alert")).toContainText("Ace");
  await page.getByRole("link", { name: "Go to my game" }).click();
  await idle(page);
  await expect(button(page, "Play")).toBeVisible();
});

test("a newcomer's choice of table outlasts a reload, on a phone on its side", async ({ page }) => {
  await page.setViewportSize({ width: 667, height: 320 });
  await open(page);
  await page.getByRole("radio", { name: /^Vegas/ }).check();
  await idle(page);
  await page.reload();
  await expect(page.getByRole("radio", { name: /^Vegas/ })).toBeChecked();
  await expect(page.getByRole("link", { name: "Never played?" })).toBeInViewport({ ratio: 1 });
  await press(page, "Play", "Menu");
  await expect(button(page, "Quit")).toBeInViewport({ ratio: 1 });
});
