//! The editor's side of positions and edits, written apart from the server's so that each checks the other.

use serde_json::{Value, json};

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Encoding {
    Utf8,
    Utf16,
}

impl Encoding {
    pub const BOTH: [Self; 2] = [Self::Utf8, Self::Utf16];

    pub fn name(self) -> &'static str {
        match self {
            Self::Utf8 => "utf-8",
            Self::Utf16 => "utf-16",
        }
    }

    pub fn position(self, text: &str, offset: usize) -> Value {
        let before = text[..offset].replace("\r\n", "\n").replace('\r', "\n");
        let line = before.rsplit('\n').next().unwrap();
        let character = if self == Self::Utf8 { line.len() } else { line.encode_utf16().count() };
        json!({"line": before.matches('\n').count(), "character": character})
    }

    pub fn range(self, text: &str, span: std::ops::Range<usize>) -> Value {
        json!({"start": self.position(text, span.start), "end": self.position(text, span.end)})
    }

    pub fn span(self, text: &str, range: &Value) -> std::ops::Range<usize> {
        let places = places(text);
        let numbers = |position: &Value| (position["line"].as_u64(), position["character"].as_u64());
        let offset = |position| {
            places[places.binary_search_by_key(&numbers(position), |&at| numbers(&self.position(text, at))).unwrap()]
        };
        offset(&range["start"])..offset(&range["end"])
    }

    /// The text after a list of `TextEdit`s, which come in order.
    pub fn apply(self, text: &str, edits: &[Value]) -> String {
        let mut edited = text.to_owned();
        for edit in edits.iter().rev() {
            edited.replace_range(self.span(text, &edit["range"]), edit["newText"].as_str().unwrap());
        }
        edited
    }
}

/// Every offset at which a cursor can stand.
pub fn places(text: &str) -> Vec<usize> {
    let inside_crlf = |at: usize| text[..at].ends_with('\r') && text[at..].starts_with('\n');
    (0..=text.len()).filter(|&at| text.is_char_boundary(at) && !inside_crlf(at)).collect()
}

/// Takes out the marks `⟨` and `⟩` of a selection, or the `‸` of a cursor.
pub fn unmark(marked: &str) -> (String, std::ops::Range<usize>) {
    let marked = marked.replace('‸', "⟨⟩");
    let (before, rest) = marked.split_once('⟨').unwrap();
    let (selected, after) = rest.split_once('⟩').unwrap();
    ([before, selected, after].concat(), before.len()..before.len() + selected.len())
}
