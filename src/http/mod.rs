//! `fuge serve`: LanguageTool's HTTP API, as a thin front end to the checker.

mod access;
mod annotated;
mod answer;
mod check;
mod form;
mod language;
mod refusal;
mod routes;

use std::convert::Infallible;
use std::io::{self, Write};
use std::net::Ipv4Addr;
use std::process::ExitCode;
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, Result, bail};
use fuge::Analyzer;
use hyper::server::conn::http1;
use hyper::service::service_fn;
use hyper_util::rt::{TokioIo, TokioTimer};
use tokio::net::{TcpListener, TcpStream};

use self::check::Checker;

/// So many texts are checked at once, and the others wait their turn.
const WORKER_THREADS: usize = 8;

/// After a failure to accept, such as for lack of file descriptors.
const PAUSE: Duration = Duration::from_millis(50);

/// Serves until the process is ended.
pub fn serve(analyzer: Analyzer, port: u16) -> Result<ExitCode> {
    // A panic's own message may quote the text.
    std::panic::set_hook(Box::new(|panic| {
        let place = panic.location().map(ToString::to_string).unwrap_or_default();
        _ = writeln!(io::stderr(), "error: a request failed in {place}");
    }));
    let runtime =
        tokio::runtime::Builder::new_current_thread().enable_all().max_blocking_threads(WORKER_THREADS).build();
    runtime.context("cannot start the server")?.block_on(async {
        let listener = match TcpListener::bind((Ipv4Addr::LOCALHOST, port)).await {
            Err(error) if error.kind() == io::ErrorKind::AddrInUse => {
                bail!("port {port} is in use, perhaps by LanguageTool or another fuge; choose another with --port")
            }
            bound => bound.with_context(|| format!("cannot listen on port {port}"))?,
        };
        // A server that was started without a terminal serves all the same.
        _ = writeln!(io::stdout(), "Listening on http://{}", listener.local_addr()?);
        let checker = Arc::new(Checker::new(analyzer));
        loop {
            match listener.accept().await {
                Ok((stream, _)) => drop(tokio::spawn(converse(stream, Arc::clone(&checker)))),
                Err(_) => tokio::time::sleep(PAUSE).await,
            }
        }
    })
}

/// A connection that fails concerns its client alone.
async fn converse(stream: TcpStream, checker: Arc<Checker>) {
    _ = stream.set_nodelay(true);
    let respond = service_fn(|request| async { Ok::<_, Infallible>(routes::respond(&checker, request).await) });
    let mut http = http1::Builder::new();
    http.timer(TokioTimer::new()).header_read_timeout(routes::PATIENCE).half_close(true);
    _ = http.serve_connection(TokioIo::new(stream), respond).await;
}
