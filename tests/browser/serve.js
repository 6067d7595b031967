// Serves dist/ for the tests, on the port given.
import { host } from "./host.js";

await host(Number(process.argv[2]));
