//! One file a format: source text in, prose out, with a map back to the source's bytes. Knows no German.

use std::ops::Range;
use std::path::Path;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Format(&'static str);

/// A file that its format's parser rejects, or that is past a limit.
#[derive(Debug, Clone, thiserror::Error)]
#[error("{message}")]
pub struct FormatError {
    /// The byte offset in the source.
    pub offset: usize,
    pub message: String,
}

/// Replaces a range of the source's bytes.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Edit {
    pub span: Range<usize>,
    pub text: String,
}

impl Format {
    pub const PLAIN: Self = Self("text");

    pub fn name(self) -> &'static str {
        self.0
    }
    pub fn named(_name: &str) -> Option<Self> {
        Some(Self::PLAIN)
    }
    /// By the file's name and, where names are shared (`.ts`, `.xml`), its content.
    pub fn detect(_path: &Path, _source: &str) -> Option<Self> {
        Some(Self::PLAIN)
    }
    pub fn is_translation(self) -> bool {
        false
    }

    /// `path` may declare a language (`values-nl/`). A file in another language has no prose.
    pub fn read<'s>(self, source: &'s str, _path: Option<&Path>) -> Result<Document<'s>, FormatError> {
        Ok(Document { source })
    }

    /// The edit that makes fuge pass over the line at `offset`; none where the format has no comments or is a translation.
    pub fn ignore_line(self, _source: &str, _offset: usize) -> Option<Edit> {
        None
    }
}

/// The prose of one file.
#[derive(Debug)]
pub struct Document<'s> {
    source: &'s str,
}

impl Document<'_> {
    pub fn prose(&self) -> &str {
        self.source
    }

    /// The word that touches a source offset: its span in the source, and its text as the reader sees it.
    pub fn word_at(&self, offset: usize) -> Option<(Range<usize>, &str)> {
        crate::rules::word_at(self.source, offset).map(|range| (range.clone(), &self.source[range]))
    }

    /// The prose in a span of the source, if the span holds nothing but prose: no markup, code or escapes.
    pub fn plain_prose(&self, span: Range<usize>) -> Option<&str> {
        self.source.get(span)
    }
}
