// VS Code, as code-server in Chromium, with the built extension installed.

import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { createInterface } from "node:readline";

import { chromium } from "playwright-core";

const VSIX = path.resolve(import.meta.dirname, `../fuge-${process.platform}-${process.arch}.vsix`);
const SCREENSHOTS = path.resolve(import.meta.dirname, "../../../target/screenshots");
const PATIENCE_MS = 60_000;
const NO_OTHER_HOSTS = "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1";

/** None of these bears on completion or findings, which are tested with VS Code's defaults. */
const SETTINGS = {
  "breadcrumbs.enabled": false,
  "chat.disableAIFeatures": true,
  "editor.hover.above": false,
  "editor.minimap.enabled": false,
  "files.autoSave": "off",
  "json.schemaDownload.enable": false,
  "workbench.activityBar.location": "hidden",
  "workbench.colorTheme": "Light Modern",
  "workbench.secondarySideBar.defaultVisibility": "hidden",
  "workbench.startupEditor": "none",
};

export class Workbench {
  home = fs.mkdtempSync(path.join(os.tmpdir(), "fuge-vscode-"));
  project = path.join(this.home, "project");
  extensions = path.join(this.home, "extensions");
  env = { ...process.env, XDG_CONFIG_HOME: path.join(this.home, "config"), EXTENSIONS_GALLERY: "{}" };
  #folders = ["--user-data-dir", path.join(this.home, "data"), "--extensions-dir", this.extensions];

  constructor(files) {
    this.write("../data/User/settings.json", JSON.stringify(SETTINGS));
    Object.entries(files).forEach(([name, text]) => this.write(name, text));
    execFileSync("code-server", [...this.#folders, "--install-extension", VSIX], { env: this.env });
  }

  write(name, text) {
    const file = path.join(this.project, name);
    fs.mkdirSync(path.dirname(file), { recursive: true });
    fs.writeFileSync(file, text);
  }

  async start() {
    const flags = "--bind-addr 127.0.0.1:0 --auth none --disable-telemetry --disable-update-check --disable-workspace-trust";
    const options = { env: this.env, stdio: ["ignore", "pipe", "inherit"], detached: true };
    this.server = spawn("code-server", [...this.#folders, ...flags.split(" ")], options);
    let address;
    for await (const line of createInterface(this.server.stdout)) {
      if ((address = /listening on (http:\S+)/.exec(line)?.[1])) break;
    }
    this.server.stdout.resume();

    const executablePath = execFileSync("which", ["chromium"], { encoding: "utf8" }).trim();
    this.browser = await chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic", NO_OTHER_HOSTS] });
    this.page = await this.browser.newPage({ viewport: { width: 920, height: 464 } });
    this.page.setDefaultTimeout(PATIENCE_MS);
    await this.page.goto(`${address}?folder=${encodeURIComponent(this.project)}`);
    await this.page.locator(".explorer-item").first().waitFor();
  }

  async stop() {
    await this.browser?.close();
    if (this.server?.exitCode === null) {
      // The whole group that `start` made, so that no extension host or language server outlives it.
      process.kill(-this.server.pid);
      await once(this.server, "exit");
    }
  }

  async open(name) {
    await this.page.locator(".explorer-item", { hasText: name }).dblclick();
    // Or the file's tooltip would come up and take the next Escape.
    await this.page.mouse.move(0, 0);
    await this.editor.and(this.page.locator(`[data-uri$="/${name}"].focused`)).waitFor();
  }

  get editor() {
    return this.page.locator(".editor-instance .monaco-editor");
  }

  async press(...keys) {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  async type(text) {
    await this.page.keyboard.type(text, { delay: 100 });
  }

  /** Long enough for the user to count as no longer typing. */
  async pause() {
    await this.page.waitForTimeout(1000);
  }

  async command(title) {
    await this.press("F1");
    await this.page.locator(".quick-input-box input").fill(`>${title}`);
    await this.page.locator(".quick-input-list .focused", { hasText: title }).waitFor();
    await this.press("Enter");
  }

  /** Puts the cursor on the next finding. */
  async goToFinding() {
    const marker = this.editor.locator(".marker-widget");
    await this.press("F8");
    await marker.waitFor();
    await this.press("Escape");
    await marker.waitFor({ state: "detached" });
  }

  /** Opens the hover at the cursor, and waits until it has this text. */
  async hover(hasText) {
    await this.command("Show or Focus Hover");
    await this.page.locator(".monaco-hover", { hasText }).waitFor();
  }

  /** Picks from the Quick Fix menu at the cursor. */
  async quickFix(title, screenshot) {
    const menu = this.page.locator(".action-widget");
    // While other extensions are starting, VS Code drops each search for actions that one of them interrupts.
    await this.eventually(async () => {
      await this.press("Control+.");
      await menu.getByText(title).waitFor({ timeout: PATIENCE_MS / 10 });
    });
    if (screenshot) await this.screenshot(screenshot);
    while (!(await menu.locator(".focused").innerText()).includes(title)) await this.press("ArrowDown");
    await this.press("Enter");
  }

  lines() {
    return this.editor.locator(".view-line").evaluateAll((lines) =>
      lines.sort((a, b) => a.offsetTop - b.offsetTop).map((line) => line.textContent.replaceAll("\u00A0", " ")),
    );
  }

  /** The characters that are drawn above each squiggle. */
  flagged() {
    return this.editor.evaluate((editor) =>
      [...editor.querySelectorAll(".squiggly-warning")].map((squiggle) => {
        const { left, right, top, bottom } = squiggle.getBoundingClientRect();
        const range = editor.ownerDocument.createRange();
        const nodes = [...editor.querySelectorAll(".view-line span span")].map((span) => span.firstChild ?? span);
        const isAbove = (node, index) => {
          range.setStart(node, index);
          range.setEnd(node, index + 1);
          const box = range.getBoundingClientRect();
          const [x, y] = [box.left + box.width / 2, box.top + box.height / 2];
          return left < x && x < right && top < y && y < bottom;
        };
        const characters = nodes.flatMap((node) => node.textContent.split("").filter((_, index) => isAbove(node, index)));
        return characters.join("").replaceAll("\u00A0", " ");
      }),
    );
  }

  suggestions() {
    return this.page.locator(".suggest-widget.visible .monaco-list-row .label-name").allInnerTexts();
  }

  get statusItem() {
    return this.page.locator('.statusbar-item[id="fuge.fuge.status"]');
  }

  async status() {
    return (await this.statusItem.innerText()).trim();
  }

  statusHint() {
    return this.statusItem.getAttribute("aria-label");
  }

  async screenshot(name) {
    await this.page.screenshot({ path: path.join(SCREENSHOTS, `${name}.png`), animations: "disabled" });
  }

  /** Retries an assertion until it holds. */
  async eventually(assertion) {
    for (const deadline = Date.now() + PATIENCE_MS; ; await this.page.waitForTimeout(100)) {
      try {
        return await assertion();
      } catch (error) {
        if (Date.now() > deadline) throw error;
      }
    }
  }
}
