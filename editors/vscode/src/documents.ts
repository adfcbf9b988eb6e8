import * as vscode from "vscode";

import { extensions, languages } from "./documents.json";

/** A file's language id depends on which other extensions are installed, so its name counts too. */
const PATTERNS = [
  `**/*.{${extensions.join(",")}}`,
  // Qt's German catalogues, which VS Code takes for TypeScript.
  "**/{de,de[_-]*,*[_.-]de,*[_.-]de[_-]*}.ts",
];

/** The documents that the server is told about. It decides which of them hold German. */
export const SELECTOR = [
  ...languages.flatMap((language) => ["file", "untitled"].map((scheme) => ({ scheme, language }))),
  ...PATTERNS.map((pattern) => ({ scheme: "file", pattern })),
];

/** Whether the server is told about this document. */
export function isServed(document: vscode.TextDocument): boolean {
  return vscode.languages.match(SELECTOR, document) > 0;
}
