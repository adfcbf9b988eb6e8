//! `textDocument/codeAction`

use std::collections::HashSet;
use std::ops::Range;
use std::sync::Arc;

use fuge::checker::{self, Finding, Fixes};
use fuge::compound::Evidence;
use fuge::formats::{Document, Edit};
use tower_lsp_server::jsonrpc::Result;
use tower_lsp_server::ls_types::{
    CodeAction, CodeActionKind, CodeActionParams, CodeActionResponse, Command, DocumentChanges, OneOf,
    OptionalVersionedTextDocumentIdentifier, TextDocumentEdit, WorkspaceEdit,
};

use super::accept_word::{self, Scope};
use super::show_message;
use crate::lsp::diagnostics;
use crate::lsp::phrases::Phrase;
use crate::lsp::session::Session;
use crate::lsp::snapshot::Snapshot;

const FIX: CodeActionKind = CodeActionKind::QUICKFIX;
const JOIN: CodeActionKind = CodeActionKind::REFACTOR_REWRITE;
const FIX_ALL: CodeActionKind = CodeActionKind::new("source.fixAll.fuge");
pub const KINDS: [CodeActionKind; 3] = [FIX, JOIN, FIX_ALL];

/// A selection with more findings gets actions for its first ones: a longer menu helps nobody.
const MAX_FINDINGS: usize = 20;

/// A longer selection is no phrase.
const MAX_JOINED_BYTES: usize = 200;

pub async fn handle(session: &Arc<Session>, params: CodeActionParams) -> Result<Option<CodeActionResponse>> {
    let (range, only) = (params.range, params.context.only);
    let list = move |session: &Session, snapshot: &Snapshot| {
        let actions = Actions { session, snapshot }.list(snapshot.text.span(range), only.as_deref());
        Some(actions.into_iter().map(Into::into).collect())
    };
    session.answer(&params.text_document.uri, list).await
}

struct Actions<'a> {
    session: &'a Session,
    snapshot: &'a Snapshot,
}

