// Start-up, a move and the review, with long histories. benches/history.rs writes their backups.
import { existsSync, statSync } from "node:fs";
import { autoplay, go, hurry, idle, median, round, tap, timeOpening, watchWasm } from "./tools.js";

async function startUp(page) {
  await page.reload();
  return page.evaluate(async () => {
    while (document.querySelector("main")?.ariaBusy !== "false") await new Promise((resolve) => setTimeout(resolve));
    return performance.now();
  });
}

export async function history(newPage) {
  const rows = [];
  for (const rounds of [0, 100_000, 1_000_000]) {
    const file = new URL(`../../../target/history-${rounds}.json`, import.meta.url).pathname;
    if (!existsSync(file)) throw new Error("Run `cargo bench --bench history` first.");
    const page = await newPage();
    await watchWasm(page);
    await go(page, "#/review?show=data");
    const start = performance.now();
    await page.getByLabel("Restore…").setInputFiles(file);
    await tap(page, "Replace");
    const restore = performance.now() - start;
    await hurry(page);
    await go(page, "#/play");

    const starts = [];
    for (let run = 0; run < 9; run++) starts.push(await startUp(page));
    const moves = await autoplay(page, 100);
    await go(page, "#/review");
    await go(page, "#/play");
    await page.reload();
    await idle(page);
    rows.push({
      rounds,
      "file MB": round(statSync(file).size / 1e6),
      "restore ms": round(restore, 0),
      "start-up ms": round(median(starts), 0),
      "move ms": round(median(moves)),
      "review ms": round(await timeOpening(page, "#/review"), 0),
      "list ms": round(await timeOpening(page, "#/review?show=rounds"), 0),
      "wasm MB": round(await page.evaluate(() => window.memory.buffer.byteLength / 1e6)),
    });
    await page.context().close();
  }
  console.table(rows);
}
