import { defineConfig } from "@playwright/test";

const port = Number(process.env.PORT ?? 8421);

export default defineConfig({
  fullyParallel: true,
  forbidOnly: true,
  workers: 2,
  reporter: "dot",
  timeout: 90_000,
  expect: { timeout: 15_000 },
  use: {
    // A sub-folder, to prove that the site does not need the root.
    baseURL: `http://127.0.0.1:${port}/some/folder/`,
    // Only the tests of working offline want one; elsewhere it would hide requests from them.
    serviceWorkers: "block",
    launchOptions: { executablePath: process.env.CHROMIUM },
  },
  webServer: { command: `node serve.js ${port}`, port },
});
