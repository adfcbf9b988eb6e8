//! `textDocument/diagnostic`

use std::sync::Arc;

use tower_lsp_server::ls_types::*;

use crate::lsp::diagnostics;
use crate::lsp::session::Session;
use crate::lsp::sync::blocking;

/// Answers for the newest version, also if edits come while it checks: an error would blank the client's list.
pub async fn handle(session: &Arc<Session>, params: DocumentDiagnosticParams) -> DocumentDiagnosticReportResult {
    let uri = &params.text_document.uri;
    let _turn = session.documents.turn(uri).await;
    let items = loop {
        let Some(snapshot) = session.documents.snapshot(uri) else { break Vec::new() };
        let (checker, checked) = (Arc::clone(session), Arc::clone(&snapshot));
        let items = blocking(move || diagnostics::check(&checker, &checked)).await;
        if session.documents.is_current(&snapshot) {
            break items;
        }
    };
    let full_document_diagnostic_report = FullDocumentDiagnosticReport { result_id: None, items };
    let report = RelatedFullDocumentDiagnosticReport { related_documents: None, full_document_diagnostic_report };
    DocumentDiagnosticReport::Full(report).into()
}
