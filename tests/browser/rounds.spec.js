import { expect, test } from "@playwright/test";
import { MOVES, button, expectFigures, field, practice, press, rows, words } from "./support.js";

const offered = (page) =>
  page.locator("main .move:not([aria-disabled=true])").evaluateAll((moves) => moves.map((move) => move.dataset.move).sort());

for (const row of [...rows("rounds.csv"), ...rows("floor-rounds.csv")]) {
  test(`${row.table}: ${row.what}`, async ({ page }) => {
    const bets = words(row.bets ?? row.bet);
    const options = `bankroll=${row.bankroll}&spots=${bets.length}&sides=${row.sides ?? ""}&cards=${row.cards}`;
    await practice(page, `table=${row.table}&${row.changes}&${options}`);
    for (const [spot, bet] of bets.entries()) await field(page, spot ? `Bet ${spot + 1}` : "Bet").fill(bet);
    await press(page, "Deal");
    for (const [turn, move] of words(row.moves).entries()) {
      expect(await offered(page)).toEqual(words(row.offered)[turn].split("/").sort());
      await press(page, MOVES[move]);
    }
    await expectFigures(page, "player-total", ...words(row.player).map(Number));
    await expectFigures(page, "dealer-total", ...words(row.dealer).map(Number));
    await expectFigures(page, "round-net", Number(row.net));
    await expectFigures(page, "bankroll", Number(row.bankroll) + Number(row.net));
  });
}

test("the sample game plays to the end of its deck, at normal speed", async ({ page }) => {
  const rounds = rows("sample-game.csv");
  await page.goto(`./#/play?name=JAMES BOND&cards=${rounds.map((round) => round.cards).join(",")}`);
  await expect(page.getByText("Good luck, JAMES!")).toBeVisible();
  for (const round of rounds) {
    await expectFigures(page, "cards-left", Number(round.cards_left));
    await press(page, "Deal", ...words(round.moves).map((move) => MOVES[move]));
    await expectFigures(page, "player-total", Number(round.player));
    await expectFigures(page, "dealer-total", Number(round.dealer));
    await expectFigures(page, "round-net", Number(round.net));
  }
  await expect(page.getByRole("heading", { name: "The deck is finished, with 5 cards left." })).toBeVisible();
  await expect(page.getByRole("definition")).toHaveText(["5", "4", "0", "+$10", "$1,010"]);
  await expect(button(page, "Deal")).toBeHidden();

  await press(page, "New deck");
  await expectFigures(page, "cards-left", 52);
  await expectFigures(page, "bankroll", 1010);
  await expect(field(page, "Bet")).toHaveValue("10");
});

test("three spots each have their own bet", async ({ page }) => {
  await practice(page, "table=vegas&cards=T,9,5,7,T,8,6,T,9");
  await press(page, "Add spot", "Add spot", "Add $25");
  await field(page, "Bet 2").fill("20");
  await press(page, "Deal", "Stand", "Stand", "Double");
  await expectFigures(page, "player-total", 20, 17, 20);
  await expectFigures(page, "round-net", 10 + 0 + 70);
});

test("each hand shows its stake and then its own win or loss, and what was done with it", async ({ page }) => {
  await practice(page, "table=vegas&cards=A,8,T,A,K,8,6,7,3,T,T&bets=50,25,100");
  await press(page, "Deal", "No thanks", "Insurance", "No thanks", "Split", "Double", "Stand");
  await expect(page.locator(".stake")).toHaveText(["$50", "$50", "$25", "$100"]);
  await press(page, "Surrender");
  await expectFigures(page, "hand-net", 75, 50, 0, -50);
  await expect(page.locator(".player .caption")).toHaveText(["21+$75Blackjack", "21+$50DoubledInsured", "18$0Push", "16−$50Surrender"]);
  await practice(page, "table=vegas&cards=A,A,K,5");
  await press(page, "Deal", "Even money");
  await expect(page.locator(".player .caption")).toHaveText("Player21+$10Even money");
});
