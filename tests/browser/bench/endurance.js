// Long use of one tab.
import { monkey } from "../monkey.js";
import { autoplay, go, hurry, round, tap, watchWasm } from "./tools.js";

async function footprint(page) {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("HeapProfiler.collectGarbage");
  const [{ usedSize }, { nodes, jsEventListeners }] = [await devtools.send("Runtime.getHeapUsage"), await devtools.send("Memory.getDOMCounters")];
  const wasm = await page.evaluate(() => window.memory.buffer.byteLength);
  return { "heap MB": round(usedSize / 1e6, 2), "wasm MB": round(wasm / 1e6, 2), nodes, listeners: jsEventListeners };
}

export async function endurance(newPage) {
  const page = await newPage();
  await watchWasm(page);
  await hurry(page);
  await go(page, "#/play?table=simple");
  await tap(page, "Play");
  const rows = [];
  for (const [rounds, more] of [[100, 100], [10_000, 9900]]) {
    await autoplay(page, more);
    rows.push({ rounds, ...(await footprint(page)) });
  }
  console.table(rows);

  const visited = await page.evaluate(monkey, { inputs: 100_000, seed: 2027 });
  console.log(`100,000 random inputs, with no panic and nothing stuck, over: ${visited.filter(Boolean).join(", ")}`);
}
