// The odds engine in a worker. ODDS_PEER names a program to run beside it: see docs/performance.md.
import { figure, go, median, peer, round, watchWasm, workerMegabytes } from "./tools.js";

const RUNS = 7;
const fresh = (decks) => [...Array(9).fill(4 * decks), 16 * decks];

/** A deck with about half its cards gone, unevenly. */
const depleted = (decks) => fresh(decks).map((count, value) => Math.ceil(count * (0.35 + ((value * 7 + decks) % 5) * 0.07)));

async function analysis(page, decks, hands, deck) {
  const times = [];
  for (let run = 0; run < RUNS; run++) {
    // The page keeps answers by their rules, and the minimum bet makes them new without changing the work.
    await go(page, `#/chart?table=vegas&decks=${decks}&hands=${hands}&min=${run}&unseen=${deck}`);
    await page.getByTestId("analysis-ms").waitFor();
    times.push(await figure(page, "analysis-ms"));
  }
  const [ours, theirs] = [Math.min(...times), parseFloat(peer("ODDS_PEER", Number(hands > 2), 0, RUNS, ...deck))];
  return theirs ? `${round(ours)} ms (${round(theirs / ours)}× ${round(theirs)})` : `${round(ours)} ms`;
}

export async function odds(newPage) {
  const page = await newPage();
  await watchWasm(page);
  await go(page, "#/chart?table=vegas");
  console.log(`Cold analysis of six decks: ${round(await figure(page, "analysis-ms"))} ms`);

  const rows = [];
  for (const [decks, deck] of [1, 2, 3, 4, 5, 6, 7, 8].flatMap((decks) => [[decks, fresh(decks)], [decks, depleted(decks)]])) {
    const cards = deck.reduce((sum, count) => sum + count);
    rows.push({ decks, cards, resplits: await analysis(page, decks, 4, deck), without: await analysis(page, decks, 2, deck) });
  }
  console.table(rows);

  await page.evaluate(() => (window.jobMillis = []));
  const values = [..."A23456789T"];
  for (const [place, first] of values.entries()) {
    for (const [second, up] of values.slice(place).flatMap((second) => values.map((up) => [second, up]))) {
      await go(page, `#/odds?table=atlantic&rsa=yes&hsa=yes&hand=${first},${second}&dealer=${up}`);
    }
  }
  const times = await page.evaluate(() => window.jobMillis);
  console.log(`${times.length} decisions at eight decks: median ${round(median(times), 2)} ms, worst ${round(Math.max(...times))} ms`);
  console.log(`Worker memory: ${await workerMegabytes(page.workers()[0])} MB`);

  for (const table of ["vegas", "atlantic", "single-deck"]) {
    const start = performance.now();
    await go(page, `#/chart?table=${table}&count=hi-lo`);
    await page.getByTestId("index-insurance-A").waitFor();
    console.log(`Hi-Lo indices for ${table}: ${round(performance.now() - start, 0)} ms`);
  }
}
