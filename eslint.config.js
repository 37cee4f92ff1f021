import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["target", "e2e/test-results"] },
  js.configs.recommended,
  { rules: { eqeqeq: "error", "no-var": "error", "prefer-const": "error" } },
  { files: ["web/static/**", "examples/**", "native/watch/src/*.js"], languageOptions: { globals: { ...globals.browser, ...globals.serviceworker } } },
  // It must parse in the browsers that it turns away.
  {
    files: ["web/static/first-screen.js"],
    languageOptions: { ecmaVersion: 5, sourceType: "script", globals: { Uint8Array: "readonly" } },
    rules: { "no-var": "off" },
  },
  // Browser tests hold functions that run in the page.
  { files: ["e2e/**", "games/*/e2e/**", "*.js", "web/*.js"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
