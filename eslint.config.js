import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["build/"] },
  js.configs.recommended,
  { rules: { eqeqeq: "error", "no-var": "error", "prefer-const": "error" } },
  {
    files: ["web/**", "site/**"],
    languageOptions: { globals: globals.browser },
    rules: {
      // What the program sends may hold a user's text, which must never be read as markup.
      "no-restricted-properties": [
        "error",
        ...["innerHTML", "outerHTML", "insertAdjacentHTML"].map((property) => ({ property })),
      ],
    },
  },
  // These run in Node, and send some of their functions to the browser.
  { ignores: ["web/**", "site/**"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
