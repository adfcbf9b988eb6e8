//! `textDocument/completion`

use std::ops::Range;
use std::sync::Arc;

use fuge::compound::{Completion, CompletionContext};
use fuge::formats::Document;
use tower_lsp_server::ls_types::{
    CompletionItem, CompletionItemKind, CompletionItemLabelDetails, CompletionList, CompletionParams,
    CompletionTriggerKind, Position, TextEdit,
};
use unicode_normalization::char::is_combining_mark;

use crate::lsp::diagnostics::SOURCE;
use crate::lsp::session::Session;
use crate::lsp::snapshot::Snapshot;

/// The list is always marked incomplete, so that the client asks again at the next letter and filters nothing itself.
pub async fn handle(session: &Arc<Session>, params: CompletionParams) -> CompletionList {
    let place = params.text_document_position;
    let invoked = params.context.is_none_or(|context| context.trigger_kind == CompletionTriggerKind::INVOKED);
    let typing_at = session.documents.typing_at(&place.text_document.uri);
    let list =
        move |session: &Session, snapshot: &Snapshot| items(session, snapshot, place.position, invoked, typing_at);
    // An outdated request gets no error: Neovim would show it, and VS Code would stop asking for this word.
    let items = session.answer(&place.text_document.uri, list).await.ok().flatten().unwrap_or_default();
    CompletionList { is_incomplete: true, items }
}

fn items(
    session: &Session,
    snapshot: &Snapshot,
    position: Position,
    invoked: bool,
    typing_at: Option<usize>,
) -> Option<Vec<CompletionItem>> {
    let source = snapshot.text.as_str();
    let cursor = snapshot.text.offset(position);
    // Editors also say "invoked" when they ask by themselves, which they do straight after a keystroke.
    let asked = invoked && typing_at != Some(cursor);
    let span = typed_before(source, cursor)?;
    if !asked && source[cursor..].starts_with(is_letter) {
        return None;
    }

    let typed = &source[span.clone()];
    let vocabulary = session.vocabulary.of(snapshot);
    let context = CompletionContext { document: &vocabulary, terms: &snapshot.settings.terms, asked };
    let mut completions = session.analyzer.complete(typed, context);
    // The half-typed word stands in the document too, and may come back as one of its words.
    completions.retain(|completion| completion.word != typed || !completion.split.modifiers.is_empty());
    // Last, since it has to wait until the whole document is read.
    if completions.is_empty() || !starts_a_word_in_prose(snapshot.document()?, source, &span) {
        return None;
    }
    let range = snapshot.text.range(&span);
    let item = |(rank, completion): (usize, Completion)| {
        let detail = match completion.article {
            Some(article) => format!("{article} · {}", completion.split),
            None => completion.split.to_string(),
        };
        CompletionItem {
            kind: Some(CompletionItemKind::TEXT),
            label_details: Some(CompletionItemLabelDetails { detail: None, description: Some(detail.clone()) }),
            detail: Some(detail),
            // `Arbeitzi` is no prefix of `Arbeitszimmer`, so editors would drop the item if they matched its label.
            filter_text: Some(typed.into()),
            sort_text: Some(format!("{rank:04}")),
            text_edit: Some(TextEdit::new(range, completion.word.clone()).into()),
            label: completion.word,
            data: Some(serde_json::json!({ "source": SOURCE })),
            ..Default::default()
        }
    };
    Some(completions.into_iter().enumerate().map(item).collect())
}

/// The letters before the cursor, with any `+` between parts.
fn typed_before(source: &str, cursor: usize) -> Option<Range<usize>> {
    let start = source[..cursor].trim_end_matches(|character| character == '+' || is_letter(character)).len();
    let typed = source[start..cursor].trim_start_matches('+');
    (!typed.is_empty()).then(|| cursor - typed.len()..cursor)
}

fn is_letter(character: char) -> bool {
    character.is_alphabetic() || is_combining_mark(character) || character == '\u{AD}'
}

/// False in code, markup and addresses, and for the rest of a word that an escape or a tag interrupts.
fn starts_a_word_in_prose(document: &Document<'_>, source: &str, typed: &Range<usize>) -> bool {
    let Some((word, _)) = document.word_at(typed.start) else { return false };
    (word.start == typed.start || source[..typed.start].ends_with('-')) && document.plain_prose(typed.clone()).is_some()
}
