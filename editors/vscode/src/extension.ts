import * as vscode from "vscode";

import { isServed } from "./documents";
import { Server } from "./server";
import { Status } from "./status";
import { UnaskedList } from "./unasked";

let running: Server | undefined;

/** Registers the commands. The server starts with the first prose or translation file. */
export function activate(context: vscode.ExtensionContext): void {
  const log = vscode.window.createOutputChannel("fuge", { log: true });
  const status = new Status();
  const unasked = new UnaskedList();
  const server = new Server(context, log, status, unasked);
  running = server;

  const startFor = (document: vscode.TextDocument): void => {
    if (isServed(document)) {
      void server.startOnce();
    }
  };
  context.subscriptions.push(
    log,
    status,
    vscode.commands.registerCommand("fuge.fixAll", () =>
      vscode.commands.executeCommand("editor.action.sourceAction", { kind: "source.fixAll.fuge", apply: "first" }),
    ),
    vscode.commands.registerCommand("fuge.restart", () => server.restart()),
    vscode.commands.registerCommand("fuge.showLog", () => {
      log.show();
    }),
    vscode.window.onDidChangeActiveTextEditor(() => unasked.forget()),
    vscode.workspace.onDidOpenTextDocument(startFor),
    vscode.workspace.onDidChangeConfiguration((event) => {
      if (event.affectsConfiguration("fuge.server.path")) {
        void server.restart();
      }
    }),
  );
  vscode.workspace.textDocuments.forEach(startFor);
}

/** Shuts the server down. */
export function deactivate(): Promise<void> | undefined {
  return running?.stop();
}
