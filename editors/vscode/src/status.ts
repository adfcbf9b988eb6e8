import * as vscode from "vscode";

import { isServed } from "./documents";

/** How the server is doing. */
export type Health = "starting" | "running" | "stopped";

/** The status bar item: the server's health, and the number of findings in the active document. */
export class Status implements vscode.Disposable {
  private health: Health = "starting";
  private readonly item = vscode.window.createStatusBarItem("status", vscode.StatusBarAlignment.Right);
  private readonly listeners = [
    vscode.window.onDidChangeActiveTextEditor(this.render.bind(this)),
    vscode.languages.onDidChangeDiagnostics(this.render.bind(this)),
  ];

  constructor() {
    this.item.name = "fuge";
  }

  show(health: Health): void {
    this.health = health;
    this.render();
  }

  dispose(): void {
    vscode.Disposable.from(this.item, ...this.listeners).dispose();
  }

  private render(): void {
    const document = vscode.window.activeTextEditor?.document;
    if (!document || !isServed(document)) {
      this.item.hide();
      return;
    }
    const count = vscode.languages.getDiagnostics(document.uri).filter(({ source }) => source === "fuge").length;
    [this.item.text, this.item.tooltip, this.item.command] = appearance(this.health, count);
    this.item.show();
  }
}

function appearance(health: Health, count: number): [text: string, tooltip: string, command: string] {
  switch (health) {
    case "starting":
      return ["$(loading~spin) fuge", "fuge is starting", "fuge.showLog"];
    case "stopped":
      return ["$(error) fuge", "fuge has stopped. Click to restart it.", "fuge.restart"];
    case "running":
      return count === 0
        ? ["$(check) fuge", "No findings in this file", "fuge.showLog"]
        : [`$(warning) fuge ${String(count)}`, "Show the findings", "workbench.actions.view.problems"];
  }
}
