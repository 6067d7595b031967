import { expect, test } from "@playwright/test";
import { button, practice } from "./support.js";

for (const file of ["**/page*.wasm", "**/page*.js"]) {
  test(`the page says so when ${file} cannot load`, async ({ page }) => {
    await page.route(file, (route) => route.abort());
    await page.goto("./");
    await expect(page.getByRole("alert")).toContainText("could not be loaded");
    await page.unroute(file);
    await button(page, "Reload").click();
    await expect(button(page, "Play")).toBeVisible();
  });
}

test("the page says so when the app panics", async ({ page }) => {
  await practice(page, "bankroll=100");
  await page.evaluate(() => {
    document.createElementNS = () => {
      throw new Error("Yew panics when it cannot make an element");
    };
  });
  await button(page, "Deal").click();
  await expect(page.getByRole("alert")).toContainText("hit an error");
  await expect(button(page, "Reload")).toBeVisible();
});
