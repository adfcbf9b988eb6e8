//! The message loop.
//!
//! It stands in for tower-lsp-server's own, which ends at the first message that it cannot decode and at the first
//! panic, and which lets notifications overtake each other.

mod frames;
mod output;
mod uris;

use std::io::{self, BufReader, Read};
use std::panic::AssertUnwindSafe;
use std::process::ExitCode;
use std::sync::Arc;
use std::thread;

use futures::{FutureExt, SinkExt, StreamExt};
use tokio::sync::mpsc;
use tower_lsp_server::jsonrpc::{Error, Id, Request, Response};
use tower_lsp_server::{ClientSocket, LanguageServer, LspService};
use tower_service::Service;

pub use self::output::Output;
use self::uris::Spellings;

/// How many waiting messages are taken in before any check starts, so that a burst of edits is checked once.
const BATCH: usize = 4096;

enum Incoming {
    /// A request or a notification.
    Call(Request),
    Reply(Response),
    /// The answer to a message that is neither.
    Rejected(Response),
}

/// Serves until `exit` or the end of the input. Only an end after `shutdown` is a success.
pub async fn run<S: LanguageServer>(
    (mut service, socket): (LspService<S>, ClientSocket),
    input: impl Read + Send + 'static,
    output: Output,
) -> ExitCode {
    let (mut calls_to_client, mut replies) = socket.split();
    tokio::spawn({
        let output = output.clone();
        async move {
            while let Some(call) = calls_to_client.next().await {
                output.send(&call);
            }
        }
    });

    let mut inbox = read_in_background(input, Arc::clone(&output.spellings));
    let mut batch = Vec::new();
    let mut status = ExitCode::FAILURE;
    while inbox.recv_many(&mut batch, BATCH).await > 0 {
        for message in batch.drain(..) {
            match message {
                Incoming::Call(call) if call.method() == "exit" => return status,
                Incoming::Call(call) => {
                    if call.method() == "shutdown" {
                        status = ExitCode::SUCCESS;
                    }
                    dispatch(&mut service, call, output.clone());
                }
                Incoming::Reply(reply) => drop(replies.send(reply).await),
                Incoming::Rejected(answer) => output.send(&answer),
            }
        }
    }
    status
}

/// Runs a handler up to its first wait before the next message is looked at, so that each sees all earlier edits.
fn dispatch<S: LanguageServer>(service: &mut LspService<S>, call: Request, output: Output) {
    let id = call.id().cloned();
    let handler = AssertUnwindSafe(service.call(call)).catch_unwind();
    let mut answer = Box::pin(async move {
        match handler.await {
            Ok(Ok(Some(response))) => Some(response),
            // tower-lsp-server passes over unknown `$/` methods, which is right for notifications alone.
            Ok(Ok(None)) => id.map(|id| Response::from_error(id, Error::method_not_found())),
            _ => id.map(|id| Response::from_error(id, Error::internal_error())),
        }
        .inspect(|response| output.send(response));
    });
    if (&mut answer).now_or_never().is_none() {
        tokio::spawn(answer);
    }
}

/// The inbox is unbounded, so a client that writes without reading never deadlocks with the server.
fn read_in_background(
    input: impl Read + Send + 'static,
    spellings: Arc<Spellings>,
) -> mpsc::UnboundedReceiver<Incoming> {
    let (sender, inbox) = mpsc::unbounded_channel();
    thread::spawn(move || -> io::Result<()> {
        let mut input = BufReader::with_capacity(1 << 16, input);
        while let Some(body) = frames::read(&mut input)?
            && sender.send(decode(body, &spellings)).is_ok()
        {}
        Ok(())
    });
    inbox
}

fn decode(body: Vec<u8>, spellings: &Spellings) -> Incoming {
    let reject = |id, answer, cause: serde_json::Error| {
        tracing::warn!("rejected a malformed message: {cause}");
        Incoming::Rejected(Response::from_error(id, answer))
    };
    let mut message = match frames::parse(body) {
        Ok(message) => message,
        Err(cause) => return reject(Id::Null, Error::parse_error(), cause),
    };
    spellings.escape(&mut message);
    // Some clients send `{}` for no parameters, which tower-lsp-server refuses.
    if message["method"] == "shutdown" {
        message["params"].take();
    }
    let id = message.get("id").and_then(|id| serde_json::from_value(id.clone()).ok()).unwrap_or_default();
    let decoded = if message.get("method").is_some() {
        serde_json::from_value(message).map(Incoming::Call)
    } else {
        serde_json::from_value(message).map(Incoming::Reply)
    };
    decoded.unwrap_or_else(|cause| reject(id, Error::invalid_request(), cause))
}

#[cfg(test)]
mod tests {
    use serde_json::{Value, json};
    use tower_lsp_server::jsonrpc::Result;
    use tower_lsp_server::ls_types::{InitializeParams, InitializeResult, InitializedParams};

    use super::*;
    use crate::lsp::sync::blocking;

    struct Faulty;

    impl LanguageServer for Faulty {
        async fn initialize(&self, _: InitializeParams) -> Result<InitializeResult> {
            Ok(InitializeResult::default())
        }
        async fn initialized(&self, _: InitializedParams) {
            panic!("in a notification");
        }
        async fn shutdown(&self) -> Result<()> {
            Ok(())
        }
    }

    impl Faulty {
        async fn fail(&self) -> Result<()> {
            blocking(|| panic!("on a worker thread")).await
        }
    }

    #[test]
    fn a_panic_fails_only_its_own_request() {
        let (input, mut to_server) = io::pipe().unwrap();
        let (from_server, output) = io::pipe().unwrap();
        let server = thread::spawn(|| {
            let service = LspService::build(|_| Faulty).custom_method("fail", Faulty::fail).finish();
            tokio::runtime::Builder::new_current_thread().build().unwrap().block_on(run(
                service,
                input,
                Output::new(output),
            ))
        });
        let mut from_server = BufReader::new(from_server);
        let mut receive = || frames::parse(frames::read(&mut from_server).unwrap().unwrap()).unwrap();
        let mut send = |mut message: Value| {
            message["jsonrpc"] = json!("2.0");
            frames::write(&mut to_server, message.to_string().as_bytes()).unwrap();
        };

        send(json!({"id": 1, "method": "initialize", "params": {"capabilities": {}}}));
        assert_eq!(receive()["id"], 1);
        send(json!({"method": "initialized", "params": {}}));
        send(json!({"id": 2, "method": "fail"}));
        assert_eq!(receive()["error"]["code"], -32603);
        send(json!({"id": 3, "method": "shutdown"}));
        assert_eq!(receive(), json!({"jsonrpc": "2.0", "id": 3, "result": null}));
        send(json!({"method": "exit"}));
        assert_eq!(server.join().unwrap(), ExitCode::SUCCESS);
    }
}
