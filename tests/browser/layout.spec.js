import { expect, test } from "@playwright/test";
import { failWrites, store } from "./database.js";
import { button, open, practice, press, reload, sitDown } from "./support.js";

const SIZES = [[320, 568], [568, 320], [360, 640], [390, 760], [640, 360], [667, 320], [768, 1024], [1440, 900], [1920, 1080]];

/** Cards with which the user and two of six others split, and nobody draws after that. */
function fullTable(before) {
  const seats = ["8", "K", "5", "K", "9", "K"].toSpliced(before, 0, "9");
  const draws = seats.flatMap((card) => ({ 5: ["Q"], 8: ["J", "J"], 9: ["T", "T"] })[card] ?? []);
  return [...seats, "6", ...seats, "Q", ...draws, "4"];
}

const ROUNDS = {
  "eleven cards": ["cards=A,9,A,9,A,A,2,2,2,2,3,3,3", "Deal", ...Array(9).fill("Hit")],
  "four split hands": ["table=vegas&cards=8,7,8,T,8,8,3,T,T,2,9,9", "Deal", "Split", "Split", "Split", "Double", "Stand", "Hit", "Stand", "Stand"],
  "four hands with large stakes": ["table=vegas&bankroll=9000&bets=1000,1000,1000&cards=A,8,T,A,K,8,6,7,3,T,T", "Deal", "No thanks", "Insurance", "No thanks", "Split", "Double", "Stand", "Surrender"],
  "three spots": ["table=vegas&spots=3&cards=T,9,5,7,T,8,6,T,9", "Deal", "Stand", "Stand", "Double"],
  "side bets and their results": ["table=strip&sides=pairs:5,poker:5,ladies:5&cards=QH,QH,QH,9", "Deal", "Stand"],
  "free tokens": ["table=free-bet&cards=8,9,8,9,3,K,2,9", "Deal", "Split", "Double", "Double"],
  ...Object.fromEntries(
    [0, 3, 6].map((before) => [
      `the splits of a full table, from seat ${before + 1},`,
      [`table=vegas&before=${before}&after=${6 - before}&cards=${fullTable(before)}`, "Deal", "Split", "Stand", "Stand"],
    ]),
  ),
  "the end of the deck": ["cut=50&cards=T,9,9,K", "Deal", "Stand"],
};

/** Names whatever scrolls, leaves the screen or covers something else. */
const faults = (page) =>
  page.evaluate(() => {
    const all = (selector) => [...document.querySelectorAll(selector)];
    const parts = all(".fan, .their-cards, .who, .side-circle, .pays, .caption > *, .result, .deck, .tray, .note p, .plaque, .dock button, .dock input, .bar > :not(nav)");
    const found = all("html, .screen, .spread")
      .filter((box) => box.scrollWidth > box.clientWidth + 1 || box.scrollHeight > box.clientHeight + 1)
      .map((box) => `${box.className} scrolls`);
    for (const [index, part] of parts.entries()) {
      const a = part.getBoundingClientRect();
      if (a.left < 0 || a.top < 0 || a.right > innerWidth || a.bottom > innerHeight) found.push(`${part.className} is cut off`);
      for (const other of parts.slice(index + 1)) {
        const b = other.getBoundingClientRect();
        const shared = Math.min(Math.min(a.right, b.right) - Math.max(a.left, b.left), Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top));
        if (shared > 1) found.push(`${part.className} covers ${other.className}`);
      }
    }
    return found;
  });

for (const [name, [options, ...presses]] of Object.entries(ROUNDS)) {
  test(`${name} fit every screen`, async ({ page }) => {
    await practice(page, options);
    await press(page, ...presses);
    await expect(page.getByTestId("round-net")).toBeVisible();
    for (const [width, height] of SIZES) {
      await page.setViewportSize({ width, height });
      expect.soft(await faults(page), `${width}×${height}`).toEqual([]);
    }
  });
}

for (const [width, height] of SIZES) {
  test(`at ${width}×${height} the moves are large, and none is where Deal was`, async ({ page }) => {
    await page.setViewportSize({ width, height });
    await practice(page, "table=vegas&cards=8,7,8,T");
    const deal = await button(page, "Deal").boundingBox();
    await press(page, "Deal");
    expect(await faults(page)).toEqual([]);
    for (const move of await page.locator(".move").all()) {
      const box = await move.boundingBox();
      expect(Math.min(box.width, box.height)).toBeGreaterThanOrEqual(48);
      expect(Math.max(deal.x - box.x - box.width, deal.y - box.y - box.height)).toBeGreaterThanOrEqual(0);
    }
  });
}

for (const [width, height, least] of [[360, 640, 80], [1440, 900, 150]]) {
  test(`cards are at least ${least} px wide at ${width}×${height}`, async ({ page }) => {
    await page.setViewportSize({ width, height });
    await practice(page, "cards=8,7,8,T");
    await press(page, "Deal");
    const widths = await page.locator(".card").evaluateAll((cards) => cards.map((card) => card.offsetWidth));
    expect(Math.min(...widths)).toBeGreaterThanOrEqual(least);
  });
}

test("the most crowded round scrolls its hands to the active one, and never the moves", async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await practice(page, "table=vegas&spots=3&cards=8,9,7,6,8,9,7,T,T,T,T,T,T,T");
  await press(page, "Deal", "Split", "Stand", "Stand", "Split", "Stand", "Stand", "Split", "Stand");
  await expect(page.getByRole("group", { name: "Player, hand 6" })).toBeInViewport({ ratio: 0.95 });
  await expect(button(page, "Stand")).toBeInViewport({ ratio: 1 });
});

test("notices never push the controls off the screen", async ({ page }) => {
  await sitDown(page);
  await store(page, "saves", "decks", [1]);
  await reload(page);
  await failWrites(page, true);
  await press(page, "Mute");
  await open(page, "#/play?table=vegas");
  await expect(page.locator(".notice")).toHaveCount(3);
  for (const [width, height] of SIZES) {
    await page.setViewportSize({ width, height });
    await expect(button(page, "Deal"), `${width}×${height}`).toBeInViewport({ ratio: 1 });
  }
});

test("four hands use the height of a tall phone", async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 760 });
  const [options, ...presses] = ROUNDS["four split hands"];
  await practice(page, options);
  await press(page, ...presses);
  expect(await page.locator(".player .card").first().evaluate((card) => card.offsetWidth)).toBeGreaterThanOrEqual(80);
});

test("the felt's words can be read, and neither Hit nor Stand looks advised", async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await practice(page, "table=vegas&cards=T,7,K,T");
  await press(page, "Deal");
  await expect(page.locator(".plaque")).toHaveText("Vegas Shoe$5 to $1,000");
  for (const words of [".print p", ".plaque"]) await expect(page.locator(words)).toHaveCSS("font-size", "12px");
  const look = (name) => button(page, name).evaluate((move) => getComputedStyle(move).background);
  expect(await look("Hit")).toBe(await look("Stand"));
});

test("a lesson fits a small phone on its side", async ({ page }) => {
  await page.setViewportSize({ width: 667, height: 320 });
  await open(page, "#/play?lesson=3");
  for (const name of ["Deal", "Stand", "Next lesson"]) {
    expect(await faults(page), name).toEqual([]);
    await press(page, name);
  }
});
