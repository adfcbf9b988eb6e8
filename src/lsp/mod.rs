//! The language server.

use std::process::ExitCode;

/// Serves one client on stdio, until it asks the server to exit or goes away.
pub fn serve(_analyzer: fuge::Analyzer) -> ExitCode {
    todo!()
}
