// Needs the built .vsix, and code-server and chromium on the PATH: scripts/suites/vscode sees to that.

import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { after, afterEach, before, test } from "node:test";

import { Workbench } from "./workbench.mjs";

const vscode = new Workbench({
  "accept.md": "Das Arbeitzimmer im Heimatsland\n",
  "all.md": "Ein Arbeitzimmer, zwei Arbeitplätze\n",
  "brief.md": fs.readFileSync(new URL("../../../examples/brief.md", import.meta.url)),
  "de.po": 'msgid "Arbeitzimmer"\nmsgstr "Das Heimatsland"\n',
  "emoji.md": "😀 Mein Arbeitzimmer ist hell.",
  "anleitung.md": [
    "# Anmeldung einrichten",
    "Tragen Sie zuerst den LDAP Server ein, und öffnen Sie dann die Benutzer Einstellungen.",
    "Die Anmeldung gilt für jeden Arbeitplatz im Haus.",
    "Eine Bestätigung geht an Ihre E-Mail Adresse.",
  ].join("\n\n"),
  "typing.md": "",
  "typing.html": "",
  "clean.tex": "Alles ist gut.",
  "excluded.txt": "Das Arbeitzimmer",
  "nl.po": 'msgid ""\nmsgstr "Language: nl\\n"\n',
  "broken.arb": '{\n"a": ',
  "fuge.toml": 'exclude = ["excluded.txt"]',
  // Were a workspace allowed to set this, no test would get a server.
  ".vscode/settings.json": JSON.stringify({ "fuge.server.path": "/no/such/server" }),
});

const shows = (read, expected) => vscode.eventually(async () => assert.deepEqual(await read(), expected));
const showsLines = (...lines) => shows(() => vscode.lines(), lines);
const showsFlagged = (...words) => shows(() => vscode.flagged(), words);
const suggestsFirst = (word) => shows(async () => (await vscode.suggestions())[0], word);

before(() => vscode.start());
afterEach((context) => context.passed || vscode.screenshot(`failed ${context.name}`));
after(async () => {
  await vscode.stop();
  fs.rmSync(vscode.home, { recursive: true, maxRetries: 5 });
});

test("the installed server checks a file on onnxruntime, and comes with its licences", () => {
  const installed = path.join(vscode.extensions, fs.readdirSync(vscode.extensions).find((name) => name.startsWith("fuge.")));
  const server = path.join(installed, "server/fuge");
  const options = { cwd: vscode.project, encoding: "utf8", env: { ...vscode.env, ORT_DYLIB_PATH: undefined } };
  assert.match(execFileSync(server, ["info"], options), /^engine: onnxruntime \d/m);
  const check = spawnSync(server, ["check", "--format", "json", "brief.md"], options);
  assert.deepEqual([check.status, check.stderr.includes("built-in")], [1, false]);
  assert.equal(JSON.parse(check.stdout).suggestions[0], "Arbeitszimmer");

  const text = (name) => fs.readFileSync(path.join(installed, name), "utf8");
  assert.match(text("NOTICE"), /CC BY-SA 4\.0/);
  assert.match(text("LICENSE.txt"), /Apache License/);
  assert.match(text("licenses/onnxruntime/LICENSE"), /Microsoft/);
});

test("the example letter shows its finding with the message", async () => {
  await vscode.open("brief.md");
  await vscode.press("Control+b");
  await showsFlagged("Arbeitzimmer");
  await vscode.goToFinding();
  await vscode.hover(/takes -s.*wrong-link.*Arbeitzimmer → Arbeitszimmer.*Quick Fix/s);
  await vscode.press("Escape", "Control+b");
});

test("words written apart are one finding, and one action puts them together", async () => {
  await vscode.open("anleitung.md");
  await vscode.press("Control+b");
  await showsFlagged("LDAP Server", "Benutzer Einstellungen", "Arbeitplatz", "E-Mail Adresse");
  await vscode.press("Control+End", "Home");
  await vscode.goToFinding();
  await vscode.hover(/make one word.*written-apart.*Quick Fix/s);
  await vscode.screenshot("written apart"); // docs/images/vscode.png
  await vscode.press("Escape");
  await vscode.quickFix("Change to „E-Mail-Adresse“");
  await showsFlagged("LDAP Server", "Benutzer Einstellungen", "Arbeitplatz");
  await vscode.press("Control+b");
});

test("a finding after an emoji is at the right place, and is fixed", async () => {
  await vscode.open("emoji.md");
  await showsFlagged("Arbeitzimmer");
  await shows(() => vscode.status(), "fuge 1");
  await vscode.goToFinding();
  await vscode.quickFix("Change to „Arbeitszimmer“", "fix");
  await showsLines("😀 Mein Arbeitszimmer ist hell.");
  await showsFlagged();
});

