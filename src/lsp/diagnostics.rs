//! Findings and mistakes in the settings as diagnostics, and their way to the client.

use std::collections::BTreeSet;
use std::sync::Arc;

use fuge::checker::{Finding, Remark, Unread};
use fuge::rules::Severity;
use fuge::settings::Problem;
use tower_lsp_server::ls_types::notification::{LogMessage, PublishDiagnostics};
use tower_lsp_server::ls_types::*;

use super::phrases::Phrase;
use super::session::Session;
use super::snapshot::Snapshot;
use super::sync::{blocking, lock};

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
        // The worker writes the result itself, which spares a keystroke one change of threads.
        let publish = move || {
            let params = PublishDiagnosticsParams::new(uri, check(&session, &snapshot), Some(snapshot.version));
            session.output.notify_if::<PublishDiagnostics>(params, || session.documents.is_current(&snapshot));
        };
        blocking(publish).await;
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
pub fn clear(session: &Session, uri: Uri) {
    let params = PublishDiagnosticsParams::new(uri, Vec::new(), None);
    session.output.notify_if::<PublishDiagnostics>(params, || !session.abilities.pulls_diagnostics);
}

/// The snapshot's diagnostics. Takes as long as the check, so it is for a worker thread.
pub fn check(session: &Session, snapshot: &Snapshot) -> Vec<Diagnostic> {
    // A half-typed file is normal in an editor, so this goes to the log alone.
    if let Err(Unread::Malformed(error)) = snapshot.read() {
        let line = snapshot.text.line_number(error.offset);
        let message = format!("{}:{line}: not checked: {error}", snapshot.origin.uri.as_str());
        session.output.notify_if::<LogMessage>(LogMessageParams { typ: MessageType::INFO, message }, || true);
    }
    snapshot.remarks(&session.analyzer).into_iter().map(|remark| describe(snapshot, remark)).collect()
}

/// False for a hint that a right form differs from another in the file, whatever severity the settings give it.
pub fn is_mistake(finding: &Finding) -> bool {
    finding.rule.definition().severity != Severity::Hint
}

pub fn describe(snapshot: &Snapshot, finding: impl Into<Remark>) -> Diagnostic {
    let finding = finding.into();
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
        message: finding.message,
        related_information: other_form.map(|information| vec![information]),
        ..Default::default()
    }
}

/// Marks the mistakes in their files and withdraws those that are mended, for every kind of client, since none pulls
/// for a file that is not open. One message points to the first that is new.
pub async fn report_settings_problems(session: &Session) {
    let (client, problems) = (&session.client, &session.workspace.settings.resolver().problems());
    let reported = std::mem::replace(&mut *lock(&session.reported_problems), problems.clone());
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
