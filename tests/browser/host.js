// A plain static host on loopback, which serves a site from a sub-folder and gzips it.
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { basename, extname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";

export const DIST = fileURLToPath(new URL("../../dist", import.meta.url));
const FOLDER = "/some/folder/";
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".svg": "image/svg+xml", ".wasm": "application/wasm" };

/** Starts serving. Set `site` on the result to publish another folder. */
export async function host(port = 0) {
  const zipped = new Map();
  const server = createServer(async (request, response) => {
    const path = new URL(request.url, "http://host").pathname;
    const file = join(hosting.site, path === FOLDER ? "index.html" : basename(path));
    if (!zipped.has(file)) zipped.set(file, await readFile(file).then(gzipSync, () => null));
    if (!path.startsWith(FOLDER) || !zipped.get(file)) return response.writeHead(404).end();
    const headers = { "content-type": TYPES[extname(file)] ?? "application/octet-stream", "content-encoding": "gzip" };
    return response.writeHead(200, { ...headers, "cache-control": "max-age=600" }).end(zipped.get(file));
  });
  await once(server.listen(port, "127.0.0.1"), "listening");
  const close = () => server.close().closeAllConnections();
  const hosting = { site: DIST, url: `http://127.0.0.1:${server.address().port}${FOLDER}`, close };
  return hosting;
}
