import js from "@eslint/js";
import playwright from "eslint-plugin-playwright";
import globals from "globals";

export default [
  { ignores: ["**/test-results"] },
  js.configs.recommended,
  { languageOptions: { globals: { ...globals.browser, ...globals.node, ...globals.worker } } },
  { ...playwright.configs["flat/recommended"], files: ["**/*.spec.js"] },
  {
    files: ["**/*.spec.js"],
    rules: {
      "playwright/expect-expect": ["error", { assertFunctionPatterns: ["^expect"] }],
      "playwright/no-skipped-test": ["error", { allowConditional: true }],
    },
  },
];
