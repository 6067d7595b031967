// Runs the worker's wasm. Each job's bytes get [reply bytes, milliseconds taken], or null on failure.
/* global wasm_bindgen */

async function load() {
  // The query names the page's release, so that no cached file of another release is used.
  importScripts(`worker.js${location.search}`);
  await wasm_bindgen({ module_or_path: `worker_bg.wasm${location.search}` });
}

// A failure is reported with the first job. A worker that is stopped while it loads has none to report.
const ready = load();
ready.catch(() => {});

onmessage = async ({ data }) => {
  try {
    await ready;
    const start = performance.now();
    const reply = wasm_bindgen.answer(data);
    postMessage([reply, performance.now() - start], [reply.buffer]);
  } catch (error) {
    console.error(error);
    postMessage(null);
  }
};
