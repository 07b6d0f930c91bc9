import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["dist", "target", "test-results"] },
  js.configs.recommended,
  { rules: { eqeqeq: "error", "no-var": "error", "prefer-const": "error" } },
  {
    files: ["www/*.js"],
    languageOptions: { sourceType: "script", globals: { ...globals.browser, wasm_bindgen: "readonly" } },
  },
  { files: ["www/shell/*.js"], languageOptions: { globals: { ...globals.browser, wasm_bindgen: "readonly" } } },
  // The build fills these in.
  { files: ["www/embed/*.js"], languageOptions: { globals: { ...globals.browser, FILES: "readonly", MARKUP: "readonly", STYLE: "readonly" } } },
  { ignores: ["www/**"], languageOptions: { globals: globals.node } },
  // Parts of these run in the page.
  { files: ["tests/**", "benches/**"], languageOptions: { globals: { ...globals.browser, gridcade: "readonly" } } },
];
