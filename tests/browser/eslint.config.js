import css from "@eslint/css";
import js from "@eslint/js";
import playwright from "eslint-plugin-playwright";
import globals from "globals";

export default [
  { ignores: ["**/test-results"] },
  { ...js.configs.recommended, files: ["**/*.js"] },
  { languageOptions: { globals: { ...globals.browser, ...globals.node, ...globals.worker } } },
  {
    // The oldest browsers that the README promises have all that was common by the end of 2023, and popovers.
    files: ["**/*.css"],
    plugins: { css },
    language: "css/css",
    rules: {
      "css/use-baseline": [
        "error",
        {
          available: 2023,
          // These have a prefix beside them, or only add polish.
          allowProperties: ["accent-color", "forced-color-adjust", "print-color-adjust", "scrollbar-width", "text-size-adjust", "text-wrap", "user-select"],
          allowSelectors: ["popover-open"],
        },
      ],
    },
  },
  { ...playwright.configs["flat/recommended"], files: ["**/*.spec.js"] },
  {
    files: ["**/*.spec.js"],
    rules: {
      "playwright/expect-expect": ["error", { assertFunctionPatterns: ["^expect"] }],
      "playwright/no-skipped-test": ["error", { allowConditional: true }],
    },
  },
];
