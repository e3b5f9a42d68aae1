import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  { languageOptions: { globals: globals.browser }, rules: { eqeqeq: "error", "no-var": "error", "prefer-const": "error" } },
  { files: ["**/worker.js"], languageOptions: { globals: globals.worker } },
  // A test also holds functions that run in the page.
  { files: ["**/tests/**"], languageOptions: { globals: globals.node } },
];
