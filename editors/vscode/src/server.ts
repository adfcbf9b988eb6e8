import * as vscode from "vscode";
import { LanguageClient, RevealOutputChannelOn, State } from "vscode-languageclient/node";

import { SELECTOR } from "./documents";
import { type Status, STATUS_REQUEST } from "./status";
import { Suggester } from "./suggest";
import type { UnaskedList } from "./unasked";

/** The server's process, and the client that talks to it. */
export class Server {
  private client: LanguageClient | undefined;
  /** Starts and stops run in turn, so that there is never a second server. */
  private lastTransition: Promise<void> | undefined;

  constructor(
    private readonly context: vscode.ExtensionContext,
    private readonly log: vscode.LogOutputChannel,
    private readonly status: Status,
    private readonly unasked: UnaskedList,
  ) {}

  /** Starts the server, unless that has been done or tried. */
  startOnce(): Promise<void> {
    return this.lastTransition ?? this.restart();
  }

  restart(): Promise<void> {
    void this.stop();
    return this.inTurn(async () => {
      this.client = this.createClient();
      await this.client.start();
    });
  }

  stop(): Promise<void> {
    return this.inTurn(async () => {
      if (this.client?.isRunning()) {
        await this.client.dispose();
      }
    });
  }

  private inTurn(transition: () => Promise<void>): Promise<void> {
    this.lastTransition = Promise.resolve(this.lastTransition)
      .then(transition)
      .catch((error: unknown) => {
        this.log.error(String(error));
        this.status.show("stopped");
      });
    return this.lastTransition;
  }

  private createClient(): LanguageClient {
    const bundled = this.context.asAbsolutePath(process.platform === "win32" ? "server/fuge.exe" : "server/fuge");
    const command = vscode.workspace.getConfiguration("fuge").get<string>("server.path") || bundled;
    this.log.info(`Starting ${command}`);

    const suggester = new Suggester(this.unasked);
    const client: LanguageClient = new LanguageClient(
      "fuge",
      // Outside the workspace, so that a relative command never resolves to a file of the project.
      { command, args: ["lsp"], options: { cwd: this.context.extensionPath } },
      {
        documentSelector: SELECTOR,
        outputChannel: this.log,
        revealOutputChannelOn: RevealOutputChannelOn.Never,
        middleware: {
          didChange: async (event, next) => {
            suggester.noteChange(event);
            await next(event);
            suggester.afterChange(client, event).catch((error: unknown) => {
              this.log.warn(`No suggestions: ${String(error)}`);
            });
          },
          provideCompletionItem: (document, position, context, token, next) =>
            this.unasked.watch(context, next(document, position, context, token)),
          provideDiagnostics: async (document, previousResultId, token, next) => {
            const report = await next(document, previousResultId, token);
            await this.askStatus(client, document instanceof vscode.Uri ? document : document.uri);
            return report;
          },
        },
      },
    );
    client.onDidChangeState(({ newState }) => {
      this.status.show(newState === State.Running ? "running" : newState === State.Starting ? "starting" : "stopped");
    });
    return client;
  }

  private async askStatus(client: LanguageClient, uri: vscode.Uri): Promise<void> {
    const textDocument = { uri: client.code2ProtocolConverter.asUri(uri) };
    // It fails if an edit overtakes it, and is then asked again with that edit's diagnostics.
    const answer = await client.sendRequest(STATUS_REQUEST, { textDocument }).catch(() => undefined);
    if (answer) {
      this.status.record(uri, answer.unchecked);
    }
  }
}
