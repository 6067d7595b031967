// A poor phone: a slow link, and a CPU slowed four times.
import { go, idle, median, quantile, round, tap, timeOpening } from "./tools.js";

const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };

async function slowDown(page) {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  return devtools;
}

async function visit(page) {
  await page.goto("about:blank");
  await go(page, "");
  return page.evaluate(() => ({ drawn: performance.getEntriesByType("paint")[0].startTime, playable: window.playableAt }));
}

export async function loading(newPage) {
  const [first, later] = [[], []];
  for (let run = 0; run < 5; run++) {
    const page = await newPage({ ...PHONE, serviceWorkers: "allow" });
    const devtools = await slowDown(page);
    await devtools.send("Network.enable");
    await devtools.send("Network.emulateNetworkConditions", { offline: false, latency: 150, downloadThroughput: 1.6e6 / 8, uploadThroughput: 0.75e6 / 8 });
    await page.addInitScript(() => {
      const check = () => (document.querySelector("main")?.ariaBusy === "false" ? (window.playableAt = performance.now()) : requestAnimationFrame(check));
      check();
    });
    first.push(await visit(page));
    await tap(page, "Play");
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    later.push(await visit(page));
    await page.context().close();
  }
  const typical = (visits, what) => `${round(median(visits.map((times) => times[what])), 0)} ms`;
  console.log(`First visit: drawn at ${typical(first, "drawn")}, playable at ${typical(first, "playable")}`);
  console.log(`Later visit: playable at ${typical(later, "playable")}`);
}

/** Each screen's link, and the buttons to time there. */
const ACTIONS = [
  ["#/play?cards=2,9,3,9,4", "Add \\$25", "Deal", "Hit", "Hint", "Stand", "Menu"],
  ["#/play?table=atlantic&spots=3&coach=odds&cards=8,8,8,6,8,8,8,T,3,T", "Deal", "Split", "Double", "Stand", "Unseen cards:"],
  ["#/play?table=strip&before=3&after=3&cards=8,5,K,9,A,2,7,6,8,6,Q,9,A,3,7,T", "Perfect Pairs:", "Add \\$5", "Deal", "Stand"],
  ["#/tables"],
  ["#/which-table"],
  ["#/editor?table=atlantic"],
  ["#/chart?table=atlantic&count=hi-lo", "16 against 10:", "12 against 3:"],
  ["#/odds?table=atlantic&hand=2,2&dealer=2", "Clear"],
  ["#/train?table=atlantic"],
  ["#/train?table=atlantic&drill=strategy", "Stand"],
  ["#/train?table=atlantic&drill=countdown", "Start", "Next"],
  ["#/review"],
  ["#/simulate?table=atlantic&strategy=hi-lo&rounds=2e6", "Run"],
  ["#/settings"],
  ["#/help"],
];

/** Taps a button with nothing else going on: the driver's own queries would run on the slowed thread. */
async function quietTap(page, name) {
  const button = page.getByRole("button", { name: new RegExp(`^${name}( |$)`) }).first();
  await button.scrollIntoViewIfNeeded();
  const { x, y, width, height } = await button.boundingBox();
  await page.waitForTimeout(300);
  await page.touchscreen.tap(x + width / 2, y + height / 2);
  await page.waitForTimeout(300);
  await idle(page);
}

export async function responsiveness(newPage) {
  const page = await newPage(PHONE);
  await page.addInitScript(() => {
    window.taps = [];
    // From the click to the end of the frame that follows it.
    addEventListener("click", ({ timeStamp }) => requestAnimationFrame(() => setTimeout(() => window.taps.push(performance.now() - timeStamp))), true);
  });
  await go(page, "#/help");
  await page.waitForTimeout(1000);
  await slowDown(page);
  const rows = ACTIONS.map(([hash]) => ({ screen: hash.slice(0, 42) }));
  // The first pass also compiles each part of the wasm, and draws each picture for the first time.
  for (const pass of ["first", "again"]) {
    for (const [place, [hash, ...names]] of ACTIONS.entries()) {
      rows[place][`final ms, ${pass}`] = round(await timeOpening(page, hash), 0);
      for (const name of names) await quietTap(page, name);
      await page.keyboard.press("Escape");
      rows[place][`taps ms, ${pass}`] = (await page.evaluate(() => window.taps.splice(0))).map(Math.round).join(" ");
    }
  }
  console.table(rows);

  await timeDealing(page, "three spots", "table=atlantic&cards=K,Q,J,6,Q,K,K,2,J&spots=3");
  const fullTable = "table=vegas&before=6&cards=8,5,K,9,A,2,7,6,8,6,Q,9,A,3,7,T,8,3,9,T,K,4,2,K,J,5,9,4,3,6,T";
  await timeDealing(page, "a full table", fullTable);
  await page.setViewportSize({ width: 1440, height: 900 });
  await timeDealing(page, "a full table on a desktop", `${fullTable}&bankroll=999`);
}

/** Deals, and times the frames until it is the user's turn. */
async function timeDealing(page, what, options) {
  await go(page, `#/play?${options}`);
  const frames = await page.evaluate(async () => {
    const times = [];
    document.querySelector(".proceed").click();
    do times.push(await new Promise(requestAnimationFrame));
    while (document.querySelector("main").ariaBusy === "true");
    return times.slice(1).map((time, frame) => time - times[frame]);
  });
  const rate = (1000 * frames.length) / frames.reduce((sum, frame) => sum + frame);
  console.log(`Dealing ${what}: ${round(rate)} frames a second, 95% within ${round(quantile(frames, 0.95))} ms`);
}
