//! URIs that break the standard. Some clients leave `[`, `|`, spaces or umlauts in them as they are.
//!
//! The protocol's types refuse those, so they are escaped on the way in. On the way out they get the client's spelling
//! back, since it may compare them as strings.

use std::collections::HashMap;
use std::str::FromStr;
use std::sync::Mutex;

use percent_encoding::{AsciiSet, CONTROLS, percent_encode};
use serde::Serialize;
use serde_json::Value;
use tower_lsp_server::ls_types::Uri;

use crate::lsp::sync::lock;

/// What no path of a URI may hold, besides the bytes outside ASCII.
const FORBIDDEN: &AsciiSet = &CONTROLS
    .add(b' ')
    .add(b'"')
    .add(b'<')
    .add(b'>')
    .add(b'[')
    .add(b'\\')
    .add(b']')
    .add(b'^')
    .add(b'`')
    .add(b'{')
    .add(b'|')
    .add(b'}');

/// The client's spelling of each URI that was escaped.
#[derive(Default)]
pub struct Spellings(Mutex<HashMap<String, String>>);

impl Spellings {
    pub fn escape(&self, message: &mut Value) {
        visit_uris(message, &mut |uri| {
            if Uri::from_str(uri).is_err() {
                let spelling = std::mem::replace(uri, escaped(uri));
                lock(&self.0).insert(uri.clone(), spelling);
            }
        });
    }

    /// The message as JSON, with each URI as the client wrote it.
    pub fn restore(&self, message: &impl Serialize) -> serde_json::Result<Vec<u8>> {
        if lock(&self.0).is_empty() {
            return serde_json::to_vec(message);
        }
        let mut message = serde_json::to_value(message)?;
        visit_uris(&mut message, &mut |uri| {
            if let Some(spelling) = lock(&self.0).get(uri) {
                uri.clone_from(spelling);
            }
        });
        serde_json::to_vec(&message)
    }
}

fn escaped(uri: &str) -> String {
    let mut pieces = uri.split('%').map(|piece| percent_encode(piece.as_bytes(), FORBIDDEN).to_string());
    let first = pieces.next().unwrap_or_default();
    pieces.fold(first, |done, piece| {
        let is_escape = piece.as_bytes().get(..2).is_some_and(|digits| digits.iter().all(u8::is_ascii_hexdigit));
        done + if is_escape { "%" } else { "%25" } + &piece
    })
}

fn visit_uris(value: &mut Value, visit: &mut impl FnMut(&mut String)) {
    match value {
        Value::Array(items) => items.iter_mut().for_each(|item| visit_uris(item, visit)),
        Value::Object(fields) => {
            for (name, field) in fields {
                match (name.as_str(), field) {
                    ("uri" | "rootUri", Value::String(uri)) => visit(uri),
                    // A workspace edit has URIs as keys.
                    ("changes", Value::Object(edits)) => {
                        for (mut uri, list) in std::mem::take(edits) {
                            visit(&mut uri);
                            edits.insert(uri, list);
                        }
                    }
                    (_, field) => visit_uris(field, visit),
                }
            }
        }
        _ => {}
    }
}