test("hover shows the parts", async () => {
  await vscode.hover("Arbeit +s Zimmer");
  await vscode.screenshot("hover");
  await vscode.press("Escape");
});

test("the popup opens by itself in Markdown, and its item replaces what was typed", async () => {
  await vscode.open("typing.md");
  for (const typed of ["Arbeitzi", "Arbeitszi", "Arbeit+Zi", "Arbeitzimm"]) {
    await vscode.type(`😀 Das ${typed}`);
    await suggestsFirst("Arbeitszimmer");
    await vscode.screenshot("completion");
    await vscode.press("ArrowDown", "Enter");
    await showsLines("😀 Das Arbeitszimmer");
    await vscode.press("Control+a", "Delete");
  }
});

// VS Code's own setting holds the keys back in the first, and the extension's key bindings do in the second.
for (const file of ["typing.html", "typing.md"]) {
  test(`in ${file}, an unasked list takes Enter and Tab only once the user has moved into it`, async () => {
    await vscode.open(file);
    const cases = [
      [["Enter"], ["Das Arbeitszi", ""]],
      [["Tab"], ["Das Arbeitszi   "]],
      [["ArrowDown", "Enter"], ["Das Arbeitszimmer"]],
      [["ArrowDown", "Tab"], ["Das Arbeitszimmer"]],
    ];
    for (const [keys, lines] of cases) {
      await vscode.type("Das Arbeitszi");
      await suggestsFirst("Arbeitszimmer");
      await vscode.press(...keys);
      await showsLines(...lines);
      await vscode.press("Control+a", "Delete");
    }
  });

  test(`in ${file}, a list that was asked for takes Enter at once`, async () => {
    await vscode.type("Das Arbeitszi");
    await suggestsFirst("Arbeitszimmer");
    await vscode.press("Escape");
    await vscode.pause();
    await vscode.press("Control+Space");
    await suggestsFirst("Arbeitszimmer");
    await vscode.press("Enter");
    await showsLines("Das Arbeitszimmer");
    await vscode.press("Control+a", "Delete");
  });
}

test("Enter after a finished word makes a new line", async () => {
  // The first two would bring up Markdown's snippets if quick suggestions were simply turned on.
  await vscode.type("Code\nLink\nArbeitszi");
  await suggestsFirst("Arbeitszimmer");
  await vscode.type("mmer");
  await suggestsFirst(undefined);
  await vscode.press("Enter");
  await showsLines("Code", "Link", "Arbeitszimmer", "");
});

test("fuge's items take the place of a list of the document's words that is open already", async () => {
  const suggests = (word) => vscode.eventually(async () => assert.ok((await vscode.suggestions()).includes(word)));
  await vscode.open("clean.tex");
  await vscode.press("End");
  await vscode.type(" Arbeitszi2 im Arb");
  await suggests("Arbeitszi2");
  await vscode.type("eitszi");
  await suggests("Arbeitszimmer");
  await vscode.press("Escape", "Control+a", "Delete");
});

test("one command applies all certain fixes, also after a restart of the server", async () => {
  await vscode.command("fuge: Restart Server");
  await vscode.open("all.md");
  await showsFlagged("Arbeitzimmer", "Arbeitplätze");
  await vscode.command("fuge: Fix All That Are Certain");
  await showsLines("Ein Arbeitszimmer, zwei Arbeitsplätze", "");
});

test("a translation file is checked in its German text only", async () => {
  await vscode.open("de.po");
  await showsFlagged("Heimatsland");
});

test("the status bar tells a clean file from one that is not checked", async () => {
  const hints = {
    "clean.tex": /No findings/,
    "excluded.txt": /Not checked: the settings exclude/,
    "nl.po": /Not checked: .* another language/,
    "broken.arb": /Not checked: line 2: /,
  };
  for (const [file, hint] of Object.entries(hints)) {
    await vscode.open(file);
    await vscode.eventually(async () => assert.match(await vscode.statusHint(), hint));
  }
});

test("an accepted word stays accepted after VS Code is restarted", async () => {
  await vscode.open("accept.md");
  await showsFlagged("Arbeitzimmer", "Heimatsland");
  await vscode.goToFinding();
  await vscode.quickFix("Accept „Arbeitzimmer“ in this project");
  await showsFlagged("Heimatsland");

  await vscode.stop();
  await vscode.start();
  await vscode.open("accept.md");
  await showsFlagged("Heimatsland");
});
