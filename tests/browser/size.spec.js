import { readFileSync, readdirSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { expect, test } from "@playwright/test";

const dist = new URL("../../dist/", import.meta.url);

test("the site is at most 200 KB gzipped", () => {
  const sizes = readdirSync(dist).map((file) => gzipSync(readFileSync(new URL(file, dist)), { level: 9 }).length);
  expect(sizes.reduce((sum, size) => sum + size)).toBeLessThanOrEqual(200_000);
});
