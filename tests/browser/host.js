// A plain static host on loopback, which serves a site from a sub-folder and gzips it.
import { test } from "@playwright/test";
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, readdirSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { basename, extname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { gunzipSync, gzipSync } from "node:zlib";

export const DIST = fileURLToPath(new URL("../../dist", import.meta.url));
const FOLDER = "/some/folder/";
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".svg": "image/svg+xml", ".wasm": "application/wasm" };

/** The name of the wasm that the page loads after its first screen. */
export const laterPart = () => readdirSync(DIST).find((file) => /^later.*\.wasm$/.test(file));

/** Starts serving. Set `site` on the result to publish another folder, or `alter[name]` to change or withhold a file. */
export async function host(port = 0) {
  const zipped = new Map();
  const server = createServer(async (request, response) => {
    const path = new URL(request.url, "http://host").pathname;
    const file = join(hosting.site, path === FOLDER ? "index.html" : basename(path));
    if (!zipped.has(file)) zipped.set(file, await readFile(file).then(gzipSync, () => null));
    let body = zipped.get(file);
    if (body && hosting.alter[basename(file)]) {
      const altered = hosting.alter[basename(file)](gunzipSync(body));
      body = altered && gzipSync(altered);
    }
    if (!path.startsWith(FOLDER) || !body) return response.writeHead(404).end();
    const headers = { "content-type": TYPES[extname(file)] ?? "application/octet-stream", "content-encoding": "gzip" };
    return response.writeHead(200, { ...headers, "cache-control": "max-age=600" }).end(body);
  });
  await once(server.listen(port, "127.0.0.1"), "listening");
  const close = () => server.close().closeAllConnections();
  const hosting = { site: DIST, alter: {}, url: `http://127.0.0.1:${server.address().port}${FOLDER}`, close };
  return hosting;
}

/** Unpacks the built site of the release that stored version 1, and gives its folder. */
export function firstRelease(folder) {
  mkdirSync(folder, { recursive: true });
  execFileSync("tar", ["-xzf", fileURLToPath(new URL("../data/v1/site.tar.gz", import.meta.url)), "-C", folder]);
  return folder;
}

/** A test with a host of its own, to shut down or to publish to. */
export const hostedTest = test.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  hosting: async ({}, use) => {
    const hosting = await host();
    await use(hosting);
    hosting.close();
  },
  baseURL: ({ hosting }, use) => use(hosting.url),
});
