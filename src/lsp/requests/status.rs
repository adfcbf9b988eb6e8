//! `fuge/status`, which tells a clean document from one that is not checked.

use std::sync::Arc;

use fuge::checker::{Skip, Unread};
use serde::{Deserialize, Serialize};
use tower_lsp_server::jsonrpc::Result;
use tower_lsp_server::ls_types::TextDocumentIdentifier;

use crate::lsp::session::Session;
use crate::lsp::snapshot::Snapshot;

pub const METHOD: &str = "fuge/status";

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Params {
    text_document: TextDocumentIdentifier,
}

#[derive(Serialize)]
pub struct Status {
    unchecked: Option<Unchecked>,
}

/// Why a document has no findings, whatever it says.
#[derive(Serialize)]
struct Unchecked {
    reason: &'static str,
    /// For the user.
    message: String,
}

pub async fn handle(session: &Arc<Session>, params: Params) -> Result<Status> {
    let unchecked = session.answer(&params.text_document.uri, |_, snapshot| why_unchecked(snapshot)).await?;
    Ok(Status { unchecked })
}

fn why_unchecked(snapshot: &Snapshot) -> Option<Unchecked> {
    let unread = snapshot.read().as_ref().err()?;
    let reason = match unread {
        Unread::Skipped(Skip::Excluded) => "excluded",
        Unread::Skipped(Skip::UnknownFormat) => "unknown-format",
        Unread::Skipped(_) => "not-german",
        Unread::Malformed(error) => {
            let message = format!("line {}: {error}", snapshot.text.line_number(error.offset));
            return Some(Unchecked { reason: "malformed", message });
        }
    };
    Some(Unchecked { reason, message: unread.to_string() })
}
