// Long use of one tab.
import { monkey } from "../monkey.js";
import { autoplay, go, hurry, round, tap, watchWasm } from "./tools.js";

async function footprint(page) {
  const devtools = await page.context().newCDPSession(page);
  // The benchmark's own list of jobs would otherwise count as growth.
  const [wasm, elements] = await page.evaluate(() => {
    window.jobs = [];
    return [window.memory.buffer.byteLength, document.querySelectorAll("*").length];
  });
  await devtools.send("HeapProfiler.collectGarbage");
  const [{ usedSize }, { jsEventListeners }] = [await devtools.send("Runtime.getHeapUsage"), await devtools.send("Memory.getDOMCounters")];
  return { "heap MB": round(usedSize / 1e6, 2), "wasm MB": round(wasm / 1e6, 2), elements, listeners: jsEventListeners };
}

async function seated(newPage) {
  const page = await newPage({ viewport: { width: 320, height: 568 } });
  await watchWasm(page);
  await hurry(page);
  await go(page, "#/play?table=simple");
  await tap(page, "Play");
  return page;
}

export async function endurance(newPage) {
  const page = await seated(newPage);
  const rows = [];
  for (const [rounds, more] of [[100, 100], [1000, 900], [10_000, 9000]]) {
    await autoplay(page, more);
    // With the table cleared, so that the cards of the last round do not count.
    await tap(page, "Menu");
    await tap(page, "Shuffle a fresh deck");
    rows.push({ rounds, ...(await footprint(page)) });
  }
  console.table(rows);
}

export async function random(newPage) {
  const page = await seated(newPage);
  const visited = await page.evaluate(monkey, { inputs: 100_000, seed: 2027 });
  console.log(`100,000 random inputs, with no panic and nothing stuck, over: ${visited.filter(Boolean).join(", ")}`);
}
