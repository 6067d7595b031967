// Bursts of taps. The page's clock is stopped, so the gaps between them are exact on any machine.
import { expect, test } from "@playwright/test";
import { button, expectFigures, field, figures, idle, missSoftHand, open, saveTable } from "./support.js";

test.use({ hasTouch: true, viewport: { width: 360, height: 640 } });

const SPLIT = "table=vegas&cards=8,6,8,T,T,T,T";

async function openStopped(page, link) {
  await page.clock.install();
  await open(page, link);
  await page.clock.pauseAt(Date.now() + 3_600_000);
}

/** Lets time pass until the page is ready. */
async function settle(page) {
  await page.clock.runFor(10_000);
  await idle(page);
}

for (const [pointer, tapAt] of [
  ["a finger", (page, x, y) => page.touchscreen.tap(x, y)],
  ["a mouse", (page, x, y) => page.mouse.click(x, y)],
]) {
  /** Taps a button's place so many times, whatever comes to be there. */
  async function burst(page, name, taps, gap, across = 0.5) {
    await button(page, name).first().scrollIntoViewIfNeeded();
    const box = await button(page, name).first().boundingBox();
    for (let made = 0; made < taps; made++) {
      await page.clock.runFor(made && gap);
      await tapAt(page, box.x + box.width * across, box.y + box.height / 2);
    }
    await settle(page);
  }

  test(`with ${pointer}, taps on Stand never reach the chips that replace it`, async ({ page }) => {
    await openStopped(page, "#/play?table=vegas&cards=T,9,K,9");
    await burst(page, "Deal", 1);
    await burst(page, "Stand", 5, 330, 0.75);
    await expectFigures(page, "round-net", 10);
    await expect(field(page, "Bet")).toHaveValue("10");
  });

  for (const [gap, hands, nets] of [[280, "one hand", []], [460, "two", [20]]]) {
    test(`with ${pointer}, two taps ${gap} ms apart stand ${hands}`, async ({ page }) => {
      await openStopped(page, `#/play?speed=fast&${SPLIT}`);
      await burst(page, "Deal", 1);
      await burst(page, "Split", 1);
      await burst(page, "Stand", 2, gap);
      expect(await figures(page, "round-net")).toEqual(nets);
    });
  }

  test(`with ${pointer}, a drill's correction is not skipped, nor its next hand answered`, async ({ page }) => {
    await openStopped(page, "#/train?table=vegas&drill=true-count");
    await field(page, "Answer").fill("99");
    await burst(page, "Check", 2, 200);
    await expect(page.locator(".feedback .wrong")).toBeVisible();

    await page.goto("./#/train?table=vegas&drill=strategy&only=soft");
    await settle(page);
    await page.clock.resume();
    await missSoftHand(page);
    await page.clock.pauseAt(Date.now() + 7_200_000);
    const score = await page.getByText(/^\d+ of \d+ right/).textContent();
    await burst(page, "Next hand", 2, 200, 0.25);
    await expect(button(page, "Hit")).toBeVisible();
    await expect(page.getByText(score)).toBeVisible();
  });

  test(`with ${pointer}, a steady run of taps on Hit is not shut out`, async ({ page }) => {
    await openStopped(page, "#/play?speed=fast&cards=2,9,3,9,2,2,3,4");
    await burst(page, "Deal", 1);
    await burst(page, "Hit", 3, 330);
    await expectFigures(page, "player-total", 7);
    await burst(page, "Hit", 4, 330);
    await expectFigures(page, "player-total", 12);
  });

  test(`with ${pointer}, two taps delete one table, and two on Undo only bring it back`, async ({ page }) => {
    for (const name of ["One", "Two"]) await saveTable(page, name);
    await openStopped(page, "#/tables");
    await burst(page, "Delete", 2, 300);
    await expect(button(page, "Delete")).toHaveCount(1);
    await burst(page, "Undo", 2, 300);
    await expect(button(page, "Delete")).toHaveCount(2);
  });

  test(`with ${pointer}, chips and other buttons are taken as fast as they come`, async ({ page }) => {
    await openStopped(page, "#/play?speed=instant&cards=T,9,K,9");
    await burst(page, "Add $5", 4, 60);
    for (const name of ["Deal", "Stand"]) {
      const box = await button(page, name).boundingBox();
      await tapAt(page, box.x + box.width / 2, box.y + box.height / 2);
    }
    await expectFigures(page, "round-net", 30);
  });

  test(`with ${pointer}, a double tap on Run still gives its figures`, async ({ page }) => {
    await openStopped(page, "#/simulate?table=simple&rounds=1M");
    await burst(page, "Run", 2, 150);
    await expectFigures(page, "sim-rounds", 1e6);
  });
}

