// Serves dist/ from a sub-folder, as a plain static host would.
import { createServer } from "node:http";
import { fileURLToPath } from "node:url";
import sirv from "sirv";

const FOLDER = "/some/folder";
const files = sirv(fileURLToPath(new URL("../../dist", import.meta.url)), { dev: true });

createServer((request, response) => {
  if (!request.url.startsWith(`${FOLDER}/`)) return response.writeHead(404).end();
  request.url = request.url.slice(FOLDER.length);
  return files(request, response);
}).listen(Number(process.argv[2]), "127.0.0.1");
