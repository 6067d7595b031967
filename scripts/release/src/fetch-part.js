// split.rs adds this to the script that loads the later parts.

// A request that stalls is given up. The next gets twice as long, so a slow connection still gets there.
let patienceMillis = 20_000;

/** Fetches a later part, in a form that can be compiled whatever type the host gives to wasm. */
export async function fetchPart(file, integrity) {
  const signal = AbortSignal.timeout(patienceMillis);
  const from = (cache) => fetch(new URL(file, import.meta.url), { cache, integrity, signal });
  // A wrong answer fails the hash. The browser may have cached it, so the second try goes to the host.
  const response = await from("default")
    .catch(() => from("reload"))
    .finally(() => {
      if (signal.aborted) patienceMillis *= 2;
    });
  return new Response(response.body, { headers: { "content-type": "application/wasm" } });
}
