import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["target", "e2e/test-results"] },
  js.configs.recommended,
  { rules: { eqeqeq: "error", "no-var": "error", "prefer-const": "error" } },
  { files: ["assets/web/**"], languageOptions: { globals: { ...globals.browser, ...globals.serviceworker } } },
  // Browser tests hold functions that run in the page.
  { files: ["e2e/**", "*.js"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
