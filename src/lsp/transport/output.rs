//! The way to the client, open to every thread.

use std::io::{self, Write};
use std::sync::{Arc, Mutex};

use serde::Serialize;
use tower_lsp_server::ls_types::notification::Notification;

use super::frames;
use super::uris::Spellings;
use crate::lsp::sync::lock;

#[derive(Clone)]
pub struct Output {
    writer: Arc<Mutex<dyn Write + Send>>,
    pub(super) spellings: Arc<Spellings>,
}

#[derive(Serialize)]
struct Envelope<P> {
    jsonrpc: &'static str,
    method: &'static str,
    params: P,
}

impl Output {
    pub fn new(writer: impl Write + Send + 'static) -> Self {
        Self { writer: Arc::new(Mutex::new(writer)), spellings: Arc::default() }
    }

    /// No other message is written between the test and this one.
    pub fn notify_if<N: Notification>(&self, params: N::Params, is_wanted: impl FnOnce() -> bool) {
        self.send_if(&Envelope { jsonrpc: "2.0", method: N::METHOD, params }, is_wanted);
    }

    pub(super) fn send(&self, message: &impl Serialize) {
        self.send_if(message, || true);
    }

    fn send_if(&self, message: &impl Serialize, is_wanted: impl FnOnce() -> bool) {
        let written = self.spellings.restore(message).map_err(io::Error::from).and_then(|body| {
            let mut writer = lock(&self.writer);
            if is_wanted() { frames::write(&mut *writer, &body) } else { Ok(()) }
        });
        if let Err(error) = written {
            tracing::warn!("cannot write to the client: {error}");
        }
    }
}
