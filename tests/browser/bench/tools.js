import { execFileSync } from "node:child_process";

export const quantile = (values, share) => values.toSorted((a, b) => a - b)[Math.min(values.length - 1, Math.floor(values.length * share))];
export const median = (values) => quantile(values, 0.5);
export const round = (value, places = 1) => Number(value.toFixed(places));

export const idle = (page) => page.locator("main[aria-busy=false]").waitFor();

export async function go(page, hash) {
  await page.goto(`./${hash}`);
  await idle(page);
}

export async function tap(page, name) {
  await page.getByRole("button", { name: new RegExp(`^${name}( |$)`) }).click();
  await idle(page);
}

export const figure = async (page, id) => Number(await page.getByTestId(id).getAttribute("data-value"));

/** Runs the peer that an environment variable names, and gives its output; nothing if it is not set. */
export const peer = (variable, ...options) =>
  process.env[variable] && execFileSync(process.env[variable], options.map(String), { encoding: "utf8", stdio: "pipe" });

/** Changes the address, and gives the milliseconds until the screen is final and painted. */
export const timeOpening = (page, hash) =>
  page.evaluate(async (hash) => {
    const start = performance.now();
    const changed = new Promise((resolve) => addEventListener("hashchange", resolve, { once: true }));
    location.hash = hash;
    await changed;
    do await new Promise((resolve) => setTimeout(resolve));
    while (document.querySelector("main").ariaBusy === "true");
    await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
    return performance.now() - start;
  }, hash);

/** Notes the bytes of each job that the page sends in `jobs`, and the page's wasm memory in `memory`. */
export const watchWasm = (page) =>
  page.addInitScript(() => {
    window.jobs = [];
    window.Worker = class extends Worker {
      postMessage(job) {
        window.jobs.push(job);
        super.postMessage(job);
      }
    };
    const instantiate = WebAssembly.instantiateStreaming;
    WebAssembly.instantiateStreaming = async (...options) => {
      const loaded = await instantiate(...options);
      // The later part has no memory of its own.
      window.memory ??= loaded.instance.exports.memory;
      return loaded;
    };
  });

/** The size of a worker's wasm memory. Once it has loaded, `wasm_bindgen()` only gives its exports. */
export const workerMegabytes = async (worker) =>
  round(await worker.evaluate("ready.then(() => wasm_bindgen()).then((wasm) => wasm.memory.buffer.byteLength / 1e6)"));

/** Stands on every hand for so many deals, and gives the milliseconds that each input took to become final. */
export const autoplay = (page, deals) =>
  page.evaluate(async (deals) => {
    const main = document.querySelector("main");
    const times = [];
    for (let next; !(next = document.querySelector(".proceed, [data-move=stand], [data-move=decline]")).matches(".proceed") || deals-- > 0; ) {
      const start = performance.now();
      await new Promise((resolve) => {
        const watcher = new MutationObserver(() => main.ariaBusy === "false" && resolve(watcher.disconnect()));
        watcher.observe(main, { attributes: true });
        next.click();
      });
      times.push(performance.now() - start);
    }
    return times;
  }, deals);

/** Turns the animation and the sound off in the saved preferences. */
export async function hurry(page) {
  await go(page, "#/settings");
  await page.getByRole("radio", { name: "Instant" }).check();
  await page.getByRole("switch", { name: /^Sound/ }).uncheck();
}
