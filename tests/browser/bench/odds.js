// The odds engine in a worker. ODDS_PEER names a program to run beside it: see docs/performance.md.
import { figure, go, median, peer, round, watchWasm, workerMegabytes } from "./tools.js";

const RUNS = 7;
const fresh = (decks) => [...Array(9).fill(4 * decks), 16 * decks];

/** A deck with about half its cards gone, unevenly. */
const depleted = (decks) => fresh(decks).map((count, value) => Math.ceil(count * (0.35 + ((value * 7 + decks) % 5) * 0.07)));

/** Sends the page's latest jobs to a worker while nothing is being drawn, and gives each one's least time. */
const repeat = (page, number, runs) =>
  page.evaluate(
    async ([number, runs]) => {
      await new Promise((resolve) => setTimeout(resolve, 200));
      window.bench ??= new Worker("worker-boot.js");
      const times = [];
      for (const job of window.jobs.splice(0).slice(-number)) {
        let least = Infinity;
        for (let run = 0; run < runs; run++) {
          window.bench.postMessage(job);
          least = Math.min(least, (await new Promise((resolve) => (window.bench.onmessage = resolve))).data[1]);
        }
        times.push(least);
      }
      return times;
    },
    [number, runs],
  );

async function analysis(page, decks, hands, deck) {
  await go(page, `#/chart?table=vegas&decks=${decks}&hands=${hands}&unseen=${deck}`);
  await page.getByTestId("analysis-ms").waitFor();
  const [onScreen, [ours]] = [await figure(page, "analysis-ms"), await repeat(page, 1, RUNS)];
  const theirs = parseFloat(peer("ODDS_PEER", Number(hands > 2), 0, RUNS, ...deck));
  return `${round(ours)} ms${theirs ? `, ${round(theirs / ours)}× the peer's ${round(theirs)}` : ""} (${round(onScreen)} on screen)`;
}

/** Times every two cards against every up card. */
async function decisions(page, table) {
  const values = [..."A23456789K"];
  for (const [place, first] of values.entries()) {
    for (const [second, up] of values.slice(place).flatMap((second) => values.map((up) => [second, up]))) {
      await go(page, `#/odds?table=${table}&hand=${first},${second}&dealer=${up}`);
    }
  }
  const times = await repeat(page, 550, 1);
  console.log(`${times.length} decisions at ${table}: median ${round(median(times), 2)} ms, worst ${round(Math.max(...times))} ms`);
}

export async function odds(newPage) {
  const page = await newPage();
  await watchWasm(page);
  await go(page, "#/chart?table=vegas&min=1");
  console.log(`Cold analysis of six decks: ${round(await figure(page, "analysis-ms"))} ms`);

  const rows = [];
  for (const [decks, deck] of [1, 2, 3, 4, 5, 6, 7, 8].flatMap((decks) => [[decks, fresh(decks)], [decks, depleted(decks)]])) {
    const cards = deck.reduce((sum, count) => sum + count);
    rows.push({ decks, cards, resplits: await analysis(page, decks, 4, deck), without: await analysis(page, decks, 2, deck) });
  }
  console.table(rows);

  const timeFresh = async (table) => {
    await go(page, `#/chart?table=${table}&side=none&min=2`);
    return (await repeat(page, 1, RUNS))[0];
  };
  const usual = await timeFresh("vegas");
  for (const table of ["strip", "spanish", "free-bet", "vegas&charlie=7&double-cards=any"]) {
    const time = await timeFresh(table);
    console.log(`Analysis of ${table}: ${round(time)} ms, ${round(time / usual)}× the Vegas Shoe's ${round(usual)}`);
  }

  for (const table of ["atlantic&rsa=yes&hsa=yes", "spanish", "free-bet"]) await decisions(page, table);
  console.log(`Worker memory: ${await workerMegabytes(page.workers()[0])} MB`);

  for (const table of ["vegas", "atlantic", "single-deck"]) {
    const start = performance.now();
    await go(page, `#/chart?table=${table}&count=hi-lo`);
    await page.getByTestId("index-insurance-A").waitFor();
    console.log(`Hi-Lo indices for ${table}: ${round(performance.now() - start, 0)} ms`);
  }
}
