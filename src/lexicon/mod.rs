//! The FSTs: their layout, reading and writing.

use std::path::{Path, PathBuf};

/// A data file that cannot be used.
#[derive(Debug, thiserror::Error)]
#[error("{}: {problem}", path.display())]
pub struct DataError {
    pub path: PathBuf,
    pub problem: String,
}

/// One data file, as `fuge info` lists it.
#[derive(Debug, Clone)]
pub struct DataFile {
    pub name: &'static str,
    pub bytes: usize,
}

pub struct Lexicon;

impl Lexicon {
    pub fn embedded() -> Self {
        Self
    }
    pub fn open(_folder: &Path) -> Result<Self, DataError> {
        todo!()
    }
    pub fn files(&self) -> Vec<DataFile> {
        Vec::new()
    }
    /// The credits and licence terms of the data.
    pub fn notice(&self) -> &str {
        ""
    }
}
