import * as vscode from "vscode";

/**
 * While this is set, the key bindings in package.json keep Enter and Tab for the text. An arrow key clears it with
 * `_setContext`, since `setContext` goes through the extension host, and a quick Enter would overtake it.
 */
const CONTEXT_KEY = "fuge.unaskedList";

/** A list that opens this soon after a letter has opened by itself. The server reckons the same way. */
const TYPING_PAUSE_MS = 500;

/**
 * Notices when fuge's items are in a list that the user has not asked for.
 *
 * For prose, the extension's default for `editor.suggest.selectionMode` already leaves such a list unselected. In JSON
 * or HTML that setting would also change the lists of schemas and snippets, so there only fuge's are held back.
 */
export class UnaskedList {
  /** Whether the server had items when VS Code last asked. */
  hadItems = false;
  private lastLetterAt = -Infinity;
  private isUnasked = false;
  private mayBeSet = false;

  /** Call when a list may open by itself. */
  expect(): void {
    this.lastLetterAt = performance.now();
  }

  /** Call when the user does anything but type a word. */
  async forget(): Promise<void> {
    this.lastLetterAt = -Infinity;
    await this.mark(false);
  }

  /** Passes the server's items on, once the keys are ready for them. */
  async watch(
    { triggerKind }: vscode.CompletionContext,
    answer: vscode.ProviderResult<vscode.CompletionItem[] | vscode.CompletionList>,
  ): Promise<Awaited<typeof answer>> {
    if (triggerKind !== vscode.CompletionTriggerKind.TriggerForIncompleteCompletions) {
      this.isUnasked = performance.now() - this.lastLetterAt < TYPING_PAUSE_MS;
    }
    const list = await answer;
    // A request that the next letter has overtaken has no answer, and the old items are still shown.
    if (list) {
      this.hadItems = "items" in list && list.items.length > 0;
      await this.mark(this.isUnasked && this.hadItems);
    }
    return list;
  }

  private async mark(isSet: boolean): Promise<void> {
    if (isSet || this.mayBeSet) {
      this.mayBeSet = isSet;
      await vscode.commands.executeCommand("setContext", CONTEXT_KEY, isSet);
    }
  }
}
