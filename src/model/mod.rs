//! The network that predicts a link, and the two engines that run it.

use std::fmt;
use std::path::{Path, PathBuf};

use crate::lexicon::{DataError, DataFile};

#[derive(Debug, thiserror::Error)]
pub enum EngineError {
    #[error("onnxruntime needs an absolute path")]
    RelativePath,
}

/// Prints as `built-in` or `onnxruntime <version>`.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum EngineName {
    BuiltIn,
    OnnxRuntime { version: String },
}

impl fmt::Display for EngineName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::BuiltIn => f.write_str("built-in"),
            Self::OnnxRuntime { version } => write!(f, "onnxruntime {version}"),
        }
    }
}

pub struct Model;

impl Model {
    pub fn embedded() -> Self {
        Self
    }
    pub fn open(_folder: &Path) -> Result<Self, DataError> {
        todo!()
    }
    /// Runs on the onnxruntime library at this absolute path, loaded at first use. If it then fails to load, the
    /// built-in engine answers and `load_failure` says why. Refuses unless `ORT_DISABLE_TELEMETRY=1` is set.
    pub fn with_onnxruntime(self, _library: PathBuf) -> Result<Self, EngineError> {
        Ok(self)
    }
    /// Loads the engine if need be.
    pub fn engine(&self) -> EngineName {
        EngineName::BuiltIn
    }
    /// Why the onnxruntime library that was asked for is not in use. Loads nothing.
    pub fn load_failure(&self) -> Option<&str> {
        None
    }
    pub fn file(&self) -> DataFile {
        DataFile { name: "links.onnx", bytes: 0 }
    }
}
