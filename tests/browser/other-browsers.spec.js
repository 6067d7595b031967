import { writeFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { DIST, firstRelease, hostedTest as test } from "./host.js";
import { rows } from "./support.js";
import { BROWSERS, withBrowser } from "./webdriver.js";

const readScreen = () => ({
  isIdle: document.querySelector("main")?.getAttribute("aria-busy") === "false",
  cards: [...document.querySelectorAll(".card")].map((card) => card.getAttribute("aria-label")),
  figures: Object.fromEntries([...document.querySelectorAll("[data-testid]")].map(({ dataset }) => [dataset.testid, Number(dataset.value)])),
});

const storedVersion = async () => (await indexedDB.databases())[0].version;

for (const [name, setup] of Object.entries(BROWSERS)) {
  test(`${name} upgrades, resumes after a reload and after Back, plays, draws the chart and simulates`, async ({ baseURL, hosting }, info) => {
    test.skip(!setup.isInstalled, "it is not installed, and there is no apt to get it with");
    test.setTimeout(240_000);
    await withBrowser(setup, async (browser) => {
      const settled = async (figure) => {
        const isReady = ({ isIdle, figures }) => isIdle && (!figure || figure in figures);
        await expect.poll(async () => isReady(await browser.evaluate(readScreen)), { timeout: 60_000 }).toBe(true);
        return browser.evaluate(readScreen);
      };
      const open = (hash, figure) => browser.goto(baseURL + hash).then(() => settled(figure));
      const press = (label, figure) => browser.click(`//main//button[starts-with(., "${label}")]`).then(() => settled(figure));

      // Without its service worker, the first release gives way to this one at a reload.
      Object.assign(hosting, { site: firstRelease(info.outputPath("first")), alter: { "service-worker.js": () => null } });
      await open("#/play");
      await press("Play", "bankroll");
      const dealt = await press("Deal", "player-total");
      expect(dealt.cards).toHaveLength(4);
      Object.assign(hosting, { site: DIST, alter: {} });
      await browser.reload();
      await expect.poll(() => browser.evaluate(storedVersion)).toBe(2);
      await browser.reload();
      expect(await settled("player-total")).toMatchObject(dealt);

      await browser.goto(`${baseURL}icon.svg`);
      await browser.back();
      expect(await settled("player-total")).toMatchObject(dealt);

      await open("#/play?table=vegas&cards=K,9,Q,J");
      await press("Deal", "player-total");
      expect((await press("Stand", "round-net")).figures).toMatchObject({ "round-net": 10, bankroll: 1010 });
      writeFileSync(info.outputPath("table.png"), await browser.screenshot());

      expect((await open("#/chart", "round-ev")).figures["round-ev"]).toBeCloseTo(Number(rows("round-values.csv")[0].ev), 9);
      await open("#/simulate?table=vegas&rounds=1000000");
      expect((await press("Run", "sim-rounds")).figures["sim-rounds"]).toBe(1e6);
    });
  });
}
