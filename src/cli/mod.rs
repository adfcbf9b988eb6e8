//! The command line.

use std::process::ExitCode;

pub fn run() -> ExitCode {
    match std::env::args().nth(1).as_deref() {
        Some("lsp") => crate::lsp::serve(fuge::Analyzer::embedded()),
        _ => ExitCode::from(2),
    }
}
