import * as vscode from "vscode";
import { LanguageClient, RevealOutputChannelOn, State } from "vscode-languageclient/node";

import { SELECTOR } from "./documents";
import type { Status } from "./status";
import { Suggester } from "./suggest";

/** The server's process, and the client that talks to it. */
export class Server {
  private client: LanguageClient | undefined;
  /** Starts and stops run in turn, so that there is never a second server. */
  private lastTransition: Promise<void> | undefined;

  constructor(
    private readonly context: vscode.ExtensionContext,
    private readonly log: vscode.LogOutputChannel,
    private readonly status: Status,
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

    const suggester = new Suggester();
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
            await next(event);
            suggester.afterChange(client, event).catch((error: unknown) => {
              this.log.warn(`No suggestions: ${String(error)}`);
            });
          },
        },
      },
    );
    client.onDidChangeState(({ newState }) => {
      this.status.show(newState === State.Running ? "running" : newState === State.Starting ? "starting" : "stopped");
    });
    return client;
  }
}
