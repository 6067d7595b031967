// The bet planner: a run of four games, and then how soon the bets follow a field.
import { go, median, round, tap } from "./tools.js";

export async function planner(newPage) {
  const page = await newPage();
  await go(page, "#/plan?table=vegas&count=zen&indices=20");
  for (let games = 1; games < 4; games++) await tap(page, "Add a game");
  const start = performance.now();
  await page.getByRole("button", { name: "Run" }).click();
  await page.locator("main[aria-busy=false]").waitFor({ timeout: 300_000 });
  console.log(`Four games and their depths: ${round((performance.now() - start) / 1e3)} s`);

  const times = await page.getByRole("textbox", { name: "Bankroll" }).evaluate(async (field) => {
    const times = [];
    for (let dollars = 8000; dollars < 48_000; dollars += 1000) {
      await new Promise(requestAnimationFrame);
      const start = performance.now();
      await new Promise((resolve) => {
        const watcher = new MutationObserver(() => resolve(watcher.disconnect()));
        watcher.observe(document.querySelector(".ranking"), { subtree: true, childList: true, characterData: true });
        field.value = dollars;
        field.dispatchEvent(new InputEvent("input", { bubbles: true }));
      });
      document.body.getBoundingClientRect();
      times.push(performance.now() - start);
    }
    return times;
  });
  console.log(`From a key to the new bets, laid out: ${round(median(times))} ms at the median, ${round(Math.max(...times))} at worst`);
}
