//! Findings and mistakes in the settings as diagnostics, and their way to the client.

use std::collections::BTreeSet;
use std::sync::Arc;

use fuge::checker::Finding;
use fuge::rules::Severity;
use fuge::settings::Problem;
use tower_lsp_server::Client;
use tower_lsp_server::ls_types::*;

use super::phrases::Phrase;
use super::session::{Session, blocking};
use super::snapshot::Snapshot;

/// Names fuge in the editor's list of problems.
pub const SOURCE: &str = "fuge";

/// Checks a document and publishes the result, unless the client pulls or a newer edit overtakes the check.
pub fn push(session: &Arc<Session>, uri: Uri) {
    if session.abilities.pulls_diagnostics {
        return;
    }
    let session = Arc::clone(session);
    tokio::spawn(async move {
        let _turn = session.documents.turn(&uri).await?;
        let snapshot = session.documents.snapshot(&uri).filter(|snapshot| snapshot.claim_publishing())?;
        let diagnostics = check(&session, &snapshot).await?;
        session.client.publish_diagnostics(uri, diagnostics, Some(snapshot.version)).await;
        Some(())
    });
}

/// Has these documents checked again, although their text is the same.
pub fn refresh(session: &Arc<Session>, uris: Vec<Uri>) {
    if session.abilities.pulls_diagnostics && !uris.is_empty() {
        let client = session.client.clone();
        tokio::spawn(async move { client.workspace_diagnostic_refresh().await });
    }
    uris.into_iter().for_each(|uri| push(session, uri));
}

/// Withdraws what was pushed for a closed document. A client that pulls drops its own.
pub async fn clear(session: &Session, uri: Uri) {
    if !session.abilities.pulls_diagnostics {
        session.client.publish_diagnostics(uri, Vec::new(), None).await;
    }
}

/// The snapshot's diagnostics, or none if it is outdated by the time they are known.
pub async fn check(session: &Session, snapshot: &Arc<Snapshot>) -> Option<Vec<Diagnostic>> {
    let (analyzer, checked) = (Arc::clone(&session.analyzer), Arc::clone(snapshot));
    let diagnostics =
        blocking(move || checked.findings(&analyzer).iter().map(|finding| describe(&checked, finding)).collect()).await;
    // A half-typed file is normal in an editor, so this goes to the log alone.
    if let Some(reason) = snapshot.why_unreadable() {
        session.client.log_message(MessageType::INFO, reason).await;
    }
    session.documents.is_current(snapshot).then_some(diagnostics)
}

pub fn describe(snapshot: &Snapshot, finding: &Finding) -> Diagnostic {
    let other_form = finding.related.as_ref().map(|span| DiagnosticRelatedInformation {
        location: Location::new(snapshot.origin.uri.clone(), snapshot.text.range(span)),
        message: snapshot.say(Phrase::OtherFormIsHere),
    });
    Diagnostic {
        range: snapshot.text.range(&finding.span),
        severity: Some(match finding.severity {
            Severity::Error => DiagnosticSeverity::ERROR,
            Severity::Warning => DiagnosticSeverity::WARNING,
            Severity::Info => DiagnosticSeverity::INFORMATION,
            Severity::Hint => DiagnosticSeverity::HINT,
        }),
        code: Some(NumberOrString::String(finding.rule.name().into())),
        source: Some(SOURCE.into()),
        message: finding.message.clone(),
        related_information: other_form.map(|information| vec![information]),
        ..Default::default()
    }
}

/// Marks the mistakes in their files, for every kind of client, since none pulls for a file that is not open. One
/// message points to the first that is new.
pub async fn report_problems(client: &Client, reported: &BTreeSet<Problem>, problems: &BTreeSet<Problem>) {
    let changed_files: BTreeSet<_> = reported.symmetric_difference(problems).map(|problem| &problem.path).collect();
    for file in changed_files {
        let Some(uri) = Uri::from_file_path(file) else { continue };
        let diagnostics = problems.iter().filter(|problem| problem.path == *file).map(describe_problem).collect();
        client.publish_diagnostics(uri, diagnostics, None).await;
    }
    let is_new =
        |problem: &&Problem| !reported.iter().any(|old| old.path == problem.path && old.message == problem.message);
    if let Some(problem) = problems.iter().find(is_new) {
        client.show_message(MessageType::WARNING, problem).await;
    }
}

fn describe_problem(problem: &Problem) -> Diagnostic {
    let line = problem.line.map_or(0, |line| line as u32 - 1);
    Diagnostic {
        range: Range::new(Position::new(line, 0), Position::new(line + 1, 0)),
        severity: Some(DiagnosticSeverity::ERROR),
        source: Some(SOURCE.into()),
        message: problem.message.clone(),
        ..Default::default()
    }
}
