import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  { rules: { eqeqeq: "error", "no-var": "error", "prefer-const": "error" } },
  { files: ["site/loader.js", "site/later.js"], languageOptions: { globals: globals.browser } },
  {
    files: ["site/browser-check.js"],
    languageOptions: { ecmaVersion: 5, sourceType: "script", globals: { ...globals.browser, Uint8Array: "readonly" } },
    rules: { "no-var": "off" },
  },
  { files: ["site/service-worker.js"], languageOptions: { globals: globals.serviceworker } },
  // The tests run in Node, and hand the browser functions to run.
  { files: ["tests/*.js"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
