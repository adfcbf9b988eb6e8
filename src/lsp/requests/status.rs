//! `fuge/status`, which tells a clean document from one that is not checked.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use tower_lsp_server::jsonrpc::Result;
use tower_lsp_server::ls_types::TextDocumentIdentifier;

use crate::lsp::session::Session;
use crate::lsp::snapshot::Unchecked;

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

pub async fn handle(session: &Arc<Session>, params: Params) -> Result<Status> {
    let unchecked = session.answer(&params.text_document.uri, |_, snapshot| snapshot.why_unchecked()).await?;
    Ok(Status { unchecked })
}
