// Measures the release build in Chromium. Name some parts to run only those.
import { chromium } from "@playwright/test";
import { host } from "../host.js";
import { endurance, random } from "./endurance.js";
import { history } from "./history.js";
import { loading, responsiveness } from "./loading.js";
import { odds } from "./odds.js";
import { planner } from "./planner.js";
import { simulator } from "./simulator.js";
import { training } from "./training.js";
import { upgrade } from "./upgrade.js";

const PARTS = { odds, simulator, planner, training, loading, responsiveness, history, upgrade, endurance, random };

const hosting = await host();
const browser = await chromium.launch({ executablePath: process.env.CHROMIUM });

/** A page in a profile of its own. */
async function newPage(options = {}) {
  const page = await (await browser.newContext({ baseURL: hosting.url, serviceWorkers: "block", ...options })).newPage();
  page.setDefaultTimeout(600_000);
  return page;
}

for (const name of process.argv.length > 2 ? process.argv.slice(2) : Object.keys(PARTS)) {
  console.log(`\n## ${name}`);
  await PARTS[name](newPage);
  await Promise.all(browser.contexts().map((context) => context.close()));
}
await browser.close();
hosting.close();
