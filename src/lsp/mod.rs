//! The language server: a thin front end to the checker and the analyzer.

mod abilities;
mod capabilities;
mod diagnostics;
mod documents;
mod heap;
mod housekeeping;
mod phrases;
mod requests;
mod server;
mod session;
mod snapshot;
mod sync;
mod text;
mod transport;
mod vocabulary;
mod workspace;

use std::io;
use std::process::ExitCode;

use fuge::Analyzer;
use tower_lsp_server::LspService;

use self::server::Server;
use self::transport::Output;

/// Each thread keeps memory of its own, and the checker spreads a large document over the cores by itself.
const WORKER_THREADS: usize = 4;

/// Serves one client on stdio, until it asks the server to exit or goes away.
pub fn serve(analyzer: Analyzer) -> ExitCode {
    tracing_subscriber::fmt().with_writer(io::stderr).with_max_level(tracing::Level::WARN).without_time().init();
    let runtime =
        tokio::runtime::Builder::new_current_thread().enable_time().max_blocking_threads(WORKER_THREADS).build();
    let runtime = match runtime {
        Ok(runtime) => runtime,
        Err(error) => {
            tracing::error!("cannot start the server: {error}");
            return ExitCode::from(2);
        }
    };
    heap::limit_hoarding();
    let output = Output::new(io::stdout());
    let service = LspService::build(|client| Server::new(client, output.clone(), analyzer))
        .custom_method(requests::status::METHOD, Server::status)
        .finish();
    let status = runtime.block_on(transport::run(service, io::stdin(), output));
    // Nobody waits for a check that is still running.
    runtime.shutdown_background();
    status
}
