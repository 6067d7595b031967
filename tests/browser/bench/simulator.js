// The simulator. SIM_PEER names freebj, to run beside it: see docs/performance.md.
import { figure, go, peer, round, tap, workerMegabytes } from "./tools.js";

const RUNS = 3;
const PEER_ROUNDS = 10_000_000;
const VEGAS = "-j 1 -d 6 -p 75% --ahc --h17 --das --db-any2 --lsurr --max-splits 4 --no-playAA".split(" ");
const TABLES = ["game-of-21", "simple", "vegas", "atlantic", "double-deck", "single-deck", "european", "strip", "spanish", "free-bet"];
const WAYS = { basic: "strategy=basic", "hi-lo": "strategy=hi-lo", dealer: "play=copy-dealer", "never bust": "play=never-bust", martingale: "betting=martingale" };
/** One unit, and one more for each point of the nearest true count. The peer's option for a top bet sets its lowest. */
const RAMP = Array.from({ length: 12 }, (_, step) => `${step + 1}:${step + 2}`).join();
/** The same bets and plays, for this simulator and for the peer. */
const RACES = [
  ["flat", "strategy=basic", []],
  ["Hi-Lo", `strategy=hi-lo&rounding=nearest&ramp=${RAMP}`, ["--hilo", "--deviations", "--bet-neg-tc", 1]],
];

/** Millions of rounds a second. */
async function rate(page, options) {
  await go(page, `#/simulate?${options}`);
  await tap(page, "Run");
  return (await figure(page, "sim-rate")) / 1e6;
}

function peerRate(...options) {
  const start = performance.now();
  return peer("SIM_PEER", "-n", PEER_ROUNDS, ...VEGAS, ...options) ? PEER_ROUNDS / 1e3 / (performance.now() - start) : NaN;
}

/** One worker's seconds from Run in a new page, and how many times as long the peer would take to reach the same error. */
async function race(page, options, peerOptions) {
  await go(page, `#/simulate?table=vegas&workers=1&${options}`);
  const start = performance.now();
  await tap(page, "Run");
  const [seconds, error] = [(performance.now() - start) / 1e3, await figure(page, "sim-error")];
  const peerStart = performance.now();
  const output = peer("SIM_PEER", "-n", PEER_ROUNDS, ...VEGAS, ...peerOptions);
  const peerSeconds = (performance.now() - peerStart) / 1e3;
  const sooner = output && ((JSON.parse(output).stddev / error) ** 2 / PEER_ROUNDS) * (peerSeconds / seconds);
  return `${round(seconds, 2)} s${sooner ? `, ${round(sooner, 0)}× sooner than the peer` : ""}`;
}

export async function simulator(newPage) {
  for (const [name, options, peerOptions] of RACES) {
    for (const precision of [0.01, 0.003]) {
      console.log(`${name} to ±${precision}%: ${await race(await newPage(), `${options}&precision=${precision}`, peerOptions)}`);
    }
  }
  const page = await newPage();
  for (const [strategy, ...options] of [["basic"], ["hi-lo", "--hilo", "--deviations"]]) {
    const best = { one: 0, two: 0, peer: 0 };
    for (let run = 0; run < RUNS; run++) {
      const link = `table=vegas&strategy=${strategy}&rounds=1e8&seed=${run}`;
      best.one = Math.max(best.one, await rate(page, `${link}&workers=1`));
      best.two = Math.max(best.two, await rate(page, `${link}&workers=2`));
      best.peer = Math.max(best.peer, peerRate(...options));
    }
    const beside = best.peer ? ` (${round(best.one / best.peer)}× the peer's ${round(best.peer)})` : "";
    console.log(`${strategy}: ${round(best.one)} million rounds a second${beside}; two workers ${round(best.two / best.one, 2)}× one`);
  }

  const rows = {};
  for (const table of TABLES) {
    rows[table] = {};
    for (const [name, way] of Object.entries(WAYS)) rows[table][name] = round(await rate(page, `table=${table}&${way}&rounds=2e7&workers=1`));
  }
  console.table(rows);

  await go(page, "#/simulate?table=vegas&strategy=hi-lo&rounds=1e10&workers=1");
  await page.getByRole("button", { name: "Run" }).click();
  for (const seconds of [2, 10]) {
    await page.waitForTimeout(1000 * seconds);
    console.log(`Worker memory after ${await figure(page, "sim-rounds")} rounds: ${await workerMegabytes(page.workers()[0])} MB`);
  }
  const stopping = await page.evaluate(async () => {
    const start = performance.now();
    document.querySelector(".running button").click();
    await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
    return document.querySelector("main").ariaBusy === "false" ? performance.now() - start : NaN;
  });
  console.log(`Stop acts and paints in ${round(stopping)} ms`);
}
