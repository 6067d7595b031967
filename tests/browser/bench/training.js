// How soon the strategy drill has its next question.
import { go, median, round } from "./tools.js";

export async function training(newPage) {
  const page = await newPage();
  await go(page, "#/train?table=atlantic&drill=strategy");
  const times = await page.evaluate(async () => {
    const times = [];
    while (times.length < 1000) {
      const moves = document.querySelectorAll(".answers .primary, .move[aria-disabled=false]");
      const start = performance.now();
      moves[times.length % moves.length].click();
      // The page is brought up to date in a microtask; reading a size then lays it out.
      await Promise.resolve();
      document.body.getBoundingClientRect();
      times.push(performance.now() - start);
      do await new Promise((resolve) => setTimeout(resolve, 5));
      while (document.querySelector("main").ariaBusy === "true");
    }
    return times;
  });
  console.log(`An answer to the next screen, ${times.length} times: median ${round(median(times))} ms, worst ${round(Math.max(...times))} ms`);
}
