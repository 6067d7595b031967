// What the linter's list of features does not cover, in the oldest browsers that the README promises.
import { readFileSync, readdirSync } from "node:fs";
import { expect, test } from "@playwright/test";
import autoprefixer from "autoprefixer";
import postcss from "postcss";

const BROWSERS = ["chrome >= 120", "safari >= 17", "ios_saf >= 17", "firefox >= 125"];
const sheetsIn = (folder) =>
  readdirSync(folder, { recursive: true }).filter((name) => name.endsWith(".css")).map((name) => readFileSync(new URL(name, folder), "utf8"));
const styles = ["../../styles/", "../../src/"].flatMap((folder) => sheetsIn(new URL(folder, import.meta.url))).join("\n");

function declarations(root) {
  const found = [];
  root.walkDecls((declaration) => void found.push(declaration));
  return found;
}

test("no prefix is missing", async () => {
  const { root } = await postcss([autoprefixer({ overrideBrowserslist: BROWSERS, remove: false })]).process(styles, { from: undefined });
  const given = declarations(postcss.parse(styles)).map(String);
  // Firefox's own prefixes are for versions older than those, or for nothing that is used.
  const added = declarations(root).map(String).filter((declaration) => !given.includes(declaration) && !declaration.startsWith("-moz-"));
  expect(added).toEqual([]);
});

test("nothing rests on a value that Safari 17.0 lacks", () => {
  const lacking = declarations(postcss.parse(styles)).filter(
    (declaration) => /\bsafe /.test(declaration.value) || (declaration.prop === "content" && declaration.value.includes(" / ") && declaration.prev()?.prop !== "content"),
  );
  expect(lacking.map(String)).toEqual([]);
});
