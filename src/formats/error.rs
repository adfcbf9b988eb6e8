//! Why a text cannot be read.

use std::fmt;

/// The deepest nesting that is read. It keeps recursive parsers within a small stack.
pub(super) const MAX_DEPTH: usize = 128;

/// A file that its format's parser rejects, or that is past a limit.
#[derive(Debug, Clone, thiserror::Error)]
#[error("{message}")]
pub struct FormatError {
    /// The byte offset in the source.
    pub offset: usize,
    pub message: String,
}

impl FormatError {
    pub(super) fn new(offset: usize, message: impl fmt::Display) -> Self {
        Self { offset, message: message.to_string() }
    }

    pub(super) fn unclosed_string(offset: usize) -> Self {
        Self::new(offset, "the string has no closing quote")
    }

    pub(super) fn too_deep(offset: usize) -> Self {
        Self::new(offset, format!("nested more than {MAX_DEPTH} levels deep"))
    }
}
