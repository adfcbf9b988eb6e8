//! The command that stores an accepted word.

use std::path::PathBuf;
use std::sync::Arc;

use fuge::settings;
use serde::{Deserialize, Serialize};
use tower_lsp_server::jsonrpc::{Error, ErrorCode, Result};
use tower_lsp_server::ls_types::{Command, Uri};

use crate::lsp::housekeeping;
use crate::lsp::phrases::Phrase;
use crate::lsp::session::Session;
use crate::lsp::snapshot::Snapshot;
use crate::lsp::sync::blocking;

pub const COMMAND: &str = "fuge.acceptWord";

/// The protocol's `RequestFailed`, which editors show with its message.
const REQUEST_FAILED: ErrorCode = ErrorCode::ServerError(-32803);

/// Whose settings take the word.
#[derive(Debug, Clone, Copy, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Scope {
    Project,
    User,
}

impl Scope {
    fn file(self, session: &Session, snapshot: &Snapshot) -> Option<PathBuf> {
        match self {
            Self::Project => session.workspace.project_file(&snapshot.origin),
            Self::User => session.workspace.settings.resolver().user_file().map(PathBuf::from),
        }
    }
}

/// It names a document, not a file to write, so the command can only ever change settings.
#[derive(Debug, Serialize, Deserialize)]
pub struct Argument {
    uri: Uri,
    word: String,
    scope: Scope,
}

/// The command that accepts a word, where the scope has a file to keep it in.
pub fn command(session: &Session, snapshot: &Snapshot, word: &str, scope: Scope) -> Option<Command> {
    scope.file(session, snapshot)?;
    let title = snapshot.say(match scope {
        Scope::Project => Phrase::AcceptForProject(word),
        Scope::User => Phrase::AcceptForUser(word),
    });
    let argument =
        serde_json::to_value(Argument { uri: snapshot.origin.uri.clone(), word: word.into(), scope }).ok()?;
    Some(Command::new(title, COMMAND.into(), Some(vec![argument])))
}

pub async fn handle(session: &Arc<Session>, Argument { uri, word, scope }: Argument) -> Result<()> {
    let snapshot = session.documents.snapshot(&uri).ok_or_else(|| Error::invalid_params("the document is not open"))?;
    let file = scope.file(session, &snapshot).ok_or_else(|| Error::invalid_params("there is no settings file"))?;

    let store = move || {
        settings::accept_word(&file, &word).map_err(|problem| {
            let message = snapshot.say(Phrase::NotAccepted { word: &word, reason: &problem.to_string() });
            Error { message: message.into(), ..Error::new(REQUEST_FAILED) }
        })
    };
    blocking(store).await?;
    housekeeping::reload_changed_settings(session).await;
    Ok(())
}
