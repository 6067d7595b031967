import { readFileSync } from "node:fs";
import AxeBuilder from "@axe-core/playwright";
import { expect, test } from "@playwright/test";
import { open, press, restore, type } from "./support.js";

const BACKUP = readFileSync(new URL("../data/v1/backup.json", import.meta.url));
const PRACTICE = "#/play?speed=instant&table=vegas";

/** Each screen's link, and the buttons that bring it to the state to check. */
const SCREENS = {
  "a hand with odds": [`${PRACTICE}&coach=odds&spots=2&cards=8,5,9,8,6,7`, "Deal"],
  "a result and the deck's panel": [`${PRACTICE}&coach=mistakes&cards=T,6,9,T,K`, "Deal", "Hit", "Unseen cards:"],
  "the end of a game, and the menu": ["#/play?speed=instant&cut=50&cards=T,9,9,K", "Deal", "Stand", "Menu"],
  "a full table": [`${PRACTICE}&before=3&after=3&pitch=yes&side=pairs,poker&sides=pairs:5&cards=8,5,K,9,A,2,7,6,8,6,Q,9,A,3,7,T`, "Deal"],
  "a side bet and its pays": ["#/play?table=strip&bankroll=100", "Perfect Pairs:", "Add $5", "Pays"],
  "a lesson": ["#/play?lesson=1"],
  tables: ["#/tables"],
  "which table": ["#/which-table"],
  "other players": ["#/seats?table=vegas&before=2&after=4"],
  editor: ["#/editor?table=strip", "More rules", "Shuffling", "Side bets", "Other players"],
  "a chart with exceptions": ["#/chart?table=spanish", "15 against 4:"],
  "a calculator with suits": ["#/odds?table=spanish&hand=7,7&dealer=5", "Spades"],
  settings: ["#/settings", "Start afresh"],
  help: ["#/help"],
  "a broken link": ["#/nowhere"],
  chart: ["#/chart?table=double-deck&count=hi-lo", "16 against 10:"],
  calculator: ["#/odds?table=vegas&hand=8,8&dealer=9"],
  results: ["#/review"],
  rounds: ["#/review?show=rounds"],
  fairness: ["#/review?show=fairness"],
  data: ["#/review?show=data", "Erase…"],
  replay: ["#/round?table=vegas&cards=T,6,6,T,K&moves=hit"],
  training: ["#/train?table=vegas"],
  "the strategy drill": ["#/train?table=vegas&drill=strategy"],
  "a counting drill": ["#/train?table=vegas&drill=betting"],
  simulator: ["#/simulate?table=vegas&strategy=hi-lo&rounds=200000", "Run"],
  "the simulator's further settings": ["#/simulate?table=strip&count=zen", "More"],
  "a link's profile": ["#/profile?tags=-1,1,1,1,1,1,1,0,0,-1&start=-4"],
  "a profile's own tags": ["#/profile?tags=-1,1,1,1,1,1,0.5,0,0,-1", "Keep it"],
  "a profile's bets": ["#/profile?show=bets"],
  "a profile's indices": ["#/profile?show=indices&table=double-deck"],
  "a profile's chart": ["#/profile?show=chart", "12 against 2:"],
  planner: ["#/plan?table=double-deck&indices=none", "Run", "Make it my ramp"],
  "practice shoes": ["#/shoe"],
  "a test": ["#/shoe", "Take the test"],
  "counting errors": ["#/review?show=counting"],
};

async function expectAccessible(page) {
  const { violations } = await new AxeBuilder({ page }).withTags(["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"]).analyze();
  expect(violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html}`))).toEqual([]);
  const overflow = await page.locator(".screen, .sheet").last().evaluate((box) => box.scrollWidth - box.clientWidth);
  expect(overflow, "nothing scrolls sideways").toBe(0);
}

/** The controls in view that are out of the tab order. */
const unreachable = (page) =>
  page.locator("a[href], button:not(td *), input, select, textarea, summary").evaluateAll((controls) =>
    controls.filter((control) => control.checkVisibility() && (control.tabIndex < 0 || control.disabled)).map((control) => control.outerHTML),
  );

// As narrow as a 640 px window at 200% zoom.
test.use({ viewport: { width: 320, height: 568 } });

test("the first visit is accessible", async ({ page }) => {
  await open(page);
  await expectAccessible(page);
});

for (const [name, [link, ...presses]] of Object.entries(SCREENS)) {
  test(`${name} is accessible`, async ({ page }) => {
    await restore(page, BACKUP);
    await open(page, link);
    await press(page, ...presses);
    await expectAccessible(page);
    expect(await unreachable(page)).toEqual([]);
  });
}

test("arrow keys move about the chart", async ({ page }) => {
  await open(page, "#/chart?table=vegas");
  await page.getByRole("button", { name: /^5 against 2/ }).focus();
  for (const key of ["ArrowDown", "ArrowRight", "ArrowRight", "ArrowDown", "ArrowLeft", "Enter"]) await page.keyboard.press(key);
  await expect(page.getByRole("heading", { name: "7 against 3" })).toBeVisible();
});

test("the cells that have been learnt can be read", async ({ page }) => {
  await open(page, "#/train?table=vegas&drill=strategy");
  await type(page, [..."hsdrp".repeat(20)].flatMap((key) => [key, "Enter"]));
  await open(page, "#/train");
  await page.getByText("Your chart").click();
  const grounds = await page.locator(".map [data-move]").evaluateAll((cells) => cells.map((cell) => getComputedStyle(cell).backgroundColor));
  expect(grounds.length).toBeGreaterThan(0);
  expect(grounds.filter((ground) => ground.startsWith("rgba"))).toEqual([]);
  await expectAccessible(page);
});
