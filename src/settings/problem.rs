//! What is wrong with a settings file.

use std::fmt;
use std::path::{Path, PathBuf};

/// A mistake in a settings file, or a reason why it cannot be written. Prints as `path:line: message`.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord, thiserror::Error)]
pub struct Problem {
    pub path: PathBuf,
    /// From 1. None where the file as a whole is at fault.
    pub line: Option<usize>,
    pub message: String,
}

impl Problem {
    pub(super) fn of_file(path: &Path, message: impl fmt::Display) -> Self {
        Self { path: path.to_owned(), line: None, message: message.to_string() }
    }

    pub(super) fn at(path: &Path, source: &str, offset: usize, message: impl fmt::Display) -> Self {
        let line = 1 + source.bytes().take(offset).filter(|&byte| byte == b'\n').count();
        Self { line: Some(line), ..Self::of_file(path, message) }
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.line {
            Some(line) => write!(f, "{}:{line}: {}", self.path.display(), self.message),
            None => write!(f, "{}: {}", self.path.display(), self.message),
        }
    }
}
