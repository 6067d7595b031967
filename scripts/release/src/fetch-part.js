// split.rs adds this to the script that loads the later parts.

/** Fetches a later part, in a form that can be compiled whatever type the host gives to wasm. */
export async function fetchPart(file, integrity) {
  const from = (cache) => fetch(new URL(file, import.meta.url), { cache, integrity });
  // A wrong answer fails the hash. The browser may have cached it, so the second try goes to the host.
  const response = await from("default").catch(() => from("reload"));
  return new Response(response.body, { headers: { "content-type": "application/wasm" } });
}
