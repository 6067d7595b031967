// The first visit after an upgrade from version 1, with a short and a long history.
import { readFileSync } from "node:fs";
import { idle, median, round } from "./tools.js";

const { records } = JSON.parse(readFileSync(new URL("../../data/v1/everything.json", import.meta.url)));

/** Stores a game in mid-hand and so many pages, as the first release laid them out. */
const storeVersion1 = (page, pages) =>
  page.evaluate(
    async ([records, pages]) => {
      const bytes = (key) => Uint8Array.from(atob(records[key]), (letter) => letter.charCodeAt(0));
      const request = indexedDB.open("game-of-21");
      request.onupgradeneeded = () => {
        request.result.createObjectStore("set-aside", { autoIncrement: true });
        const store = request.result.createObjectStore("records");
        for (const key of ["game", "preferences", "ledger", "decks", "training", "indices"]) store.put(bytes(key), key);
        const page = bytes("rounds/0000000");
        for (let number = 0; number < pages; number++) store.put(page, `rounds/${`${number}`.padStart(7, "0")}`);
      };
      await new Promise((resolve) => (request.onsuccess = resolve));
      request.result.close();
    },
    [Object.fromEntries(records), pages],
  );

export async function upgrade(newPage) {
  const rows = [];
  for (const pages of [2, 20_000]) {
    const [starts, moves] = [[], []];
    for (let run = 0; run < 5; run++) {
      const page = await newPage();
      await page.goto("icon.svg");
      await storeVersion1(page, pages);
      await page.goto("./");
      const times = await page.evaluate(async () => {
        const settled = async () => {
          do await new Promise((resolve) => setTimeout(resolve));
          while (document.querySelector("main")?.ariaBusy !== "false");
          return performance.now();
        };
        const start = await settled();
        document.querySelector("[data-move=stand]").click();
        return { start, move: (await settled()) - start };
      });
      await idle(page);
      starts.push(times.start);
      moves.push(times.move);
      await page.context().close();
    }
    rows.push({ rounds: pages * 50, "start-up ms": round(median(starts), 0), "first move ms": round(median(moves), 0) });
  }
  console.table(rows);
}
