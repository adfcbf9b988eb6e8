import * as vscode from "vscode";
import { CompletionRequest, CompletionTriggerKind, type LanguageClient } from "vscode-languageclient/node";

import type { UnaskedList } from "./unasked";

/**
 * Opens the suggestion list when the server can complete the word being typed.
 *
 * Turning `editor.quickSuggestions` on for Markdown would do that too, but would also pop up snippets and words from
 * the document on every letter, in every language, and Enter would then accept them.
 */
export class Suggester {
  /** Set while the letters of one word keep having items, so that a dismissed list stays closed. */
  private hasOpened = false;

  constructor(private readonly unasked: UnaskedList) {}

  /** Call at once for every change. */
  noteChange(event: vscode.TextDocumentChangeEvent): void {
    if (afterTypedLetter(event)) {
      this.unasked.expect();
    } else if (event.contentChanges.length > 0 && event.document === vscode.window.activeTextEditor?.document) {
      void this.unasked.forget();
    }
  }

  /** Call once the server has been sent this change. */
  async afterChange(client: LanguageClient, event: vscode.TextDocumentChangeEvent): Promise<void> {
    const { document } = event;
    const position = afterTypedLetter(event);
    if (!position || !vscode.workspace.getConfiguration("fuge", document).get("completion.whileTyping")) {
      this.hasOpened = false;
      return;
    }

    const version = document.version;
    const list = await client.sendRequest(CompletionRequest.type, {
      ...client.code2ProtocolConverter.asTextDocumentPositionParams(document, position),
      context: { triggerKind: CompletionTriggerKind.TriggerCharacter },
    });
    if (document.version !== version || vscode.window.activeTextEditor?.document !== document) {
      return;
    }
    const hasItems = list !== null && "items" in list && list.items.length > 0;
    const shouldOpen = hasItems && !this.hasOpened;
    this.hasOpened = hasItems;
    if (shouldOpen) {
      // A list that is open with others' words is only filtered from then on, and would never get fuge's.
      if (!this.unasked.hadItems) {
        await vscode.commands.executeCommand("hideSuggestWidget");
      }
      this.unasked.expect();
      await vscode.commands.executeCommand("editor.action.triggerSuggest", { auto: true });
    }
  }
}

/** Where the cursor is, if the change is one typed letter and not an undo or a paste. */
function afterTypedLetter({ contentChanges, reason }: vscode.TextDocumentChangeEvent): vscode.Position | undefined {
  const [change, ...others] = contentChanges;
  if (!change || others.length > 0 || reason !== undefined || !/^\p{L}\p{M}*$/u.test(change.text)) {
    return undefined;
  }
  return change.range.start.translate(0, change.text.length);
}
