import * as vscode from "vscode";

const LANGUAGES = [
  "html",
  "json",
  "jsonc",
  "latex",
  "markdown",
  "mdx",
  "plaintext",
  "quarto",
  "restructuredtext",
  "rmd",
  "tex",
  "typst",
  "xml",
  "yaml",
];

/** Files whose language id depends on which other extensions are installed. */
const PATTERNS = [
  "**/*.{arb,ftl,mqxliff,mxliff,po,properties,resx,sdlxliff,srt,tmx,vtt,xlf,xliff}",
  // Qt's German catalogues, which VS Code takes for TypeScript.
  "**/{de,de[_-]*,*[_.-]de,*[_.-]de[_-]*}.ts",
];

/** The documents that the server is told about. It decides which of them hold German. */
export const SELECTOR = [
  ...LANGUAGES.flatMap((language) => ["file", "untitled"].map((scheme) => ({ scheme, language }))),
  ...PATTERNS.map((pattern) => ({ scheme: "file", pattern })),
];

/** Whether the server is told about this document. */
export function isServed(document: vscode.TextDocument): boolean {
  return vscode.languages.match(SELECTOR, document) > 0;
}
