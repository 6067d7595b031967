import { expect, test } from "@playwright/test";
import { button, expectFigures, field, idle, open, practice, press, type } from "./support.js";

const LOW_CARDS = "cards=2,9,3,9,2,2,3,4";

test("a held key makes one move", async ({ page }) => {
  await practice(page, LOW_CARDS);
  for (const key of ["Enter", "h"]) {
    for (let repeat = 0; repeat < 4; repeat++) await page.keyboard.down(key);
    await page.keyboard.up(key);
  }
  await expectFigures(page, "player-total", 7);
  await button(page, "Hit").focus();
  for (let repeat = 0; repeat < 4; repeat++) await page.keyboard.down("Enter");
  await expectFigures(page, "player-total", 9);
});

test("a move during the animation only finishes it", async ({ page }) => {
  await page.clock.install();
  await open(page, `#/play?${LOW_CARDS}`);
  await page.clock.pauseAt(Date.now() + 3_600_000);
  await page.keyboard.press("Enter");
  await expect(page.locator("main")).toHaveAttribute("aria-busy", "true");
  await page.keyboard.press("h");
  await idle(page);
  await expectFigures(page, "player-total", 5);
});

test("the keyboard plays a round, and the focus follows", async ({ page }) => {
  await practice(page, "table=vegas&cards=8,A,8,7,3,T,T");
  await page.keyboard.press("2");
  await button(page, "Deal").press("Enter");
  await expect(page.getByRole("group", { name: "Player" })).toBeFocused();
  for (const key of "nPds") await page.keyboard.press(key);
  await expectFigures(page, "round-net", 30);
  await expect(page.locator(".result")).toBeFocused();
  await page.keyboard.press("?");
  await expect(page.getByRole("heading", { name: "How to play" })).toBeFocused();
});

test("shortcuts are silent in a text field, and can be turned off", async ({ page }) => {
  await practice(page, "bankroll=1000");
  await field(page, "Bet").clear();
  await field(page, "Bet").pressSequentially("25");
  await expect(field(page, "Bet")).toHaveValue("25");
  await open(page, "#/settings");
  await page.getByRole("switch", { name: "Keyboard shortcuts" }).uncheck();
  await page.goBack();
  await expect(field(page, "Bet")).toBeVisible();
  await page.keyboard.press("5");
  await expect(field(page, "Bet")).toHaveValue("25");
});

test("a move that is not on offer says why, by key or button", async ({ page }) => {
  await practice(page, "table=vegas&bankroll=35&cards=5,6,6,T");
  await field(page, "Bet").fill("30");
  await press(page, "Deal");
  await page.keyboard.press("d");
  await expect(page.getByRole("alert")).toHaveText("Doubling needs $25 more.");
  await button(page, "Split").dispatchEvent("click");
  await expect(page.getByRole("alert")).toContainText("two cards of the same value");
});

test("a screen reader hears each move, and the face-down card is not in the page", async ({ page }) => {
  await practice(page, "cards=5C,QD,6H,7S,2S");
  await press(page, "Deal");
  expect(await page.locator("#app").innerHTML()).not.toMatch(/Queen|rank-Q|suit-D/);
  await press(page, "Hit");
  await expect(page.getByRole("status")).toHaveText("You draw the Two of Spades: 13. Hit or Stand?");
  await page.keyboard.press("t");
  await expect(page.getByRole("status")).toContainText("The computer shows Seven of Spades: 7. Bet $10.");
});

test("the page is busy from the very moment of a click, a key or a link", async ({ page }) => {
  await practice(page, LOW_CARDS);
  for (const input of [".proceed", "h", "[aria-label=Help]"]) {
    const busy = await page.evaluate((input) => {
      if (input === "h") document.body.dispatchEvent(new KeyboardEvent("keydown", { key: input, bubbles: true }));
      else document.querySelector(input).click();
      return document.querySelector("main").ariaBusy;
    }, input);
    expect(busy, input).toBe("true");
    await idle(page);
  }
});

test("Enter deals after a click on a chip, and works a chip that was reached by Tab", async ({ page }) => {
  await practice(page, "cards=T,9,K,9");
  await press(page, "Add $1");
  await page.keyboard.press("Tab");
  await page.keyboard.press("Enter");
  await press(page, "Add $25");
  await page.keyboard.press("Enter");
  await expectFigures(page, "bankroll", 1000 - 41);
});

test("a count that is typed goes to the table's question, not to the chips", async ({ page }) => {
  await open(page, "#/settings");
  await page.getByRole("radio", { name: "Asked" }).check();
  await practice(page, "table=simple&cards=T,9,K,8");
  await press(page, "Deal", "Stand");
  await type(page, ["+", "5", "5", "Backspace"]);
  await expect(field(page, "Running count?")).toHaveValue("+5");
  await page.keyboard.press("Enter");
  await expect(page.getByText("Not quite: the running count is −2")).toBeVisible();
  await expect(field(page, "Bet")).toHaveValue("10");
});

test("shortcuts work on Russian and French keyboards", async ({ page }) => {
  await practice(page, LOW_CARDS);
  const strike = (key, code) => page.locator("body").dispatchEvent("keydown", { key, code });
  await strike("é", "Digit2");
  await press(page, "Deal");
  await strike("р", "KeyH");
  await expectFigures(page, "player-total", 7);
  await expectFigures(page, "bankroll", 985);
});

test("the chart leaves Alt and an arrow to the browser", async ({ page }) => {
  await open(page, "#/chart?table=vegas");
  const cell = page.getByRole("button", { name: /^9 against 5/ });
  const isLeftAlone = (altKey) => cell.evaluate((cell, altKey) => cell.dispatchEvent(new KeyboardEvent("keydown", { key: "ArrowLeft", altKey, bubbles: true, cancelable: true })), altKey);
  expect([await isLeftAlone(true), await isLeftAlone(false)]).toEqual([true, false]);
});

test("the menu closes when Tab leaves it", async ({ page }) => {
  await practice(page, LOW_CARDS);
  await press(page, "Menu");
  await button(page, "Quit").press("Tab");
  await expect(page.getByRole("navigation")).toBeHidden();
});
