import { readFileSync, readdirSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { expect, test } from "@playwright/test";

const dist = new URL("../../dist/", import.meta.url);

const gzipped = (files) =>
  files.reduce((sum, file) => sum + gzipSync(readFileSync(new URL(file, dist)), { level: 9 }).length, 0);

test("the first deal needs at most 420 KB gzipped, and the whole site 510 KB", () => {
  const files = readdirSync(dist);
  expect(gzipped(files.filter((file) => !/^(worker|icon-512|icon-maskable)/.test(file)))).toBeLessThanOrEqual(420_000);
  expect(gzipped(files)).toBeLessThanOrEqual(510_000);
});
