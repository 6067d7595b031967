// Just enough of a WebDriver client to drive Debian's Firefox and WebKit, which Playwright cannot.
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { expect } from "@playwright/test";

const which = (program) => spawnSync("sh", ["-c", `command -v ${program}`], { encoding: "utf8" }).stdout.trim();

export const BROWSERS = {
  Firefox: {
    isInstalled: Boolean(which("geckodriver") && which("firefox-esr")),
    command: (port) => ["geckodriver", `--port=${port}`, "--websocket-port=0"],
    capabilities: { "moz:firefoxOptions": { binary: which("firefox-esr"), args: ["-headless"] } },
  },
  WebKit: {
    isInstalled: Boolean(which("WebKitWebDriver") && which("xvfb-run")),
    command: (port) => ["xvfb-run", "--auto-servernum", "WebKitWebDriver", `--port=${port}`],
    capabilities: {},
  },
};

async function freePort() {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address();
  await once(probe.close(), "close");
  return port;
}

/** Starts a browser, hands it to `drive`, and stops it again. */
export async function withBrowser({ command, capabilities }, drive) {
  const port = await freePort();
  const [program, ...options] = command(port);
  const driver = spawn(program, options, { stdio: "ignore", detached: true });
  const call = async (path, body, method = "POST") => {
    const request = { method, headers: { "content-type": "application/json" }, body: JSON.stringify(body) };
    const { value } = await (await fetch(`http://127.0.0.1:${port}${path}`, request)).json();
    if (value?.error) throw new Error(`${path}: ${value.error} ${value.message}`);
    return value;
  };
  try {
    await expect(() => call("/status", undefined, "GET")).toPass({ timeout: 60_000 });
    const session = `/session/${(await call("/session", { capabilities: { alwaysMatch: capabilities } })).sessionId}`;
    await drive({
      goto: (url) => call(`${session}/url`, { url }),
      reload: () => call(`${session}/refresh`, {}),
      back: () => call(`${session}/back`, {}),
      evaluate: (script) => call(`${session}/execute/sync`, { script: `return (${script})()`, args: [] }),
      screenshot: async () => Buffer.from(await call(`${session}/screenshot`, undefined, "GET"), "base64"),
      async click(xpath) {
        const [element] = Object.values(await call(`${session}/element`, { using: "xpath", value: xpath }));
        await call(`${session}/element/${element}/click`, {});
      },
    });
    await call(session, undefined, "DELETE");
  } finally {
    process.kill(-driver.pid);
  }
}
