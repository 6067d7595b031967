import { expect, test } from "@playwright/test";
import { monkey } from "./monkey.js";
import { sitDown } from "./support.js";

// scripts/bench makes 100,000.
test("random taps and keys over every screen never panic or stick", async ({ page }) => {
  test.setTimeout(600_000);
  const errors = [];
  page.on("pageerror", (error) => errors.push(error.message));
  await sitDown(page);
  const visited = await page.evaluate(monkey, { inputs: 4000, seed: 21 });
  expect(visited).toEqual(expect.arrayContaining(["Table", "Tables", "Review", "Train", "Simulator", "Strategy chart", "Settings"]));
  expect(errors).toEqual([]);
});