test("a tap that is on its way as the round ends does not land on a chip", async ({ page }) => {
  await openStopped(page, "#/play?table=vegas&cards=T,9,K,9");
  await page.keyboard.press("Enter");
  await settle(page);
  const box = await button(page, "Stand").boundingBox();
  const tap = () => page.touchscreen.tap(box.x + box.width * 0.75, box.y + box.height / 2);
  await tap();
  while (!(await button(page, "Deal").isVisible())) await page.clock.runFor(100);
  await expect(page.locator("main")).toHaveAttribute("aria-busy", "true");
  await tap();
  await settle(page);
  await expect(field(page, "Bet")).toHaveValue("10");
  await tap();
  await expect(field(page, "Bet")).toHaveValue("510");
});

for (const speed of ["normal", "instant"]) {
  test(`double clicks deal and hit once at ${speed} speed`, async ({ page }) => {
    await openStopped(page, `#/play?speed=${speed}&cards=2,9,3,9,2,2,3,4`);
    for (const name of ["Deal", "Hit", "Stand"]) {
      await button(page, name).dblclick();
      await settle(page);
    }
    await expectFigures(page, "player-total", 7);
    await expectFigures(page, "bankroll", 990);
    await expect(field(page, "Bet")).toHaveValue("10");
  });
}

test("a second tap does not answer the question that the first one brought", async ({ page }) => {
  await openStopped(page, "#/review?show=data");
  // Wherever the answer is drawn, the second tap is given to it at the first one's place.
  for (const name of ["Erase…", "Erase everything"]) {
    await button(page, name).evaluate((target) => target.dispatchEvent(new PointerEvent("click", { bubbles: true, detail: 1, pointerType: "touch", clientX: 50, clientY: 50 })));
  }
  await settle(page);
  await expect(page.getByRole("alertdialog", { name: "Erase everything?" })).toBeVisible();
});

test("a double tap on a cell of the chart leaves its values open, and the cell in view", async ({ page }) => {
  await openStopped(page, "#/chart?table=vegas");
  const cell = page.getByRole("button", { name: /^7 against 10/ });
  const { x, y } = await cell.boundingBox();
  for (const gap of [380, 10_000]) {
    await page.touchscreen.tap(x + 10, y + 10);
    await page.clock.runFor(gap);
  }
  await expect(page.getByRole("heading", { name: "7 against 10" })).toBeVisible();
  await expect(cell).toBeInViewport({ ratio: 0.9 });
});

test("slower taps on Hit never reach All in once the hand is bust", async ({ page }) => {
  await openStopped(page, "#/play?cards=T,T,6,9,T");
  const { x, y } = await button(page, "All in").boundingBox();
  await page.keyboard.press("Enter");
  await settle(page);
  for (const gap of [600, 800, 800, 10_000]) {
    await page.touchscreen.tap(x + 20, y + 20);
    await page.clock.runFor(gap);
  }
  await expectFigures(page, "round-net", -10);
  await expect(field(page, "Bet")).toHaveValue("10");
});

test("with the menu open, a tap outside only closes it, and keys do nothing", async ({ page }) => {
  await open(page, "#/play?speed=instant&cards=T,9,6,T,T");
  for (const name of ["Deal", "Menu"]) await button(page, name).tap();
  await page.keyboard.press("h");
  await button(page, "Hit").tap();
  await expect(page.getByRole("navigation")).toBeHidden();
  await idle(page);
  await expectFigures(page, "player-total", 16);
  await button(page, "Hit").tap();
  await expectFigures(page, "player-total", 26);
});
