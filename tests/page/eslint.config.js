import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  { files: ["src/render/page/**/*.js"], languageOptions: { globals: globals.browser } },
  { files: ["**/*.cjs", "tests/{corpus,programs}/*.js"], languageOptions: { sourceType: "commonjs", globals: globals.node } },
  // The calls are added to the learner's source.
  { files: ["**/probe.cjs"], rules: { "no-unused-vars": ["error", { varsIgnorePattern: "^gridwhy", caughtErrors: "none" }] } },
  // A value that is never used may be the fault.
  { files: ["tests/corpus/*.js"], rules: { "no-unused-vars": "off" } },
  { files: ["tests/page/*.js"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
