import * as vscode from "vscode";
import { RequestType, type TextDocumentIdentifier } from "vscode-languageclient/node";

import { isServed } from "./documents";

/** How the server is doing. */
export type Health = "starting" | "running" | "stopped";

/** Why a document has no findings, whatever it says. */
interface Unchecked {
  message: string;
}

/** Asks the server whether it checks a document. */
export const STATUS_REQUEST = new RequestType<{ textDocument: TextDocumentIdentifier }, { unchecked: Unchecked | null }, void>(
  "fuge/status",
);

type Appearance = [text: string, tooltip: string, command: string];

/** The status bar item: the server's health, and the active document's number of findings or why it is not checked. */
export class Status implements vscode.Disposable {
  private health: Health = "starting";
  /** By URI. A document that the server has not answered for is missing. */
  private readonly answers = new Map<string, Unchecked | null>();
  private readonly item = vscode.window.createStatusBarItem("status", vscode.StatusBarAlignment.Right);
  private readonly listeners = [
    vscode.window.onDidChangeActiveTextEditor(this.render.bind(this)),
    vscode.languages.onDidChangeDiagnostics(this.render.bind(this)),
    vscode.workspace.onDidCloseTextDocument(({ uri }) => this.answers.delete(uri.toString())),
  ];

  constructor() {
    this.item.name = "fuge";
  }

  show(health: Health): void {
    this.health = health;
    this.answers.clear();
    this.render();
  }

  /** Takes the server's answer to a status request. It shows with the diagnostics that follow. */
  record(uri: vscode.Uri, unchecked: Unchecked | null): void {
    this.answers.set(uri.toString(), unchecked);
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
    [this.item.text, this.item.tooltip, this.item.command] = this.appearance(document.uri);
    this.item.show();
  }

  private appearance(uri: vscode.Uri): Appearance {
    if (this.health === "stopped") {
      return ["$(error) fuge", "fuge has stopped. Click to restart it.", "fuge.restart"];
    }
    const unchecked = this.answers.get(uri.toString());
    if (unchecked === undefined) {
      return ["$(loading~spin) fuge", "fuge has not checked this file yet", "fuge.showLog"];
    }
    if (unchecked) {
      return ["$(circle-slash) fuge", `Not checked: ${unchecked.message}`, "fuge.showLog"];
    }
    const count = vscode.languages.getDiagnostics(uri).filter(({ source }) => source === "fuge").length;
    return count === 0
      ? ["$(check) fuge", "No findings in this file", "fuge.showLog"]
      : [`$(warning) fuge ${String(count)}`, "Show the findings", "workbench.actions.view.problems"];
  }
}
