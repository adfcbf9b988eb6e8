//! A change to a source, and what may stand in its way.

use std::ops::Range;

/// Replaces a range of the source's bytes.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Edit {
    pub span: Range<usize>,
    pub text: String,
}

impl Edit {
    /// The source after some edits, which must be in order. None if two overlap.
    pub fn apply<'e>(source: &str, edits: impl IntoIterator<Item = &'e Self>) -> Option<String> {
        let mut edited = String::with_capacity(source.len());
        let mut done = 0;
        for edit in edits {
            edited.push_str(source.get(done..edit.span.start)?);
            edited.push_str(&edit.text);
            done = edit.span.end;
        }
        edited.push_str(source.get(done..)?);
        Some(edited)
    }

    pub(super) fn insert(at: usize, text: impl Into<String>) -> Self {
        Self { span: at..at, text: text.into() }
    }
}

/// Why some text is reported but never changed.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Obstacle {
    /// Its segment is locked, approved or signed off.
    Approved,
    /// Links or code find it by its text, as they do a heading.
    Referenced,
    /// It must keep its width, as in a table that is drawn with signs.
    Aligned,
    /// It may be a key or code.
    MayBeCode,
    /// The writer struck it out.
    StruckOut,
    /// The change would break the markup in or between the words.
    Markup,
    /// Files in its format are never written.
    ReadOnly,
}