impl Actions<'_> {
    fn list(&self, selection: Range<usize>, only: Option<&[CodeActionKind]>) -> Vec<CodeAction> {
        let wants = |kind| only.is_none_or(|only| only.iter().any(|wanted| includes(wanted, &kind)));
        let findings = self.snapshot.findings(&self.session.analyzer);
        let touched = findings
            .iter()
            .filter(|finding| finding.span.start <= selection.end && selection.start <= finding.span.end);
        let touched: Vec<_> = touched.take(MAX_FINDINGS).collect();

        let mut words = HashSet::new();
        let distinct: Vec<_> = touched.iter().filter(|finding| words.insert(finding.words())).collect();

        let mut actions = Vec::new();
        if wants(FIX) {
            actions.extend(touched.iter().flat_map(|finding| self.fixes(finding)));
            // Clients preselect the first action, or run the only one. That must never be Accept.
            if actions.is_empty() {
                actions.extend(touched.first().map(|finding| self.explain(finding)));
            }
            actions.extend(distinct.iter().flat_map(|finding| self.change_all(finding, findings)));
        }
        if wants(JOIN) {
            actions.extend(self.join(selection));
        }
        match only {
            Some(_) if wants(FIX_ALL) => actions.extend(self.fix_all(findings)),
            // Unasked, it comes only with a finding, or every line would show a light bulb.
            None if !touched.is_empty() => actions.extend(self.fix_shown(findings)),
            _ => {}
        }
        if wants(FIX) {
            actions.extend(distinct.iter().flat_map(|finding| self.accept(finding)));
            actions.extend(touched.first().and_then(|finding| self.ignore_line(finding)));
        }
        actions
    }

    fn fixes(&self, finding: &Finding) -> impl Iterator<Item = CodeAction> {
        let safe = finding.suggestions.iter().enumerate().filter(|(_, suggestion)| !suggestion.edits.is_empty());
        safe.map(move |(rank, suggestion)| CodeAction {
            diagnostics: Some(vec![diagnostics::describe(self.snapshot, finding)]),
            is_preferred: Some(rank == 0),
            ..self.editing(FIX, Phrase::ChangeTo(&suggestion.text), &suggestion.edits)
        })
    }

    /// One action for each suggestion that can be applied in several places.
    fn change_all(&self, finding: &Finding, findings: &[Finding]) -> impl Iterator<Item = CodeAction> {
        finding.suggestions.iter().filter_map(move |wanted| {
            let fixes: Vec<_> = checker::everywhere(findings, finding, &wanted.text).collect();
            let title = Phrase::ChangeAllTo { word: &wanted.text, count: fixes.len() };
            (fixes.len() > 1).then(|| CodeAction {
                diagnostics: Some(vec![diagnostics::describe(self.snapshot, finding)]),
                ..self.editing(FIX, title, fixes.iter().flat_map(|fix| &fix.edits))
            })
        })
    }

    /// Editors run this unseen on saving. It checks the fixed text anew, as `--fix` does.
    fn fix_all(&self, findings: &[Finding]) -> Option<CodeAction> {
        let (analyzer, document) = (&self.session.analyzer, self.snapshot.document()?);
        let fixed =
            self.snapshot.file().fix(analyzer, document, findings, None, Fixes::Certain, |_, all| all).ok()??;
        Some(self.editing(FIX_ALL, Phrase::FixAllCertain(fixed.count), &fixed.edits))
    }

    /// The first round of [`Self::fix_all`]. Editors ask for the menu whenever the cursor moves, so it needs no check.
    fn fix_shown(&self, findings: &[Finding]) -> Option<CodeAction> {
        let fixes: Vec<_> = findings.iter().filter_map(|finding| Fixes::Certain.edits(finding)).collect();
        (!fixes.is_empty())
            .then(|| self.editing(FIX_ALL, Phrase::FixAllCertain(fixes.len()), fixes.into_iter().flatten()))
    }

    fn accept(&self, finding: &Finding) -> impl Iterator<Item = CodeAction> {
        let scopes = [Scope::Project, Scope::User].into_iter().filter(|_| diagnostics::is_mistake(finding));
        let commands =
            scopes.filter_map(|scope| accept_word::command(self.session, self.snapshot, &finding.words(), scope));
        commands.map(|command| self.running(command, finding))
    }

    fn explain(&self, finding: &Finding) -> CodeAction {
        self.running(show_message::command(self.snapshot.say(Phrase::WhyNoFix), &finding.message), finding)
    }

    fn ignore_line(&self, finding: &Finding) -> Option<CodeAction> {
        let edit =
            self.unlocked(&finding.span)?.format().ignore_line(self.snapshot.text.as_str(), finding.span.start)?;
        Some(CodeAction {
            diagnostics: Some(vec![diagnostics::describe(self.snapshot, finding)]),
            ..self.editing(FIX, Phrase::IgnoreLine, [&edit])
        })
    }

    /// Offered for whole words of plain prose that make a compound.
    fn join(&self, selection: Range<usize>) -> Option<CodeAction> {
        let selected =
            Some(&self.snapshot.text.as_str()[selection.clone()]).filter(|text| text.len() <= MAX_JOINED_BYTES)?;
        let start = selection.end - selected.trim_start().len();
        let span = start..start + selected.trim().len();

        let document = self.unlocked(&span)?;
        let words = document.plain_prose(span.clone()).filter(|words| words.contains(char::is_whitespace))?;
        let cuts_a_word = |edge| document.word_at(edge).is_some_and(|(word, _)| word.start < edge && edge < word.end);
        if cuts_a_word(span.start) || cuts_a_word(span.end) || words.contains(fuge::prose::BREAK) {
            return None;
        }
        let word = self.session.analyzer.join(words, Evidence::All).ok()?.into_iter().next()?.word;
        Some(self.editing(JOIN, Phrase::JoinInto(&word), [&Edit { span, text: word.clone() }]))
    }

    /// The document, unless the text in this span must stay as it is.
    fn unlocked(&self, span: &Range<usize>) -> Option<&Document<'_>> {
        self.snapshot.document().filter(|document| document.obstacle(span.clone()).is_none())
    }

    fn running(&self, command: Command, finding: &Finding) -> CodeAction {
        CodeAction {
            title: command.title.clone(),
            kind: Some(FIX),
            diagnostics: Some(vec![diagnostics::describe(self.snapshot, finding)]),
            command: Some(command),
            ..Default::default()
        }
    }

    fn editing<'e>(
        &self,
        kind: CodeActionKind,
        title: Phrase,
        edits: impl IntoIterator<Item = &'e Edit>,
    ) -> CodeAction {
        let uri = self.snapshot.origin.uri.clone();
        let edits = edits.into_iter().map(|edit| self.snapshot.text.text_edit(edit));
        // With the version, a client refuses an action that it kept while the user typed on.
        let edit = if self.session.abilities.versioned_edits {
            let text_document = OptionalVersionedTextDocumentIdentifier::new(uri, self.snapshot.version);
            let change = TextDocumentEdit { text_document, edits: edits.map(OneOf::Left).collect() };
            WorkspaceEdit { document_changes: Some(DocumentChanges::Edits(vec![change])), ..Default::default() }
        } else {
            WorkspaceEdit::new([(uri, edits.collect())].into())
        };
        CodeAction { title: self.snapshot.say(title), kind: Some(kind), edit: Some(edit), ..Default::default() }
    }
}

/// Kinds are dotted paths: `source` includes `source.fixAll.fuge`, and the empty kind includes all.
fn includes(wanted: &CodeActionKind, kind: &CodeActionKind) -> bool {
    let rest = kind.as_str().strip_prefix(wanted.as_str());
    rest.is_some_and(|rest| wanted.as_str().is_empty() || rest.is_empty() || rest.starts_with('.'))
}
